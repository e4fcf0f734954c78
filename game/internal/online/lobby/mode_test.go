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
	return r.host.state.Match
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
	if s := r.room.state; s.Match.Spec.Setup.Squads[0] != (sim.Squad{sim.Sniper}) || s.Match.Spec.Past.Frames != 90 || s.Settings.Spec.Past.Frames != 0 {
		t.Errorf("it was %+v, and the next is %+v", s.Match.Spec, s.Settings.Spec)
	}
}
