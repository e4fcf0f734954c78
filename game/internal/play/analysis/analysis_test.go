package analysis

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/levels"
	"wilco/netcode/tick"
)

func load(t *testing.T, name string) *levels.Level {
	t.Helper()
	level, err := levels.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func firstView(t *testing.T, level *levels.Level) (v sim.View) {
	t.Helper()
	world, err := sim.New(level, sim.NewSetup(1, sim.Short), 0)
	if err != nil {
		t.Fatal(err)
	}
	world.View(&v)
	return v
}

func TestTheModelHasAWeightForEachFeature(t *testing.T) {
	m := Fitted()
	if len(m.Conquest) != len(Position{}.Features()) || len(m.Assault) != len(Position{IsAssault: true}.Features()) {
		t.Error("fit it again, with harness/fitchance")
	}
}

func TestAConquestBeginsEvenAndEachLeadHelpsItsSide(t *testing.T) {
	level := load(t, "village")
	if chance := Chance(new(firstView(t, level))); math.Abs(chance-0.5) > 0.01 {
		t.Errorf("it begins at %v", chance)
	}
	for name, favour := range map[string]func(*sim.View, sim.Team){
		"tickets": func(v *sim.View, team sim.Team) { v.Tickets[team.Enemy()] -= 30 },
		"a flag": func(v *sim.View, team sim.Team) {
			v.Flags[1].Owner, v.Flags[1].Progress = team, fullProgress*int8(2*int(team)-1)
		},
		"a squad down": func(v *sim.View, team sim.Team) {
			for slot := range sim.SquadSize {
				v.Units[sim.UnitOf(tick.Seat(team.Enemy())*sim.SeatsPerTeam+1, slot)].State = sim.Dead
			}
		},
	} {
		var chances [2]float64
		for team := range sim.NoTeam {
			v := firstView(t, level)
			v.Tickets = [2]int16{100, 100}
			favour(&v, team)
			chances[team] = Chance(&v)
		}
		if chances[sim.Amber] <= chances[sim.Blue] || math.Abs(chances[sim.Amber]+chances[sim.Blue]-1) > 0.01 {
			t.Errorf("with %s for each side in turn, Amber has %v", name, chances)
		}
	}
}

// FuzzChance puts in a view what a damaged track may have.
func FuzzChance(f *testing.F) {
	f.Add(int16(-5), int16(0), int16(0), int32(-1), int32(math.MinInt32), uint8(3), uint8(9))
	f.Add(int16(math.MaxInt16), int16(1), int16(-7), int32(math.MaxInt32), int32(9), uint8(0), uint8(0))
	f.Fuzz(func(t *testing.T, tickets, start, health int16, limit, losses int32, steps, step uint8) {
		v := sim.View{Tickets: [2]int16{tickets, start}, StartTickets: start, Limit: tick.Frame(limit), Plot: sim.PlotView{Steps: steps, Step: step}}
		v.Units[0], v.Figures[0].Losses = sim.UnitView{State: sim.Idle, Health: health, MaxHealth: start}, losses
		if chance := Chance(&v); !(chance > 0 && chance < 1) {
			t.Error(chance)
		}
	})
}

// storyOf returns a match in which Amber's chance jumps at some seconds, and everybody gives an order each second.
func storyOf(chances map[int]float64, seconds int) *Story {
	s, last := &Story{}, 0
	for i := range seconds {
		now := second{frame: tick.Frame(i) * tick.Rate, chance: chances[last]}
		if chance, ok := chances[i]; ok {
			last, now.chance = i, chance
		}
		for seat := range now.squads {
			now.squads[seat] = squad{orders: int32(i + 1), isUp: true}
		}
		s.seconds = append(s.seconds, now)
	}
	return s
}

func textsOf(a Analysis) (texts []string) {
	for _, p := range a.TurningPoints {
		texts = append(texts, fmt.Sprint(p.Frame/tick.Rate, " ", words.English(p.Text)))
	}
	return texts
}

func TestATurningPointSaysWhoWhereAndWhatItCost(t *testing.T) {
	level := load(t, "village")
	s := storyOf(map[int]float64{0: 0.5, 100: 0.3, 200: 0.7, 300: 0.9}, 400)
	fall := func(second tick.Frame, slot int) sim.Event {
		return sim.Event{Key: sim.Key{Frame: second * tick.Rate, Kind: sim.EventDowned}, Unit: sim.UnitOf(1, slot), Pos: sim.Centre(level.Flags[2].Tile)}
	}
	flag := sim.Event{Key: sim.Key{Frame: 200 * tick.Rate, Kind: sim.EventFlagLost}, Team: sim.Blue, Pos: sim.Centre(level.Flags[1].Tile)}
	s.events = []sim.Event{fall(50, 0), fall(100, 1), fall(100, 2), flag}
	for i := 190; i < 210; i++ {
		s.seconds[i].squads[4].leader = flag.Pos
	}
	for i := 270; i < 310; i++ {
		s.seconds[i].squads[5] = squad{orders: 270, isUp: true, leader: sim.Centre(level.Flags[0].Tile)}
	}
	want := []string{
		fmt.Sprintf("99 Ann had 2 casualties near C (%s): Amber's chance fell from 50%% to 30%%.", level.Flags[2].Name),
		fmt.Sprintf("199 Blue 2 was nearest when B (%s) went to the enemy: Blue's chance fell from 70%% to 30%%.", level.Flags[1].Name),
		fmt.Sprintf("299 Bo gave no order for 41 seconds, near A (%s): Blue's chance fell from 30%% to 10%%.", level.Flags[0].Name),
	}
	if got := textsOf(s.Analyse(level, [sim.Seats]string{1: "Ann", 5: "Bo"})); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAMatchThatNeverTurnedHasNoTurningPoint(t *testing.T) {
	if got := textsOf(storyOf(map[int]float64{0: 0.5, 100: 0.52, 200: 0.5, 299: 1}, 300).Analyse(load(t, "village"), [sim.Seats]string{})); got != nil {
		t.Errorf("got %q", got)
	}
}

func TestEveryKeptReplayHasAChanceForEachSecondOrSaysWhyNot(t *testing.T) {
	paths, _ := filepath.Glob("../replay/testdata/*" + replay.Extension)
	analysed := 0
	for _, path := range paths {
		r, err := replay.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		a, err := Of(r, r.Names)
		if !Applies(r.Map) {
			if !errors.Is(err, ErrNoChance) {
				t.Errorf("%s: %v", path, err)
			}
			continue
		}
		if analysed++; err != nil || a.Chances[len(a.Chances)-1].Frame != r.Frames {
			t.Fatalf("%s: %v", path, err)
		}
		for i, c := range a.Chances[:len(a.Chances)-1] {
			if c.Frame != tick.Frame(i)*tick.Rate || !(c.Amber > 0 && c.Amber < 1) {
				t.Fatalf("%s: second %d has %+v", path, i, c)
			}
		}
	}
	if analysed == 0 {
		t.Error("there is no replay to analyse")
	}
}

// BenchmarkAnalysis analyses the replay that $WILCO_REPLAY names.
func BenchmarkAnalysis(b *testing.B) {
	file, err := os.ReadFile(os.Getenv("WILCO_REPLAY"))
	if err != nil {
		b.Skip(err)
	}
	r, err := replay.Parse(file)
	for err == nil && b.Loop() {
		_, err = Of(r, r.Names)
	}
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(r.Frames)/tick.Rate/60, "minutes")
}

func TestALeadInTicketsDecidesAsTheClockRunsOut(t *testing.T) {
	behind := Position{Tickets: [2]float64{0.6, 0.85}, TicketLead: -40, Minutes: 0.05, Flags: 0.33, Strength: 0.5, Presence: 0.5}
	if chance := Fitted().Chance(behind); chance > 0.01 {
		t.Errorf("40 tickets behind with three seconds left, it has %.2f", chance)
	}
}
