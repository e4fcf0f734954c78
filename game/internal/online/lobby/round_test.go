package lobby

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

// newHall returns a room of many tables with a watching host, and its guests.
func newHall(t *testing.T, settings Settings, guests int) (*rig, []*guest) {
	r := newRig(t, settings)
	r.host.wish(Wish{Spectator: new(true), Watch: new(true)})
	return r, r.crowd(guests)
}

// startRound has the organiser start one, and its players say that they play.
func (r *rig) startRound() {
	r.t.Helper()
	r.host.control(Control{Kind: Start})
	if r.wait(dealtCountdown + time.Second); r.host.state.Phase != Playing {
		r.t.Fatal("no round has started")
	}
}

// finish has the host say that a table is won.
func (r *rig) finish(index int, winner sim.Team) {
	m := r.host.state.Tables[index].Match
	report := &Report{Match: m.ID, Progress: match.Progress{Finished: true, Roster: match.RosterOf(m.Founders), Result: match.Result{Winner: winner}}}
	r.host.say(Message{Followed: report})
}

func (r *rig) playRound() {
	r.t.Helper()
	r.startRound()
	for index := range r.host.state.Tables {
		r.finish(index, sim.Amber)
	}
}

func (r *rig) tableSizes() (sizes []int) {
	for _, t := range r.host.state.Tables {
		sizes = append(sizes, len(t.Lineup))
	}
	return sizes
}

func TestRoundsAreDealtEvenlyByTheStandingsAndEndInAFinal(t *testing.T) {
	r, guests := newHall(t, Settings{Tables: MaxTables, Final: 3}, 24)
	r.playRound()
	first, winners := r.host.state.Settings.Level, r.host.state.Standings()[:12]
	r.startRound()
	for _, g := range guests {
		hasWon := slices.ContainsFunc(winners, func(s Score) bool { return s.Name == g.self().Name })
		if table := g.self().Table; hasWon != (table < 2) {
			t.Errorf("%s has won: %v, and is at table %d", g.self().Name, hasWon, table)
		}
	}
	for index := range r.host.state.Tables {
		r.finish(index, sim.Blue)
	}
	if r.host.state.Settings.Level == first {
		t.Error("the map has not changed")
	}
	r.playRound()
	s := r.host.state
	for _, e := range s.Tables[0].Lineup {
		if score := r.room.scoreOf(e.Name); score.Played != 3 || score.Won < 2 {
			t.Errorf("a finalist has %+v", score)
		}
	}
	for _, g := range guests {
		g.wish(Wish{Ready: new(true)})
	}
	if r.wait(time.Minute); !s.IsOver() || len(s.Tables) != 1 || r.host.state.Phase != Gathering || !reflect.DeepEqual(guests[0].state.Tables, s.Tables) {
		t.Errorf("after the final it is %s, with %v", r.host.state.Phase, r.tableSizes())
	}
}

func TestPlayingTheFinalNeverCostsAPlace(t *testing.T) {
	for _, winner := range []sim.Team{sim.Amber, sim.Blue, sim.NoTeam} {
		r, _ := newHall(t, Settings{Tables: MaxTables, Final: 2}, 24)
		r.playRound()
		r.startRound()
		r.finish(0, winner)
		s := r.host.state
		for _, e := range s.Tables[0].Lineup {
			best, worst := 0, sim.Seats-1
			switch winner {
			case teamOf(e.Seat):
				worst = sim.SeatsPerTeam - 1
			case teamOf(e.Seat).Enemy():
				best = sim.SeatsPerTeam
			}
			if place := slices.IndexFunc(s.Standings(), Score{Name: e.Name}.IsOfSameName); !s.IsOver() || place < best || place > worst {
				t.Errorf("the final is won by %v, and its seat %d has place %d", winner, e.Seat, place+1)
			}
		}
	}
}

