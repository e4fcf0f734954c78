package sim_test

import (
	"strings"
	"testing"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

const (
	second = tick.Rate
	delay  = 30

	amber sim.UnitID = 0
	blue  sim.UnitID = sim.Units / 2
)

// A drill is a small fight drawn as a plan. Capitals are Amber's units and small
// letters Blue's, numbered in reading order: Rifleman, Gunner, Sniper, rocKeteer,
// Medic, Walker. The spawns, and the flag unless one is drawn, are far below.
type drill struct {
	*sim.World
	t      *testing.T
	radio  map[tick.Frame][]tick.Command
	events []sim.Event
}

var (
	planProps = map[rune]levels.Prop{
		'#': levels.Wall, '+': levels.Window, '/': levels.Door, '=': levels.Sandbags, '0': levels.Drum, '%': levels.Hedge, '@': levels.Rock,
	}
	planGround = map[rune]levels.Ground{'~': levels.Water, '-': levels.Bridge, ',': levels.Mud, '"': levels.Field}
)

func newDrill(t *testing.T, seed uint64, plan string, adjust ...func(*sim.Setup, *levels.Level)) *drill {
	rows := strings.Fields(plan)
	width, height := max(len(rows[0]), 30), len(rows)+40
	level := &levels.Level{
		Width: width, Height: height, Ground: make([]levels.Ground, width*height), Props: make([]levels.Prop, width*height),
		Spawns: []levels.Spawn{{Team: 0, Tile: tileAt(2, height-3)}, {Team: 1, Tile: tileAt(width-3, height-3)}},
		Flags:  []levels.Flag{{Tile: tileAt(width/2, height-1)}},
	}
	setup := sim.Setup{Seed: seed, NoReinforcements: true}
	next := [2]sim.UnitID{amber, blue}
	for y, row := range rows {
		for x, letter := range row {
			level.Props[y*width+x], level.Ground[y*width+x] = planProps[letter], planGround[letter]
			if letter == '!' {
				level.Flags[0].Tile = tileAt(x, y)
			}
			if i := strings.IndexRune("RGSKMWrgskmw", letter); i >= 0 {
				id := next[i/6]
				next[i/6]++
				setup.Squads[id.Seat()][id.Slot()] = sim.Role(1 + i%6)
				facing := fixedpoint.HalfTurn * fixedpoint.Angle(i/6)
				setup.Placements = append(setup.Placements, sim.Placement{Unit: id, X: int16(x), Y: int16(y), Facing: facing})
			}
		}
	}
	for _, f := range adjust {
		f(&setup, level)
	}
	return drillOn(t, level, setup)
}

func drillOn(t *testing.T, level *levels.Level, setup sim.Setup) *drill {
	w, err := sim.New(level, setup, 0)
	if err != nil {
		t.Fatal(err)
	}
	return &drill{World: w, t: t, radio: map[tick.Frame][]tick.Command{}}
}

func tileAt(x, y int) levels.Tile { return levels.Tile{X: int16(x), Y: int16(y)} }

func at(x, y int) fixedpoint.Vec { return sim.Centre(tileAt(x, y)) }

// send gives an order now, to run after the command delay.
func (d *drill) send(o sim.Order) {
	frame := d.Frame() + delay
	d.radio[frame] = append(d.radio[frame], tick.Command{Frame: frame, Seat: o.Unit.Seat(), Data: o.Encode()})
}

func (d *drill) order(unit sim.UnitID, kind sim.OrderKind, point fixedpoint.Vec) {
	d.send(sim.Order{Unit: unit, Kind: kind, Point: point, Target: sim.NoUnit})
}

func (d *drill) run(frames tick.Frame) {
	for range frames {
		d.Step(d.radio[d.Frame()+1])
		d.events = append(d.events, d.Events(d.Frame())...)
	}
}

// await runs until an event of a kind, for a minute at most.
func (d *drill) await(kind sim.EventKind) sim.Event {
	d.t.Helper()
	for range 60 * second {
		d.run(1)
		for _, e := range d.Events(d.Frame()) {
			if e.Kind == kind {
				return e
			}
		}
	}
	d.t.Fatalf("no event of kind %d in a minute", kind)
	return sim.Event{}
}

func (d *drill) count(kind sim.EventKind) (n int) {
	for _, e := range d.events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

func (d *drill) view() *sim.View {
	var v sim.View
	d.View(&v)
	return &v
}

func (d *drill) unit(id sim.UnitID) sim.UnitView { return d.view().Units[id] }

// winner fights until one side has nobody standing, for a minute and a half at most.
func (d *drill) winner() sim.Team {
	for range 90 {
		d.run(second)
		var standing [2]bool
		for id, u := range &d.view().Units {
			standing[sim.UnitID(id).Team()] = standing[sim.UnitID(id).Team()] || u.State.Fighting()
		}
		switch standing {
		case [2]bool{true, false}:
			return sim.Amber
		case [2]bool{false, true}:
			return sim.Blue
		}
	}
	return sim.NoTeam
}

// amberWins returns how many of a hundred seeds Amber wins.
func amberWins(t *testing.T, plan string, orders func(*drill)) (wins int) {
	for seed := range uint64(100) {
		d := newDrill(t, seed, plan)
		orders(d)
		if d.winner() == sim.Amber {
			wins++
		}
	}
	return wins
}
