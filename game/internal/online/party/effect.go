package party

import (
	"net/netip"
	"time"

	"wilco/game/internal/online/beacon"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/netcode"
	"wilco/netcode/tick"
)

// An Effect is something that a party wants done. It is one of the types in this file.
type Effect interface{ isEffect() }

// On the network.
type (
	// Dial connects to a room, or gives up if no machine answers within Patience.
	Dial struct {
		Conn     lobby.Conn
		Address  string
		Patience time.Duration
		Tag      uint32 // of the evening, which lets a page call a room that did not serve it
	}
	// Send writes a message, which nobody may change.
	Send struct {
		Conn    lobby.Conn
		Message *lobby.Message
	}
	// HangUp ends a connection, after what was sent on it; or a Dial. No HungUp need follow.
	HangUp struct{ Conn lobby.Conn }
	// Listen accepts connections on the number of the UDP port; and on Port too, if it is free.
	Listen struct{ Port uint16 }
	// Probe sends a datagram from the UDP socket.
	Probe struct {
		To       netip.AddrPort
		Datagram []byte
	}
	// Announce broadcasts a game on the LAN. Its address is the listener's.
	Announce struct{ Game beacon.Game }
)

// On the match.
type (
	// StartMatch starts a match, and takes the network from the last.
	StartMatch struct {
		Run    int
		Config match.Config // of whose Options only Recruit is set
		STUN   []string
	}
	// Introduce says who the other peers are.
	Introduce struct{ Contacts []Contact }
	// Deliver is what a peer has Posted.
	Deliver struct {
		From    netcode.Peer
		Message lobby.Message
	}
	// Sit makes a spectator ask for a seat.
	Sit struct{ Seat tick.Seat }
	// Hold passes on the organiser's word about pausing.
	Hold struct{ On bool }
	// LeaveMatch says goodbye to it.
	LeaveMatch struct{}
)

// On the disk.
type (
	// Save must be done before the effects that follow it.
	Save struct{ Saved Saved }
	// Forget removes what was saved.
	Forget struct{}
)

// A Contact is one peer of a match.
type Contact struct {
	lobby.Part
	ID        lobby.ID
	Name      string
	Browser   bool
	Addresses lobby.Addresses
	// Call means that it is for this peer to offer it a data channel.
	Call bool
}

func (Dial) isEffect()       {}
func (Send) isEffect()       {}
func (HangUp) isEffect()     {}
func (Listen) isEffect()     {}
func (Probe) isEffect()      {}
func (Announce) isEffect()   {}
func (StartMatch) isEffect() {}
func (Introduce) isEffect()  {}
func (Deliver) isEffect()    {}
func (Hold) isEffect()       {}
func (Sit) isEffect()        {}
func (LeaveMatch) isEffect() {}
func (Save) isEffect()       {}
func (Forget) isEffect()     {}
