package lab

import (
	"math"
	"slices"
	"strings"
	"time"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
)

// EffectWithin is how soon each step of the tour makes good its claim.
const EffectWithin = 5 * time.Second

// A Step is one slide of the tour: a match set up afresh, and a claim about it.
type Step struct {
	// Key is the start of its messages' keys in the catalogue. They end in title and caption.
	Key      string
	Controls Controls
	Seed     uint64
	// Views is how many peers are best shown side by side.
	Views int
	Shows Exhibits
	// Evidence puts into words the figures that bear on the claim, and Holds judges them.
	Evidence func(Figures) phrase.Phrase
	Holds    func(Figures) bool

	lead   time.Duration // This much of the step is played before it is shown.
	script []scriptedEvent
	spiky  bool // The script is one of spikes.
}

// Exhibits are what a step shows beside the battle.
type Exhibits uint16

// The exhibits.
const (
	Mesh Exhibits = 1 << iota
	Timelines
	Ghosts // They show where units stood before a rollback.
	Voices
	BesideLockstep
	SlowMotion
	Packet
	Differences // It shows what differs between two peers.
	Diagnosis
	Costs
	Opening    // It is the talk's title, over the battle.
	SourceCode // It follows a rollback that is in slow motion.
	Invitation // It is the code of a room that the tour has opened.
)

// Has reports whether an exhibit is among them.
func (e Exhibits) Has(exhibit Exhibits) bool { return e&exhibit != 0 }

// never is the interval of an event that comes once.
const never = 1000 * time.Hour

// A scriptedEvent is something that a step does to the network, again every so often.
type scriptedEvent struct {
	at, every time.Duration
	do        func(*Lab)
}

// Settings says what the step runs with.
func (s *Step) Settings() string {
	c := s.Controls
	method := words.Text("tour.with-rollback", "count", c.Window)
	if c.Window == 0 {
		method = words.Text("tour.with-lockstep")
	}
	net := []string{words.Text("tour.each-way", "count", c.Net.Delay.Milliseconds())}
	if name := c.Net.String(); !strings.Contains(name, "=") {
		net = slices.Insert(net, 0, words.Text("network."+name))
	}
	if c.Net.Loss > 0 {
		net = append(net, words.Text("tour.with-loss", "percent", int(math.Round(c.Net.Loss*100))))
	}
	if s.spiky {
		net = append(net, words.Text("tour.with-spikes", "count", spikeTo.Milliseconds()))
	}
	return words.Text("tour.ahead", "count", c.Delay) + " · " + method + " · " + words.List(net)
}

// Begin sets the lab up for a step. Only the map is kept, so that the step plays as it was rehearsed.
func (l *Lab) Begin(step *Step) error {
	l.spec, l.Paused, l.Speed = match.NewSpec(step.Seed, sim.Standard), false, 1
	if err := l.restart(step.Controls, step.lead); err != nil {
		return err
	}
	for _, c := range step.script {
		c.at += l.Now()
		l.script = append(l.script, c)
	}
	if step.Shows.Has(SlowMotion) {
		l.rollbackCatcher = &rollbackCatcher{}
	}
	if !step.Shows.Has(BesideLockstep) {
		return nil
	}
	lockstep := *step
	lockstep.Controls.Window, lockstep.Shows = 0, 0
	l.Lockstep = &Lab{level: l.level, commanded: Nobody}
	return l.Lockstep.Begin(&lockstep)
}

func (l *Lab) followScript() {
	for i := range l.script {
		if c := &l.script[i]; l.Now() >= c.at {
			c.at += c.every
			c.do(l)
		}
	}
}
