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
		meter := int16(w.level.Plot.Meter * FullMeter / 100)
		if setup.Supplied {
			meter = FullMeter
		}
		for seat := range objectID(SeatsPerTeam) {
			as[SeatResources](&objects[firstResources+seat]).Meter = meter
		}
	}
	for id := range UnitID(Units) {
		if role := setup.role(id); role != NoRole {
			veteran, _ := setup.Veterans.In(id, 0)
			*as[memory](&objects[id.own(firstMemory)]) = memory{Wanted: role, Merit: veteran.Merit, VeteranMerit: veteran.Merit}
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

// sideSteps is how far to one side a squad stands, by how many squads before it have the same spawn.
var sideSteps = [SeatsPerTeam]int16{0, 3, -3}

// spawnOf returns the spawn of a unit's squad, and how far to one side of it the squad stands.
func (w *World) spawnOf(id UnitID) (home levels.Tile, aside int16) {
	spawns, squad := w.spawns[id.Team()], w.lane(id.Seat())
	spawn := func(squad int) int { return squad * len(spawns) / SeatsPerTeam }
	sharing := 0
	for earlier := range squad {
		if spawn(earlier) == spawn(squad) {
			sharing++
		}
	}
	return spawns[spawn(squad)], sideSteps[sharing]
}

// startingPlace returns the tile at an offset from a spawn or, if that cannot be
// walked to, one beside it that can. The spawn itself is the last resort.
func (w *World) startingPlace(g gait, home, offset levels.Tile) levels.Tile {
	for _, aside := range [...]levels.Tile{{}, {X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		at := levels.Tile{X: home.X + offset.X + aside.X, Y: home.Y + offset.Y + aside.Y}
		if w.passable(g, at) && w.walkable(g, home, at) {
			return at
		}
	}
	return home
}

// fresh returns a new unit at its squad's spawn.
func (w *World) fresh(id UnitID, role Role) unit {
	home, aside := w.spawnOf(id)
	offset, facing := formation[id.Slot()], fixedpoint.Angle(0)
	offset.Y += aside
	if home.X > w.spawns[id.Team().Enemy()][0].X {
		offset, facing = levels.Tile{X: -offset.X, Y: -offset.Y}, fixedpoint.HalfTurn
	}
	return unit{
		Pos: Centre(w.startingPlace(role.gait(), home, offset)), Facing: facing, Turret: facing,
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
			u.Until = tick.Never // A lesson's casualty waits for the pupil.
		}
	}
	return nil
}
