package trial

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"strings"

	"wilco/levels"
)

// Random writes the scenario of a seed: a match of so many frames, or a whole
// one for 0, with a random mix of every fault.
func Random(seed, frames int) string {
	w := &writer{dice: rand.New(rand.NewPCG(uint64(seed), 2)), seconds: float64(frames) / 30, faults: 6}
	if frames == 0 {
		w.seconds, w.faults = 300, 40
	}
	w.span = (w.seconds + 3) / float64(pick(w, 1, 1, 3))
	w.nodes = pick(w, 2, 3, 4, 5, 6, 6, 6, 6)
	w.line("seed %d\nframes %d\nplayers %d\nlevel %s", seed, frames, w.nodes, pick(w, levels.Shipped()...))
	w.line("apm %d", pick(w, 0, 0, 60, 300))
	if frames > 0 && w.dice.IntN(6) == 0 { // a whole match in lockstep over a bad link would take hours
		w.line("delay %d\nwindow %d", pick(w, 0, 3, 10, 60), pick(w, 0, 20, 150, 300))
	}
	w.line("at 0s net %s", w.profile())
	for range w.dice.IntN(w.faults + 1) {
		w.fault()
	}
	// Going on alone ends any hang, so it must not be the way out unless it has to be.
	if 2*w.deaths < w.nodes && w.nodes > 2 && w.apart < 12 && w.last < w.seconds-10 {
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
	span             float64 // within which faults begin
	seconds          float64
	nodes, faults    int
	arrivals, deaths int
	last             float64 // when the last fault is; a peer that misses the end has nobody to rejoin
	apart            float64 // seconds of freezes and broken links, in all
}

func pick[T int | string](w *writer, choices ...T) T { return choices[w.dice.IntN(len(choices))] }

func (w *writer) line(format string, arguments ...any) { fmt.Fprintf(w, format+"\n", arguments...) }

func (w *writer) profile() string {
	return pick(w, "lan", "lan", "wifi", "wifi", "wifi", "gprs", "awful", "delay=60ms,jitter=60ms,loss=40%,dup=10%", "delay=250ms,jitter=50ms,loss=10%")
}

func (w *writer) fault() {
	at, peer, other := w.dice.Float64()*w.span, 1+w.dice.IntN(w.nodes), 1+w.dice.IntN(w.nodes)
	until := at + w.dice.Float64()*float64(pick(w, 3, 7, 7, 15, 30))
	say := func(at float64, format string, arguments ...any) {
		w.last = max(w.last, at)
		w.line("at %.2fs %s", at, fmt.Sprintf(format, arguments...))
	}
	healed := false
	switch w.dice.IntN(14) {
	case 0:
		say(at, "net %s", w.profile())
	case 1, 2:
		say(at, "%s %d", pick(w, "kill", "kill", "leave"), peer)
		w.deaths++
		if w.dice.IntN(3) > 0 {
			say(until, "start %d", peer)
		}
	case 3: // two at once, or the second during the agreement about the first
		w.deaths += 2
		say(at, "kill %d", peer)
		say(at+float64(pick(w, 0, 55, 55, 60))/10+w.dice.Float64()*float64(pick(w, 1, 10))/10, "kill %d", other)
	case 4:
		say(at, "freeze %d", peer)
		say(until, "thaw %d", peer)
		w.apart += until - at
	case 5:
		say(at, "isolate %d", peer)
		healed = true
	case 6:
		say(at, "cut %d%s%d", peer, pick(w, "-", ">"), other)
		w.apart, w.deaths = w.apart+6, w.deaths+1 // others can stand in for one link, if there are others
	case 7: // deaf, or dumb
		deaf := w.dice.IntN(2) == 0
		for n := 1; n <= w.nodes; n++ {
			if deaf {
				say(at, "cut %d>%d", n, peer)
			} else {
				say(at, "cut %d>%d", peer, n)
			}
		}
		healed = true
	case 8, 9: // a split, a blackout, or links broken at random
		sides, chance := w.dice.Uint32(), pick(w, 0, 0, 5, 10)
		for a := 1; a <= w.nodes; a++ {
			for b := a + 1; b <= w.nodes; b++ {
				if chance == 0 && sides>>a&1 != sides>>b&1 || w.dice.IntN(10) < chance {
					say(at, "cut %d-%d", a, b)
				}
			}
		}
		healed = true
	case 10:
		say(at, "junk %d", peer)
	case 11:
		say(at, "drift %d %.1f%%", peer, w.dice.Float64()*4-2)
	default:
		w.arrivals++
		if w.arrivals <= 4 {
			say(at, "%s", pick(w, "join", "join", "watch"))
		}
	}
	if healed && (w.dice.IntN(5) > 0 || w.faults > 6) {
		say(until, "heal")
		w.apart += until - at
	} else if healed {
		w.apart += w.seconds + 12
	}
}

// Try parses and runs a scenario. A panic is a failure like any other, so that its seed is not lost.
func Try(text string) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	scenario, err := Parse(text)
	if err != nil {
		return err
	}
	return scenario.Run()
}
