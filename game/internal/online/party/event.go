package party

import (
	"net/netip"
	"time"

	"wilco/game/internal/online/beacon"
	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/user/phrase"
)

// An Event is something that happens to a party.
type Event interface{ apply(*Party) }

// What the player does.
type (
	// Ask sends the room a wish, a line of chat, a cheer, a change or a control.
	Ask struct{ Message lobby.Message }
	// Rematch goes back to the lobby from a match that is over, ready for the next.
	Rematch struct{}
	// Leave says goodbye. The party is then Done.
	Leave struct{}
)

// What the network does. A party numbers the connections that it dials from -1
// down. Those that it accepts must be numbered from 1 up.
type (
	// Tick should come every lobby.TickInterval.
	Tick struct{}
	// Connected answers Dial.
	Connected struct {
		Conn  lobby.Conn
		Route Route
	}
	// Unreachable answers Dial.
	Unreachable struct {
		Conn  lobby.Conn
		Cause error
	}
	// Opened is a connection that was accepted.
	Opened lobby.Opened
	// Received is a message on any connection.
	Received lobby.Received
	// HungUp is the end of any connection.
	HungUp lobby.HungUp
	// Probed is a datagram for the room.
	Probed lobby.Probed
	// Listening answers Listen, and comes again if the machine's addresses change.
	Listening struct {
		Port uint16
		URLs []string
	}
	// Posted is an offer, an answer or a datagram for another member, to go by way of the room.
	Posted struct{ Message lobby.Message }
	// News is a line for this member alone, from whatever runs the party.
	News struct{ Phrase phrase.Phrase }
	// Sighted is an announcement on the LAN.
	Sighted struct{ Game beacon.Game }
)

// A Route is the two ends of a connection. A browser knows only the key.
type Route struct {
	// Key is the one that the room's end has proved in the handshake.
	Key           identity.Key
	Local, Remote netip.AddrPort
	RoundTrip     time.Duration
}

// What a match does. Run is that of the StartMatch or FollowMatch which began it.
type (
	// Progressed comes whenever its progress changes.
	Progressed struct {
		Run      int
		Progress match.Progress
	}
	// Stopped is its last event.
	Stopped struct{ Run int }
)
