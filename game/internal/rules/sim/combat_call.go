package sim

import (
	"math/bits"

	"wilco/fixedpoint"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A Call is help that a commander asks for by radio, and pays for from his meter.
type Call uint8

// These are the calls.
const (
	Barrage Call = iota // Shells fall for some seconds, anywhere within its radius.
	Screen              // It lays a line of smoke.
	Flare               // It shows the enemies under it, and makes them easier to hit.
	CallCount
)

func (c Call) String() string { return nameOf(c, "barrage", "smoke", "flare") }

// Price returns what the call takes from the meter.
func (c Call) Price() int16 { return calls[c].price }

// Radius returns the size of what the call covers: for a screen, of each of its clouds.
func (c Call) Radius() fixedpoint.Scalar { return calls[c].radius }

// Warning returns the time for which both teams see the call coming.
func (c Call) Warning() tick.Frame { return calls[c].warning }

// A CallView is a call that is on its way, or at work.
type CallView struct {
	Call                 Call
	Unit                 UnitID // This unit made the call.
	Pos                  fixedpoint.Vec
	Across               fixedpoint.Angle // A screen lies along this line.
	Since, Starts, Until tick.Frame
}

// Places yields the middle of each circle that the call covers.
func (c CallView) Places(yield func(fixedpoint.Vec) bool) {
	if c.Call != Screen {
		yield(c.Pos)
		return
	}
	for n := range fixedpoint.Scalar(screenClouds) {
		if !yield(c.Pos.Add(fixedpoint.Polar(c.Across, (n-screenClouds/2)*screenSpacing))) {
			return
		}
	}
}

// Foresee returns the call that an accepted order would make now.
func (i Intel) Foresee(o Order) CallView {
	c := i.w.newCall(o.Unit, i.w.taskOf(o))
	return c.view()
}

// Caller returns the unit that makes a seat's calls: the first on its feet, or else the first.
func (i Intel) Caller(seat tick.Seat) UnitID {
	for id := range (squadOf(seat) & i.w.fighting).all {
		return id
	}
	for id := range squadOf(seat).all {
		if i.commands(id) {
			return id
		}
	}
	return UnitOf(seat, 0)
}

func (c *call) view() CallView {
	rules := &calls[c.Kind]
	starts := c.Since + rules.warning
	return CallView{Call: c.Kind, Unit: c.Unit, Pos: c.Pos, Across: c.Across, Since: c.Since, Starts: starts, Until: starts + rules.lasts}
}

func callObject(seat tick.Seat, kind Call) objectID {
	return firstCall + objectID(kind)*Seats + objectID(seat)
}

// hasCall reports whether a seat's last call of a kind is still on its way, or at work.
func (w *World) hasCall(seat tick.Seat, kind Call) bool {
	return w.calls[callObject(seat, kind)-firstCall].Since != 0
}

func refuseCall(a actor, t task, _ bool) Reason {
	w, seat, kind := a.w, a.id.Seat(), Call(t.Argument)
	switch {
	case kind >= CallCount, w.without[TeamOf(seat)]&Calls != 0:
		return CannotDo
	case w.resources[seat].Meter < kind.Price(), w.hasCall(seat, kind):
		return Recharging
	}
	return Accepted
}

// newCall lays a screen across the way from the nearest of the squad.
func (w *World) newCall(caller UnitID, t task) call {
	c := call{Pos: t.Spot.vec(), Since: w.frame, Kind: Call(t.Argument), Unit: caller}
	from := Centre(w.nearestSpawn(caller.Team(), c.Pos))
	if nearest := w.nearest(squadOf(caller.Seat())&w.fighting, c.Pos); nearest != NoUnit {
		from = w.units[nearest].Pos
	}
	c.Across = bearing(from, c.Pos) + fixedpoint.QuarterTurn
	return c
}

func (w *World) makeCall(caller UnitID, t task) {
	w.charge(caller.Seat(), -Call(t.Argument).Price())
	w.startCall(caller, t)
}

func (w *World) startCall(caller UnitID, t task) {
	c := w.newCall(caller, t)
	id := callObject(caller.Seat(), c.Kind)
	put(w, id, c)
	w.objects.Wake(id)
	w.emit(id, EventCalled, Event{Unit: caller, Other: NoUnit, Pos: c.Pos, Amount: int16(c.Kind)})
}

func (w *World) tickCall(id objectID) {
	c := w.calls[id-firstCall]
	if c.Since == 0 {
		w.objects.SleepUntil(id, tick.Never)
		return
	}
	v := c.view()
	next := v.Starts + tick.Frame(c.Beats)*calls[c.Kind].beat
	if !w.due(id, next) {
		return
	}
	switch {
	case next >= v.Until && c.Beats > 0:
		w.remove(id)
		return
	case c.Kind == Barrage:
		w.shell(id, &c)
	case c.Kind == Screen:
		w.screen(v)
	}
	c.Beats++
	put(w, id, c)
}

// shell drops a barrage's next shell. They wind round it, so that no spot is safe, and none bursts beyond the ring.
func (w *World) shell(id objectID, c *call) {
	const goldenTurn = 25033 // This is 137.5°.
	seat, play := objectID(c.Unit.Seat()), int32(Barrage.Radius()-Shell.Radius())
	out := play - w.roll(id, rollScatter, play/2)
	if c.Beats%shellsPerInner == 0 {
		out -= play / 2
	}
	at := w.clamp(c.Pos.Add(fixedpoint.Polar(c.Across+fixedpoint.Angle(c.Beats)*goldenTurn, fixedpoint.Scalar(out))))
	w.explode(firstShell+seat, blast{Pos: at, From: at, Weapon: Shell, Unit: c.Unit})
	if pit := TileOf(at); c.Beats%shellsPerPit == 0 && w.cells[w.cell(pit)].diggable() {
		put(w, firstPit+seat*pitsPerSeat+objectID(c.Beats/shellsPerPit), crater{Tile: pit, Weapon: uint32(Shell)})
	}
}

func (w *World) screen(v CallView) {
	id := firstScreen + objectID(v.Unit.Seat())*screenClouds
	for place := range v.Places {
		w.startCloud(id, v.Unit, w.clamp(place))
		id++
	}
}

// callers returns a bit for each seat that has a call of a kind.
func (w *World) callers(kind Call) uint32 { return w.calling >> (kind * Seats) & (1<<Seats - 1) }

// underWay yields the calls of a kind that exist.
func (w *World) underWay(kind Call, yield func(*call)) {
	for seats := w.callers(kind); seats != 0; seats &= seats - 1 {
		yield(&w.calls[int(kind)*Seats+bits.TrailingZeros32(seats)])
	}
}

// lit reports whether a team's flare burns over a tile.
func (w *World) lit(by Team, at levels.Tile) (lit bool) {
	w.underWay(Flare, func(c *call) {
		if c.burnsFor(by) && withinTiles(at, TileOf(c.Pos), int32(Flare.Radius()/tile)) {
			lit = true
		}
	})
	return lit
}

// burnsFor reports whether a flare is a team's, and alight.
func (c *call) burnsFor(team Team) bool { return c.Beats > 0 && c.Unit.Team() == team }
