package battle

import (
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

const surrenderID ui.ID = "battle-menu.surrender"

// A battleMenu is what Escape opens in a match.
type battleMenu struct {
	page     func(*shell.App, canvas.Rect) // It is the controls or the legend, while one is open.
	pageID   ui.ID
	settings shell.Dialog
	asking   *ui.Button // It is Leave or Restart, and waits to be confirmed.
}

func (m *battleMenu) frame(a *shell.App, b *Battle) {
	u := a.UI
	if m.settings != nil {
		if m.settings(a) {
			m.settings = nil
		}
		return
	}
	u.Veil(0.5)
	if m.asking != nil {
		m.ask(a, b)
		return
	}
	if m.page != nil {
		room, back := u.Panel(words.Of(m.pageID), 860, 500)
		if m.page(a, u.Well(room).Pad(6, 0)); back {
			m.page = nil
		}
		return
	}
	title := words.Text("battle-menu.the-battle-goes-on")
	if b.Match.Solo() || b.Snapshot.Paused {
		title = words.Text("battle-menu.paused")
	}
	room, back := u.Panel(title, 760, 500)
	afterAsking := func(id ui.ID, icon string, do func()) ui.Button {
		return ui.Button{ID: id, Icon: icon, Do: func() {
			m.asking = &ui.Button{ID: id, Icon: "close", Do: do}
			u.ResetFocus()
		}}
	}
	buttons := []ui.Button{
		{ID: "battle-menu.resume", Icon: "play", Primary: true, Do: func() { back = true }},
		{ID: "battle-menu.settings", Icon: "gear", Do: func() { m.settings = a.Routes.Settings() }},
		{ID: "battle-menu.controls", Icon: "move", Do: func() { m.page, m.pageID = drawControls, "battle-menu.controls" }},
		{ID: "battle-menu.legend", Icon: "book", Do: func() { m.page, m.pageID = drawLegend, "battle-menu.legend" }},
	}
	switch pause := b.Snapshot.Pause; {
	case b.Match.Solo() && b.Snapshot.View.Veterans.Any(): // A campaign's battle is fought once.
	case b.Match.Solo():
		buttons = append(buttons, afterAsking("battle-menu.restart", "retreat", func() { b.owner.Rematch(a) }))
	case !b.Snapshot.Watching:
		label := words.Text("battle-menu.pauses-left", "count", pause.Remaining)
		buttons = append(buttons, ui.Button{ID: "battle-menu.pause", Label: label, Icon: "pause", Disabled: !CanPause(pause), Do: func() {
			b.AskForPause(true)
			back = true
		}})
	}
	surrender := func() {
		b.offersSurrender, b.menu, b.pausedByPlayer = !b.offersSurrender, nil, false
		b.Match.Use(func(p *match.Peer) { p.Surrender(b.offersSurrender) })
	}
	if b.offersSurrender {
		buttons = append(buttons, ui.Button{ID: "battle-menu.fight-on", Icon: "attack", Do: surrender})
	} else if !b.Snapshot.Watching && !b.training {
		buttons = append(buttons, afterAsking(surrenderID, "flag", surrender))
	}
	buttons = append(buttons, afterAsking("common.leave", "close", a.Menu))
	var column canvas.Rect
	if room.W > room.H {
		column = room.CutLeft(190)
		room.CutLeft(ui.Gap)
	} else {
		column = room.CutBottom(260)
		room.CutBottom(ui.Gap)
	}
	for i, button := range buttons {
		u.Button(column.Row(i, len(buttons), 4), button)
	}
	own := b.side().Team
	if b.Snapshot.Watching {
		own = sim.NoTeam
	}
	hud.Squads(u, u.Well(room), &b.Snapshot.View, &b.Names, own)
	if back {
		b.menu, b.pausedByPlayer = nil, false
	}
}

// ask has the player confirm what cannot be undone.
func (m *battleMenu) ask(a *shell.App, b *Battle) {
	u, consequence := a.UI, words.Text("battle-menu.this-battle-ends-here")
	if b.Snapshot.View.Veterans.Any() {
		consequence = words.Text("battle-menu.this-battle-waits")
	}
	if !b.Match.Solo() {
		consequence = words.Text("battle-menu.player-leaves")
	}
	if b.Snapshot.Watching {
		consequence = words.Text("battle-menu.spectator-leaves")
	}
	if m.asking.ID == surrenderID {
		consequence = words.Text("battle-menu.surrender-note")
	}
	if u.Confirm(*m.asking, consequence) {
		m.asking = nil
	}
}

// CanPause reports whether this seat may ask for a pause now.
func CanPause(pause match.Pause) bool { return pause.Remaining > 0 && pause.Left == 0 && !pause.Coming }

// AskForPause asks for a pause in company, or for its end.
func (b *Battle) AskForPause(on bool) { b.Match.Use(func(p *match.Peer) { p.AskForPause(on) }) }
