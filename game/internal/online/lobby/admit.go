package lobby

import (
	"bytes"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"math"
	mathrand "math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/plain"
	"wilco/netcode"
)

const (
	probeSize  = 17
	probeMark  = 0xff // no session packet starts with it
	outboxSize = 256
)

// WrongPasscode is the refusal of a peer that should ask its user for another.
const WrongPasscode = "the passcode is wrong or missing"

// MaxPasscode is in characters.
const MaxPasscode = 64

// CheckPasscode refuses a passcode that could not be typed into the window.
func CheckPasscode(text string) error {
	unseen := func(r rune) bool { return !unicode.IsGraphic(r) }
	if utf8.RuneCountInString(text) > MaxPasscode || !utf8.ValidString(text) || strings.ContainsFunc(text, unseen) {
		return fmt.Errorf("a passcode is one line of at most %d characters", MaxPasscode)
	}
	return nil
}

var (
	errFull    = errors.New("the lobby is full: all six seats are taken (join with --watch to spectate)")
	errCrowded = fmt.Errorf("the lobby is full: it has %d players and spectators", MaxMembers)
	errKicked  = errors.New("the host has removed you from this lobby")
)

// admit lets a peer in, or says why not. from is the address that it connected from.
func (r *Room) admit(hello *Hello, from netip.Addr, roundTrip time.Duration) (*member, chan Message, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	select {
	case <-r.done:
		return nil, nil, errClosed
	default:
	}
	m, claimed := r.recognise(hello)
	if err := r.vet(hello, m != nil && (!claimed || r.start.Key != nil)); err != nil {
		return nil, nil, err
	}
	seat, err := r.seatFor(hello, m)
	if err != nil {
		return nil, nil, err
	}
	if m == nil {
		if m, err = r.enrol(hello, claimed); err != nil {
			return nil, nil, err
		}
	}
	m.hangUp() // an earlier connection of the same peer, not yet known to be dead
	if claimed {
		m.Incarnation = hello.Claim.Incarnation
	} else if hello.Process == "" || hello.Process != m.process { // else it has not begun this match, or it would claim
		m.Incarnation = uint16(min(int(m.Incarnation)+IncarnationStep, math.MaxUint16))
	}
	m.Name, m.Seat, m.Browser, m.Away, m.Addresses = r.distinct(hello.Name, m), seat, hello.Browser, false, nil
	m.token, m.process, m.has, m.outbox = hello.Token, hello.Process, hello.Levels, make(chan Message, outboxSize)
	m.joinedAt, m.pinged, m.probe = time.Now(), time.Now(), make([]byte, probeSize)
	m.Ping = int(roundTrip.Milliseconds()) + 1
	rand.Read(m.probe)
	m.probe[0] = probeMark
	if !hello.Browser {
		m.addAddress(hello.Address)
		m.addAddress(netip.AddrPortFrom(from, hello.Address.Port()))
	}

	if roundTrip > slowLink && time.Now().After(r.slowTurn) {
		r.slowTurn = time.Now().Add(min(roundTrip, 2*time.Second)) // others may be just behind: one State will do for all
	}
	m.send(Message{Welcome: &Welcome{Peer: m.Peer, Probe: m.probe, Port: r.port}})
	r.changed = true
	if r.phase == Playing {
		r.publish()
		r.sendStart(m)
	} else if seat != Watching {
		r.stopCountdown()
	}
	return m, m.outbox, nil
}

// distinct numbers a name that another member has.
func (r *Room) distinct(name string, self *member) string {
	numbered := name
	for n := 2; r.find(func(m *member) bool { return m != self && m.Name == numbered }) != nil; n++ {
		numbered = fmt.Sprintf("%s %d", plain.Text(name, plain.MaxName-3), n)
	}
	return numbered
}

