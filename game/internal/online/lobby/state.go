// Package lobby seats the players and introduces them. A [Room] runs on the
// host; every peer, the host too, talks to it over a [Conn]. Once a match has
// started the room is needed only by latecomers, by browsers that have no
// better way in, and for the rematch. docs/protocol.md describes the messages.
package lobby

import (
	"net/netip"
	"slices"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/netcode"
)

// DefaultPort is where a lobby listens, on TCP and UDP.
const DefaultPort = 30030

// A Phase is what a lobby is doing.
type Phase string

// The phases.
const (
	Gathering Phase = "gathering"
	Countdown Phase = "countdown"
	Playing   Phase = "playing"
)

// Watching is the seat of a spectator.
const Watching = -1

// State is what every member sees of a lobby.
type State struct {
	Phase     Phase        `json:"phase"`
	Countdown int          `json:"countdown,omitempty"` // seconds left
	Host      netcode.Peer `json:"host"`
	Members   []Member     `json:"members"` // lowest peer first
	Level     string       `json:"level"`   // its fingerprint
	// Spec has the squads of the bots; a player's is in its Member.
	Spec match.Spec `json:"spec"`
	STUN []string   `json:"stun,omitempty"`
	// Passcode is told to members so that whichever becomes the host can keep it.
	Passcode string `json:"passcode,omitempty"`
}

// A Member is a player or a spectator.
type Member struct {
	Peer        netcode.Peer     `json:"peer"`
	Incarnation uint16           `json:"incarnation"`
	Name        string           `json:"name"`
	Seat        int              `json:"seat"` // or Watching
	Squad       sim.Squad        `json:"squad"`
	Ready       bool             `json:"ready,omitempty"`
	Ping        int              `json:"ping,omitempty"` // round trip to the host, in ms
	Browser     bool             `json:"browser,omitempty"`
	Away        bool             `json:"away,omitempty"` // in the match, perhaps, but not connected to the lobby
	Addresses   []netip.AddrPort `json:"addresses,omitempty"`
}

// Member returns the member that is a given peer.
func (s *State) Member(peer netcode.Peer) (Member, bool) {
	return s.find(func(m Member) bool { return m.Peer == peer })
}

// Seated returns the player in a seat. A seat without one is a bot's.
func (s *State) Seated(seat int) (Member, bool) {
	return s.find(func(m Member) bool { return m.Seat == seat && !m.Away })
}

// Players returns how many seats have a player.
func (s *State) Players() (n int) {
	for _, m := range s.Members {
		if m.Seat != Watching && !m.Away {
			n++
		}
	}
	return n
}

func (s *State) find(test func(Member) bool) (Member, bool) {
	if i := slices.IndexFunc(s.Members, test); i >= 0 {
		return s.Members[i], true
	}
	return Member{}, false
}

// A Line is one line of the lobby's chat. Without a Name it is the lobby's own news.
type Line struct {
	Name string `json:"name,omitempty"`
	Text string `json:"text"`
}
