package lobby

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"sync"
	"time"

	"wilco/game/internal/play/match"
	"wilco/game/internal/user/crash"
	"wilco/levels"
	"wilco/netcode"
)

const (
	tickInterval     = 50 * time.Millisecond
	countdownSeconds = 3
	// A room pings seldom during a match, whose links may be thin.
	pingGathering, pingPlaying = 2 * time.Second, 15 * time.Second
	// IdleLimit is how long either side of a connection may say nothing.
	IdleLimit = 60 * time.Second
)

// Settings are what the host chooses.
type Settings struct {
	Level    *levels.Level
	Spec     match.Spec
	Passcode string
	// Players starts the first match as soon as so many are in, unless it is 0.
	Players int
	STUN    []string
}

// A Room is the host's side of a lobby. It is safe for concurrent use.
type Room struct {
	port uint16 // of the host's UDP socket
	done chan struct{}
	open chan struct{} // closed once the host is in

	mutex    sync.Mutex
	opened   sync.Once
	settings Settings
	level    string // its fingerprint
	phase    Phase
	host     netcode.Peer
	members  []*member // lowest peer first
	banned   []string  // tokens
	startsAt time.Time
	start    Start     // of the match under way, or the last
	changed  bool      // since State was last sent
	slowTurn time.Time // see nextSlowTurn
	count    int       // of the countdown, as last sent
}

// NewRoom opens a room. Nobody is let in before its host, which uses [Room.Connect].
func NewRoom(settings Settings, udpPort uint16) *Room {
	r := &Room{port: udpPort, done: make(chan struct{}), open: make(chan struct{}), phase: Gathering}
	r.Change(func(s *Settings) { *s = settings })
	go r.run()
	return r
}

// Inherit makes a new room carry on from another, whose host has gone. start is
// that of the match under way, or of the last; its Key is nil if there has been none.
func (r *Room) Inherit(state State, start Start, host netcode.Peer) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.host, r.start = host, start
	if state.Phase == Playing {
		r.phase = Playing
	}
	for _, m := range state.Members {
		m.Away = true
		m.Addresses = m.Addresses[:min(len(m.Addresses), maxAddresses)]
		r.add(&member{Member: m, joinedAt: time.Now()})
	}
}

// MatchID names a match without giving its key away.
func MatchID(key []byte) string {
	sum := sha256.Sum256(key)
	return hex.EncodeToString(sum[:12])
}

// Change edits the settings. It stops a countdown, and takes effect from the next match.
func (r *Room) Change(edit func(*Settings)) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	settings := r.settings
	edit(&settings)
	if settings.Spec.Validate() != nil || r.phase == Playing && settings.Level != r.settings.Level {
		return
	}
	if settings.Level != r.settings.Level {
		r.level = settings.Level.Fingerprint()
	}
	r.settings, r.changed = settings, true
	r.stopCountdown()
}

// Kick removes a member, which cannot come back to this room. It is for before a match.
func (r *Room) Kick(peer netcode.Peer) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if m := r.member(peer); m != nil && peer != r.host && r.phase != Playing {
		r.banned = append(r.banned, m.token)
		m.send(Message{Refusal: errKicked.Error()})
		r.part(m)
	}
}

// Close hangs up on everyone.
func (r *Room) Close() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	close(r.done)
	for _, m := range r.members {
		m.hangUp()
	}
}

func (r *Room) run() {
	defer crash.Catch()
	ticker := time.NewTicker(tickInterval)
	defer ticker.Stop()
	for {
		select {
		case <-r.done:
			return
		case <-ticker.C:
			r.mutex.Lock()
			r.considerStarting()
			r.keepInTouch()
			if time.Now().After(r.slowTurn) {
				r.publish()
			}
			r.mutex.Unlock()
		}
	}
}

func (r *Room) keepInTouch() {
	interval := pingGathering
	if r.phase == Playing {
		interval = pingPlaying
	}
	for _, m := range slices.Clone(r.members) {
		if !m.Away && time.Since(m.pinged) > interval+min(2*time.Duration(m.Ping)*time.Millisecond, interval) {
			m.pinged, m.pings = time.Now(), m.pings+1
			m.send(Message{Ping: m.pings})
		}
		// Only the members of an earlier room are away between matches, and not for long.
		if m.Away && r.phase != Playing && time.Since(m.joinedAt) > helloWithin {
			r.part(m)
		}
	}
}

func (r *Room) state() State {
	s := State{Phase: r.phase, Host: r.host, Level: r.level, Spec: r.settings.Spec, Passcode: r.settings.Passcode, STUN: r.settings.STUN}
	if r.phase == Countdown {
		s.Countdown = r.count
	}
	for _, m := range r.members {
		s.Members = append(s.Members, m.Member)
	}
	return s
}

// publish sends the state if it has changed, and before it the level to those who lack that.
func (r *Room) publish() {
	if !r.changed {
		return
	}
	r.changed = false
	state := r.state()
	for _, m := range r.members {
		if !m.Away && !slices.Contains(m.has, r.level) {
			m.has = append(m.has, r.level)
			m.send(Message{Level: levels.Encode(r.settings.Level)})
		}
		m.send(Message{State: &state})
	}
}

func (r *Room) announce(line Line) {
	for _, m := range r.members {
		m.send(Message{Chat: &line})
	}
}

func (r *Room) member(peer netcode.Peer) *member {
	return r.find(func(m *member) bool { return m.Peer == peer })
}

func (r *Room) find(test func(*member) bool) *member {
	if i := slices.IndexFunc(r.members, test); i >= 0 {
		return r.members[i]
	}
	return nil
}

func (r *Room) add(m *member) {
	r.members = append(r.members, m)
	slices.SortFunc(r.members, func(a, b *member) int { return cmp.Compare(a.Peer, b.Peer) })
}

// part ends a member's connection. One that has played keeps its place until the match is over.
func (r *Room) part(m *member) {
	m.hangUp()
	r.changed = true
	if r.phase == Playing && (m.playing || m.Seat != Watching) {
		return
	}
	r.members = slices.DeleteFunc(r.members, func(other *member) bool { return other == m })
	if m.Seat != Watching {
		r.stopCountdown()
		r.announce(Line{Text: m.Name + " has left"})
	}
}
