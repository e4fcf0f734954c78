package lobby

import (
	"crypto/rand"
	mathrand "math/rand/v2"
	"slices"
	"time"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/netcode"
	"wilco/netcode/tick"
)

// considerStarting counts down once every player is ready.
func (r *Room) considerStarting() {
	if r.phase == Playing {
		return
	}
	state := r.state()
	waiting := r.find(func(m *member) bool { return m.Seat != Watching && !m.Ready && !m.Away })
	switch players := state.Players(); {
	case players == 0:
		r.stopCountdown()
	case r.settings.Players > 0 && players >= r.settings.Players:
		r.begin()
	case r.phase == Gathering && waiting == nil && r.settings.Players == 0:
		r.startCountdown()
	case r.phase == Countdown && time.Now().After(r.startsAt):
		r.begin()
	case r.phase == Countdown:
		if count := int(time.Until(r.startsAt)/time.Second) + 1; count != r.count {
			r.count, r.changed = count, true
		}
	}
}

// StartAnyway counts down without waiting for those who are not ready.
func (r *Room) StartAnyway() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.phase == Gathering {
		r.startCountdown()
	}
}

func (r *Room) startCountdown() {
	r.phase, r.startsAt, r.count, r.changed = Countdown, time.Now().Add(countdownSeconds*time.Second), countdownSeconds, true
}

func (r *Room) stopCountdown() {
	if r.phase == Countdown {
		r.phase, r.changed = Gathering, true
	}
}

func (r *Room) begin() {
	r.members = slices.DeleteFunc(r.members, func(m *member) bool { return m.Away })
	r.start = Start{Key: make([]byte, 32), Time: time.Now().Unix(), Spec: r.settings.Spec}
	rand.Read(r.start.Key)
	for _, m := range r.members {
		m.Ready, m.playing = false, m.Seat != Watching
		if m.playing {
			r.start.Founders = append(r.start.Founders, m.player())
			r.start.Spec.Setup.Squads[m.Seat] = m.Squad
		}
	}
	r.phase, r.settings.Players, r.changed = Playing, 0, true
	r.publish()
	for _, m := range r.members {
		r.sendStart(m)
	}
}

func (r *Room) sendStart(m *member) {
	start := r.start
	start.Self, start.Watch = m.player(), m.Seat == Watching
	m.send(Message{Start: &start})
}

// Follow tells the room where the players of the running match sit, which is
// the match's to decide.
func (r *Room) Follow(players []netcode.Contact) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, p := range players {
		m := r.member(p.Peer)
		if r.phase != Playing || m == nil || p.Incarnation < m.Incarnation {
			continue
		}
		m.Incarnation, m.playing = p.Incarnation, true
		if m.Seat == int(p.Seat) {
			continue
		}
		if other := r.find(func(other *member) bool { return other.Seat == int(p.Seat) }); other != nil {
			other.Seat = m.Seat
		}
		m.Seat, r.changed = int(p.Seat), true
	}
}

// EndMatch opens the room for a rematch, with fresh dice.
func (r *Room) EndMatch() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.phase != Playing {
		return
	}
	r.phase, r.changed = Gathering, true
	r.members = slices.DeleteFunc(r.members, func(m *member) bool { return m.Away })
	// A latecomer that the match never admitted may have been promised a seat that another has.
	for i, m := range r.members {
		if m.Seat != Watching && slices.ContainsFunc(r.members[:i], func(other *member) bool { return other.Seat == m.Seat }) {
			m.Seat, _ = r.seatFor(&Hello{OrWatch: true}, m)
		}
	}
	setup := &r.settings.Spec.Setup
	setup.Seed = mathrand.Uint64()
	for seat := range tick.Seat(sim.Seats) {
		setup.Squads[seat] = bot.Squad(setup.Seed, seat)
	}
}
