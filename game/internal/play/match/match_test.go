package match_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"wilco/game/internal/harness/virtual"
	"wilco/game/internal/play/match"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/netsim"
	"wilco/netcode/tick"
)

const pump = 10 * time.Millisecond

func village(t *testing.T) *levels.Level {
	t.Helper()
	t.Setenv("WILCO_HOME", t.TempDir())
	level, err := levels.Load("")
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func start(t *testing.T, players int, frames tick.Frame, net string, options match.Options) *virtual.Match {
	t.Helper()
	spec := match.NewSpec(5, sim.Standard)
	spec.Frames = frames
	profile, _ := netsim.ParseProfile(net)
	m, err := virtual.New(virtual.Config{Level: village(t), Spec: spec, Players: players, Net: profile, Options: options})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func run(m *virtual.Match, d time.Duration) {
	for range d / pump {
		m.Step(pump)
	}
}

func TestEachEventIsToldOnceUnderRollback(t *testing.T) {
	m := start(t, 6, 1800, "awful", match.Options{Bot: true, APM: 60})
	var s match.Snapshot
	told, cancelled := map[sim.Key]bool{}, 0
	for !m.Done() {
		m.Step(pump)
		m.Nodes[0].Peer.Snapshot(&s)
		for _, e := range s.Events {
			if told[e.Key] {
				t.Fatalf("%+v was told twice", e)
			}
			told[e.Key] = true
		}
		cancelled += len(s.Cancelled)
		if s.Over && s.Net.Confirmed != 1800 {
			t.Fatal("the end was announced from frame", s.Net.Confirmed)
		}
	}
	if len(told) < 500 || cancelled < 20 || !s.Over || len(s.Tickets) != 61 {
		t.Errorf("%d events told, %d cancelled, %d seconds of tickets, over: %v", len(told), cancelled, len(s.Tickets), s.Over)
	}
}

func TestOrdersPingsAndTeamChatReachAlliesAlone(t *testing.T) {
	m := start(t, 3, 0, "lan", match.Options{}) // The seats are 0, 3 and 1, and the first runs the bots.
	run(m, 2*time.Second)
	speaker, order := m.Nodes[2].Peer, sim.Order{Unit: sim.UnitOf(1, 0), Kind: sim.OrderStop, Target: sim.NoUnit}
	flag := sim.Centre(levels.Tile{X: 40, Y: 10})
	_, err := speaker.Order(order)
	if err := errors.Join(err, speaker.PingAs(bot.PingAttack, flag), speaker.Chat("\x1bplan"+strings.Repeat("<", 9999), true), speaker.Chat("hello", false)); err != nil {
		t.Fatal(err)
	}
	run(m, 300*time.Millisecond)
	for n, want := range [][]match.MessageKind{{match.Ping, match.Answer, match.Chat, match.Chat}, {match.Chat}} {
		var s match.Snapshot
		var kinds []match.MessageKind
		m.Nodes[n].Peer.Snapshot(&s)
		for _, message := range s.Messages {
			if message.Kind != match.Plan {
				kinds = append(kinds, message.Kind)
			}
			if strings.Contains(message.Text, "\x1b") {
				t.Errorf("%q is not plain", message.Text)
			}
		}
		sees := slices.ContainsFunc(s.Pending, func(p match.Pending) bool { return p.Unit == order.Unit })
		if !slices.Equal(kinds, want) || sees != (n == 0) {
			t.Errorf("peer %d has messages %+v and orders %+v", n, s.Messages, s.Pending)
		}
	}
}

func TestASpectatorIsTwentySecondsLateAndMayTakeASeat(t *testing.T) {
	m := start(t, 2, 0, "wifi", match.Options{Bot: true})
	run(m, 30*time.Second)
	if err := m.Add(true); err != nil {
		t.Fatal(err)
	}
	run(m, 5*time.Second)
	var s match.Snapshot
	spectator := m.Nodes[2].Peer
	for range 100 {
		before := s.View.Frame
		run(m, 100*time.Millisecond)
		spectator.Snapshot(&s)
		if late := m.Nodes[0].Peer.Status().Present - s.View.Frame; late < 600 || late > 720 || before > 0 && s.View.Frame != before+3 {
			t.Fatalf("it went from frame %d to %d, which is %d late", before, s.View.Frame, late)
		}
	}
	spectator.Play(virtual.SeatOf(2))
	run(m, 2*time.Second)
	spectator.Snapshot(&s)
	if !s.Net.Playing || s.Watching || s.Seat != virtual.SeatOf(2) || s.View.Frame < m.Nodes[0].Peer.Status().Present-2 {
		t.Errorf("%+v", s.Net)
	}
}

func TestADesyncReportNamesFrameObjectAndField(t *testing.T) {
	m := start(t, 2, 0, "wifi", match.Options{Bot: true})
	run(m, 5*time.Second)
	world := m.Nodes[1].Peer.World()
	frame := world.Frame()
	world.Corrupt(12)
	run(m, 10*time.Second)
	for _, node := range m.Nodes {
		var desync *match.DesyncError
		end := node.Peer.Close()
		if !errors.As(end.Err, &desync) || !end.Report.Desync || !m.Done() || desync.Frame != frame+1 {
			t.Fatalf("corrupted after frame %d: %v", frame, end.Err)
		}
		if text, err := os.ReadFile(desync.Path); !strings.Contains(string(text), "unit 12, field Health") {
			t.Errorf("%v\n%s", err, text)
		}
	}
}

func TestTheRecordingHasEveryConfirmedFrameAndChangeOfPlayers(t *testing.T) {
	path := filepath.Join(t.TempDir(), "match.wilco")
	m := start(t, 3, 600, "awful", match.Options{Bot: true, Record: path})
	run(m, 12*time.Second)
	m.Kill(2)
	run(m, time.Minute)
	end := m.Nodes[0].Peer.Close()
	r, err := replay.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	again, err := r.Verify()
	if err != nil || again.Frames != 600 || again.Checksum != end.Report.Checksum || again.CommandsBySeat != end.Report.CommandsBySeat ||
		len(again.Events) != 1 || again.Events[0] != end.Report.Events[0] {
		t.Errorf("played %+v\nverified %+v: %v", end.Report, again, err)
	}
}

func TestAMatchGoesOnWithoutItsReplay(t *testing.T) {
	level, blocked := village(t), filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(blocked, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	t.Setenv("WILCO_HOME", blocked)
	spec := match.NewSpec(1, sim.Short)
	spec.Frames = 6
	m, err := match.Start(match.Solo(level, spec, match.Options{}), nil)
	if err != nil {
		t.Fatal(err)
	}
	if end := m.Wait(); end.Report.Frames != 6 || end.Err != nil || end.ReplayErr == nil {
		t.Errorf("%+v", end)
	}
}

func TestAPausedMatchStepsOneFrame(t *testing.T) {
	m, err := match.Start(match.Solo(village(t), match.NewSpec(1, sim.Short), match.Options{}), nil)
	if err != nil {
		t.Fatal(err)
	}
	var s match.Snapshot
	m.SetPaused(true)
	m.Snapshot(&s)
	frame := s.View.Frame
	for range 40 {
		m.Step()
	}
	m.Snapshot(&s)
	m.Leave()
	if end := m.Wait(); s.View.Frame != frame+40 || len(replay.List()) != 1 || end.ReplayErr != nil {
		t.Errorf("from frame %d to %d: %+v", frame, s.View.Frame, end)
	}
}

func TestAPeerKnowsWhileItsLinksAreSlow(t *testing.T) {
	m := start(t, 3, 1800, "lan", match.Options{})
	for _, net := range []string{"lan", "gprs", "wifi"} {
		profile, _ := netsim.ParseProfile(net)
		m.Net.SetProfile(profile)
		if run(m, 8*time.Second); m.Nodes[0].Peer.Progress().Slow != (net == "gprs") {
			t.Error("it is wrong on", net)
		}
	}
}
