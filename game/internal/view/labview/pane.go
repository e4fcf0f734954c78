package labview

import (
	"math"

	"wilco/game/internal/harness/lab"
	"wilco/game/internal/harness/virtual"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
	"wilco/netcode/tick"
)

const battleLoudness = 0.4

// A source is one peer of one lab, and what it is called on the screen.
type source struct {
	lab  *lab.Lab
	n    int
	name string
}

func (s source) peer() *match.Peer { return s.lab.Peer(s.n) }

// A pane is the battle as one peer has it.
type pane struct {
	field    *field.Field
	peer     *match.Peer
	snapshot match.Snapshot
	history  historyMarks
	answered tick.Frame // The last order that was acknowledged runs at this frame.
	frame    canvas.Rect
}

func newPane(a *shell.App, level *levels.Level) (*pane, error) {
	f, err := field.New(a.Terrain(level), a.Radio, a.Settings)
	if err != nil {
		return nil, err
	}
	f.AutomaticCamera = true
	return &pane{field: f}, nil
}

func peerColour(n int) canvas.Colour { return render.TeamColour(sim.TeamOf(virtual.SeatOf(n))) }

// show draws a peer. A pane with a lead is silent, and looks where that one looks.
func (p *pane) show(a *shell.App, s *screen, from source, frame canvas.Rect, lead *pane) {
	u, f, n, peer := a.UI, p.field, from.n, from.peer()
	if choosable := !s.touring() && n != s.focus; choosable && u.Interact(frame, phrase.New("lab.view", "number", n+1)).Clicked {
		s.focus = n
	}
	if peer == nil {
		u.Label(words.Text("lab.peer-dead", "number", n+1), u.Well(frame), ui.Strong.Sized(20).Aligned(canvas.Centre).In(ui.Alarm))
		return
	}
	peer.Snapshot(&p.snapshot)
	moment := battle.MomentOf(&p.snapshot)
	moment.Speed = s.lab.Speed * oneIf(!s.lab.Paused)
	if peer != p.peer {
		p.peer, p.answered, p.history, moment.Jumped = peer, p.snapshot.View.Frame+tick.Frame(p.snapshot.Delay), historyMarks{}, true
		f.Commander, f.AutomaticCamera = nil, true
	}
	p.assignCommander(s, n, &moment)
	if lead != nil {
		f.AutomaticCamera, f.Camera.Centre, f.Camera.Zoom = false, lead.field.Camera.Centre, lead.field.Camera.Zoom
	} else if frame != p.frame {
		f.Camera.Zoom = canvas.Clamp(math.Round(4*min(frame.W/600, frame.H/380))/4, 0.5, 1.25)
		f.AutomaticCamera = f.Commander == nil
	}
	p.frame, f.Channel.Silent, f.Channel.Loudness = frame, lead != nil || !s.voices, battleLoudness*oneIf(lead == nil)

	u.Inert = lead != nil
	f.Show(u, frame, moment)
	p.history.read(u, f, peer, moment)
	if lead != nil {
		p.history.trail = nil // One is enough.
	}
	u.Inert = false
	switch {
	case s.showsHistory:
		p.history.draw(u, f)
	case s.shows.Has(lab.Ghosts):
		p.history.drawGhosts(u, f)
	case s.shows.Has(lab.Differences):
		p.drawDifferences(u, from)
	}
	p.nameplate(u, s, from, frame)
}

// drawDifferences outlines what this peer has differently from the one beside it.
func (p *pane) drawDifferences(u *ui.UI, from source) {
	defer u.Clip(p.frame)()
	for _, o := range from.lab.AppendDifferences(nil, from.n, from.n^1) {
		drawBox(u, p.field, o, differenceColour)
	}
}

// assignCommander puts the speaker or the peer's bot in charge. A bot's orders are marked
// and answered as a player's would be.
func (p *pane) assignCommander(s *screen, n int, moment *render.Moment) {
	f, seat := p.field, p.snapshot.Seat
	f.Marks.Pending, f.Marks.Squad = f.Marks.Pending[:0], f.Marks.Squad[:0]
	if s.lab.Commanded() == n {
		if f.Commander == nil {
			f.Command(p.peer, seat)
			f.AutomaticCamera = false
		}
		return
	}
	f.Commander, moment.Viewer = nil, sim.NoTeam
	if s.touring() {
		seat = virtual.SeatOf(0) // Pictures of the same world must look the same.
	}
	for slot := range sim.SquadSize {
		f.Marks.Squad = append(f.Marks.Squad, sim.UnitOf(seat, slot))
	}
	f.Director.Followed = f.Marks.Squad
	if s.shows.Has(lab.Diagnosis) {
		f.Director.Followed = []sim.UnitID{lab.FlippedUnit}
	}
	for _, order := range p.snapshot.Pending {
		if order.Unit.Seat() != seat {
			continue
		}
		f.Marks.Pending = append(f.Marks.Pending, render.Pending{Order: order.Order, Given: order.Due - tick.Frame(s.lab.Controls().Delay), Due: order.Due})
		if order.Due > p.answered && s.voices {
			f.Channel.Acknowledge(order.Order, p.snapshot.View.Units[order.Unit].Role)
		}
		p.answered = max(p.answered, order.Due)
	}
}

// nameplate says whose view this is, and flashes it for a rollback or a stall.
func (p *pane) nameplate(u *ui.UI, s *screen, from source, frame canvas.Rect) {
	n, status, size := from.n, p.peer.Status(), canvas.Clamp(frame.W/24, 13, 14+10*oneIf(s.touring()))
	news, colour := "", ui.Dim.Fade(0.4)
	rollbacks := p.peer.Rollbacks()
	switch last := len(rollbacks) - 1; {
	case status.CatchingUp:
		news, colour = words.Text("lab.catching-up"), ui.Lamp
	case status.Stalled:
		news, colour = words.Text("lab.waiting"), ui.Lamp
		if s.touring() {
			u.Fill(frame, ui.Night.Fade(0.4))
			u.Icon("pause", frame.Centre(), frame.H/4, ui.Lamp)
		}
	case from.lab.IsCut(n, (n+1)%lab.Peers) && from.lab.IsCut(n, (n+2)%lab.Peers):
		news, colour = words.Text("lab.cut-off"), ui.Alarm
	case last >= 0 && p.peer.Now()-rollbacks[last].At < flashTime:
		news, colour = words.Text("lab.went-back", "count", rollbacks[last].From-rollbacks[last].To), rollbackColour
	case n == s.focus && s.shown > 1 && !s.touring():
		colour = ui.Bright
	}
	u.Outline(frame, 2, 1+2*oneIf(news != ""), colour)
	style := ui.Strong.Sized(size)
	row := frame.Inset(6)
	row = row.CutTop(size + 10)
	tag := func(cut func(float64) canvas.Rect, text string, paper, ink canvas.Colour) {
		plate := cut(u.Measure(text, style) + 14)
		u.Round(plate, 5, paper)
		u.Label(text, plate, style.Aligned(canvas.Centre).In(ink))
	}
	name := from.name
	if frame.W > 260 {
		name += " · " + words.Text("lab.frame", "frame", status.Present)
	}
	tag(row.CutLeft, name, ui.Night.Fade(0.85), peerColour(n))
	if news != "" {
		tag(row.CutRight, news, colour, ui.Night)
	}
}
