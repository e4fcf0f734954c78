package netcode

import (
	"strings"
	"testing"
	"time"

	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

func TestFramesComeAtTheRateThatIsAskedFor(t *testing.T) {
	for rate, want := range map[int]tick.Frame{0: 300, 10: 100, 60: 600, 240: 2400} {
		r := newRig(t, 2, func(c *Config) { c.FrameRate = rate })
		watcher, before := r.join(true), r.nodes[0].progress.present
		r.run(10 * time.Second)
		if ran := r.nodes[0].progress.present - before; ran < want-1 || ran > want+1 || r.nodes[0].stats.Stall > 0 {
			t.Errorf("at a rate of %d, %d frames in ten seconds: %+v", rate, ran, r.nodes[0].stats)
		}
		r.agree(want*9/10, r.nodes[0], r.nodes[1], watcher)
	}
}

func TestAPadReadOnEveryFrameIsInTimeOnAPerfectLinkWhateverTheWindow(t *testing.T) {
	for _, window := range []int{0, 8, 15, HistoryWindow} {
		r := newRig(t, 2, func(c *Config) { c.Delay, c.Window = 2, window })
		for range 500 {
			r.nodes[0].issue(1)
			r.nodes[1].issue(2)
			r.run(20 * time.Millisecond)
		}
		if s := r.nodes[1].stats; s.Rollbacks+r.nodes[0].stats.Rollbacks > 0 || s.Stall > time.Second/tick.Rate {
			t.Errorf("with a window of %d: %+v", window, s)
		}
	}
}

func TestADuelOutlastsAnOutageThatIsShorterThanDropAfter(t *testing.T) {
	for _, c := range []struct {
		dropAfter, outage time.Duration
		splits            bool
	}{
		{0, 7 * time.Second, true},
		{2 * time.Second, 3 * time.Second, true},
		{20 * time.Second, 19 * time.Second, false},
		{20 * time.Second, 21 * time.Second, true},
		{NeverDrop, 2 * time.Minute, false},
	} {
		r := newRig(t, 2, func(config *Config) { config.DropAfter, config.Window = c.dropAfter, MaxWindow })
		r.drop = func(Peer, *wire.Packet) bool { return true }
		due := r.nodes[1].issue(9)
		r.run(c.outage)
		if stranded := r.nodes[1].Status().Stranded > 0; stranded != (c.dropAfter == NeverDrop) {
			t.Errorf("%+v: stranded is %v", c, stranded)
		}
		r.drop = nil
		r.run(4 * time.Second)
		if split := r.nodes[0].saw(Dropped) || r.nodes[1].saw(Forked); split != c.splits {
			t.Errorf("%+v: the events are %+v", c, r.nodes[0].events)
		}
		if !c.splits {
			r.agree(due+30, r.nodes...)
		}
	}
}

func TestABadOptionIsNamed(t *testing.T) {
	for want, c := range map[string]Config{
		"-1 frames a second": {FrameRate: -1}, "241 frames a second": {FrameRate: 241},
		"after 5ns": {DropAfter: 5}, "after -1s": {DropAfter: -time.Second},
	} {
		c.Seats, c.Founders = 1, []Player{{}}
		if err := c.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("wanted %q, and got %v", want, err)
		}
	}
}
