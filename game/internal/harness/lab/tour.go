package lab

import (
	"math"
	"time"

	"wilco/game/internal/user/phrase"
	"wilco/netcode"
	"wilco/netcode/netsim"
)

func usual(net string) Controls {
	profile, _ := netsim.ParseProfile(net) // The tour's test runs every one.
	return Controls{Net: profile, Delay: netcode.CommandDelay, Window: netcode.HistoryWindow, Redundancy: true}
}

func (c Controls) with(delay, window int) Controls {
	c.Delay, c.Window = delay, window
	return c
}

func (f Figures) framesPerSecond() float64 { return float64(f.Frames) / max(f.Elapsed.Seconds(), 0.1) }

// lateShare is how many of the orders that peers received came too late. One rollback can serve several.
func (f Figures) lateShare() float64 {
	return float64(f.Rollbacks) / float64(max(f.OrdersRun*(Peers-1), 1))
}

func (f Figures) smooth() bool {
	return f.Stall == 0 && f.Differed == 0 && f.framesPerSecond() > smoothRate
}

func (f Figures) filmEvidence() phrase.Phrase {
	if f.Film == nil {
		return "tour.film.waiting"
	}
	return phrase.New("tour.film.evidence", "count", f.Film.From-f.Film.To, "restored", f.Film.Restored, "objects", f.Film.Objects)
}

func (f Figures) hasTrueFilm() bool {
	return f.smooth() && f.Film != nil && f.Film.MatchesPeer && f.Film.Restored*10 < f.Film.Objects
}

const (
	tourSeed   = 7
	settle     = 4 * time.Second
	smoothRate = 28 // The unit is frames a second.

	// A spike raises the delay to spikeTo, for as long again.
	spikeTo    = 2500 * time.Millisecond
	spikeEvery = 6 * time.Second

	unpluggedFor = 4 * time.Second
	unplugEvery  = 7 * time.Second
)

var spikes = []scriptedEvent{
	{at: 0, every: spikeEvery, do: func(l *Lab) { l.Match.Net.SetProfile(netsim.Profile{Delay: spikeTo}) }},
	{at: spikeTo, every: spikeEvery, do: func(l *Lab) { l.Match.Net.SetProfile(l.controls.Net) }},
}

