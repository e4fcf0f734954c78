package evening

import (
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// A Room is an evening that was opened behind another screen, which shows its code.
type Room struct{ screen *partyScreen }

// OpenRoom hosts an evening for a projector. In a browser it returns nil.
func (l *Launcher) OpenRoom(a *shell.App) *Room {
	if device.InBrowser {
		return nil
	}
	options := l.options(a)
	options.Watch = true
	return &Room{l.hostAs(a, options, nil, match.Spec{})}
}

// DrawCode draws the room's code and address.
func (r *Room) DrawCode(a *shell.App, area canvas.Rect) {
	u, p := a.UI, r.screen
	p.refresh(a)
	switch {
	case p.err != nil:
		u.Paragraph(words.OfError(p.err), u.Well(area), ui.Body.In(ui.Alarm))
	case p.state.Stage != party.Joining && len(p.state.URLs) > 0:
		p.drawAddress(a, area.CutBottom(area.H/9))
		p.projector.code.draw(u, area, p.url())
	}
}

// Enter gives the room as many tables as its guests need, and shows it. It is no longer the caller's to close.
func (r *Room) Enter(a *shell.App) {
	if r.screen.err == nil {
		r.screen.party.Change(lobby.Change{Tables: new(lobby.MaxTables)})
	}
	a.Show(r.screen)
}

// Close leaves the room.
func (r *Room) Close() { r.screen.Close() }
