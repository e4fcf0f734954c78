package netcode_test

import (
	"regexp"
	"testing"

	"wilco/netcode"
	"wilco/netcode/snapshot"
	"wilco/netcode/tick"
)

type troop struct {
	Frame, Cooldown int
	Leader          int
	Health          [16]int
}

// A skirmish has whichever fault is planted in it.
type skirmish struct {
	troop
	iteratesMap, forgetsCooldown bool
}

func (s *skirmish) Step(commands []tick.Command) {
	s.Frame, s.Cooldown = s.Frame+1, max(s.Cooldown-1, 0)
	if len(commands) == 0 {
		return
	}
	s.Cooldown = 30
	living := map[int]bool{}
	for id := range s.Health {
		living[id], s.Leader = true, id
	}
	if s.iteratesMap {
		for id := range living {
			s.Leader = id
		}
	}
}

// Checksum leaves out all that is planted, as a careless one might.
func (s *skirmish) Checksum() uint64 { return uint64(s.Frame) }
func (s *skirmish) Over() bool       { return false }
func (s *skirmish) Save() troop      { return s.troop }

func (s *skirmish) Load(state troop) {
	if s.forgetsCooldown {
		state.Cooldown = s.Cooldown
	}
	s.troop = state
}

func fromFrame40(frame tick.Frame) []tick.Command {
	if frame < 40 {
		return nil
	}
	return []tick.Command{{Frame: frame}}
}

func TestTheSyncTestNamesWhatIsPlanted(t *testing.T) {
	const depth = 7
	for want, game := range map[string]*skirmish{
		`^$`: {},
		`^frame 4\d differs when it is run again after Rewind: Leader of the state was \d+, and is \d+$`: {iteratesMap: true},
		`^frame 33 is not restored by Rewind: Cooldown of the state was 0, and is 30$`:                   {forgetsCooldown: true},
	} {
		got := ""
		if err := netcode.SyncTest(snapshot.New(game, depth), 100, depth, fromFrame40); err != nil {
			got = err.Error()
		}
		if !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("got %q, and wanted %s", got, want)
		}
	}
}

// A stickyBank makes its store only once.
type stickyBank struct{ bank }

func (b *stickyBank) Reset() {
	if b.Store == nil {
		b.bank.Reset()
	}
}

func TestTheSyncTestTriesResetToo(t *testing.T) {
	deposit := func(frame tick.Frame) []tick.Command { return []tick.Command{{Frame: frame, Data: tick.Payload{1}}} }
	if err := netcode.SyncTest(&stickyBank{}, 10, 1, deposit); err == nil || !regexp.MustCompile(`^frame 0 is not restored by Reset`).MatchString(err.Error()) {
		t.Errorf("got %v", err)
	}
}
