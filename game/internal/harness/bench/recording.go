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
	humanPace = 60 // It is in orders a minute.
)

// A Recording is a match that can be played again without its bots.
type Recording struct {
	level    *levels.Level
	setup    sim.Setup
	commands [][]tick.Command // It is indexed by frame.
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
		panic(err) // The level and the setup are this package's own.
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
