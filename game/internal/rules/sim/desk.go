package sim

import (
	"fmt"
	"strings"

	"wilco/netcode/tick"
)

// A Desk is what a commander has beside his squad.
type Desk struct {
	_     [0]uint32 // aligns it as an object
	Meter int16     // up to FullMeter
	Hero  Hero
	Spare uint16
}

// A Hero is the soldier of a squad who has earned most in one life.
type Hero struct {
	Unit  UnitID
	Role  Role  // NoRole until someone has earned a stripe
	Life  uint8 // as in UnitView
	Merit uint8
}

// Tools are things that a team can be made to do without, to see what they are worth.
type Tools uint8

// The tools.
const (
	Calls Tools = 1 << iota
	RoleChanges
	Stripes
)

var toolNames = [...]string{"calls", "roles", "stripes"}

func (t Tools) String() string {
	var names []string
	for i, name := range toolNames {
		if t>>i&1 != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, ",")
}

// ParseTool reads the name of a tool.
func ParseTool(text string) (Tools, error) {
	for i, name := range toolNames {
		if strings.EqualFold(text, name) {
			return 1 << i, nil
		}
	}
	return 0, fmt.Errorf("it must be one of %s", strings.Join(toolNames[:], ", "))
}

func (w *World) charge(seat tick.Seat, amount int16) {
	d := w.desks[seat]
	d.Meter = min(d.Meter+amount, FullMeter)
	put(w, firstDesk+objectID(seat), d)
}

// fillMeters runs once a second.
func (w *World) fillMeters() {
	for seat := range tick.Seat(Seats) {
		rate := meterRate + w.urgency(TeamOf(seat))
		if w.hasWalker(seat) {
			rate = percent(rate, walkerUpkeep)
		}
		w.charge(seat, rate)
	}
}

// urgency is how much faster a team's meters fill for its being behind.
func (w *World) urgency(team Team) int16 {
	if w.plotted() {
		return 0
	}
	behind := int32(w.score.Tickets[team.Enemy()]-w.score.Tickets[team]) * 100 / int32(w.length.tickets)
	return int16(min(max(behind, 0), direDeficit) * int32(mostUrgency) / direDeficit)
}

func (w *World) hasWalker(seat tick.Seat) bool { return squadOf(seat)&w.walkers&w.fighting != 0 }

func refuseRole(a actor, t task, _ bool) Reason {
	role := Role(t.Argument)
	spare := role == Walker && a.Role != Walker && a.w.hasWalker(a.id.Seat())
	if role == NoRole || role >= RoleCount || spare || a.w.without[a.id.Team()]&RoleChanges != 0 {
		return CannotDo
	}
	return Accepted
}

// recast sets the role in which a unit next returns. Only one of a squad waits for a walker.
func (w *World) recast(id UnitID, t task) {
	role := Role(t.Argument)
	for mate := range squadOf(id.Seat()).all {
		a := w.actor(mate)
		m := a.memory()
		if mate == id {
			m.Wanted = role
		} else if role == Walker && m.Wanted == Walker {
			m.Wanted = a.Role.onFoot()
		}
		a.remember(m)
	}
}

// onFoot returns the role in which a unit serves while its walker is not paid for.
func (r Role) onFoot() Role {
	if r == Walker {
		return Rifleman
	}
	return r
}

// Returning returns the role in which a unit would come back now.
func (v *View) Returning(id UnitID) Role {
	u := &v.Units[id]
	if u.Wanted == Walker && v.Desks[id.Seat()].Meter < WalkerPrice {
		return u.Role.onFoot()
	}
	return u.Wanted
}

// enlist returns the role of a unit that is coming back, and pays for a walker.
func (a *actor) enlist() Role {
	seat, role := a.id.Seat(), a.memory().Wanted
	if role != Walker {
		return role
	}
	if a.w.desks[seat].Meter < WalkerPrice || a.w.hasWalker(seat) {
		return a.Role.onFoot()
	}
	a.w.charge(seat, -WalkerPrice)
	return Walker
}

// StripesFor returns the stripes that so much merit earns.
func StripesFor(merit uint8) (stripes int32) {
	for _, needed := range stripeMerits {
		if merit >= needed {
			stripes++
		}
	}
	return stripes
}

// StripeBenefit says what so many stripes are worth.
func StripeBenefit(stripes int32) string {
	return fmt.Sprintf("A veteran: he hits %d%% more often, and takes %d%% less harm.", stripes*stripeAim, stripes*stripeGuard)
}

func (w *World) stripes(id UnitID) int32 { return StripesFor(w.merits[id]) }

// guarded returns what is left of a bullet's or a blast's damage to one who may be a veteran.
func (w *World) guarded(id UnitID, damage int16) int16 {
	return percent(damage, 100-stripeGuard*w.stripes(id))
}

// commend gives a soldier a point of merit: for an enemy downed, a friend revived or a flag taken.
func (w *World) commend(id UnitID) {
	a := w.actor(id)
	if a.Role == Walker || a.State == Dead || w.without[id.Team()]&Stripes != 0 {
		return
	}
	m, before := a.memory(), w.stripes(id)
	most := uint8(mostMerit)
	if w.Recruit(id.Seat()) && !w.garrisoned(id) {
		most = stripeMerits[1] - 1 // soldiers who save themselves would all be veterans
	}
	m.Merit = max(m.Merit, min(m.Merit+1, most))
	a.remember(m)
	stripes := w.stripes(id)
	if stripes > before {
		a.say(EventPromoted, Event{Other: NoUnit, Amount: int16(stripes)})
	}
	if d := w.desks[id.Seat()]; stripes > 0 && m.Merit > d.Hero.Merit {
		d.Hero = Hero{Unit: id, Role: a.Role, Life: m.Life, Merit: m.Merit}
		put(w, firstDesk+objectID(id.Seat()), d)
	}
}
