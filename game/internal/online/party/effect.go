package party

import (
	"net/netip"
	"time"

	"wilco/game/internal/online/beacon"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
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
		Link     lobby.Link // Link is set if the room is on a server.
		Patience time.Duration
		Tag      uint32 // Tag names the evening, which lets a page call a room that did not serve it.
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
	// Connect says to whom to keep data channels.
	Connect struct {
		Neighbours []Neighbour
		ICE        []lobby.ICEServer
		Served     bool // Served is set if the room is on a server.
	}
	// Deliver is what another member has Posted. Followed is the run of a FollowMatch that it is for, or 0.
	Deliver struct {
		Message  lobby.Message
		Followed int
	}
)

// On the matches.
type (
	// StartMatch starts a match, and takes the network from the last.
	StartMatch struct {
		Run    int
		Match  lobby.MatchID
		Config match.Config // Config has only Recruit set among its Options.
		// Contacts are the other peers, so that the first packets have somewhere to go.
		Contacts []Contact
	}
	// FollowMatch watches the match of another table, beside this party's own. Its datagrams go by way of the room.
	FollowMatch StartMatch
	// Unfollow ends a FollowMatch. One that is finished is left to show its end.
	Unfollow struct{ Run int }
	// Introduce says who the other peers of a run are now.
	Introduce struct {
		Run      int
		Contacts []Contact
	}
	// Sit makes a spectator ask for a seat.
	Sit struct{ Seat tick.Seat }
	// Hold passes on the organiser's word about pausing.
	Hold struct{ Hold match.Hold }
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
	Permit    match.Permit
	ByChannel bool // ByChannel is set unless plain UDP reaches the peer.
	Addresses lobby.Addresses
}

// A Neighbour is the other end of a data channel.
type Neighbour struct {
	ID     lobby.ID
	Offers bool // Offers is set if this party is to offer the channel now.
}

func (Connect) isEffect()     {}
func (Dial) isEffect()        {}
func (Send) isEffect()        {}
func (HangUp) isEffect()      {}
func (Listen) isEffect()      {}
func (Probe) isEffect()       {}
func (Announce) isEffect()    {}
func (StartMatch) isEffect()  {}
func (FollowMatch) isEffect() {}
func (Unfollow) isEffect()    {}
func (Introduce) isEffect()   {}
func (Deliver) isEffect()     {}
func (Hold) isEffect()        {}
func (Sit) isEffect()         {}
func (LeaveMatch) isEffect()  {}
func (Save) isEffect()        {}
func (Forget) isEffect()      {}
