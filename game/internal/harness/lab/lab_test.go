package lab

import (
	"errors"
	"testing"
	"time"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

func open(t *testing.T) *Lab {
	t.Helper()
	level, err := levels.Load("")
	if err != nil {
		t.Fatal(err)
	}
	l, err := New(level, match.NewSpec(1, sim.Standard))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func run(t *testing.T, l *Lab, d time.Duration) {
	t.Helper()
	for range d / (50 * time.Millisecond) {
		if err := l.Advance(50 * time.Millisecond); err != nil {
			t.Fatal(err)
		}
	}
}

func TestLong_EachStepMakesGoodItsClaim(t *testing.T) {
	l, tour := open(t), Tour()
	for _, step := range tour {
		if err := l.Begin(&step); err != nil {
			t.Fatal(err)
		}
		if step.Holds(l.Figures()) {
			t.Errorf("%s: the claim holds before anything has happened", step.Key)
		}
		for _, more := range []time.Duration{EffectWithin, 3 * EffectWithin} {
			run(t, l, more)
			t.Log(step.Key, "|", step.Settings(), "|", step.Evidence(l.Figures()))
			if !step.Holds(l.Figures()) {
				t.Errorf("%s: %+v", step.Key, l.Figures())
			}
		}
	}
}

func TestAKilledPeerIsCutAndComesBack(t *testing.T) {
	l := open(t)
	l.Kill(0)
	run(t, l, 7*time.Second)
	if f := l.Figures(); f.Players != Peers-1 {
		t.Fatalf("after the kill: %+v", f)
	}
	if err := l.Revive(0); err != nil {
		t.Fatal(err)
	}
	run(t, l, 4*time.Second)
	if f := l.Figures(); f.Players != Peers || f.Differed != 0 || f.Compared < 250 {
		t.Errorf("after the restart: %+v", f)
	}
}

func TestTheChecksumLampCanGoOut(t *testing.T) {
	l := open(t)
	l.FlipBit(2)
	run(t, l, 1500*time.Millisecond)
	if l.Figures().Differed == 0 {
		t.Error("a corrupted peer went unnoticed")
	}
}

func TestLong_RedundancyIsWhatAbsorbsLoss(t *testing.T) {
	late := func(redundancy bool) int {
		l, controls := open(t), usual("delay=300ms,loss=30%")
		controls.Redundancy = redundancy
		if err := l.SetControls(controls); err != nil {
			t.Fatal(err)
		}
		run(t, l, 30*time.Second) // By then the new delay is no longer taken for a queue.
		before := l.Figures().Rollbacks
		run(t, l, 15*time.Second)
		return l.Figures().Rollbacks - before
	}
	if with, without := late(true), late(false); with*2 > without {
		t.Errorf("%d rollbacks with redundancy, and %d without", with, without)
	}
}

func TestTheTourIsTheSameWhateverMatchTheLabOpenedWith(t *testing.T) {
	step := &Tour()[0]
	checksum := func(spec match.Spec) uint64 {
		l := open(t)
		l.spec = spec
		if err := l.Begin(step); err != nil {
			t.Fatal(err)
		}
		return l.Peer(0).World().Checksum()
	}
	other := match.NewSpec(2, sim.Standard)
	other.SetBots([2]bot.Difficulty{bot.Easy, bot.Hard})
	if a, b := checksum(match.NewSpec(1, sim.Standard)), checksum(other); a != b {
		t.Errorf("the first step begins at checksum %x in one lab, and at %x in another", a, b)
	}
}

func TestLong_AFlippedBitIsCaughtOnEveryNetwork(t *testing.T) {
	level, _ := levels.Load("")
	for _, net := range []string{"lan", "gprs", "awful"} {
		for seed := range uint64(3) {
			l, err := New(level, match.NewSpec(seed, sim.Standard))
			if err = errors.Join(err, l.SetControls(usual(net))); err != nil {
				t.Fatal(err)
			}
			for frame := 0; frame < 30*tick.Rate && l.Figures().Finding.Frame == 0; frame++ {
				if l.StepFrame(); frame == 8*tick.Rate {
					l.FlipBit(1)
				}
			}
			if l.Figures().Finding.Frame == 0 {
				t.Errorf("on %s, with seed %d, nothing is found", net, seed)
			}
		}
	}
}
