package sim_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/rules/sim/simtest"
	"wilco/levels"
	"wilco/netcode/tick"
)

const window = 150

// A script is a match as the oracle played it, with every command on time.
type script struct {
	level     *levels.Level
	setup     sim.Setup
	commands  [][]tick.Command // all of these are by frame
	checksums []uint64
	events    [][]sim.Event
	last      sim.View
}

// write has bots play the oracle, and mixes in orders and junk that no bot would send.
func write(t *testing.T, level *levels.Level, seed uint64, frames tick.Frame) *script {
	s := &script{level: level, setup: sim.NewSetup(seed, sim.Short)}
	s.setup.Planning = true
	if level.Mode() == levels.Mission {
		for slot := range s.setup.Veterans {
			s.setup.Veterans[slot] = sim.Veteran{Name: "Ada", Merit: uint8(2 * slot), Seasoning: uint8(min(slot, sim.MostSeasoning)), Trait: sim.Trait((int(seed) + slot) % int(sim.TraitCount))}
		}
	}
	var bots []*bot.Bot
	for seat := range tick.Seat(sim.Seats) {
		s.setup.Squads[seat] = bot.Squad(seed, seat)
		bots = append(bots, bot.New(s.level, seat, bot.Difficulty(seat%3)-1, seed))
	}
	for _, spawn := range []levels.Spawn{level.Spawns[0], level.Spawns[len(level.Spawns)-1]} {
		if level.Mode() != levels.Conquest {
			break
		}
		seat := tick.Seat(spawn.Team) * sim.SeatsPerTeam
		s.setup.Squads[seat], s.setup.Squads[seat+1] = sim.DefaultSquad(), sim.DefaultSquad() // the second must buy its walker
		if sim.TraitsOf(level.GroundAt(int(spawn.Tile.X), int(spawn.Tile.Y)), level.PropAt(int(spawn.Tile.X), int(spawn.Tile.Y))).StopsWalkers {
			continue
		}
		s.setup.Placements = append(s.setup.Placements, sim.Placement{Unit: sim.UnitOf(seat, sim.SquadSize-1), X: spawn.Tile.X, Y: spawn.Tile.Y})
	}
	oracle, err := sim.NewOracle(s.level, s.setup, 0)
	if err != nil {
		t.Fatal(err)
	}
	dice := rand.New(rand.NewPCG(seed, 1))
	s.commands, s.checksums, s.events = [][]tick.Command{nil}, []uint64{oracle.Checksum()}, [][]sim.Event{nil}
	for frame := tick.Frame(1); frame <= frames; frame++ {
		var commands []tick.Command
		for seat := range tick.Seat(sim.Seats) {
			for _, o := range bots[seat].Think(oracle.Intel(sim.TeamOf(seat)), 1) {
				commands = append(commands, tick.Command{Frame: frame, Seat: seat, Data: o.Encode()})
			}
			for dice.IntN(120) == 0 {
				commands = append(commands, whims(dice, oracle.World, frame, seat)...)
			}
		}
		oracle.Step(commands)
		s.commands, s.checksums = append(s.commands, commands), append(s.checksums, oracle.Checksum())
		s.events = append(s.events, slices.Clone(oracle.Events(frame)))
	}
	oracle.View(&s.last)
	return s
}

