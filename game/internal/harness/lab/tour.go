package lab

import (
	"fmt"
	"strings"
	"time"

	"wilco/netcode"
	"wilco/netcode/netsim"
)

// EffectWithin is how soon each step of the tour makes good its claim.
const EffectWithin = 5 * time.Second

// A Step is one slide of the tour: a match set up afresh, and a claim about it.
type Step struct {
	Title, Caption string
	Controls       Controls
	Seed           uint64
	// Views is how many peers are best shown side by side; Voices, whether orders are answered aloud.
	Views  int
	Voices bool
	// Evidence puts into words the figures that bear on the claim, and Holds judges them.
	Evidence func(Figures) string
	Holds    func(Figures) bool

	lead   time.Duration // of the step that is played before it is shown
	script []cue
}

// A cue is something that a step does to the network, again every so often.
type cue struct {
	at, every time.Duration
	do        func(*Lab)
}

// Settings says what the step runs with.
func (s *Step) Settings() string {
	return fmt.Sprintf("delay %d · window %d · %s · seed %d", s.Controls.Delay, s.Controls.Window, describe(s.Controls.Net), s.Seed)
}

// describe puts a profile in few words.
func describe(p netsim.Profile) string {
	text := fmt.Sprintf("%d ms each way", p.Delay.Milliseconds())
	if name := p.String(); !strings.Contains(name, "=") {
		text = name + ", " + text
	}
	if p.Loss > 0 {
		text += fmt.Sprintf(", %.0f%% loss", p.Loss*100)
	}
	return text
}

// Begin sets the lab up for a step.
func (l *Lab) Begin(step *Step) error {
	l.spec.Setup.Seed, l.spec.Frames, l.Paused, l.Speed = step.Seed, 0, false, 1
	if err := l.restart(step.Controls, step.lead); err != nil {
		return err
	}
	for _, c := range step.script {
		c.at += l.Now()
		l.script = append(l.script, c)
	}
	return nil
}

func (l *Lab) followScript() {
	for i := range l.script {
		if c := &l.script[i]; l.Now() >= c.at {
			c.at += c.every
			c.do(l)
		}
	}
}

func usual(net string) Controls {
	profile, _ := netsim.ParseProfile(net) // the tour's test runs every one
	return Controls{Net: profile, Delay: netcode.CommandDelay, Window: netcode.HistoryWindow, Redundancy: true}
}

func (c Controls) with(delay, window int) Controls {
	c.Delay, c.Window = delay, window
	return c
}

func (f Figures) framesPerSecond() float64 { return float64(f.Frames) / max(f.Elapsed.Seconds(), 0.1) }

// lateShare is how many of the orders that peers received came too late. One rollback can serve several.
func (f Figures) lateShare() float64 {
	return float64(f.Rollbacks) / float64(max(f.Orders*(Peers-1), 1))
}

func (f Figures) smooth() bool { return f.Stall == 0 && f.Differed == 0 && f.framesPerSecond() > 28 }

const (
	tourSeed = 7
	settle   = 4 * time.Second
)