// Tour returns the steps, in order.
func Tour() []Step {
	return []Step{{
		Key:      "tour.opening",
		Controls: usual("gprs"), Seed: tourSeed, Views: 1, Shows: Opening, lead: settle,
		Evidence: func(f Figures) phrase.Phrase {
			return phrase.New("tour.opening.evidence", "rate", int(math.Round(f.framesPerSecond())), "waited", f.Stall.Seconds())
		},
		Holds: Figures.smooth,
	}, {
		Key:      "tour.peers",
		Controls: usual("lan"), Seed: tourSeed, Views: 6, Shows: Mesh, lead: time.Second,
		Evidence: func(f Figures) phrase.Phrase {
			return phrase.New("tour.peers.evidence", "count", f.Compared, "differed", f.Differed)
		},
		Holds: func(f Figures) bool { return f.smooth() && f.Compared > 60 && f.Rollbacks == 0 },
	}, {
		Key:      "tour.lockstep",
		Controls: usual("gprs").with(3, 0), Seed: tourSeed, Views: 2, Shows: Timelines, lead: settle,
		Evidence: func(f Figures) phrase.Phrase {
			return phrase.New("tour.lockstep.evidence", "rate", int(math.Round(f.framesPerSecond())), "waited", f.Stall.Seconds())
		},
		Holds: func(f Figures) bool { return f.Frames > 0 && f.framesPerSecond() < 10 && f.Stall > f.Elapsed/2 },
	}, {
		Key:      "tour.rollback",
		Controls: usual("gprs").with(0, netcode.HistoryWindow), Seed: tourSeed, Views: 2, Shows: Timelines | Ghosts, lead: settle,
		Evidence: func(f Figures) phrase.Phrase {
			return phrase.New("tour.rollback.evidence", "count", f.Rollbacks, "orders", f.OrdersRun, "depth", f.Depth)
		},
		Holds: func(f Figures) bool { return f.smooth() && f.lateShare() > 0.5 && f.Depth >= 15 },
	}, {
		Key:      "tour.voice",
		Controls: usual("gprs").with(netcode.CommandDelay, 0), Seed: tourSeed, Views: 2, Shows: Timelines | Voices, lead: settle,
		Evidence: func(f Figures) phrase.Phrase {
			return phrase.New("tour.voice.evidence", "rate", int(math.Round(f.framesPerSecond())), "waited", f.Stall.Seconds())
		},
		Holds: func(f Figures) bool { return f.OrdersRun > 10 && f.framesPerSecond() > 20 && f.Rollbacks == 0 },
	}, {
		Key:      "tour.spikes",
		Controls: usual("delay=300ms"), Seed: tourSeed, Views: 1, Shows: Timelines | Ghosts | BesideLockstep, lead: settle, script: spikes, spiky: true,
		Evidence: func(f Figures) phrase.Phrase {
			return phrase.New("tour.spikes.evidence", "lockstep", f.Lockstep.Stall.Seconds(), "rollback", f.Stall.Seconds())
		},
		Holds: func(f Figures) bool { return f.smooth() && f.Rollbacks > 0 && f.Lockstep.Stall > time.Second },
	}, {
		Key:      "tour.film",
		Controls: usual("delay=300ms"), Seed: tourSeed, Views: 1, Shows: SlowMotion, lead: settle, script: spikes, spiky: true,
		Evidence: Figures.filmEvidence, Holds: Figures.hasTrueFilm,
	}, {
		Key:      "tour.code",
		Controls: usual("delay=300ms"), Seed: tourSeed, Views: 1, Shows: SlowMotion | SourceCode, lead: settle, script: spikes, spiky: true,
		Evidence: Figures.filmEvidence, Holds: Figures.hasTrueFilm,
	}, {
		Key:      "tour.packet",
		Controls: usual("wifi"), Seed: tourSeed, Views: 1, Shows: Packet | Voices,
		Evidence: func(f Figures) phrase.Phrase {
			return phrase.New("tour.packet.evidence", "count", f.SamplePacket.Bytes, "kbit", int(math.Round(f.Last.Kbit)))
		},
		Holds: func(f Figures) bool { return f.smooth() && f.SamplePacket.Bytes > 0 && f.SamplePacket.Bytes < 50 },
	}, {
		Key:      "tour.loss",
		Controls: usual("delay=100ms,loss=30%"), Seed: tourSeed, Views: 1, Shows: Mesh | Voices, lead: settle,
		Evidence: func(f Figures) phrase.Phrase {
			return phrase.New("tour.loss.evidence", "lost", f.Lost, "count", f.Packets, "rollbacks", f.Rollbacks)
		},
		Holds: func(f Figures) bool { return f.smooth() && f.Lost*4 > f.Packets && f.lateShare() < 0.05 },
	}, {
		Key:      "tour.cable",
		Controls: usual("wifi"), Seed: tourSeed, Views: 2, Shows: Timelines | Differences, lead: time.Second,
		script: []scriptedEvent{
			{at: 0, every: unplugEvery, do: func(l *Lab) { l.Match.SetIsolated(1, true) }},
			{at: unpluggedFor, every: unplugEvery, do: func(l *Lab) { l.Match.SetIsolated(1, false) }},
		},
		Evidence: func(f Figures) phrase.Phrase {
			return phrase.New("tour.cable.evidence", "now", f.Differing, "most", f.MostDiffering, "waited", f.Stall.Seconds())
		},
		Holds: func(f Figures) bool { return f.smooth() && f.Depth > 45 && f.MostDiffering > 2 && f.Players == Peers },
	}, {
		Key:      "tour.bit",
		Controls: usual("lan"), Seed: tourSeed, Views: 2, Shows: Diagnosis | Differences, lead: time.Second,
		script: []scriptedEvent{{at: 300 * time.Millisecond, every: never, do: func(l *Lab) { l.FlipBit(1) }}},
		Evidence: func(f Figures) phrase.Phrase {
			return phrase.New("tour.bit.evidence", "count", f.Players, "waited", f.Stall.Seconds())
		},
		Holds: func(f Figures) bool {
			return f.Healed && len(f.Finding.Differences) > 0 && f.Players == Peers && f.Stall == 0
		},
	}, {
		Key:      "tour.costs",
		Controls: usual("gprs").with(0, netcode.HistoryWindow), Seed: tourSeed, Views: 1, Shows: Costs, lead: settle,
		Evidence: func(f Figures) phrase.Phrase { return phrase.New("tour.costs.evidence", "count", f.Rollbacks) },
		Holds:    func(f Figures) bool { return f.Rollbacks > 10 && f.Last.HistoryBytes*10 < f.Last.SnapshotBytes },
	}, {
		Key:      "tour.tables",
		Controls: usual("wifi"), Seed: tourSeed, Views: 1, Shows: Invitation, lead: settle,
		Evidence: func(f Figures) phrase.Phrase {
			return phrase.New("tour.tables.evidence", "kbit", int(math.Round(f.Last.Kbit)))
		},
		Holds: Figures.smooth,
	}}
}