// whims returns a few orders of any kind to one unit, or random bytes.
func whims(dice *rand.Rand, w *sim.World, frame tick.Frame, seat tick.Seat) (commands []tick.Command) {
	var v sim.View
	w.View(&v)
	unit := sim.UnitOf(seat, dice.IntN(sim.SquadSize))
	for i := range 1 + dice.IntN(5) {
		offset := fixedpoint.Polar(fixedpoint.Angle(dice.Uint32()), fixedpoint.Scalar(dice.IntN(12<<16)))
		c := tick.Command{Frame: frame, Seat: seat, Data: sim.Order{
			Unit: unit, Kind: sim.OrderKind(1 + dice.IntN(int(sim.OrderKinds-1))), Queued: i > 0, Point: v.Units[unit].Pos.Add(offset),
			Target: []sim.UnitID{sim.NoUnit, sim.UnitID(dice.IntN(sim.Units))}[dice.IntN(2)], Stance: sim.Stance(dice.IntN(3)),
			Role: sim.Role(dice.IntN(int(sim.RoleCount))), Call: sim.Call(dice.IntN(int(sim.CallCount))),
			Faced: dice.IntN(3) == 0, Facing: fixedpoint.Angle(dice.Uint32()),
		}.Encode()}
		if dice.IntN(10) == 0 {
			for j := range 6 + dice.IntN(2) {
				c.Data[j] = byte(dice.Uint32())
			}
		}
		if dice.IntN(20) == 0 {
			c.Data = sim.Recruit(dice.IntN(2) == 0)
		}
		if o, _ := sim.Decode(seat, c.Data); o.Kind >= sim.OrderRole && seat%sim.SeatsPerTeam == 1 {
			continue // this seat saves for its walker
		}
		commands = append(commands, c)
	}
	return commands
}

// deliver plays the script on w with each command up to a window late, and
// returns the first way in which a confirmed frame differs from the oracle's.
func (s *script) deliver(w *sim.World, seed uint64) error {
	dice, last := rand.New(rand.NewPCG(seed, 2)), tick.Frame(len(s.commands)-1)
	arrivals := make([][]tick.Frame, len(s.commands)) // when each command is there to be run
	earliest := make([]tick.Frame, last+window+1)     // by arrival: the oldest frame that it changes
	for frame := last; frame > 0; frame-- {
		for range s.commands[frame] {
			arrival := frame + tick.Frame(dice.IntN(window+1)*dice.IntN(2))
			arrivals[frame], earliest[arrival] = append(arrivals[frame], arrival), frame
		}
	}
	checksums := make([]uint64, len(s.commands))
	for now := tick.Frame(1); now <= last+window; now++ {
		if frame := earliest[now]; frame != 0 && frame <= w.Frame() {
			w.Rewind(frame - 1)
		}
		for frame := w.Frame() + 1; frame <= min(now, last); frame++ {
			var held []tick.Command
			for i, c := range s.commands[frame] {
				if arrivals[frame][i] <= now {
					held = append(held, c)
				}
			}
			w.Step(held)
			checksums[frame] = w.Checksum()
		}
		if confirmed := now - window; confirmed > 0 {
			if checksums[confirmed] != s.checksums[confirmed] {
				return fmt.Errorf("the checksum of frame %d differs", confirmed)
			}
			if !slices.Equal(w.Events(confirmed), s.events[confirmed]) {
				return fmt.Errorf("the events of frame %d differ", confirmed)
			}
		}
	}
	var v sim.View
	w.View(&v)
	if fmt.Sprint(v) != fmt.Sprint(s.last) {
		return fmt.Errorf("the view of frame %d differs", last)
	}
	return nil
}

