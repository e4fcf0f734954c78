// Package trial puts whole matches through faults, on a virtual clock, and checks
// that no peer desynchronises, hangs or changes a confirmed frame. A scenario is
// a short text; the soak writes them at random.
//
//	# Comments run to the end of the line. Peers count from 1.
//	players 6        # also: frames, seed, delay, window, apm, level
//	close 6          # a seat, from 1; "handicap 6" makes its handicap a step heavier
//	at 0s net gprs
//	at 5s kill 1     # also: start, leave, freeze, thaw, isolate, junk, corrupt, surrender, fight_on
//	at 6s cut 2-3    # or 2>3, for one direction; "heal" mends every link
//	at 7s drift 4 1% # a clock that gains
//	at 9s join       # a newcomer; "watch" brings a spectator
//	expect drops = 1 # see expect.go for what can be measured
package trial

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"wilco/game/internal/harness/scenario"
	"wilco/game/internal/rules/sim"
	"wilco/netcode"
	"wilco/netcode/netsim"
)

const (
	maxNodes        = 32
	maxTime         = 24 * time.Hour
	maxDriftPercent = 50
)

// A Scenario is a match, what befalls it, and what should come of that.
type Scenario struct {
	level                                     string
	players, frames, seed, delay, window, apm int
	closed                                    [sim.Seats]bool
	handicap                                  [sim.Seats]sim.Handicap
	faults                                    []fault
	expectations                              []expectation
}

type fault struct {
	at      time.Duration
	verb    string
	a, b    int // These are the numbers of two nodes.
	oneWay  bool
	drift   float64
	profile netsim.Profile
}

// Try parses and runs a scenario.
func Try(text string) error { return scenario.Try(text, Parse) }

// Parse reads a scenario.
func Parse(text string) (*Scenario, error) {
	s := &Scenario{players: sim.Seats, frames: 900, seed: 1, delay: netcode.CommandDelay, window: netcode.HistoryWindow}
	if err := scenario.Read(text, s.parseLine); err != nil {
		return nil, err
	}
	slices.SortStableFunc(s.faults, func(a, b fault) int { return cmp.Compare(a.at, b.at) })
	nodes := s.players
	for _, f := range s.faults {
		if f.verb == "join" || f.verb == "watch" {
			nodes++
		}
		if max(f.a, f.b) >= nodes || nodes > maxNodes {
			return nil, fmt.Errorf("at %v %s: there are %d peers by then, and may be %d", f.at, f.verb, nodes, maxNodes)
		}
	}
	return s, nil
}

func (s *Scenario) parseLine(words []string) (err error) {
	numbers := map[string]*int{"players": &s.players, "frames": &s.frames, "seed": &s.seed, "delay": &s.delay, "window": &s.window, "apm": &s.apm}
	switch {
	case numbers[words[0]] != nil && len(words) == 2:
		if *numbers[words[0]], err = strconv.Atoi(words[1]); err != nil || *numbers[words[0]] < 0 {
			return fmt.Errorf("%s needs a whole number", words[0])
		}
	case words[0] == "level" && len(words) == 2:
		s.level = words[1]
	case (words[0] == "close" || words[0] == "handicap") && len(words) == 2:
		return s.adjustSeat(words[0], words[1])
	case words[0] == "at" && len(words) >= 3:
		f, err := parseFault(words[1], words[2], words[3:])
		s.faults = append(s.faults, f)
		return err
	case words[0] == "expect" && len(words) == 4:
		e, err := parseExpectation(words[1], words[2], words[3])
		s.expectations = append(s.expectations, e)
		return err
	default:
		return fmt.Errorf("cannot read %.60q", strings.Join(words, " "))
	}
	return nil
}

func (s *Scenario) adjustSeat(verb, number string) error {
	switch seat, err := strconv.Atoi(number); {
	case err != nil || seat < 1 || seat > sim.Seats:
		return fmt.Errorf("%.20q is not a seat from 1 to %d", number, sim.Seats)
	case verb == "close":
		s.closed[seat-1] = true
	default:
		s.handicap[seat-1] = min(s.handicap[seat-1]+1, sim.HeavyHandicap)
	}
	return nil
}

// argumentsOf says how many words follow each fault.
var argumentsOf = map[string]int{
	"heal": 0, "join": 0, "watch": 0, "net": 1, "cut": 1, "drift": 2,
	"kill": 1, "start": 1, "leave": 1, "freeze": 1, "thaw": 1, "isolate": 1, "junk": 1, "corrupt": 1, "surrender": 1, "fight_on": 1,
}

func parseFault(at, verb string, arguments []string) (f fault, err error) {
	if f.at, err = scenario.ParseTime(at, maxTime); err != nil {
		return f, err
	}
	f.verb = verb
	if count, known := argumentsOf[verb]; !known || count != len(arguments) {
		return f, fmt.Errorf("no fault is called %.20q and takes %d words", verb, len(arguments))
	}
	switch verb {
	case "heal", "join", "watch":
	case "net":
		f.profile, err = netsim.ParseProfile(arguments[0])
	case "cut":
		f.oneWay = strings.Contains(arguments[0], ">")
		from, to, _ := strings.Cut(strings.Replace(arguments[0], ">", "-", 1), "-")
		if f.a, err = parseNode(from); err == nil {
			f.b, err = parseNode(to)
		}
	case "drift":
		percent, cause := strconv.ParseFloat(strings.TrimSuffix(arguments[1], "%"), 64)
		f.drift = percent / 100
		inRange := math.Abs(percent) <= maxDriftPercent
		if cause != nil || !inRange {
			return f, fmt.Errorf("drift needs a peer, and a percentage from -%d%% to %[1]d%%", maxDriftPercent)
		}
		f.a, err = parseNode(arguments[0])
	default:
		f.a, err = parseNode(arguments[0])
	}
	return f, err
}

func parseNode(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > maxNodes {
		return 0, fmt.Errorf("%.20q is not a peer from 1 to %d", text, maxNodes)
	}
	return n - 1, nil
}
