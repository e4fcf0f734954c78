package labview

import (
	"fmt"

	"wilco/game/internal/harness/lab"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/netcode"
)

// An overlay is the lab's instruments, over a real match.
type overlay struct {
	match   *match.Match
	gauge   lab.Gauge
	history historyMarks
}

// NewOverlay returns what draws the instruments over a match.
func NewOverlay(m *match.Match) shell.Overlay {
	return (&overlay{match: m}).draw
}

func (o *overlay) draw(a *shell.App, f *field.Field, s *match.Snapshot) {
	u := a.UI
	var contacts []netcode.Contact
	o.match.Use(func(peer *match.Peer) {
		o.gauge.Read(peer)
		contacts = append(contacts, peer.Players()...)
		if !s.Watching { // A spectator's picture is not of the peer's present.
			o.history.read(u, f, peer, battle.MomentOf(s))
		}
	})
	o.history.draw(u, f)
	a.Note("netcode overlay")

	panel := canvas.Rect{X: u.Bounds().W - 344, Y: 64, W: 336, H: 296 + 20*float64(len(contacts))}
	if u.Compact() {
		panel.H = 226
		panel.Y, contacts = 52, nil
	} else {
		drawLegend(u, canvas.Rect{W: panel.X, H: 104}, 13)
	}
	room := u.Slab(panel)
	strip := u.Well(room.CutTop(60))
	x := axis{strip.X, strip.W, s.Net.Present}
	drawKey(u, strip.CutTop(14), x, 12)
	// It shows when the enemy has given orders, but not to whom, nor where.
	o.match.Use(func(peer *match.Peer) { drawTimeline(u, strip, x, peer) })
	room.CutTop(4)
	for _, c := range contacts {
		drawContact(u, room.CutBottom(20).Pad(4, 0), c, s, o.match.Config().IsRelayed)
	}
	drawPlots(u, room, 2, o.gauge.Samples, agreement{!s.Desync, words.Text("lab.checksum-at", "checksum", fmt.Sprintf("%08x", s.Net.Checksum>>32), "frame", s.Net.Confirmed)})
}

// drawContact says how a player is reached, and how far ahead its orders are known.
func drawContact(u *ui.UI, r canvas.Rect, c netcode.Contact, s *match.Snapshot, isRelayed func(netcode.Peer) bool) {
	link, colour := words.Text("overlay.direct", "count", c.RoundTrip.Milliseconds()), ui.Phosphor
	switch {
	case c.Peer == s.Net.Self.Peer:
		link = words.Text("overlay.here")
	case !c.Direct:
		link, colour = words.Text("overlay.by-other-players"), ui.Lamp
	case isRelayed != nil && isRelayed(c.Peer):
		link, colour = words.Text("overlay.relayed", "count", c.RoundTrip.Milliseconds()), ui.Lamp
	}
	if c.Frontier < s.Net.Present {
		colour = rollbackColour
	}
	style := ui.Small.Sized(13)
	u.Label(words.Text("overlay.frontier", "lead", fmt.Sprintf("%+d", c.Frontier-s.Net.Present)), r.CutRight(90), style.Aligned(canvas.Right).In(colour))
	u.Label(link, r.CutRight(116), style.Aligned(canvas.Right).In(colour))
	u.Label(s.Seats[c.Seat].Name, r, style.In(render.TeamColour(sim.TeamOf(c.Seat))))
}
