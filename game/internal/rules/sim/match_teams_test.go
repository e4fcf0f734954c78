package sim_test

import (
	"encoding/json"
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/rules/sim/simtest"
	"wilco/levels"
	"wilco/netcode/tick"
)

func TestTeamsAreReadAsTheyAreTyped(t *testing.T) {
	for _, text := range []string{"2v3", "2V3", " 2 v 3 "} {
		if got, err := sim.ParseTeams(text); err != nil || got.String() != "2v3" {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
}

func FuzzTeams(f *testing.F) {
	for _, text := range []string{"1v1", "", "2", "0v1", "4v1", "1v", "v", "1v1v1", "-1v2"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		teams, err := sim.ParseTeams(text)
		var setup sim.Setup
		if setup.SetTeams(teams); err == nil && (setup.Teams() != teams || setup.Validate() != nil) {
			t.Errorf("%q is accepted as %v", text, teams)
		}
	})
}

func TestClosedSeatsFieldNobodyAndTheMatchSuitsTheRest(t *testing.T) {
	for teams, want := range map[sim.Teams]int{{1, 1}: 10, {2, 2}: 20, {1, 3}: 20} {
		setup := sim.NewSetup(1, sim.Short)
		setup.SetTeams(teams)
		v, units := drillOn(t, simtest.Level(t, "village"), setup).view(), 0
		for _, u := range v.Units {
			if u.State != sim.Absent {
				units++
			}
		}
		if fewer := v.StartTickets < 160; units != want || fewer != (teams[sim.Blue] < 3) {
			t.Errorf("%v has %d units and %d tickets", teams, units, v.StartTickets)
		}
	}
	if err := (sim.Setup{Closed: [sim.Seats]bool{true, true, true}}).Validate(); err == nil {
		t.Error("a team with no open seat is accepted")
	}
}

func TestALoneSquadTakesAFlagSooner(t *testing.T) {
	taken := func(teams sim.Teams) tick.Frame {
		setup := sim.NewSetup(1, sim.Short)
		setup.SetTeams(teams)
		level := simtest.Level(t, "village")
		setup.Placements = []sim.Placement{{X: level.Flags[0].Tile.X, Y: level.Flags[0].Tile.Y}}
		return drillOn(t, level, setup).await(sim.EventFlagTaken).Frame
	}
	if alone, among := taken(sim.Teams{1, 1}), taken(sim.FullTeams()); 3*alone > 2*among {
		t.Errorf("one soldier takes a flag in %d frames in 1v1, and in %d in 3v3", alone, among)
	}
}

func TestAHandicapAddsToTheHarmThatItsSeatTakes(t *testing.T) {
	for _, h := range sim.Handicaps() {
		d := newDrill(t, 1, "R...........m", func(s *sim.Setup, _ *levels.Level) {
			s.Handicap[blue.Seat()] = h
			text, _ := json.Marshal(s)
			if *s = (sim.Setup{}); json.Unmarshal(text, s) != nil {
				t.Fatalf("%s cannot be read again", text)
			}
		})
		if hit := d.await(sim.EventHit); hit.Amount != 20+5*int16(h) {
			t.Errorf("with the handicap %v a rifle does %d", h, hit.Amount)
		}
	}
}

func TestATeamSurrendersWhenAllItsOpenSeatsHaveOffered(t *testing.T) {
	setup := sim.NewSetup(1, sim.Short)
	setup.SetTeams(sim.Teams{2, 2})
	w, err := sim.New(simtest.Level(t, "village"), setup, 10)
	if err != nil {
		t.Fatal(err)
	}
	offer := func(seat tick.Seat, on bool) { w.Step([]tick.Command{{Seat: seat, Data: sim.Surrender(on)}}) }
	offer(0, true)
	offer(3, true)
	offer(2, true)
	offer(0, false)
	offer(1, true)
	var v sim.View
	if w.Intel(sim.Amber).View(&v); v.Outcome.Decided || v.Surrendering != [sim.Seats]bool{1: true} {
		t.Fatalf("Amber sees %+v, with the offers %v", v.Outcome, v.Surrendering)
	}
	if offer(0, true); w.Outcome() != (sim.Outcome{Decided: true, Winner: sim.Blue, Frame: 6, Surrendered: true}) {
		t.Errorf("%+v", w.Outcome())
	}
	if w.Rewind(5); w.Outcome().Decided || w.Surrendering(0) {
		t.Error("it does not roll back")
	}
}
