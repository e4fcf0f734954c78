package lab

import (
	"fmt"
	"time"

	"wilco/netcode"
	"wilco/netcode/netsim"
)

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

func (f Figures) smooth() bool {
	return f.Stall == 0 && f.Differed == 0 && f.framesPerSecond() > smoothRate
}

const (
	tourSeed   = 7
	settle     = 4 * time.Second
	smoothRate = 28 // frames a second

	// A spike raises the delay to spikeTo, for as long again.
	spikeTo    = 2500 * time.Millisecond
	spikeEvery = 6 * time.Second

	unpluggedFor = 4 * time.Second
	unplugEvery  = 7 * time.Second
)

var spikes = []cue{
	{at: 0, every: spikeEvery, do: func(l *Lab) { l.Match.Net.SetProfile(netsim.Profile{Delay: spikeTo}) }},
	{at: spikeTo, every: spikeEvery, do: func(l *Lab) { l.Match.Net.SetProfile(l.controls.Net) }},
}

// Tour returns the steps, in order.
func Tour() []Step {
	return []Step{{
		Title:    "Six computers, one battle",
		Caption:  "Only orders travel. Every peer runs the same simulation on the same orders, and gets the same bits.",
		Controls: usual("lan"), Seed: tourSeed, Views: 6, Shows: Mesh, lead: time.Second,
		Evidence: func(f Figures) string { return fmt.Sprintf("%d frames compared, %d differed", f.Compared, f.Differed) },
		Holds:    func(f Figures) bool { return f.smooth() && f.Compared > 60 && f.Rollbacks == 0 },
	}, {
		Title:    "Instant orders stutter",
		Caption:  "In lockstep nobody runs a frame until all its orders are in. On a 2004 phone network that is a slide show.",
		Controls: usual("gprs").with(3, 0), Seed: tourSeed, Views: 2, Shows: Timelines, lead: settle,
		Evidence: func(f Figures) string {
			return fmt.Sprintf("%.0f of 30 frames a second, %.1f s spent waiting", f.framesPerSecond(), f.Stall.Seconds())
		},
		Holds: func(f Figures) bool { return f.Frames > 0 && f.framesPerSecond() < 10 && f.Stall > f.Elapsed/2 },
	}, {
		Title:    "Rollback alone jumps",
		Caption:  "Guess \"no order\" and run on. It is fast, but every order is late, so the past is rewritten all the time.",
		Controls: usual("gprs").with(0, netcode.HistoryWindow), Seed: tourSeed, Views: 2, Shows: Timelines | Ghosts, lead: settle,
		Evidence: func(f Figures) string {
			return fmt.Sprintf("%d rollbacks for %d orders, up to %d frames deep", f.Rollbacks, f.Orders, f.Depth)
		},
		Holds: func(f Figures) bool { return f.smooth() && f.lateShare() > 0.5 && f.Depth >= 15 },
	}, {
		Title:    "The voice does most of the work",
		Caption:  "Lockstep again, on the same network. But an order is for a second from now, and \"Yes, sir!\" fills the wait.",
		Controls: usual("gprs").with(netcode.CommandDelay, 0), Seed: tourSeed, Views: 2, Shows: Timelines | Voices, lead: settle,
		Evidence: func(f Figures) string {
			return fmt.Sprintf("%.0f of 30 frames a second, %.1f s spent waiting, no rollback at all", f.framesPerSecond(), f.Stall.Seconds())
		},
		Holds: func(f Figures) bool { return f.Orders > 10 && f.framesPerSecond() > 20 && f.Rollbacks == 0 },
	}, {
		Title:    "Rollback takes the spikes",
		Caption:  "Two matches, the same voice, the same spike. Lockstep stops until the packets come. Rollback plays on.",
		Controls: usual("delay=300ms"), Seed: tourSeed, Views: 1, Shows: Timelines | Ghosts | Twin, lead: settle, script: spikes, spiky: true,
		Evidence: func(f Figures) string {
			return fmt.Sprintf("Lockstep has waited %.1f s. Rollback has waited %.1f s.", f.Lockstep.Stall.Seconds(), f.Stall.Seconds())
		},
		Holds: func(f Figures) bool { return f.smooth() && f.Rollbacks > 0 && f.Lockstep.Stall > time.Second },
	}, {
		Title:    "One rollback, slowly",
		Caption:  "Each object keeps its own past, so only those that changed go back. Nothing between is ever drawn.",
		Controls: usual("delay=300ms"), Seed: tourSeed, Views: 1, Shows: SlowMotion, lead: settle, script: spikes, spiky: true,
		Evidence: func(f Figures) string {
			if f.Film == nil {
				return "Waiting for a late order"
			}
			return fmt.Sprintf("%d frames back: %d of %d objects restored", f.Film.From-f.Film.To, f.Film.Restored, f.Film.Objects)
		},
		Holds: func(f Figures) bool {
			return f.smooth() && f.Film != nil && f.Film.Faithful && f.Film.Restored*10 < f.Film.Objects
		},
	}, {
		Title:    "Inside one packet",
		Caption:  "No positions, no health, no world: an order, the frame that it is for, and a promise that there are no others.",
		Controls: usual("wifi"), Seed: tourSeed, Views: 1, Shows: Packet | Voices,
		Evidence: func(f Figures) string {
			return fmt.Sprintf("%d bytes in this packet; %.0f kbit/s to all five peers", f.Specimen.Bytes, f.Last.Kbit)
		},
		Holds: func(f Figures) bool { return f.smooth() && f.Specimen.Bytes > 0 && f.Specimen.Bytes < 50 },
	}, {
		Title:    "Loss is absorbed",
		Caption:  "Three packets in ten vanish. Each order rides in up to ten packets in a row, so one copy is in time.",
		Controls: usual("delay=100ms,loss=30%"), Seed: tourSeed, Views: 1, Shows: Mesh | Voices, lead: settle,
		Evidence: func(f Figures) string {
			return fmt.Sprintf("%d of %d packets lost; rollbacks: %d", f.Lost, f.Packets, f.Rollbacks)
		},
		Holds: func(f Figures) bool { return f.smooth() && f.Lost*4 > f.Packets && f.lateShare() < 0.05 },
	}, {
		Title:    "Pull the cable",
		Caption:  "Peer 2 is cut off for four seconds and plays on into another future. One rollback makes them one again.",
		Controls: usual("wifi"), Seed: tourSeed, Views: 2, Shows: Timelines | Apart, lead: time.Second,
		script: []cue{
			{at: 0, every: unplugEvery, do: func(l *Lab) { l.Match.SetIsolated(1, true) }},
			{at: unpluggedFor, every: unplugEvery, do: func(l *Lab) { l.Match.SetIsolated(1, false) }},
		},
		Evidence: func(f Figures) string {
			return fmt.Sprintf("Objects that differ: %d now, %d at most; %.1f s spent waiting", f.Apart, f.MostApart, f.Stall.Seconds())
		},
		Holds: func(f Figures) bool { return f.smooth() && f.Depth > 45 && f.MostApart > 2 && f.Players == Peers },
	}, {
		Title:    "Flip one bit",
		Caption:  "Checksums catch it. The odd peer out finds the field, rebuilds from the orders, and plays on.",
		Controls: usual("lan"), Seed: tourSeed, Views: 2, Shows: Diagnosis | Apart, lead: time.Second,
		script: []cue{{at: 300 * time.Millisecond, every: never, do: func(l *Lab) { l.FlipBit(1) }}},
		Evidence: func(f Figures) string {
			return fmt.Sprintf("%d players; the others have waited %.1f s", f.Players, f.Stall.Seconds())
		},
		Holds: func(f Figures) bool {
			return f.Healed && len(f.Finding.Differences) > 0 && f.Players == Peers && f.Stall == 0
		},
	}, {
		Title:    "What it costs",
		Caption:  "Five seconds of the past, and going back into it. Now come and play.",
		Controls: usual("gprs").with(0, netcode.HistoryWindow), Seed: tourSeed, Views: 1, Shows: Costs, lead: settle,
		Evidence: func(f Figures) string { return fmt.Sprintf("Measured here and now, over %d rollbacks", f.Rollbacks) },
		Holds:    func(f Figures) bool { return f.Rollbacks > 10 && f.Last.HistoryBytes*10 < f.Last.SnapshotBytes },
	}}
}
