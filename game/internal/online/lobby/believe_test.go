package lobby

import (
	"fmt"
	"testing"
	"time"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
)

// report says that a match is going on among its founders, or how it has ended.
func (g *guest) report(m *Match, result *match.Result) {
	progress := match.Progress{Self: g.self().Player(), Playing: true, Roster: match.RosterOf(m.Founders), Finished: result != nil}
	assign(&progress.Result, result)
	g.say(Message{Report: &Report{Match: m.ID, Progress: progress}})
}

// watchedMatch starts a match of some guests, which the host neither plays nor follows.
func watchedMatch(t *testing.T, count int) (*rig, []*guest, *Match) {
	r := newRig(t, Settings{Rotation: RotateAll})
	r.host.wish(Wish{Spectator: new(true)})
	guests := r.crowd(count)
	m := r.start()
	for _, g := range guests[:min(count, sim.Seats)] {
		g.report(m, nil)
	}
	return r, guests, m
}

var amberWins, blueWins = &match.Result{Winner: sim.Amber}, &match.Result{Winner: sim.Blue}

func (r *rig) table() (text string) {
	for _, s := range r.host.state.Standings() {
		text += fmt.Sprintf("%s %d/%d, ", s.Name, s.Won, s.Played)
	}
	return text
}

func TestAMemberOfTheQueueCannotEndAMatchOrTakeASeat(t *testing.T) {
	r, guests, m := watchedMatch(t, sim.Seats+1)
	queued, seats := guests[sim.Seats], fmt.Sprint(r.seated())
	queued.wish(Wish{Watch: new(true)})
	queued.report(m, blueWins)
	stolen := match.Progress{Self: queued.self().Player(), Playing: true, Epoch: 9, Roster: match.Roster{uint8(queued.self().Part.Peer) + 1}}
	queued.say(Message{Report: &Report{Match: m.ID, Progress: stolen}})
	if s := r.host.state; s.Phase != Playing || len(s.Scores) != 0 || fmt.Sprint(r.seated()) != seats {
		t.Errorf("%s, with %v and %v", s.Phase, s.Scores, r.seated())
	}
}

func TestAResultNeedsMostOfThePlayers(t *testing.T) {
	r, guests, m := watchedMatch(t, 3)
	guests[1].report(m, blueWins)
	guests[0].report(m, amberWins)
	guests[0].say(Message{Goodbye: true})
	if r.wait(time.Minute); r.host.state.Phase != Playing {
		t.Fatal("one report has ended the match")
	}
	if guests[2].report(m, amberWins); r.table() != "Guest 1 1/1, Guest 3 1/1, Guest 2 0/1, " {
		t.Error(r.table())
	}
}

func TestAPlayerWhoIsAwayCountsForAWhile(t *testing.T) {
	r, guests, m := watchedMatch(t, 2)
	r.handle(HungUp{guests[0].conn})
	guests[1].report(m, blueWins)
	if r.wait(absentVoteFor / 2); r.host.state.Phase != Playing {
		t.Fatal("one report has ended the match")
	}
	if r.wait(absentVoteFor); r.host.state.Ending != Finished {
		t.Error(r.host.state.Ending)
	}
}

func TestAHostBelievesItsOwnSimulation(t *testing.T) {
	r := newRig(t, Settings{})
	guests := r.crowd(2)
	m := r.start()
	r.host.report(m, nil)
	guests[0].report(m, blueWins)
	guests[1].report(m, blueWins)
	if r.host.report(m, amberWins); r.table() != "Host 1/1, Guest 2 1/1, Guest 1 0/1, " {
		t.Error(r.table())
	}
}

func TestLeavingOrANewNameDodgesNoDefeat(t *testing.T) {
	r, guests, m := watchedMatch(t, 4)
	guests[1].say(Message{Goodbye: true})
	guests[3].wish(Wish{Name: new("Somebody else")})
	end := match.Progress{Finished: true, Roster: match.RosterOf(m.Founders), Result: *amberWins}
	end.Roster[m.Founders[1].Seat] = 0
	for _, g := range []*guest{guests[0], guests[2]} {
		g.say(Message{Report: &Report{Match: m.ID, Progress: end}})
	}
	if r.table() != "Guest 1 1/1, Guest 3 1/1, Guest 4 0/1, Guest 2 0/1, " {
		t.Error(r.table())
	}
}

func TestImpossibleFiguresAreMalformed(t *testing.T) {
	for _, kills := range []int32{-500, maxFigure + 1} {
		m := Message{Report: &Report{}}
		if m.Report.Result.Figures[0].Kills = kills; m.Clean() == nil {
			t.Errorf("%d kills are taken", kills)
		}
	}
}

func TestFullStandingsMakeWayForANewcomerAndSaySo(t *testing.T) {
	r := newRig(t, Settings{})
	for i := range MaxScores - 1 {
		r.room.putScore(Score{Name: fmt.Sprint("Name ", i), Played: 1 + (i+1)%MaxScores/2})
	}
	r.room.putScore(Score{Name: "HOST", Played: 1})
	r.join("Newcomer")
	r.play(sim.Amber)
	s := r.host.state
	if len(s.Scores) != MaxScores || r.room.scoreOf("Newcomer").Played != 1 || r.room.scoreOf("Host").Played != 2 || len(r.host.chat) != 1 {
		t.Errorf("%d names, and the organiser is told %v", len(s.Scores), r.host.chat)
	}
	if fmt.Sprint(s.Scores) != fmt.Sprint(r.room.state.Scores) {
		t.Error("a member has other standings than the room")
	}
}
