package hall

import (
	"time"

	"wilco/game/internal/online/quota"
)

// Limits are those that a server's keeper may change.
type Limits struct {
	Rooms, RoomsPerAddress             int
	Connections, ConnectionsPerAddress int
	// RelayRate is the bytes a second that are relayed for all rooms together.
	RelayRate int
	// Idle is how long a room stays open in which nobody presses or says anything.
	Idle time.Duration
}

// DefaultLimits suit a small server. One address may be a whole venue.
func DefaultLimits() Limits {
	return Limits{Rooms: 2000, RoomsPerAddress: 20, Connections: 12_000, ConnectionsPerAddress: 512, RelayRate: 10_000_000, Idle: 2 * time.Hour}
}

func (l Limits) relay() quota.Quota {
	return quota.PerSecond(l.RelayRate, relayBurstSeconds*l.RelayRate)
}

var (
	connectionsOfOne = quota.PerSecond(100, 1000)
	guessesOfOne     = quota.Quota{Burst: 20, Interval: 3 * time.Second}
	openingsOfOne    = quota.Quota{Burst: 40, Interval: 3 * time.Second}
	relayOfRoom      = quota.PerSecond(roomRelayRate, relayBurstSeconds*roomRelayRate)
)

const (
	// roomRelayRate, in bytes a second, carries six players and 34 spectators who have no other way.
	roomRelayRate = 200_000
	// tableRelayRate is added for each further table of a round. It carries six more players, and the big screens.
	tableRelayRate    = 40_000
	relayBurstSeconds = 10
	// relayOverhead is what TCP and a WebSocket add to a datagram.
	relayOverhead = 64

	helloWithin = 30 * time.Second
	// provisionalFor is how long a room that was opened again waits for its opener's copy.
	provisionalFor = 2 * time.Minute
	// openerReturnsWithin is how long an opener who is there takes to find that the server is back.
	openerReturnsWithin = 10 * time.Second
	warnEvery           = time.Minute
	sweepEvery          = time.Second
)