func TestEachTableHasItsOwnLuck(t *testing.T) {
	r, _ := newHall(t, Settings{Tables: MaxTables}, 24)
	r.startRound()
	seeds := map[uint64]bool{}
	for _, table := range r.host.state.Tables {
		seeds[table.Match.Spec.Setup.Seed] = true
	}
	if len(seeds) != 4 {
		t.Errorf("four tables have the seeds %v", seeds)
	}
}

func TestAnyCrowdIsSeatedWithItsFriends(t *testing.T) {
	open := (&match.Spec{}).OpenSeats()
	for people := 1; people <= 40; people++ {
		for _, most := range []int{divideUp(people, len(open)), MaxTables} {
			var groups []group
			for left := people; left > 0; {
				size := min(1+(left*people)%3, left)
				groups, left = append(groups, group{members: make([]*member, size)}), left-size
				for i := range size {
					groups[len(groups)-1].members[i] = &member{}
				}
			}
			places := map[*member]Side{}
			for index, table := range arrange(groups, open, most) {
				for seat, m := range table {
					places[m] = Side{index, sim.TeamOf(tick.Seat(seat))}
				}
			}
			delete(places, nil)
			isSplit := func(g group) bool {
				return slices.ContainsFunc(g.members, func(m *member) bool { return places[m] != places[g.members[0]] })
			}
			if len(places) != people || most == MaxTables && slices.ContainsFunc(groups, isSplit) {
				t.Errorf("of %d people at up to %d tables, %d are seated; a group is split: %v", people, most, len(places), slices.ContainsFunc(groups, isSplit))
			}
		}
	}
}

func TestOnlyThoseWhoAskForEachOtherStayTogether(t *testing.T) {
	r, guests := newHall(t, Settings{Tables: MaxTables}, 14)
	ann, bo, cy, pest := guests[0], guests[5], guests[9], guests[13]
	ann.wish(Wish{Friends: &Friends{bo.id}})
	bo.wish(Wish{Friends: &Friends{ann.id, cy.id}})
	cy.wish(Wish{Friends: &Friends{bo.id}})
	pest.wish(Wish{Friends: &Friends{ann.id, bo.id}})
	for range 3 {
		r.startRound()
		sideOf := func(g *guest) Side { return Side{g.self().Table, teamOf(g.self().Seat)} }
		if sideOf(ann) != sideOf(bo) || sideOf(bo) != sideOf(cy) || slices.Max(r.tableSizes()) > 6 || len(r.tableSizes()) != 3 {
			t.Errorf("they are at %v, %v and %v, among %v", sideOf(ann), sideOf(bo), sideOf(cy), r.tableSizes())
		}
		r.host.control(Control{Kind: CallOff})
	}
}

func TestWithTooFewTablesThoseWhoSatOutPlayNext(t *testing.T) {
	r, guests := newHall(t, Settings{Tables: 2}, 20)
	r.playRound()
	r.playRound()
	for _, g := range guests {
		if r.room.scoreOf(g.self().Name).Played == 0 {
			t.Error(g.self().Name, "has sat out two rounds")
		}
	}
}

func TestAChangeAtOneTableCostsNoMoreInALargeRoom(t *testing.T) {
	cost := func(people int) int {
		r, guests := newHall(t, Settings{Tables: MaxTables}, people)
		r.startRound()
		reader, before := guests[0], guests[0].bytes
		other := (reader.self().Table + 1) % len(r.host.state.Tables)
		leaver := guests[slices.IndexFunc(guests, func(g *guest) bool { return g.self().Table == other })]
		leaver.say(Message{Goodbye: true})
		r.finish(other, sim.Amber)
		return reader.bytes - before
	}
	if small, large := cost(18), cost(198); small == 0 || large > small*11/10 {
		t.Errorf("%d bytes among 18, and %d among 198", small, large)
	}
}