func (s *script) world(t *testing.T, window int) *sim.World {
	w, err := sim.New(s.level, s.setup, window)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestLateCommandsInAnyOrderEndAsTheOracleDid(t *testing.T) {
	happened := map[rule]bool{}
	for i, name := range levels.Shipped() {
		s := write(t, simtest.Level(t, name), uint64(i+1), 2000)
		if name == "outpost" {
			s = writeWhole(t, s.level, 7*60*tick.Rate)
		}
		if err := s.deliver(s.world(t, window), uint64(i)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		keys := map[sim.Key]bool{}
		for _, e := range slices.Concat(s.events...) {
			if keys[e.Key] {
				t.Errorf("%s: two events have the key %v", name, e.Key)
			}
			keys[e.Key] = true
		}
		noteRules(happened, slices.Concat(s.events...))
	}
	requireEveryRule(t, happened)
}

// A rule is one kind of event, weapon or order.
type rule string

func ruleOf[T ~uint8](kind T) rule { return rule(fmt.Sprintf("%T number %d", kind, uint8(kind))) }

// noteRules marks each kind of event, weapon and order that the events show.
func noteRules(happened map[rule]bool, events []sim.Event) {
	for _, e := range events {
		happened[ruleOf(e.Kind)], happened[ruleOf(e.Weapon)] = true, true
		happened[ruleOf(e.Cause)] = true
		if e.Kind == sim.EventInitiative {
			happened[ruleOf(sim.Initiative(e.Amount))] = true
		}
		if e.Kind == sim.EventCalled {
			happened[ruleOf(sim.Call(e.Amount))] = true
		}
		if e.Kind == sim.EventReturned {
			happened[ruleOf(sim.Role(e.Amount))] = true
		}
		if e.Kind == sim.EventStarted {
			happened[ruleOf(sim.OrderKind(e.Amount))] = true
		}
	}
}

func requireEveryRule(t *testing.T, happened map[rule]bool) {
	requireAll(t, happened, sim.EventShot, sim.EventKinds-1)
	requireAll(t, happened, sim.Rifle, sim.WeaponCount-1)
	requireAll(t, happened, sim.OrderMove, sim.OrderRetreat)
	requireAll(t, happened, sim.Barrage, sim.CallCount-1)
	requireAll(t, happened, sim.Rifleman, sim.RoleCount-1) // to return in, so a walker is bought
	requireAll(t, happened, sim.InTheOpen, sim.CauseCount-1)
	requireAll(t, happened, sim.Rejoining, sim.Withdrawing)
}

func requireAll[T ~uint8](t *testing.T, happened map[rule]bool, first, last T) {
	for each := first; each <= last; each++ {
		if !happened[ruleOf(each)] {
			t.Errorf("the matches never had %s, so that rule went untested", ruleOf(each))
		}
	}
}

// jumble returns what no shipped map is: cramped, cluttered, with spawns in its corners.
func jumble(seed uint64) *levels.Level {
	dice := rand.New(rand.NewPCG(seed, 3))
	l := &levels.Level{Width: 1 + dice.IntN(40), Height: 1 + dice.IntN(30)}
	for range l.Width * l.Height {
		l.Ground = append(l.Ground, levels.Ground(dice.IntN(int(levels.GroundKinds))))
		l.Props = append(l.Props, levels.Prop(dice.IntN(int(levels.PropKinds))*(dice.IntN(3)/2)))
	}
	l.Spawns = []levels.Spawn{{Team: 0}, {Team: 1, Tile: tileAt(l.Width-1, l.Height-1)}}
	l.Flags = []levels.Flag{{Tile: tileAt(l.Width-1, 0)}, {Tile: tileAt(l.Width/2, l.Height/2)}}
	return l
}

// everyGoal gives a jumble a plot that is quick to get through, with waves of every duty and skill.
func everyGoal(l *levels.Level) *levels.Level {
	l.Flags, l.Plot = nil, levels.Plot{Mode: levels.Mission, SpawnSteps: []int{1, 1}, Tickets: 50}
	middle := tileAt(l.Width/2, l.Height/2)
	l.Props[int(middle.Y)*l.Width+int(middle.X)] = levels.Mast
	for i, goal := range []string{"bring", "destroy", "survive", "hold", "take"} {
		l.Flags = append(l.Flags, levels.Flag{Tile: middle})
		l.Plot.Objectives = append(l.Plot.Objectives, levels.Objective{Goal: goal, Step: i + 1, Seconds: 2})
		l.Plot.Waves = append(l.Plot.Waves, levels.Wave{
			Tile: tileAt(l.Width-1, l.Height-1), Squad: "rifleman, medic", Step: i + 1, Again: 5,
			Duty: []string{"guard", "attack", "hunt", "barrage"}[i%4], Skill: []string{"easy", "normal", "hard", "elite"}[(i+1)%4],
		})
	}
	return l
}

func TestLong_AJumbleOfALevelRollsBackToo(t *testing.T) {
	for seed := range uint64(16) {
		level := jumble(seed)
		if seed >= 10 {
			level = everyGoal(level)
		}
		s := write(t, level, seed, 900)
		if err := s.deliver(s.world(t, window), seed); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

func TestSkippingOneRestoreIsCaught(t *testing.T) {
	s := write(t, simtest.Level(t, "village"), 1, 400)
	w := s.world(t, window)
	w.SkipOneRestore(7)
	if s.deliver(w, 0) == nil {
		t.Error("a rollback that left one unit unrestored still matched the oracle")
	}
}

func TestTheOracleRollsBackToo(t *testing.T) {
	s := write(t, simtest.Level(t, "outpost"), 2, 400)
	oracle, err := sim.NewOracle(s.level, s.setup, window)
	if err != nil {
		t.Fatal(err)
	}
	if err := s.deliver(oracle.World, 0); err != nil {
		t.Error(err)
	}
}

// The oracle ticks what the store lets sleep, so they agree only if that changes nothing.
func TestLong_TickingASleepingObjectWouldChangeNothing(t *testing.T) {
	for seed, name := range levels.Shipped() {
		s := write(t, simtest.Level(t, name), uint64(100+seed), 3000)
		w := s.world(t, 0)
		for frame := 1; frame < len(s.commands); frame++ {
			w.Step(s.commands[frame])
			if w.Checksum() != s.checksums[frame] {
				t.Fatalf("seed %d: frame %d differs from the oracle's", seed, frame)
			}
		}
	}
}

func TestSoldiersWhoOnlyWaitAreNotTicked(t *testing.T) {
	w, err := sim.New(simtest.Level(t, "village"), sim.NewSetup(1, sim.Standard), window)
	if err != nil {
		t.Fatal(err)
	}
	w.Step(nil)
	for range 300 {
		w.Step(nil)
		if most := len(w.Level().Flags) + 1; w.Ticked() > most || w.Frame()%10 != 0 && w.Ticked() > 0 {
			t.Fatalf("frame %d ticked %d objects, with nothing but the flags and the score to look after", w.Frame(), w.Ticked())
		}
	}
}

func TestTicksRollbacksAndViewsAllocateNothing(t *testing.T) {
	s := write(t, simtest.Level(t, "village"), 3, 1500)
	w := s.world(t, window)
	var v sim.View
	runTo := func(end tick.Frame) {
		for w.Frame() < end {
			w.Step(s.commands[w.Frame()+1])
			w.View(&v)
		}
	}
	runTo(1500)
	if n := testing.AllocsPerRun(5, func() { w.Rewind(1500 - window); runTo(1500) }); n != 0 {
		t.Errorf("a rollback and its %d ticks allocate %v times", window, n)
	}
}

func TestAskingChangesNothing(t *testing.T) {
	s := write(t, simtest.Level(t, "farmland"), 4, 900)
	w, dice := s.world(t, 0), rand.New(rand.NewPCG(4, 4))
	for frame := tick.Frame(1); frame <= 900; frame++ {
		for _, c := range whims(dice, w, frame, tick.Seat(frame%sim.Seats)) {
			if o, ok := sim.Decode(c.Seat, c.Data); ok {
				w.Intel(o.Unit.Team()).Check(c.Seat, o)
				w.Intel(o.Unit.Team()).AppendPath(nil, o)
			}
		}
		w.Step(s.commands[frame])
		if w.Checksum() != s.checksums[frame] {
			t.Fatalf("frame %d differs from that of a world that was asked nothing", frame)
		}
	}
}

func FuzzCommands(f *testing.F) {
	f.Add([]byte{0x08, 0, 0, 8, 0, 4, 0x18, 16, 255, 255, 255, 255, 0x5a, 0, 0, 0, 0, 0})
	level := simtest.Level(f, "outpost")
	f.Fuzz(func(t *testing.T, raw []byte) {
		setup := sim.NewSetup(1, sim.Short)
		for id := range sim.UnitID(sim.Units) {
			setup.Placements = append(setup.Placements, sim.Placement{Unit: id, X: 22 + int16(id)/2, Y: 18 + int16(id)%3})
		}
		w, _ := sim.New(level, setup, 0)
		oracle, _ := sim.NewOracle(level, setup, 0)
		for order := range slices.Chunk(raw[:min(len(raw), 240)], 6) {
			commands := []tick.Command{{Seat: tick.Seat(order[len(order)-1] % 7)}}
			copy(commands[0].Data[:], order)
			for range 12 {
				w.Step(commands)
				oracle.Step(commands)
				commands = nil
			}
			if w.Checksum() != oracle.Checksum() {
				t.Fatalf("frame %d differs from the oracle's", w.Frame())
			}
		}
	})
}
