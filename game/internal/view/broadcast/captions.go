package broadcast

import (
	"cmp"
	"math"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A caption stays for captionLasts seconds. For captionHolds of them only a weightier one replaces it.
const captionLasts, captionHolds = 7, 3

// These are the weights of captions. Only those from weightOfWalker up are told of a table that is not featured.
const (
	weightOfCall = 1 + iota
	weightOfDowning
	weightOfWalker
	weightOfWipeOut
	weightOfFlag
	weightOfResult
)

// A moment is worth its caption's weight, and weightOfSwing times what its team gained in chance
// over the swingSeconds before it. That of a bot is worth shareOfBot of that.
const weightOfSwing, swingSeconds, shareOfBot = 15, 8, 0.5

// A caption says who has done what. The zero caption is none.
type caption struct {
	text   string
	team   sim.Team
	seat   tick.Seat
	frame  tick.Frame
	place  canvas.Rect // place is the part of the world in which it was done.
	weight int
	at     float64 // at is when it was told, on the broadcast's clock.
	worth  float64
}

func (c caption) isUp(now float64) bool { return c.text != "" && now < c.at+captionLasts }

// captionOf returns that of an event, if it is worth one.
func (f *feed) captionOf(e sim.Event) caption {
	by := func(seat tick.Seat, weight int, text string) caption {
		place := canvas.Spanning(render.Place(e.Pos), render.Place(cmp.Or(e.To, e.Pos)))
		return caption{text: text, team: sim.TeamOf(seat), seat: seat, frame: e.Frame, place: place, weight: weight}
	}
	level := f.match.Config().Level
	isByEnemy := e.Unit != sim.NoUnit && e.Other != sim.NoUnit && e.Other.Team() != e.Unit.Team()
	switch {
	case e.Kind == sim.EventFlagTaken && int(e.Amount) < len(level.Flags):
		seat := f.captorOf(e)
		return by(seat, weightOfFlag, words.Text("broadcast.takes", "name", f.nameOf(seat), "place", words.Authored(level.Flags[e.Amount].Name, levels.MaxName)))
	case e.Kind == sim.EventCalled && sim.Call(e.Amount) == sim.Barrage:
		return by(e.Unit.Seat(), weightOfCall, words.Text("broadcast.barrage", "name", f.nameOf(e.Unit.Seat())))
	case !isByEnemy || e.Cause == sim.NoCause || e.Kind != sim.EventDowned && e.Kind != sim.EventKilled:
		return caption{}
	}
	seat, victim := e.Other.Seat(), f.nameOf(e.Unit.Seat())
	switch _, isUp := middleOf(f.view(), e.Unit.Seat()); {
	case !isUp:
		return by(seat, weightOfWipeOut, words.Text("broadcast.wipes-out", "name", f.nameOf(seat), "victim", victim))
	case e.Kind == sim.EventKilled:
		return by(seat, weightOfWalker, words.Text("broadcast.destroys-walker", "name", f.nameOf(seat), "victim", victim))
	}
	return by(seat, weightOfDowning, words.Text("broadcast.downs", "name", f.nameOf(seat), "victim", victim))
}

// captorOf returns the seat whose soldier is nearest to a flag that its team has taken.
func (f *feed) captorOf(e sim.Event) (captor tick.Seat) {
	view, nearest := f.view(), math.Inf(1)
	captor = tick.Seat(e.Team) * sim.SeatsPerTeam
	for id := range sim.UnitID(sim.Units) {
		unit := &view.Units[id]
		if far := render.Place(unit.Pos).Dist(render.Place(view.Flags[e.Amount].Pos)); id.Team() == e.Team && unit.State.Fighting() && far < nearest {
			captor, nearest = id.Seat(), far
		}
	}
	return captor
}

// result returns the caption of a table that has ended.
func (f *feed) result() caption {
	c := caption{text: words.Text("broadcast.no-result"), team: sim.NoTeam, weight: weightOfResult}
	if outcome := f.view().Outcome; f.snapshot.Over {
		c.text = words.Text("broadcast.draw")
		if outcome.Decided && outcome.Winner != sim.NoTeam {
			c.text, c.team = words.Text("broadcast.won-by", "names", TeamTitle(f.players, outcome.Winner)), outcome.Winner
		}
	}
	return c
}

// tell puts up a caption, unless a weightier one has only just gone up, and keeps the best.
func (f *feed) tell(c caption, now float64) {
	if c.text == "" {
		return
	}
	if c.at = now; c.weight >= f.latest.weight || now > f.latest.at+captionHolds {
		f.latest = c
	}
	if c.weight == weightOfResult {
		return
	}
	before := f.chances[min(max(int(c.frame/tick.Rate)-swingSeconds, 0), len(f.chances)-1)]
	gain := f.chance - before
	if c.team == sim.Blue {
		gain = -gain
	}
	if c.worth = float64(c.weight) + weightOfSwing*max(gain, 0); f.players[c.seat] == "" {
		c.worth *= shareOfBot
	}
	if c.worth > f.best.worth {
		f.best = c
	}
}

// caption returns the featured table's, or else the latest great deed at another.
func (b *Broadcast) caption(featured *feed, feeds []*feed) (c caption) {
	if featured.latest.isUp(b.now) || featured.hasEnded {
		return featured.latest
	}
	for _, f := range feeds {
		if f.latest.isUp(b.now) && f.latest.weight >= weightOfWalker && f.latest.at > c.at {
			c = f.latest
			c.text = words.Text("broadcast.elsewhere", "number", f.table+1, "news", c.text)
		}
	}
	return c
}

// drawCaption draws one across the foot of the battlefield.
func drawCaption(a *shell.App, area canvas.Rect, c caption) {
	if c.text == "" {
		return
	}
	u, k := a.UI, Scale(a.UI)
	style, row := Style(u, 40), area.Inset(12*k)
	row = row.CutBottom(62 * k)
	plate := row.Middle(u.Measure(c.text, style)+56*k, row.H)
	u.Round(plate, 6*k, ui.Night.Fade(0.92))
	u.Round(plate.CutLeft(14*k), 4*k, render.TeamColour(c.team))
	u.Label(c.text, plate.Pad(18*k, 0), style)
	a.Note(c.text)
}

// drawLabel says, in the corner of the battlefield, why it is shown.
func drawLabel(a *shell.App, area canvas.Rect, text string) {
	if text == "" {
		return
	}
	u, k := a.UI, Scale(a.UI)
	style, row := Style(u, 25).In(ui.Night), area.Inset(10*k)
	row = row.CutTop(38 * k)
	plate := row.CutLeft(min(u.Measure(text, style)+25*k, row.W))
	u.Round(plate, 5*k, ui.Bright)
	u.Label(text, plate.Pad(12*k, 0), style)
	a.Note(text)
}