func TestOnlyItsOwnPlayersAndTheHostCanEndATable(t *testing.T) {
	r, guests := newHall(t, Settings{Tables: 2}, 12)
	r.startRound()
	m := r.host.state.Tables[1].Match
	for _, g := range guests {
		if self := g.self(); self.Table == 0 {
			end := &Report{Match: m.ID, Progress: match.Progress{Self: self.Player(), Playing: true, Finished: true, Roster: match.RosterOf(m.Founders)}}
			g.say(Message{Report: end})
			g.say(Message{Followed: end})
			g.wish(Wish{Table: new(1)})
			hello := helloOf(self.Name)
			hello.Report = *end
			r.call(hello, 1)
		}
	}
	if s := r.host.state; !s.Tables[1].IsOn() || len(s.Scores) != 0 || fmt.Sprint(r.tableSizes()) != "[6 6]" {
		t.Errorf("%+v, %v", s.Tables[1], s.Scores)
	}
}

func TestATableThatOutstaysTheClockIsCalledOff(t *testing.T) {
	r, guests := newHall(t, Settings{Tables: 2}, 8)
	r.startRound()
	r.finish(0, sim.Amber)
	stuck := r.host.state.Tables[1].Match
	for _, g := range guests {
		if self := g.self(); self.Seated() {
			g.say(Message{Report: &Report{Match: stuck.ID, Progress: match.Progress{Self: self.Player(), Playing: true, Stranded: true}}})
		}
	}
	if r.wait(shortRound); stuck.Clock() != shortRound || r.host.state.Phase != Playing {
		t.Fatalf("on a clock of %v it is %s", stuck.Clock(), r.host.state.Phase)
	}
	if r.wait(overtime + foundersWait); r.host.state.Played != 1 || r.host.state.Tables[1].Ending != CalledOff {
		t.Errorf("%+v", r.host.state.Status)
	}
}

func TestThoseWhoWaitPickCheerAndVote(t *testing.T) {
	r, guests := newHall(t, Settings{Rotation: RotateAll}, 8)
	r.host.wish(Wish{BigScreen: new(true)})
	r.host.control(Control{Kind: Start})
	r.wait(countdown + time.Second)
	player, right, wrong := guests[0], guests[6], guests[7]
	ballot := r.host.state.Ballot()
	for g, team := range map[*guest]sim.Team{player: sim.Blue, right: sim.Blue, wrong: sim.Amber} {
		g.wish(Wish{Pick: &Side{Team: team}, Vote: &ballot[len(ballot)-1]})
	}
	for range 10 {
		wrong.say(Message{Cheer: &Cheer{Name: "Somebody else"}})
	}
	r.finish(0, sim.Blue)
	_, next := levels.ShippedWith(r.host.state.Settings.Level)
	if player.self().RightPicks != 0 || right.self().RightPicks != 1 || wrong.self().RightPicks != 0 || next != ballot[len(ballot)-1] {
		t.Errorf("the next map is %s of %v, and the room has %+v", next, ballot, r.host.state.Members)
	}
	if cheers := r.host.cheers; len(cheers) != cheersOfOne.Burst || cheers[0].Name != wrong.self().Name || player.cheers != nil {
		t.Errorf("the big screen has had %v, and a player %v", cheers, player.cheers)
	}
}

func TestSixFriendsKeepTheirMap(t *testing.T) {
	r := newRig(t, Settings{})
	r.crowd(5)
	level := r.host.state.Settings.Level
	if r.play(sim.Amber); r.host.state.Settings.Level != level || r.host.state.Dealt || r.host.state.FirstMatch().Spec.NoPauses {
		t.Errorf("%+v", r.host.state.Status)
	}
}

func TestAWiFiCodeEscapesWhatItMust(t *testing.T) {
	if got := (Poster{WiFiName: `Hall;2`, WiFiPassword: `a:b\c`}).WiFiCode(); got != `WIFI:T:WPA;S:Hall\;2;P:a\:b\\c;;` {
		t.Error(got)
	}
	if (Poster{Event: "two\nlines"}).Validate() == nil {
		t.Error("a line feed is let through")
	}
}
