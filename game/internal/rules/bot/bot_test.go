package bot_test

import (
	"encoding/json"
	"slices"
	"testing"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

const delay = 30

// A table is a world in which some seats are played by bots.
type table struct {
	*sim.World
	bots  map[tick.Seat]*bot.Bot
	radio map[tick.Frame][]tick.Command
}

func newTable(t *testing.T, setup sim.Setup, difficulty bot.Difficulty, seats ...tick.Seat) *table {
	level, err := levels.Load("village")
	if err != nil {
		t.Fatal(err)
	}
	w, err := sim.New(level, setup, 0)
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{w, map[tick.Seat]*bot.Bot{}, map[tick.Frame][]tick.Command{}}
	for _, seat := range seats {
		tb.bots[seat] = bot.New(level, seat, difficulty, setup.Seed)
	}
	return tb
}

// step runs a frame, and returns the orders that the bots gave before it.
func (tb *table) step() (given []sim.Order) {
	for seat := range tick.Seat(sim.Seats) {
		if b := tb.bots[seat]; b != nil {
			given = append(given, b.Think(tb.Intel(sim.TeamOf(seat)), delay)...)
		}
	}
	for _, o := range given {
		tb.send(o)
	}
	tb.Step(tb.radio[tb.Frame()+1])
	return given
}

func (tb *table) send(o sim.Order) {
	due := tb.Frame() + delay
	tb.radio[due] = append(tb.radio[due], tick.Command{Frame: due, Seat: o.Unit.Seat(), Data: o.Encode()})
}

func (tb *table) view() *sim.View {
	var v sim.View
	tb.View(&v)
	return &v
}

func TestMovingAnUnseenEnemyChangesNoOrders(t *testing.T) {
	// Blue's last squad is one medic, in a far corner. In one world he paces about there.
	setup, lurker := sim.NewSetup(1, sim.Standard), sim.UnitOf(5, 0)
	setup.Squads[5] = sim.Squad{sim.Medic}
	setup.Placements = []sim.Placement{{Unit: lurker, X: 86, Y: 2}}
	for difficulty := bot.Easy; difficulty <= bot.Expert; difficulty++ {
		still, pacing := newTable(t, setup, difficulty, 0, 1, 2), newTable(t, setup, difficulty, 0, 1, 2)
		for _, seat := range []tick.Seat{3, 4} { // These are his allies, who do see him. An Expert among them would plan round him.
			still.bots[seat], pacing.bots[seat] = bot.New(still.Level(), seat, bot.Normal, 1), bot.New(still.Level(), seat, bot.Normal, 1)
		}
		compared := 0
		for frame := range 120 * tick.Rate {
			if frame%100 == 0 {
				pacing.send(sim.Order{Unit: lurker, Kind: sim.OrderMove, Point: sim.Centre(levels.Tile{X: 82 + int16(frame%7), Y: int16(frame % 11)})})
			}
			one, other := still.step(), pacing.step()
			if !slices.Equal(one, other) {
				t.Fatalf("%v, frame %d: %+v became %+v", difficulty, frame, one, other)
			}
			compared += len(one)
		}
		if compared < 100 || still.Checksum() == pacing.Checksum() {
			t.Errorf("%v: %d orders were compared, in worlds that should differ", difficulty, compared)
		}
	}
}

func TestBotsDivideTheFlagsAndTakeThem(t *testing.T) {
	tb := newTable(t, sim.NewSetup(1, sim.Standard), bot.Normal, 0, 1, 2)
	for range 45 * tick.Rate {
		tb.step()
	}
	for i, f := range tb.view().Flags {
		if f.Owner != sim.Amber {
			t.Errorf("flag %d is %v's", i, f.Owner)
		}
	}
}

func TestABotAnswersAPingAndGoesThere(t *testing.T) {
	point := sim.Centre(levels.Tile{X: 30, Y: 47})
	for difficulty := bot.Easy; difficulty <= bot.Expert; difficulty++ {
		tb := newTable(t, sim.NewSetup(1, sim.Standard), difficulty, 0)
		for range 12 * tick.Rate {
			tb.step()
		}
		if answer := bot.Ping([]*bot.Bot{tb.bots[0]}, tb.Intel(sim.Amber), bot.PingAttack, point); answer.Reason != sim.Accepted || answer.Unit.Seat() != 0 {
			t.Fatalf("%v: unit %d said %+v", difficulty, answer.Unit, answer)
		}
		for range 30 * tick.Rate {
			tb.step()
		}
		for id, u := range tb.view().Units[:sim.SquadSize] {
			if !u.Pos.Within(point, sim.BaseRadius) {
				t.Errorf("%v: unit %d is at %v", difficulty, id, sim.TileOf(u.Pos))
			}
		}
	}
}

func TestOnlyTheBestPlacedBotGoesAndAllKeepFromDanger(t *testing.T) {
	tb := newTable(t, sim.NewSetup(1, sim.Standard), bot.Normal, 0, 2)
	bots, flags := []*bot.Bot{tb.bots[0], tb.bots[2]}, tb.view().Flags
	run := func(seconds int) {
		for range seconds * tick.Rate {
			tb.step()
		}
	}
	near := func(seat tick.Seat, point fixedpoint.Vec) bool {
		return tb.view().Units[sim.UnitOf(seat, 0)].Pos.Within(point, 2*sim.FlagRadius)
	}
	run(24)
	if answer := bot.Ping(bots, tb.Intel(sim.Amber), bot.PingDefend, flags[2].Pos); answer.Unit.Seat() != 2 || answer.Kind != bot.PingDefend || answer.Reason != sim.Accepted {
		t.Fatalf("unit %d said %+v", answer.Unit, answer)
	}
	run(45)
	if !near(2, flags[2].Pos) || near(0, flags[2].Pos) {
		t.Errorf("at the flag to defend: seat 2 %v, seat 0 %v", near(2, flags[2].Pos), near(0, flags[2].Pos))
	}
	bot.Ping(bots, tb.Intel(sim.Amber), bot.PingDanger, flags[2].Pos)
	run(12)
	if near(2, flags[2].Pos) {
		t.Error("it stayed in the danger")
	}
}

func TestAnOutnumberedBotAsksForHelpOnce(t *testing.T) {
	setup := sim.NewSetup(1, sim.Standard)
	setup.Squads[0] = sim.Squad{sim.Rifleman}
	flag := newTable(t, setup, bot.Normal).Level().Flags[0].Tile
	for _, id := range []sim.UnitID{0, 15, 16, 17, 18} {
		setup.Placements = append(setup.Placements, sim.Placement{Unit: id, X: flag.X + int16(id/4), Y: flag.Y + int16(id%2)})
	}
	tb, calls := newTable(t, setup, bot.Hard, 0), 0
	for range 30 * tick.Rate {
		tb.step()
		if news, ok := tb.bots[0].Announcement(); ok && news.Help && news.Flag == 0 {
			calls++
		}
	}
	if calls != 1 {
		t.Errorf("it asked %d times", calls)
	}
}

func TestBotsUseEverySpecialAndRevive(t *testing.T) {
	setup := sim.NewSetup(2, sim.Standard)
	setup.Squads[1][0] = sim.Sniper
	tb := newTable(t, setup, bot.Normal, 0, 1, 2, 3, 4, 5)
	aimed, kinds := map[sim.Weapon]bool{}, map[sim.EventKind]bool{}
	for range 300 * tick.Rate {
		tb.step()
		for _, e := range tb.Events(tb.Frame()) {
			kinds[e.Kind] = true
			aimed[e.Weapon] = aimed[e.Weapon] || e.Kind == sim.EventAim
		}
	}
	for weapon := sim.AimedShot; weapon <= sim.SmokeGrenade; weapon++ {
		if !aimed[weapon] {
			t.Errorf("weapon %d was never used", weapon)
		}
	}
	if !kinds[sim.EventDeployed] || !kinds[sim.EventRevived] {
		t.Errorf("a gunner set up: %v; a medic revived: %v", kinds[sim.EventDeployed], kinds[sim.EventRevived])
	}
}

func TestAPaceIsKeptExactlyWithRealOrders(t *testing.T) {
	for _, pace := range []int{1, 60, 300, 2000} {
		tb := newTable(t, sim.NewSetup(1, sim.Standard), bot.Normal, 0, 3)
		tb.bots[0].SetPace(pace)
		given := 0
		for range 60*tick.Rate + 1 {
			for _, o := range tb.step() {
				if _, ok := sim.Decode(0, o.Encode()); ok && o.Unit.Seat() == 0 {
					given++
				}
			}
		}
		if given != pace {
			t.Errorf("%d orders in a minute, want %d", given, pace)
		}
	}
}

func TestARepeatedFrameGivesNoMoreOrders(t *testing.T) {
	tb := newTable(t, sim.NewSetup(1, sim.Standard), bot.Hard, 0)
	b := tb.bots[0]
	b.SetPace(600)
	for range 200 {
		b.Think(tb.Intel(sim.Amber), delay)
		if again := b.Think(tb.Intel(sim.Amber), delay); len(again) > 0 {
			t.Fatalf("frame %d: %+v", tb.Frame(), again)
		}
		tb.Step(nil)
	}
}

func TestDifficultiesParse(t *testing.T) {
	for text, want := range map[string][2]bot.Difficulty{"easy": {bot.Easy, bot.Easy}, "Hard, normal": {bot.Hard, bot.Normal}} {
		if got, err := bot.ParseSides(text); got != want || err != nil {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "brutal", "easy,", "easy,hard,easy"} {
		if _, err := bot.ParseSides(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
	if encoded, _ := json.Marshal(bot.Hard); string(encoded) != `"hard"` {
		t.Errorf("in JSON, hard is %s", encoded)
	}
}

func TestSquadsAreLegalAndVary(t *testing.T) {
	squads := map[sim.Squad]bool{}
	for seed := range uint64(40) {
		squad := bot.Squad(seed, tick.Seat(seed%sim.Seats))
		squads[squad] = true
		if squad.Validate() != nil {
			t.Error(squad.Validate())
		}
	}
	if len(squads) < 4 {
		t.Errorf("only %d squads", len(squads))
	}
}
