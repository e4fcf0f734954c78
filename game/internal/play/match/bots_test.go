package match_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"wilco/game/internal/harness/virtual"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

func messagesOf(peer *match.Peer, kinds ...match.MessageKind) []match.Message {
	return slices.DeleteFunc(peer.TakeMessages(nil), func(m match.Message) bool { return !slices.Contains(kinds, m.Kind) })
}

func recruits(node *virtual.Node) [sim.Seats]bool {
	var v sim.View
	node.Peer.World().View(&v)
	return v.Recruits
}

func TestRecruitFollowsALatecomerIntoASeatAndEndsWhenABotTakesIt(t *testing.T) {
	m := start(t, 2, 0, "lan", match.Options{})
	run(m, 3*time.Second)
	if err := m.Add(false); err != nil {
		t.Fatal(err)
	}
	late := m.Nodes[2].Peer
	late.SetRecruit(true)
	run(m, 8*time.Second)
	var want [sim.Seats]bool
	want[late.Status().Self.Seat] = true
	if got := recruits(m.Nodes[0]); got != want {
		t.Errorf("with the latecomer the recruits are %v, want %v", got, want)
	}
	late.Session().Leave()
	run(m, 8*time.Second)
	if got := recruits(m.Nodes[0]); got != [sim.Seats]bool{} {
		t.Errorf("after it left the recruits are %v", got)
	}
}

func TestOneBotAnswersEachKindOfPing(t *testing.T) {
	m := start(t, 1, 0, "lan", match.Options{})
	run(m, 15*time.Second)
	peer := m.Nodes[0].Peer
	for kind := range bot.PingKinds {
		if err := peer.PingAs(kind, sim.Centre(village(t).Flags[2].Tile)); err != nil {
			t.Fatal(err)
		}
		// Seat 2 opens on the last flag's lane.
		if answers := messagesOf(peer, match.Answer); len(answers) != 1 || answers[0].Seat != 2 || answers[0].PingKind != kind {
			t.Errorf("%v was answered with %+v", kind, answers)
		}
	}
}

func TestAlliedBotsCallTheirPlansWithoutChatter(t *testing.T) {
	const minutes = 3
	m := start(t, 1, 0, "lan", match.Options{})
	run(m, minutes*time.Minute)
	calls := messagesOf(m.Nodes[0].Peer, match.Plan, match.Help)
	if len(calls) < 3 || len(calls) > 5*minutes {
		t.Errorf("%d calls in %d minutes", len(calls), minutes)
	}
	for _, call := range calls {
		if sim.TeamOf(call.Seat) != sim.Amber || call.Unit.Seat() != call.Seat || call.Text != "" || call.Point != sim.Centre(village(t).Flags[call.Flag].Tile) {
			t.Errorf("%+v", call)
		}
	}
}

func TestABotTakesOverFromACommanderThatCannotStart(t *testing.T) {
	m := start(t, 1, 0, "lan", match.Options{Commander: "./no-such-commander", Recruit: true})
	run(m, 10*time.Second)
	peer := m.Nodes[0].Peer
	troubles := messagesOf(peer, match.Trouble)
	if len(troubles) != 1 || !strings.Contains(troubles[0].Err.Error(), "a bot takes over") {
		t.Errorf("the player is told %+v", troubles)
	}
	if r := peer.Report(); r.CommandsBySeat[0] < sim.SquadSize || r.Frames < 5*tick.Rate || peer.World().Recruit(0) {
		t.Errorf("%+v", r)
	}
}

func TestBotsSurrenderOnceEveryPlayerOfTheirTeamHas(t *testing.T) {
	m := start(t, 3, 0, "lan", match.Options{})
	run(m, 3*time.Second)
	var amber []*match.Peer
	for _, node := range m.Nodes {
		if sim.TeamOf(node.Peer.Status().Self.Seat) == sim.Amber {
			amber = append(amber, node.Peer)
		}
	}
	amber[0].Surrender(true)
	if run(m, 5*time.Second); amber[0].World().Outcome().Decided {
		t.Fatal("one of two players surrendered for the team")
	}
	amber[1].Surrender(true)
	run(m, 5*time.Second)
	for _, node := range m.Nodes {
		if end := node.Peer.World().Outcome(); !end.Surrendered || end.Winner != sim.Blue {
			t.Errorf("%+v", end)
		}
	}
}
