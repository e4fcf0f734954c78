// Package evening puts whole evenings through faults, on a virtual clock: real
// rooms, parties and matches, on desktops and stand-in browsers, with people who
// press what they are offered. A scenario is a short text; the soak writes them at
// random. laws.go has what must hold in all of them.
//
//	# Comments run to the end of the line. Machines count from 1.
//	frames 300                # also: seed, players, matches, tables, final, past, rotate, net, manual, passcode, no-broadcast
//	at 0s serve 9             # if the room is to be on a server
//	at 0s host 1 watch        # also: unattended; and on a server, phone
//	at 1s join 2 phone eager  # also: relayed, watch, unattended, restless, hostile, via N
//	at 1s crowd 3 60 eager    # machines 3 to 60 all join
//	at 5s isolate 2           # or "split 1 2" from the rest; "heal" mends every link
//	at 6s sleep 1             # until "wake 1"; "freeze" leaves its clock running
//	at 7s kill 2              # also: unplug, leave, reset; and "start 2" again
//	at 8s press 2 sit 4       # see people.go for the buttons
//	at 9s expect rooms = 1    # see measures.go
package evening

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"wilco/game/internal/harness/scenario"
	"wilco/game/internal/online/lobby"
	"wilco/netcode"
	"wilco/netcode/netsim"
)

const (
	maxMachines = 250
	maxTime     = time.Hour
)

// A Scenario is an evening, what befalls it, and what should come of that.
type Scenario struct {
	seed, frames, players, matches, past int
	tables, final                        int
	rotation                             lobby.Rotation
	passcode                             string
	manual, noBroadcast                  bool
	net                                  netsim.Profile
	steps                                []step
}

// A step is one "at" line.
type step struct {
	at      time.Duration
	verb    string
	words   []string // words are those that follow the verb, but for the numbers.
	numbers []int
	line    string
}

func (s step) has(word string) bool { return slices.Contains(s.words, word) }

// Try parses and runs a scenario.
func Try(text string) error { return scenario.Try(text, Parse) }

// Parse reads a scenario.
func Parse(text string) (*Scenario, error) {
	s := &Scenario{seed: 1, frames: 300, net: netsim.Profile{Delay: time.Millisecond}}
	if err := scenario.Read(text, s.parseLine); err != nil {
		return nil, err
	}
	slices.SortStableFunc(s.steps, func(a, b step) int { return cmp.Compare(a.at, b.at) })
	return s, nil
}

func (s *Scenario) parseLine(words []string) (err error) {
	numbers := map[string]*int{"seed": &s.seed, "frames": &s.frames, "players": &s.players, "matches": &s.matches, "past": &s.past, "tables": &s.tables, "final": &s.final}
	switches := map[string]*bool{"manual": &s.manual, "no-broadcast": &s.noBroadcast}
	switch key, rest := words[0], words[1:]; {
	case key == "at" && len(rest) >= 2:
		return s.parseStep(rest)
	case switches[key] != nil && len(rest) == 0:
		*switches[key] = true
	case len(rest) != 1:
		return fmt.Errorf("cannot read %.60q", strings.Join(words, " "))
	case numbers[key] != nil:
		if *numbers[key], err = strconv.Atoi(rest[0]); err != nil || *numbers[key] < 0 || s.frames > netcode.MaxFrames || s.tables > lobby.MaxTables || s.final > netcode.MaxFrames {
			return fmt.Errorf("%s needs a whole number", key)
		}
	case key == "net":
		s.net, err = netsim.ParseProfile(rest[0])
	case key == "passcode":
		s.passcode = rest[0]
	case key == "rotate" && slices.Contains(lobby.Rotations, lobby.Rotation(rest[0])):
		s.rotation = lobby.Rotation(rest[0])
	default:
		return fmt.Errorf("cannot read %.60q", strings.Join(words, " "))
	}
	return err
}

func (s *Scenario) parseStep(words []string) (err error) {
	st := step{verb: words[1], line: strings.Join(words, " ")}
	if st.at, err = scenario.ParseTime(words[0], maxTime); err != nil {
		return err
	}
	for _, word := range words[2:] {
		if n, err := strconv.Atoi(word); err == nil {
			st.numbers = append(st.numbers, n)
		} else {
			st.words = append(st.words, word)
		}
	}
	s.steps = append(s.steps, st)
	switch {
	case st.verb == "expect":
		return checkExpectation(st)
	case st.verb == "heal" || st.verb == "finale":
		return nil
	case verbs[st.verb] == nil:
		return fmt.Errorf("nothing is called %.20q", st.verb)
	case len(st.numbers) == 0 || slices.Min(st.numbers) < 1 || slices.Max(st.numbers) > maxMachines:
		return fmt.Errorf("%s needs a machine from 1 to %d", st.verb, maxMachines)
	case st.verb == "press" && buttonNamed(strings.Join(st.words, " ")) == nil:
		return errors.New("press needs a machine and a button")
	}
	return nil
}
