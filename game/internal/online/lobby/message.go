package lobby

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"time"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/plain"
	"wilco/levels"
	"wilco/netcode"
)

// Limits on what is said in a lobby.
const (
	// MaxRequest is the most bytes in a message to the room; MaxReply, from it.
	MaxRequest = 16 << 10
	MaxReply   = levels.MaxEncoded*4/3 + 64<<10
	MaxMembers = 40
	// IncarnationStep leaves room for those that a running session takes by itself.
	IncarnationStep = 16

	maxAddresses = 4
	maxReason    = 200
)

// A Message has one of its fields set. It travels as a JSON text frame, but for
// Relay, which is a binary frame: the other peer's number, then the datagram.
type Message struct {
	// To the room.
	Hello *Hello `json:"hello,omitempty"`
	Wish  *Wish  `json:"wish,omitempty"`
	Pong  int    `json:"pong,omitempty"`

	// From the room.
	Refusal string   `json:"refusal,omitempty"` // and the connection closes
	Welcome *Welcome `json:"welcome,omitempty"`
	Level   []byte   `json:"level,omitempty"` // before the first State that names it
	State   *State   `json:"state,omitempty"`
	Start   *Start   `json:"start,omitempty"`
	Ping    int      `json:"ping,omitempty"`

	// Either way. Peer is whom they are for on the way to the room, and whom from on the way back.
	Chat   *Line        `json:"chat,omitempty"`
	Offer  string       `json:"offer,omitempty"`
	Answer string       `json:"answer,omitempty"`
	Relay  []byte       `json:"-"`
	Peer   netcode.Peer `json:"peer,omitempty"`
}

// Hello is the first message to a room.
type Hello struct {
	Protocol int    `json:"protocol"`
	Rules    int    `json:"rules"`
	Name     string `json:"name"`
	Passcode string `json:"passcode,omitempty"`
	// Token is a secret of the peer's choosing, by which the room knows it again.
	Token string `json:"token"`
	// Process is new each time that the peer starts.
	Process string `json:"process"`
	Browser bool   `json:"browser,omitempty"`
	Watch   bool   `json:"watch,omitempty"`
	// OrWatch makes a spectator of a peer that finds every seat taken, instead of refusing it.
	OrWatch bool           `json:"or_watch,omitempty"`
	Address netip.AddrPort `json:"address,omitzero"` // of its UDP socket, as it sees it
	Levels  []string       `json:"levels,omitempty"` // fingerprints of those it has
	Claim   *Claim         `json:"claim,omitempty"`
}

// A Claim is made by a peer that already has a place, from this room or the one before it.
type Claim struct {
	Match       string       `json:"match"` // see MatchID
	Peer        netcode.Peer `json:"peer"`
	Incarnation uint16       `json:"incarnation"`
	Seat        int          `json:"seat"`
}

// A Wish is all that a member chooses for itself.
type Wish struct {
	Name  string    `json:"name"`
	Seat  int       `json:"seat"`
	Squad sim.Squad `json:"squad"`
	Ready bool      `json:"ready,omitempty"`
}

// Welcome answers Hello.
type Welcome struct {
	Peer netcode.Peer `json:"peer"`
	// Probe is a datagram to send to the room's UDP Port, which tells the room
	// how this peer's socket looks from outside any NAT.
	Probe []byte `json:"probe"`
	Port  uint16 `json:"port"`
}

// Start gives a member its part in the match that begins, or is under way.
type Start struct {
	Key      []byte           `json:"key"`
	Time     int64            `json:"time"` // when it began, in Unix seconds
	Founders []netcode.Player `json:"founders"`
	Spec     match.Spec       `json:"spec"`
	Self     netcode.Player   `json:"self"`
	Watch    bool             `json:"watch,omitempty"`
}

// A Conn carries messages to or from a room. One goroutine may read while another writes.
type Conn interface {
	Read() (Message, error)
	Write(Message) error
	Close()
}

// A Route is the two ends of a connection to a room. A browser knows nothing of it.
type Route struct {
	Local, Remote netip.AddrPort
	RoundTrip     time.Duration
}

// ErrNotALobby means that something took the connection, but did not answer as a room does.
var ErrNotALobby = errors.New("what answers there is not a Wilco lobby")

const socketPath = "/lobby"

func (m Message) encode() (frame []byte, binary bool) {
	if m.Relay != nil {
		return append([]byte{byte(m.Peer)}, m.Relay...), true
	}
	frame, _ = json.Marshal(m) // every field marshals
	return frame, false
}

// decode returns a message that is safe to act on and to show.
func decode(frame []byte, binary bool) (Message, error) {
	var m Message
	if binary && len(frame) > 1 && len(frame) <= 1+netcode.MaxDatagram {
		m.Peer, m.Relay = netcode.Peer(frame[0]), frame[1:]
	} else if err := json.Unmarshal(frame, &m); err != nil || binary {
		return Message{}, errors.New("a lobby message is malformed")
	}
	if err := m.clean(); err != nil {
		return Message{}, fmt.Errorf("a lobby message is malformed: %w", err)
	}
	return m, nil
}

var errRange = errors.New("a peer, seat or length is out of range")

func validSeat(seat int) bool { return seat >= Watching && seat < sim.Seats }

func (m *Message) clean() error {
	ok := m.Peer < netcode.MaxPeers && (m.Welcome == nil || m.Welcome.Peer < netcode.MaxPeers && len(m.Welcome.Probe) <= probeSize)
	m.Refusal = plain.Text(m.Refusal, maxReason)
	if c := m.Chat; c != nil {
		c.Name, c.Text = plain.Text(c.Name, plain.MaxName), plain.Text(c.Text, plain.MaxChat)
	}
	if h := m.Hello; h != nil {
		h.Name = plain.Name(h.Name)
		ok = ok && len(h.Token) <= 64 && len(h.Process) <= 64 && (h.Claim == nil || h.Claim.Peer < netcode.MaxPeers && validSeat(h.Claim.Seat))
	}
	if w := m.Wish; w != nil {
		w.Name = plain.Name(w.Name)
		ok = ok && validSeat(w.Seat) && w.Squad.Validate() == nil
	}
	if s := m.Start; s != nil {
		ok = ok && len(s.Key) == 32 && len(s.Founders) > 0
	}
	if s := m.State; s != nil {
		ok = ok && s.Host < netcode.MaxPeers && len(s.Members) <= netcode.MaxPeers && len(s.STUN) <= maxAddresses && s.Spec.Validate() == nil
		ok = ok && CheckPasscode(s.Passcode) == nil
		for i := range s.Members {
			member := &s.Members[i]
			member.Name = plain.Name(member.Name)
			ok = ok && member.Peer < netcode.MaxPeers && validSeat(member.Seat) && len(member.Addresses) <= maxAddresses
		}
	}
	if !ok {
		return errRange
	}
	return nil
}
