package bench

import (
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

// Skirmish is the original's budget: sixty frames of ten riflemen who are all
// ordered off the village island on the first, and fire as they go.
func Skirmish(village *levels.Level) Recording {
	r := Recording{level: village, commands: make([][]tick.Command, 1+60)}
	for i := range 2 * sim.SquadSize {
		seat, slot := tick.Seat(i/sim.SquadSize*sim.SeatsPerTeam), i%sim.SquadSize
		from, to := levels.Tile{X: 42, Y: int16(24 + 2*slot)}, levels.Tile{X: 28, Y: int16(16 + 6*slot)}
		if seat != 0 {
			from.X, to.X = 46, 60
		}
		r.setup.Squads[seat][slot] = sim.Rifleman
		r.setup.Placements = append(r.setup.Placements, sim.Placement{Unit: sim.UnitOf(seat, slot), X: from.X, Y: from.Y})
		order := sim.Order{Unit: sim.UnitOf(seat, slot), Kind: sim.OrderMove, Point: sim.Centre(to)}
		r.commands[1] = append(r.commands[1], tick.Command{Frame: 1, Seat: seat, Data: order.Encode()})
	}
	return r
}

// fuelDump returns a bot match in which a rocket sets off a block of drums
// beside the village market, and the frame before the first one explodes.
func fuelDump(village *levels.Level) (Recording, tick.Frame, error) {
	level := *village
	level.Props = slices.Clone(village.Props)
	for i := range 5 * 5 {
		level.Props[(17+i/5)*level.Width+32+i%5] = levels.Drum
	}
	const fired = 15 * tick.Rate
	r, err := record(&level, fired+20*tick.Rate)
	if err != nil {
		return r, 0, err
	}
	// One unit is taken from its bot, and made the rocketeer.
	r.setup.Squads[0][0] = sim.Rocketeer
	r.setup.Placements = []sim.Placement{{Unit: 0, X: 22, Y: 18}}
	for frame := range r.commands {
		r.commands[frame] = slices.DeleteFunc(r.commands[frame], func(c tick.Command) bool {
			o, _ := sim.Decode(c.Seat, c.Data)
			return o.Unit == 0
		})
	}
	rocket := sim.Order{Kind: sim.OrderSpecial, Point: sim.Centre(levels.Tile{X: 33, Y: 19}), Target: sim.NoUnit}
	r.commands[fired] = append(r.commands[fired], tick.Command{Frame: fired, Data: rocket.Encode()})
	w := r.World(0)
	for w.Frame() < r.last()-window && r.explosions(w, w.Frame()+1, sim.Fuel) == 0 {
	}
	return r, w.Frame() - 1, nil
}

// bombardment returns a bot match in which three commanders save up, and shell the
// three flags at once; and the frame before the first shells land.
func bombardment(village *levels.Level) (Recording, tick.Frame, error) {
	const called = 160 * tick.Rate
	start := called + sim.Barrage.Warning() - 1
	r, err := record(village, start+2*window)
	if err != nil {
		return r, 0, err
	}
	for frame := range r.commands {
		r.commands[frame] = slices.DeleteFunc(r.commands[frame], func(c tick.Command) bool {
			o, _ := sim.Decode(c.Seat, c.Data)
			return o.Kind == sim.OrderCall
		})
	}
	for seat := range r.setup.Squads {
		r.setup.Squads[seat][sim.SquadSize-1] = sim.Rifleman // Nobody spends the meter on a walker.
	}
	for i, flag := range village.Flags {
		seat := tick.Seat(2 * i)
		call := sim.Order{Unit: sim.UnitOf(seat, 0), Kind: sim.OrderCall, Call: sim.Barrage, Point: sim.Centre(flag.Tile)}
		r.commands[called] = append(r.commands[called], tick.Command{Frame: called, Seat: seat, Data: call.Encode()})
	}
	return r, start, nil
}

// explosions runs w up to a frame, and counts the blasts of a weapon.
func (r Recording) explosions(w *sim.World, end tick.Frame, of sim.Weapon) (count int) {
	for w.Frame() < end {
		r.Play(w, w.Frame()+1)
		for _, e := range w.Events(w.Frame()) {
			if e.Kind == sim.EventBlast && e.Weapon == of {
				count++
			}
		}
	}
	return count
}
