package evening

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"wilco/game/internal/harness/scenario"
	"wilco/game/internal/online/lobby"
)

// stormSeconds is the time within which people arrive and faults begin.
const stormSeconds = 35

// One evening in servedEvery has its room on a server, one in tablesEvery may have many tables, and one in crowdEvery has a crowd.
const servedEvery, tablesEvery, crowdEvery = 3, 4, 500

// In a crowd all but one in oddInCrowd are eager, so that they fill the tables.
const oddInCrowd = 20

// Random writes the scenario of a seed: some people under a random mix of every fault, and a finale.
// Half of them have a hostile member, and every crowd has.
func Random(seed int) string {
	w := &writer{dice: rand.New(rand.NewPCG(uint64(seed), 3))}
	w.machines = scenario.Pick(w.dice, 2, 2, 3, 3, 4, 5, 6, 7, 8, 10)
	isCrowd := seed%crowdEvery == 0
	switch {
	case isCrowd:
		w.machines = scenario.Pick(w.dice, 60, 120, lobby.MaxPresent-1, lobby.MaxPresent)
		w.line("tables", lobby.MaxTables)
	case seed%tablesEvery == 0:
		w.machines = scenario.Pick(w.dice, 3, 5, 7, 8, 10, 13, 16)
		w.line("tables", scenario.Pick(w.dice, 1, 2, 2, 3, lobby.MaxTables, lobby.MaxTables))
		w.line("final", scenario.Pick(w.dice, 0, 0, 2, 3))
	}
	w.line("seed", seed)
	w.line("frames", scenario.Pick(w.dice, 150, 300, 600))
	w.line("net", scenario.Pick(w.dice, "lan", "lan", "wifi", "wifi", "delay=60ms,jitter=20ms,loss=5%"))
	w.line("rotate", scenario.Pick(w.dice, "none", "losers", "all"))
	for _, rare := range []string{"manual", "no-broadcast", "passcode word", fmt.Sprint("players ", 1+w.dice.IntN(w.machines))} {
		if w.oneIn(5) {
			w.line(rare)
		}
	}
	w.line("matches", scenario.Pick(w.dice, 1, 2, 9))
	if seed%servedEvery == 0 {
		w.server = w.machines + 1
		w.at(0, "serve", w.server)
		w.at(0, "host 1", scenario.Pick(w.dice, "", "phone"), w.person())
	} else {
		w.at(0, "host 1", w.person())
	}
	hostile := scenario.Pick(w.dice, 0, 2+w.dice.IntN(w.machines-1))
	if isCrowd {
		hostile = 2 + w.dice.IntN(w.machines-1)
	}
	for n := 2; n <= w.machines; n++ {
		arrival := w.dice.Float64() * float64(scenario.Pick(w.dice, 2, 2, 2, stormSeconds))
		if w.server != 0 {
			arrival++ // By then there is a link to send.
		}
		person := w.person()
		if isCrowd && !w.oneIn(oddInCrowd) {
			person = "eager"
		}
		if n == hostile {
			person = "eager hostile"
		}
		w.at(arrival, "join", n, scenario.Pick(w.dice, "", "", "", "phone", "phone", "phone relayed"), person)
		w.arrivals = append(w.arrivals, arrival)
	}
	for range w.dice.IntN(7) {
		w.fault()
	}
	w.at(max(w.last, stormSeconds/2)+settleWithin.Seconds()+1, "finale")
	return w.String()
}

type writer struct {
	strings.Builder
	dice     *rand.Rand
	machines int
	server   int       // server is the number of its machine, or 0.
	arrivals []float64 // arrivals are the times of the second machine and later ones.
	last     float64
}

func (w *writer) oneIn(n int) bool { return w.dice.IntN(n) == 0 }

func (w *writer) line(words ...any) { fmt.Fprintln(w, words...) }

func (w *writer) at(seconds float64, words ...any) {
	w.last = max(w.last, seconds)
	w.line(append([]any{fmt.Sprintf("at %.2fs", seconds)}, words...)...)
}

func (w *writer) person() string {
	habit := scenario.Pick(w.dice, "eager", "eager", "eager", "eager", "restless", "restless", "unattended", "")
	if w.oneIn(6) {
		return habit + " watch"
	}
	return habit
}

func (w *writer) fault() {
	victim := scenario.Pick(w.dice, 1, 1+w.dice.IntN(w.machines), 1+w.dice.IntN(w.machines))
	at := w.dice.Float64() * stormSeconds
	if victim > 1 {
		at = max(at, w.arrivals[victim-2]+w.dice.Float64())
	}
	if w.server != 0 && w.oneIn(3) {
		victim = w.server
	}
	until := at + w.dice.Float64()*float64(scenario.Pick(w.dice, 3, 8, 15, 15, 30))
	switch verb := scenario.Pick(w.dice, "isolate", "isolate", "split", "sleep", "sleep", "freeze", "kill", "kill", "unplug", "leave", "reset"); verb {
	case "isolate":
		w.at(at, verb, victim)
		w.at(until, "heal")
	case "split":
		side := []any{verb, victim}
		for n := 1; n <= w.machines; n++ {
			if w.oneIn(2) {
				side = append(side, n)
			}
		}
		w.at(at, side...)
		w.at(until, "heal")
	case "sleep", "freeze":
		w.at(at, verb, victim)
		w.at(until, "wake", victim)
	case "reset":
		w.at(at, verb, victim)
	default:
		w.at(at, verb, victim)
		if !w.oneIn(3) {
			w.at(until, "start", victim)
		}
	}
}
