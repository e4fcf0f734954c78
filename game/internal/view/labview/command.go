package labview

import (
	"fmt"

	"wilco/game/internal/harness/lab"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// command gives the screen to the commanded peer, with a player's cards and buttons.
func (s *screen) command(a *shell.App) {
	u, n := a.UI, s.lab.Commanded()
	room := u.Bounds()
	top := room.CutTop(64)
	p := s.panes[n]
	p.show(a, s, s.source(n), room, nil)
	if p.field.Commander != nil {
		_, middle, _ := hud.Controls(u, p.field)
		if prompt, armed := hud.Prompt(p.field); armed {
			hud.Banner(u, middle-44, p.field.Commander.ArmedIcon(), prompt, ui.Bright)
		}
	}
	u.Cover(top)
	top = top.Inset(3)
	leave := u.Button(top.CutLeft(120), ui.Button{ID: "lab.controls", Icon: "left"})
	top.CutLeft(gap)
	drawTimelines(u, top, []source{s.source(n)}, 13)
	a.Note(fmt.Sprint("Commanding peer ", n+1))
	if leave || s.lab.Peer(n) == nil {
		s.lab.Command(lab.Nobody)
	}
}