// recognise finds the member that a peer has been. claimed is true if it says
// which, and can: it knows the match, and takes nobody else's place.
func (r *Room) recognise(hello *Hello) (m *member, claimed bool) {
	if c := hello.Claim; c != nil && c.Match == MatchID(r.start.Key) {
		m = r.member(c.Peer)
		if m == nil || m.token == "" || m.token == hello.Token {
			return m, true
		}
	}
	return r.find(func(m *member) bool { return m.token != "" && m.token == hello.Token }), false
}

func (r *Room) vet(hello *Hello, known bool) error {
	switch {
	case hello.Protocol != netcode.ProtocolVersion || hello.Rules != sim.RulesVersion:
		return fmt.Errorf("the host has another version of Wilco: protocol %d and rules %d there, protocol %d and rules %d here",
			netcode.ProtocolVersion, sim.RulesVersion, hello.Protocol, hello.Rules)
	case slices.Contains(r.banned, hello.Token):
		return errKicked
	case !known && r.settings.Passcode != "" && subtle.ConstantTimeCompare([]byte(hello.Passcode), []byte(r.settings.Passcode)) != 1:
		return errors.New(WrongPasscode)
	}
	return nil
}

// seatFor gives a peer the seat that it had; or else a free one on the smaller team.
func (r *Room) seatFor(hello *Hello, was *member) (int, error) {
	if hello.Watch {
		return Watching, nil
	}
	var taken, kept [sim.Seats]bool
	var sizes [2]int
	for _, m := range r.members {
		if m != was && m.Seat != Watching {
			kept[m.Seat] = true
			if !m.Away {
				taken[m.Seat] = true
				sizes[m.Seat/sim.SeatsPerTeam]++
			}
		}
	}
	if was != nil && was.Seat != Watching && !taken[was.Seat] {
		return was.Seat, nil
	}
	if c := hello.Claim; c != nil && c.Seat != Watching && !kept[c.Seat] {
		return c.Seat, nil
	}
	best, lowest := Watching, math.MaxInt
	for seat := range sim.Seats {
		cost := sizes[seat/sim.SeatsPerTeam]
		if kept[seat] {
			cost += sim.Seats // its player may be back
		}
		if !taken[seat] && cost < lowest {
			best, lowest = seat, cost
		}
	}
	if best == Watching && !hello.OrWatch && was == nil {
		return 0, errFull
	}
	return best, nil
}

func (r *Room) enrol(hello *Hello, claimed bool) (*member, error) {
	var free []netcode.Peer
	for peer := range netcode.Peer(netcode.MaxPeers) {
		founder := slices.ContainsFunc(r.start.Founders, func(p netcode.Player) bool { return p.Peer == peer })
		if r.member(peer) == nil && (r.phase != Playing || !founder && peer >= netcode.MaxPlayers) {
			free = append(free, peer)
		}
	}
	if len(r.members) >= MaxMembers {
		return nil, errCrowded
	}
	m := &member{Member: Member{Peer: free[0], Squad: sim.DefaultSquad(), Away: true}}
	if claimed {
		m.Peer = hello.Claim.Peer
	} else if r.phase == Playing {
		// The match may remember an earlier holder of the number, from this room or
		// another. A random number and an incarnation from the time steer clear of it.
		m.Peer, m.Incarnation = free[mathrand.IntN(len(free))], r.latecomerIncarnation()
	}
	r.add(m)
	return m, nil
}

func (r *Room) latecomerIncarnation() uint16 {
	return uint16(min(2*time.Since(time.Unix(r.start.Time, 0)).Abs().Seconds(), math.MaxUint16/2))
}

// TakeProbe notes where a member's probe came from. It reports whether the datagram was one.
func (r *Room) TakeProbe(datagram []byte, from netip.AddrPort) bool {
	if len(datagram) != probeSize || datagram[0] != probeMark {
		return false
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	m := r.find(func(m *member) bool { return bytes.Equal(m.probe, datagram) })
	if m != nil && m.addAddress(from) {
		r.changed = true
	}
	return m != nil
}
