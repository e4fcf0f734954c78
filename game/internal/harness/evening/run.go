package evening

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/levels"
)

// stepTime is half of a party's tick.
const stepTime = 25 * time.Millisecond

// A run is a scenario under way.
type run struct {
	*Scenario
	now      time.Duration
	dice     *rand.Rand
	machines []*machine // machines are those that the scenario has named so far.
	network
	judge
	server    *machine       // server is nil on a LAN.
	code      lobby.RoomCode // code is that of the latest room there.
	processes int
	// typedPasscode is the one that honest people have been told.
	typedPasscode string
	err           error
}

var loadLevel = sync.OnceValues(func() (*levels.Level, error) { return levels.Load("outpost") })

// verbs are what can be done to a machine.
var verbs = map[string]func(*run, *machine, step){
	"serve": (*run).arrive, "host": (*run).arrive, "join": (*run).arrive,
	"crowd":   (*run).arriveInCrowd,
	"start":   func(r *run, m *machine, _ step) { r.kill(m); r.start(m) },
	"kill":    func(r *run, m *machine, _ step) { r.kill(m) },
	"unplug":  func(_ *run, m *machine, _ step) { m.process, m.power = nil, unplugged },
	"leave":   func(_ *run, m *machine, _ step) { m.process.tell(party.Leave{}) },
	"reset":   func(r *run, m *machine, _ step) { r.resetStreams(m) },
	"sleep":   func(_ *run, m *machine, _ step) { m.power = asleep },
	"freeze":  func(_ *run, m *machine, _ step) { m.power = frozen },
	"wake":    func(_ *run, m *machine, _ step) { m.power = awake },
	"isolate": func(r *run, m *machine, _ step) { r.sides++; m.side = r.sides },
	"split":   (*run).split,
	"press":   (*run).pressByScript,
}

// Run plays the scenario, and returns an error if a law or an expectation was broken.
func (s *Scenario) Run() error {
	if _, err := loadLevel(); err != nil {
		return err
	}
	r := &run{Scenario: s, dice: rand.New(rand.NewPCG(uint64(s.seed), 1)), judge: newJudge(), typedPasscode: s.passcode}
	for steps := s.steps; r.err == nil; r.now += stepTime {
		if len(steps) == 0 && !r.finale.pending() {
			break
		}
		for ; len(steps) > 0 && steps[0].at <= r.now && r.err == nil; steps = steps[1:] {
			r.take(steps[0])
		}
		r.carry()
		for _, m := range r.machines {
			r.runMachine(m)
		}
		r.enforce()
	}
	if r.err != nil {
		return fmt.Errorf("at %v: %w%s", r.now-stepTime, r.err, r.describe())
	}
	return nil
}

func (r *run) failf(format string, arguments ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, arguments...)
	}
}

func (r *run) take(s step) {
	switch s.verb {
	case "expect":
		r.expect(s)
	case "finale":
		r.beginFinale()
	case "heal":
		for _, m := range r.machines {
			m.side = 0
		}
	default:
		verbs[s.verb](r, r.machine(s.numbers[0]), s)
	}
	switch s.verb {
	case "expect", "press", "finale":
	case "serve", "host", "join", "crowd":
		r.disturbedAt = r.now
	default:
		r.disturbedAt, r.faulted = r.now, true
	}
}

// arriveInCrowd has every machine from the step's first number to its last join in the same way.
func (r *run) arriveInCrowd(_ *machine, s step) {
	for number := s.numbers[0]; number <= s.numbers[len(s.numbers)-1]; number++ {
		r.arrive(r.machine(number), step{verb: "join", words: s.words, numbers: []int{number}})
	}
}

func (r *run) split(_ *machine, s step) {
	r.sides++
	for _, number := range s.numbers {
		r.machine(number).side = r.sides
	}
}

func (r *run) describe() string {
	var text strings.Builder
	for _, p := range r.running() {
		s := p.party.State()
		fmt.Fprintf(&text, "\n  %s: stage %d, connected %v, hosting %v, %s %s, host %s, table %d, seat %d, ready %v, called %v, busy %v, part %v",
			s.Self.Name, s.Stage, s.Connected, s.Hosting, s.Lobby.Phase, s.Lobby.Ending, r.nameOf(s.Lobby.Host), s.Self.Table, s.Self.Seat, s.Self.Ready, s.Self.Called, s.Self.Busy, s.Self.Part)
		if s.Hosting {
			for _, t := range s.Lobby.Tables {
				fmt.Fprintf(&text, "\n      table %x of round %d: %q %q", t.Match.ID, t.Match.Number, t.Names(), t.Ending)
			}
			fmt.Fprintf(&text, "\n      seniors %v, members %v", r.namesOf(s.Lobby.Seniors), r.namesOf(keysOf(s.Lobby.Members)))
		}
		if g := p.game(); g != nil {
			n := g.peer.Status()
			fmt.Fprintf(&text, "\n      match %x, confirmed %d, stranded %v, way back %v, %+v", g.match, n.Confirmed, n.Stranded, n.WayBack, g.progress.Self)
			fmt.Fprintf(&text, ", playing %v, branch %d, roster %v, finished %v", n.Playing, n.Branch, g.progress.Roster, n.Finished)
		}
	}
	return text.String()
}

func (r *run) namesOf(keys []identity.Key) (names []string) {
	for _, key := range keys {
		names = append(names, r.nameOf(lobby.IDOf(key)))
	}
	return names
}

func keysOf(members []lobby.Member) (keys []identity.Key) {
	for _, m := range members {
		keys = append(keys, m.Key)
	}
	return keys
}
