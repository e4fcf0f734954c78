package bench

import (
	"slices"

	"wilco/fixedpoint"
	"wilco/game/internal/harness/tournament"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode"
	"wilco/netcode/tick"
)

const (
	window    = netcode.HistoryWindow
	humanPace = 60 // orders a minute
)

// A Recording is a match that can be played again without its bots.
type Recording struct {
	level    *levels.Level
	setup    sim.Setup
	commands [][]tick.Command // by frame
}

// record has six bots play a level at a human pace, for so many frames at most.
func record(level *levels.Level, frames tick.Frame) (Recording, error) {
	fixture := tournament.Fixture{Level: level, Seed: 1, Pace: humanPace}
	bout, err := fixture.Start()
	if err != nil {
		return Recording{}, err
	}
	r := Recording{level: level, setup: fixture.Setup(), commands: [][]tick.Command{nil}}
	for !bout.World.Outcome().Decided && r.last() < frames {
		commands := slices.Clone(bout.Step())
		for i, c := range commands {
			// An order that points off the level must mean the same in an enlarged one.
			o, _ := sim.Decode(c.Seat, c.Data)
			o.Point.X = min(o.Point.X, fixedpoint.FromInt(level.Width)-1)
			o.Point.Y = min(o.Point.Y, fixedpoint.FromInt(level.Height)-1)
			commands[i].Data = o.Encode()
		}
		r.commands = append(r.commands, commands)
	}
	return r, nil
}

func (r Recording) last() tick.Frame { return tick.Frame(len(r.commands) - 1) }

// World returns the recording's world at frame 0.
func (r Recording) World(window int) *sim.World {
	w, err := sim.New(r.level, r.setup, window)
	if err != nil {
		panic(err) // the level and the setup are this package's own
	}
	return w
}

// Play runs w up to a frame, with every command and a checksum for each frame.
func (r Recording) Play(w *sim.World, end tick.Frame) {
	for w.Frame() < end {
		w.Step(r.commands[w.Frame()+1])
		w.Checksum()
	}
}

// predict runs w up to a frame without one seat's commands, which are late.
func (r Recording) predict(w *sim.World, end tick.Frame, late tick.Seat) {
	for w.Frame() < end {
		w.Step(slices.DeleteFunc(slices.Clone(r.commands[w.Frame()+1]), func(c tick.Command) bool { return c.Seat == late }))
	}
}

// enlarged returns the same battle in a world with so many times the objects.
// The rest are trees, spread over a sea to the right of the level and below it.
func (r Recording) enlarged(times int) Recording {
	if times == 1 {
		return r
	}
	const shore, tilesPerTree = 4, 5
	trees, small := (times-1)*r.World(0).Store().Len(), r.level
	big := *small
	for big.Width*big.Height-(small.Width+shore)*(small.Height+shore) < trees*tilesPerTree {
		big.Width, big.Height = big.Width+1, big.Height+1
	}
	big.Ground, big.Props = make([]levels.Ground, big.Width*big.Height), make([]levels.Prop, big.Width*big.Height)
	sea := 0
	for i := range big.Ground {
		x, y := i%big.Width, i/big.Width
		big.Ground[i], big.Props[i] = levels.Water, small.PropAt(x, y)
		if small.Contains(x, y) {
			big.Ground[i] = small.GroundAt(x, y)
		} else if x >= small.Width+shore || y >= small.Height+shore {
			sea++
			if sea%tilesPerTree == 0 && sea/tilesPerTree <= trees {
				big.Props[i] = levels.Tree
			}
		}
	}
	r.level = &big
	return r
}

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
		r.setup.Squads[seat][sim.SquadSize-1] = sim.Rifleman // nobody spends the meter on a walker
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