// Tour returns the steps, in order.
func Tour() []Step {
	return []Step{{
		Title:    "Six computers, one battle",
		Caption:  "Only orders travel. Every peer runs the same simulation on the same orders, and gets the same bits.",
		Controls: usual("lan"), Seed: tourSeed, Views: 6, lead: time.Second,
		Evidence: func(f Figures) string { return fmt.Sprintf("%d frames compared, %d differed", f.Compared, f.Differed) },
		Holds:    func(f Figures) bool { return f.smooth() && f.Compared > 60 && f.Rollbacks == 0 },
	}, {
		Title:    "Lockstep stutters",
		Caption:  "Nobody runs a frame until everyone's orders for it are in. On a 2004 phone network that is a slide show.",
		Controls: usual("gprs").with(3, 0), Seed: tourSeed, Views: 2, lead: settle,
		Evidence: func(f Figures) string {
			return fmt.Sprintf("%.0f of 30 frames a second, %.1f s spent waiting", f.framesPerSecond(), f.Stall.Seconds())
		},
		Holds: func(f Figures) bool { return f.Frames > 0 && f.framesPerSecond() < 10 && f.Stall > f.Elapsed/2 },
	}, {
		Title:    "Rollback alone jumps",
		Caption:  "Guess \"no order\" and run on. It is fast, but every order is late, so the past is rewritten all the time.",
		Controls: usual("gprs").with(0, netcode.HistoryWindow), Seed: tourSeed, Views: 2, lead: settle,
		Evidence: func(f Figures) string {
			return fmt.Sprintf("%d rollbacks for %d orders, up to %d frames deep", f.Rollbacks, f.Orders, f.Depth)
		},
		Holds: func(f Figures) bool { return f.smooth() && f.lateShare() > 0.5 && f.Depth >= 15 },
	}, {
		Title:    "\"Yes, sir!\" hides a second",
		Caption:  "An order runs 30 frames after it is given, and the soldier answers at once. The packet lands while he speaks.",
		Controls: usual("gprs"), Seed: tourSeed, Views: 2, Voices: true, lead: settle,
		Evidence: func(f Figures) string {
			return fmt.Sprintf("%d rollbacks for %d orders, %.0f frames a second", f.Rollbacks, f.Orders, f.framesPerSecond())
		},
		Holds: func(f Figures) bool { return f.smooth() && f.Orders > 10 && f.lateShare() < 0.1 },
	}, {
		Title:    "A spike rolls back a handful",
		Caption:  "Now packets take over a second. Each object keeps its own past, so only those that changed go back.",
		Controls: usual("delay=300ms"), Seed: tourSeed, Views: 1, Voices: true, lead: settle,
		script: []cue{
			{at: 0, every: 6 * time.Second, do: func(l *Lab) { l.Match.Net.SetProfile(usual("delay=1700ms").Net) }},
			{at: 2500 * time.Millisecond, every: 6 * time.Second, do: func(l *Lab) { l.Match.Net.SetProfile(l.controls.Net) }},
		},
		Evidence: func(f Figures) string {
			return fmt.Sprintf("%d frames back: at most %d of %d objects restored", f.Depth, f.Restored, f.Objects)
		},
		Holds: func(f Figures) bool {
			return f.smooth() && f.Rollbacks > 0 && f.Restored > 0 && f.Restored*10 < f.Objects
		},
	}, {
		Title:    "Loss is absorbed",
		Caption:  "Three packets in ten vanish. Each order rides in up to ten packets in a row, so one copy is in time.",
		Controls: usual("delay=100ms,loss=30%"), Seed: tourSeed, Views: 2, Voices: true, lead: settle,
		Evidence: func(f Figures) string {
			return fmt.Sprintf("%d of %d packets lost, %d rollbacks", f.Lost, f.Packets, f.Rollbacks)
		},
		Holds: func(f Figures) bool { return f.smooth() && f.Lost*4 > f.Packets && f.lateShare() < 0.05 },
	}, {
		Title:    "Pull the cable",
		Caption:  "Peer 2 is cut off for four seconds and keeps playing. When it is back, every order runs on its own frame.",
		Controls: usual("wifi"), Seed: tourSeed, Views: 2, Voices: true, lead: time.Second,
		script: []cue{
			{at: 0, every: 8 * time.Second, do: func(l *Lab) { l.Match.SetIsolated(1, true) }},
			{at: 4 * time.Second, every: 8 * time.Second, do: func(l *Lab) { l.Match.SetIsolated(1, false) }},
		},
		Evidence: func(f Figures) string {
			return fmt.Sprintf("%.1f s of waiting, one rollback of %d frames, %d players", f.Stall.Seconds(), f.Depth, f.Players)
		},
		Holds: func(f Figures) bool { return f.smooth() && f.Depth > 45 && f.Players == Peers },
	}}
}
