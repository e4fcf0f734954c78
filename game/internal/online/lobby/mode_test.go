package lobby

import (
	"fmt"
	"testing"
	"time"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

func (r *rig) choose(name string) {
	level, err := levels.Load(name)
	if err != nil {
		r.t.Fatal(err)
	}
	r.host.say(Message{Change: &Change{Level: new(Pack(level))}})
}

func (r *rig) start() *Match {
	r.host.control(Control{Kind: Start})
	r.wait(countdown + time.Second)
	return r.host.state.FirstMatch()
}

func TestAHoldoutSeatsThreeOnOneSide(t *testing.T) {
	r := newRig(t, Settings{})
	guests := r.crowd(3)
	r.choose("abbey")
	guests[2].wish(Wish{Seat: new(4)})
	if got := fmt.Sprint(r.seated()); got != "[Host Guest 2 Guest 1   ]" || !guests[2].self().Queued() {
		t.Errorf("the seats are %s", got)
	}
}

func TestAMissionHasOnlyTheSquadsThatItBeganWith(t *testing.T) {
	r := newRig(t, Settings{})
	r.choose("raid")
	r.crowd(1)
	squads := r.start().Spec.Setup.Squads
	if late := r.join("Late"); squads[1] == (sim.Squad{}) || squads[2] != (sim.Squad{}) || late.self().Seated() {
		t.Errorf("the squads are %v, and a latecomer has seat %d", squads, late.self().Seat)
	}
}

func TestACampaignsBattleIsFixedAndIsFoughtOnce(t *testing.T) {
	r := newRig(t, Settings{})
	r.choose("raid")
	r.crowd(1)
	level, setup := r.room.state.Settings.Level, &r.room.state.Settings.Spec.Setup
	setup.Veterans[0].Name, setup.Squads[0], setup.Handicap[1], setup.Supplied = "Ada", sim.Squad{sim.Sniper}, sim.LightHandicap, true
	want := *setup
	r.choose("village")
	r.play(sim.Amber)
	fought, next := r.room.state.FirstMatch(), r.room.state.Settings.Spec.Setup
	got := fought.Spec.Setup
	if fought.Level != level || got.Seed != want.Seed || got.Veterans != want.Veterans || got.Squads[0] != want.Squads[0] || got.Handicap != want.Handicap {
		t.Errorf("it was fought as %+v", fought)
	}
	if got.Squads[1] == (sim.Squad{}) || got.Squads[2] != (sim.Squad{}) || next.Veterans.Any() || next.Supplied || next.Handicap[1] != sim.NoHandicap {
		t.Errorf("its squads were %v, and the next match is %+v", got.Squads, next)
	}
}

func TestAnAssaultsRematchSwapsSidesWithTheTimeToBeat(t *testing.T) {
	r := newRig(t, Settings{})
	r.crowd(1)
	r.choose("causeway")
	for _, want := range []string{"[Guest 1   Host  ] 5000", "[Host   Guest 1  ] 0"} {
		m := r.start()
		end := match.Progress{Finished: true, Roster: match.RosterOf(m.Founders), Result: match.Result{Winner: sim.Amber, Elapsed: 5000}}
		r.host.say(Message{Report: &Report{Match: m.ID, Progress: end}})
		if got := fmt.Sprint(r.seated(), r.host.state.Settings.Spec.Setup.TimeToBeat); got != want {
			t.Errorf("want %q, got %q", want, got)
		}
	}
}

func TestAMatchThatGoesOnKeepsItsSquadsAndIsPlayedOnce(t *testing.T) {
	r := newRig(t, Settings{})
	spec := &r.room.state.Settings.Spec
	spec.Past, spec.Setup.Squads[0] = match.Past{Frames: 90}, sim.Squad{sim.Sniper}
	r.play(sim.Amber)
	if s := r.room.state; s.FirstMatch().Spec.Setup.Squads[0] != (sim.Squad{sim.Sniper}) || s.FirstMatch().Spec.Past.Frames != 90 || s.Settings.Spec.Past.Frames != 0 {
		t.Errorf("it was %+v, and the next is %+v", s.FirstMatch().Spec, s.Settings.Spec)
	}
}

func (r *rig) closeSeats(seats ...int) {
	for _, seat := range seats {
		r.host.say(Message{Change: &Change{Closed: &SeatClosed{seat, true}}})
	}
}

func TestAClosedSeatIsEmptiedAndStaysEmpty(t *testing.T) {
	r := newRig(t, Settings{})
	guests := r.crowd(3)
	r.closeSeats(1, 2, 3, 5)
	guests[0].wish(Wish{Seat: new(1)})
	r.host.control(Control{Kind: Move, Member: r.host.self().ID, Seat: 2})
	for range 10 {
		r.host.control(Control{Kind: Shuffle})
		if got := r.seated(); got[0] == "" || got[4] == "" || r.host.state.Players() != 2 {
			t.Fatalf("the seats are %q", got)
		}
	}
	if m := r.start(); len(m.Founders) != 2 || m.Spec.Setup.Teams() != (sim.Teams{1, 1}) || r.join("Late").self().Seated() {
		t.Errorf("%+v", m)
	}
}

func TestATeamsLastSeatCannotBeClosed(t *testing.T) {
	r := newRig(t, Settings{})
	r.closeSeats(3, 4, 5)
	if teams := r.host.state.Settings.Spec.Setup.Teams(); teams != (sim.Teams{3, 1}) {
		t.Error(teams)
	}
}

func TestAPlayersHandicapGoesWithThePlayerAndABotsStays(t *testing.T) {
	r := newRig(t, Settings{})
	guest := r.crowd(1)[0]
	r.host.say(Message{Change: &Change{Handicap: &SeatHandicap{3, sim.HeavyHandicap}}})
	r.host.say(Message{Change: &Change{Handicap: &SeatHandicap{5, sim.LightHandicap}}})
	guest.say(Message{Change: &Change{Handicap: &SeatHandicap{0, sim.HeavyHandicap}}})
	guest.wish(Wish{Seat: new(4)})
	want := [sim.Seats]sim.Handicap{4: sim.HeavyHandicap, 5: sim.LightHandicap}
	for seat := range want {
		if got := guest.state.Handicap(seat); got != want[seat] {
			t.Errorf("seat %d shows %v", seat, got)
		}
	}
	if got := r.start().Spec.Setup.Handicap; got != want {
		t.Error(got)
	}
}

func TestTheSeriesFollowsItsTeamsAndEndsWithThem(t *testing.T) {
	r := newRig(t, Settings{})
	guest := r.crowd(1)[0]
	for _, winner := range []sim.Team{sim.Amber, sim.NoTeam, sim.Blue, sim.Amber} {
		r.play(winner)
	}
	if got := guest.state.Series(); got != [2]int{2, 1} {
		t.Errorf("it is %v", got)
	}
	r.host.control(Control{Kind: Move, Member: guest.self().ID, Seat: 0})
	if got := guest.state.Series(); got != [2]int{1, 2} {
		t.Errorf("on swapped sides it is %v", got)
	}
	r.join("Third")
	if r.play(sim.Blue); guest.state.Series() != [2]int{0, 1} {
		t.Errorf("with other teams it is %v", guest.state.Series())
	}
}
