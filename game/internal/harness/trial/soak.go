package trial

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"wilco/game/internal/harness/scenario"
	"wilco/game/internal/harness/virtual"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

// The most faults in a match of so many frames, and in a whole one, which is taken to last wholeSeconds.
const (
	shortFaults, wholeFaults = 6, 40
	wholeSeconds             = 300
	mostArrivals             = 4
	surrendersOnceIn         = 8
)

// These say, in seconds, when a match must end in one piece.
const (
	bearableApart   = 12 // bearableApart is the seconds of freezes and broken links, in all.
	timeToRejoin    = 10 // timeToRejoin is the seconds after the last fault, since a peer that misses the end has nobody to rejoin.
	brokenLinkApart = 6  // brokenLinkApart is what one link that is never mended counts for.
)

// Random writes the scenario of a seed: a match of so many frames, or a whole
// one for 0, with a random mix of every fault.
func Random(seed, frames int) string {
	w := &writer{dice: rand.New(rand.NewPCG(uint64(seed), 2)), seconds: float64(frames) / tick.Rate, faults: shortFaults}
	if frames == 0 {
		w.seconds, w.faults = wholeSeconds, wholeFaults
	}
	w.span = (w.seconds + 3) / float64(scenario.Pick(w.dice, 1, 1, 3))
	w.nodes = scenario.Pick(w.dice, 2, 3, 4, 5, 6, 6, 6, 6)
	w.line("seed %d\nframes %d\nplayers %d\nlevel %s", seed, frames, w.nodes, scenario.Pick(w.dice, levels.Shipped()...))
	w.line("apm %d", scenario.Pick(w.dice, 0, 0, 60, 300))
	if frames > 0 && w.dice.IntN(6) == 0 { // A whole match in lockstep over a bad link would take hours.
		w.line("delay %d\nwindow %d", scenario.Pick(w.dice, 0, 3, 10, 60), scenario.Pick(w.dice, 0, 20, 150, 300))
	}
	w.line("at 0s net %s", w.profile())
	for range w.dice.IntN(w.faults + 1) {
		w.fault()
	}
	w.adjustSeats()
	mayEndEarly := w.offerSurrenders()
	// Going on alone ends any hang, so it must not be the way out unless it has to be.
	majorityLives := w.nodes > 2 && 2*w.deaths < w.nodes
	healsInTime := w.apart < bearableApart && w.last < w.seconds-timeToRejoin && !mayEndEarly
	if majorityLives && healsInTime {
		w.line("expect forks = 0\nexpect results = 1")
		if w.deaths == 0 && w.apart == 0 {
			w.line("expect drops = 0")
		}
	}
	return w.String()
}

type writer struct {
	strings.Builder
	dice             *rand.Rand
	span             float64 // span is the time within which faults begin.
	seconds          float64
	nodes, faults    int
	arrivals, deaths int
	last             float64 // last is the time of the last fault.
	apart            float64 // apart is the seconds of freezes and broken links, in all.
}

func (w *writer) line(format string, arguments ...any) { fmt.Fprintf(w, format+"\n", arguments...) }

// adjustSeats closes some of the seats that no founder needs, and gives some a handicap.
func (w *writer) adjustSeats() {
	for n := range sim.Seats {
		seat := virtual.SeatOf(n) + 1
		if n >= w.nodes && w.dice.IntN(2) == 0 {
			w.line("close %d", seat)
		}
		for range scenario.Pick(w.dice, 0, 0, 0, 0, 1, 3) {
			w.line("handicap %d", seat)
		}
	}
}

// offerSurrenders has, in some matches, most founders offer to surrender, and some think better of it.
func (w *writer) offerSurrenders() bool {
	if w.dice.IntN(surrendersOnceIn) != 0 {
		return false
	}
	for peer := 1; peer <= w.nodes; peer++ {
		for _, verb := range scenario.Pick(w.dice, []string{}, []string{"surrender"}, []string{"surrender"}, []string{"surrender", "fight_on"}) {
			w.line("at %.2fs %s %d", w.dice.Float64()*w.span, verb, peer)
		}
	}
	return true
}

func (w *writer) profile() string {
	return scenario.Pick(w.dice, "lan", "lan", "wifi", "wifi", "wifi", "gprs", "awful", "delay=60ms,jitter=60ms,loss=40%,dup=10%", "delay=250ms,jitter=50ms,loss=10%")
}

func (w *writer) fault() {
	at, peer, other := w.dice.Float64()*w.span, 1+w.dice.IntN(w.nodes), 1+w.dice.IntN(w.nodes)
	until := at + w.dice.Float64()*float64(scenario.Pick(w.dice, 3, 7, 7, 15, 30))
	say := func(at float64, format string, arguments ...any) {
		w.last = max(w.last, at)
		w.line("at %.2fs %s", at, fmt.Sprintf(format, arguments...))
	}
	linksBroken := false
	switch w.dice.IntN(14) {
	case 0:
		say(at, "net %s", w.profile())
	case 1, 2:
		say(at, "%s %d", scenario.Pick(w.dice, "kill", "kill", "leave"), peer)
		w.deaths++
		if w.dice.IntN(3) > 0 {
			say(until, "start %d", peer)
		}
	case 3: // Two die at once, or the second during the agreement about the first.
		w.deaths += 2
		say(at, "kill %d", peer)
		say(at+float64(scenario.Pick(w.dice, 0, 55, 55, 60))/10+w.dice.Float64()*float64(scenario.Pick(w.dice, 1, 10))/10, "kill %d", other)
	case 4:
		say(at, "freeze %d", peer)
		say(until, "thaw %d", peer)
		w.apart += until - at
	case 5:
		say(at, "isolate %d", peer)
		linksBroken = true
	case 6:
		say(at, "cut %d%s%d", peer, scenario.Pick(w.dice, "-", ">"), other)
		w.apart, w.deaths = w.apart+brokenLinkApart, w.deaths+1 // Others can stand in for one link, if there are others.
	case 7: // One peer cannot hear, or cannot be heard.
		deaf := w.dice.IntN(2) == 0
		for n := 1; n <= w.nodes; n++ {
			if deaf {
				say(at, "cut %d>%d", n, peer)
			} else {
				say(at, "cut %d>%d", peer, n)
			}
		}
		linksBroken = true
	case 8, 9: // The network splits, goes down, or loses links at random.
		sides, tenthsBroken := w.dice.Uint32(), scenario.Pick(w.dice, 0, 0, 5, 10)
		for a := 1; a <= w.nodes; a++ {
			for b := a + 1; b <= w.nodes; b++ {
				split := tenthsBroken == 0 && sides>>a&1 != sides>>b&1
				if split || w.dice.IntN(10) < tenthsBroken {
					say(at, "cut %d-%d", a, b)
				}
			}
		}
		linksBroken = true
	case 10:
		say(at, "junk %d", peer)
	case 11:
		say(at, "drift %d %.1f%%", peer, w.dice.Float64()*4-2)
	default:
		w.arrivals++
		if w.arrivals <= mostArrivals {
			say(at, "%s", scenario.Pick(w.dice, "join", "join", "watch"))
		}
	}
	if !linksBroken {
		return
	}
	if forGood := w.dice.IntN(5) == 0 && w.faults == shortFaults; forGood {
		w.apart += w.seconds + bearableApart
		return
	}
	say(until, "heal")
	w.apart += until - at
}
