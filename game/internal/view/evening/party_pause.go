package evening

import (
	"fmt"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

// isPaused is of the match as its players have it, which a spectator sees only later.
func isPaused(s *driver.State) (paused bool) {
	if s.Match != nil {
		s.Match.Use(func(p *match.Peer) { paused = p.Pause().Left > match.ResumeFrames || p.Pause().Coming })
	}
	return paused
}

// drawPause says who has paused the match and for how long, and takes the key for that.
func (p *partyScreen) drawPause(a *shell.App, b *battle.Battle) {
	u, pause, s := a.UI, b.Snapshot.Pause, &p.state
	keyed := a.Takes(binding.Pause)
	own := !b.Snapshot.Watching && !pause.Held && pause.Seat == b.Snapshot.Seat
	seconds := (pause.Left + tick.Rate - 1) / tick.Rate
	stack := &battle.Banners{App: a, Top: u.Bounds().H * 0.34}
	switch {
	case pause.Coming:
		stack.Say("pause", words.Text("pause.pausing"), ui.Lamp)
	case pause.Left == 0:
	case pause.Left <= match.ResumeFrames:
		a.Note("Resuming")
		u.Label(fmt.Sprint(seconds), u.Bounds(), canvas.Style{Size: 96, Bold: true, Align: canvas.Centre, Colour: ui.Lamp, Shadow: true})
		if seconds != p.resumingIn {
			a.Radio.Effect("tick")
		}
	case pause.Held:
		stack.Say("pause", words.Text("pause.paused-by-the-organiser"), ui.Lamp)
	default:
		stack.Say("pause", words.Text("pause.by-player", "name", b.Names[pause.Seat], "count", seconds), ui.Lamp)
	}
	p.resumingIn = seconds
	switch standing := pause.Left > match.ResumeFrames; {
	case s.Organises() && isPaused(s):
		if stack.Offer("pause.go-on") || keyed {
			p.party.Control(lobby.Control{Kind: lobby.Resume})
		}
	case s.Organises() && keyed:
		p.party.Control(lobby.Control{Kind: lobby.Pause})
	case standing && own:
		if stack.Offer("pause.go-on") || keyed {
			b.AskForPause(false)
		}
	case keyed && !b.Snapshot.Watching && battle.CanPause(pause):
		b.AskForPause(true)
	}
}
