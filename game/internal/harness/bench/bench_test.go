package bench

import (
	"encoding/xml"
	"strings"
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// Times are for "wilco bench" to report. This checks what does not depend on a clock.
func TestLong_ASmallPlanMeasuresWhatItClaims(t *testing.T) {
	r, err := Plan{Rounds: 1, Frames: 1200, Matches: 2, Times: []int{1, 4}}.Run()
	if err != nil {
		t.Fatal(err)
	}
	if small, big := r.Sizes[0], r.Sizes[1]; big.Objects != 4*small.Objects || big.HistoryBytes != small.HistoryBytes {
		t.Errorf("%+v", r.Sizes)
	}
	for _, m := range r.Maps {
		if m.HistoryBytes > min(1e6, m.SnapshotBytes/10) || m.Experts.Worst <= m.Experts.Mean {
			t.Errorf("%+v", m)
		}
	}
	if f := r.Footprint; f.LastMatch > 16e6 || f.Packets < 250 || f.PacketAllocations > uint64(f.Packets/10) {
		t.Errorf("%+v", f)
	}
	if r.ChainExplosions < 20 {
		t.Errorf("the chain has %d explosions", r.ChainExplosions)
	}
	if r.Shells < 15 {
		t.Errorf("the barrages have %d shells", r.Shells)
	}
	var text strings.Builder
	if err := r.Print(&text); err != nil || !strings.Contains(text.String(), "outpost") {
		t.Errorf("%v\n%s", err, &text)
	}
	var plot struct {
		Lines []struct{} `xml:"polyline"`
	}
	if err := xml.Unmarshal([]byte(r.Plot()), &plot); err != nil || len(plot.Lines) != 2 {
		t.Errorf("the plot has %d lines: %v", len(plot.Lines), err)
	}
}

func TestInTheSkirmishAllTenMoveAndFire(t *testing.T) {
	village, err := levels.Load("village")
	if err != nil {
		t.Fatal(err)
	}
	r := Skirmish(village)
	w := r.World(window)
	r.Play(w, r.last())
	fired := map[sim.UnitID]bool{}
	for frame := range r.last() {
		for _, e := range w.Events(frame + 1) {
			fired[e.Unit] = fired[e.Unit] || e.Kind == sim.EventShot
		}
	}
	var v sim.View
	w.View(&v)
	for _, p := range r.setup.Placements {
		if state := v.Units[p.Unit].State; state != sim.Moving || !fired[p.Unit] {
			t.Errorf("unit %d ends in state %d, and fired: %v", p.Unit, state, fired[p.Unit])
		}
	}
}
