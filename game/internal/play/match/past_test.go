package match_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"wilco/game/internal/harness/virtual"
	"wilco/game/internal/play/match"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/netsim"
)

// record plays a match between some peers, and returns the replay of the first, which must verify as that peer reported it.
func record(t *testing.T, level *levels.Level, spec match.Spec, players int) *replay.Replay {
	path := filepath.Join(t.TempDir(), "match.wilco")
	net, _ := netsim.ParseProfile("gprs")
	m, err := virtual.New(virtual.Config{Level: level, Spec: spec, Players: players, Net: net, Options: match.Options{Bot: true, Unattended: true, Record: path}})
	if err != nil {
		t.Fatal(err)
	}
	for !m.Done() {
		m.Step(20 * time.Millisecond)
	}
	first := m.Nodes[0].Peer.Close().Report
	if last := m.Nodes[players-1].Peer.Report(); last.Checksum != first.Checksum || first.Frames != spec.Frames {
		t.Errorf("the peers end with %+v and %+v", first, last)
	}
	r, err := replay.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := r.Verify(); err != nil || got.Checksum != first.Checksum || got.CommandsBySeat != first.CommandsBySeat {
		t.Errorf("the replay gives %+v, %v; and the peer %+v", got, err, first)
	}
	return r
}

func TestAMatchGoesOnFromAReplayAndItsOwnReplayStandsAlone(t *testing.T) {
	level, _ := levels.Load("abbey")
	spec := match.NewSpec(1, sim.Standard)
	spec.Frames = 900
	before := record(t, level, spec, 1)
	spec, err := match.Resume(before, 777)
	if err != nil {
		t.Fatal(err)
	}
	spec.Frames = 1200
	after := record(t, before.Map, spec, 3)
	var views [2]sim.View
	for i, r := range []*replay.Replay{before, after} {
		p, _ := r.Play()
		if err := p.Seek(777); err != nil {
			t.Fatal(err)
		}
		views[i] = p.View
	}
	if views[0].Units != views[1].Units {
		t.Error("the two replays differ at the frame where they part")
	}
	if _, err := match.Resume(before, 901); err == nil || !strings.Contains(err.Error(), "no frame 901") {
		t.Errorf("a frame beyond the end gives %v", err)
	}
}

func TestAMatchOfOtherRulesCannotGoOn(t *testing.T) {
	r, err := replay.Open("../replay/testdata/rules1.wilco")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := match.Resume(r, 0); err == nil || !strings.Contains(err.Error(), "only be watched") {
		t.Error(err)
	}
}
