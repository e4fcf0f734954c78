package sim_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/rules/sim/simtest"
	"wilco/levels"
	"wilco/netcode/tick"
)

func field(width, height int) *levels.Level {
	return &levels.Level{Width: width, Height: height, Ground: make([]levels.Ground, width*height), Props: make([]levels.Prop, width*height)}
}

// maze returns a maze with one way between any two of its cells, whose corridors are three tiles wide.
func maze(columns, rows int) *levels.Level {
	const pitch = 4
	l := field(columns*pitch+1, rows*pitch+1)
	for i := range l.Props {
		if i%l.Width%pitch == 0 || i/l.Width%pitch == 0 {
			l.Props[i] = levels.Wall
		}
	}
	dice, visited := rand.New(rand.NewPCG(1, 1)), make([]bool, columns*rows)
	var carve func(x, y int)
	carve = func(x, y int) {
		visited[y*columns+x] = true
		for _, way := range dice.Perm(4) {
			dx, dy := []int{1, -1, 0, 0}[way], []int{0, 0, 1, -1}[way]
			if x+dx < 0 || x+dx == columns || y+dy < 0 || y+dy == rows || visited[(y+dy)*columns+x+dx] {
				continue
			}
			for across := -1; across <= 1; across++ {
				l.Props[(y*pitch+2+2*dy+across*dx)*l.Width+x*pitch+2+2*dx+across*dy] = levels.NoProp
			}
			carve(x+dx, y+dy)
		}
	}
	carve(0, 0)
	cell := func(x, y int) levels.Tile { return tileAt(x*pitch+2, y*pitch+2) }
	l.Spawns = []levels.Spawn{{Team: 0, Tile: cell(0, rows/2)}, {Team: 1, Tile: cell(columns-1, rows/2)}}
	l.Flags = []levels.Flag{{Tile: cell(columns/2, rows/6)}, {Tile: cell(columns/2, rows/2)}, {Tile: cell(columns/2, rows*5/6)}}
	return l
}

func TestTheFarBridgeOfTheLargestLevelIsFound(t *testing.T) {
	const side = levels.MaxSide
	level := field(side, side)
	level.Spawns = []levels.Spawn{{Team: 0, Tile: tileAt(side/2-20, 5)}, {Team: 1, Tile: tileAt(side-5, 5)}}
	level.Flags = []levels.Flag{{Tile: tileAt(side/2+20, 5)}}
	for y := range side - 1 {
		level.Ground[y*side+side/2] = levels.Water
	}
	for _, role := range []sim.Role{sim.Rifleman, sim.Walker} {
		for _, goal := range []levels.Tile{level.Flags[0].Tile, tileAt(side-200, 400)} {
			if way := walk(t, level, role, goal); len(way) == 0 || way[len(way)-1] != sim.Centre(goal) {
				t.Errorf("a %v's way to %v is %v", role, goal, way)
			}
		}
	}
}

func TestASquadFindsItsWayThroughAMaze(t *testing.T) {
	level := maze(24, 16)
	d := drillOn(t, level, sim.Setup{Squads: [sim.Seats]sim.Squad{sim.DefaultSquad()}})
	for id := range sim.UnitID(sim.SquadSize) {
		d.order(id, sim.OrderAttack, sim.Centre(level.Flags[0].Tile))
	}
	d.run(8 * 60 * second)
	if arrived := d.count(sim.EventArrived); arrived != sim.SquadSize {
		t.Errorf("%d arrived", arrived)
	}
}

func TestDoubtsNameThePlaceAndTheCure(t *testing.T) {
	for want, spoil := range map[string]func(*levels.Level){
		"walkers cannot get from the amber spawn at tile 2,2 to any flag": func(l *levels.Level) {
			for y := range l.Height {
				l.Props[y*l.Width+8] = levels.Door
			}
		},
		`flag "A" at tile 20,2 is on a tile of water`: func(l *levels.Level) { l.Ground[2*l.Width+20] = levels.Water },
		`flags "A" at tile 20,2 and "B" at tile 22,2`: func(l *levels.Level) { l.Flags = append(l.Flags, levels.Flag{Name: "B", Tile: tileAt(22, 2)}) },
		"at tile 2,2 and tile 6,2 overlap":            func(l *levels.Level) { l.Spawns[1].Tile.X = 6 },
		"two blue spawns are both at tile 37,2":       func(l *levels.Level) { l.Spawns = append(l.Spawns, l.Spawns[1]) },
	} {
		level := field(40, 5)
		level.Spawns = []levels.Spawn{{Team: 0, Tile: tileAt(2, 2)}, {Team: 1, Tile: tileAt(37, 2)}}
		level.Flags = []levels.Flag{{Name: "A", Tile: tileAt(20, 2)}}
		spoil(level)
		warnings := sim.LevelWarnings(level)
		if len(warnings) != 1 || !strings.Contains(warnings[0], want) || sim.WalkersCanPlay(level) == strings.HasPrefix(want, "walkers") {
			t.Errorf("%q, want %q", warnings, want)
		}
	}
	for _, name := range levels.Conquest.Levels() {
		if warnings := sim.LevelWarnings(simtest.Level(t, name)); warnings != nil {
			t.Errorf("%s: %q", name, warnings)
		}
	}
}

// BenchmarkMaze plays five minutes of six bots on the village, and in a maze of ten times its area.
func BenchmarkMaze(b *testing.B) {
	for name, level := range map[string]*levels.Level{"village": simtest.Level(b, "village"), "maze": maze(70, 45)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				playBots(level, 5*60*second)
			}
		})
	}
}

func playBots(level *levels.Level, frames tick.Frame) {
	w, _ := sim.New(level, sim.NewSetup(1, sim.Standard), 0) // both levels are valid
	var bots [sim.Seats]*bot.Bot
	for seat := range tick.Seat(sim.Seats) {
		bots[seat] = bot.New(level, seat, bot.Normal, 1)
	}
	var commands []tick.Command
	for w.Frame() < frames {
		commands = commands[:0]
		for seat := range tick.Seat(sim.Seats) {
			for _, o := range bots[seat].Think(w.Intel(sim.TeamOf(seat)), 1) {
				commands = append(commands, tick.Command{Seat: seat, Data: o.Encode()})
			}
		}
		w.Step(commands)
	}
}
