package sim

import (
	"fmt"
	"slices"

	"wilco/fixedpoint"
	"wilco/levels"
	"wilco/netcode/tick"
)

// populate returns the objects of frame 0.
func (w *World) populate(setup Setup) ([]Object, error) {
	objects := w.populateProps()
	*as[score](&objects[scoreObject]) = score{
		Seed:    [2]uint32{uint32(setup.Seed), uint32(setup.Seed >> 32)},
		Tickets: [2]int16{w.length.tickets, w.length.tickets},
		Winner:  NoTeam,
	}
	for i := range w.level.Flags {
		*as[flag](&objects[firstFlag+objectID(i)]) = w.newFlag(i)
	}
	if w.plotted() {
		*as[plot](&objects[plotObject]) = w.firstStep(setup)
		as[score](&objects[scoreObject]).Tickets[Blue] = 0
		for seat := range objectID(SeatsPerTeam) {
			as[Desk](&objects[firstDesk+seat]).Meter = int16(w.level.Plot.Meter * FullMeter / 100)
		}
	}
	for id := range UnitID(Units) {
		if role := setup.role(id); role != NoRole {
			as[memory](&objects[id.own(firstMemory)]).Wanted = role
			given := id.Team() == Amber && w.story.squad != Squad{}
			if !given && !slices.ContainsFunc(setup.Placements, func(p Placement) bool { return p.Unit == id }) {
				role = role.onFoot()
			}
			*as[unit](&objects[id]) = w.fresh(id, role)
		}
	}
	for _, p := range setup.Placements {
		if err := w.place(as[unit](&objects[p.Unit]), p); err != nil {
			return nil, err
		}
	}
	return objects, nil
}

// populateProps makes room for every object, and fills in the props.
func (w *World) populateProps() []Object {
	var count, drums objectID
	for _, kind := range w.level.Props {
		if kind != levels.NoProp {
			count++
		}
		if kind == levels.Drum {
			drums++
		}
	}
	w.endOfProp = firstProp + count
	objects := make([]Object, w.endOfProp+drums)
	id, nextBlast := firstProp, w.endOfProp
	for i, kind := range w.level.Props {
		if kind == levels.NoProp {
			continue
		}
		p := prop{Tile: tileAt(i%w.level.Width, i/w.level.Width), Kind: kind, Health: props[kind].health, Blame: NoUnit}
		if kind == levels.Drum {
			p.Blast = nextBlast
			nextBlast++
		}
		*as[prop](&objects[id]) = p
		w.propIDs[w.cell(p.Tile)] = id
		id++
	}
	return objects
}

// formation is where each slot of a squad stands, relative to its spawn and
// with +X toward the enemy.
var formation = [SquadSize]levels.Tile{{X: 2}, {X: 1, Y: -1}, {X: 1, Y: 1}, {}, {X: -2}}

// fresh returns a new unit at its squad's spawn.
func (w *World) fresh(id UnitID, role Role) unit {
	spawns := w.spawns[id.Team()]
	home := spawns[int(id.Seat()%SeatsPerTeam)*len(spawns)/SeatsPerTeam]
	offset, facing := formation[id.Slot()], fixedpoint.Angle(0)
	if home.X > w.spawns[id.Team().Enemy()][0].X {
		offset, facing = levels.Tile{X: -offset.X, Y: -offset.Y}, fixedpoint.HalfTurn
	}
	at := levels.Tile{X: home.X + offset.X, Y: home.Y + offset.Y}
	if !w.passable(role.gait(), at) || !w.walkable(role.gait(), home, at) {
		at = home
	}
	return unit{
		Pos: Centre(at), Facing: facing, Turret: facing,
		Health: roles[role].health, Role: role, State: Idle, Target: NoUnit,
	}
}

func (w *World) place(u *unit, p Placement) error {
	at, ok := levels.Tile{X: p.X, Y: p.Y}, w.level.Contains(int(p.X), int(p.Y))
	if ok {
		at, ok = w.footing(u.Role.gait(), Centre(at), nil)
	}
	if !ok {
		return fmt.Errorf("unit %d is placed at %d,%d, where it cannot stand", p.Unit, p.X, p.Y)
	}
	u.Pos, u.Facing, u.Turret, u.Stance = Centre(at), p.Facing, p.Facing, p.Stance
	if p.Health > 0 {
		u.Health = max(1, int16(int32(u.Health)*int32(p.Health)/100))
	}
	if p.Downed {
		u.State, u.Health, u.Until = Downed, 0, bleedTime
		if !w.reinforce {
			u.Until = tick.Never // a lesson's casualty waits for the pupil
		}
	}
	return nil
}
