package netcode

import (
	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

// A Permit lets one peer talk to a session whose [Config.Private] is set.
type Permit struct {
	// Key encrypts the packets between the two peers. Both must have the same, and
	// nobody else may have it. Make another for each match.
	Key [32]byte
	// Watch lets the peer be sent the match, and nothing more: it is given no seat, and
	// what it says of the match is ignored. A player is not affected until it is cut.
	Watch bool
	// Seat is the one that the peer is given if it asks for any, and if that one is free.
	Seat tick.Seat
}

// Permit introduces a peer to a private session, or changes what the peer may do.
func (s *Session) Permit(peer Peer, permit Permit) {
	s.Introduce(peer)
	if peer >= MaxPeers || s.linkTo[peer] == nil || !s.config.Private {
		return
	}
	l := s.linkTo[peer]
	if l.seal == nil || l.permit.Key != permit.Key {
		l.seal = wire.NewEncrypter(permit.Key)
	}
	l.permit = permit
}

// Revoke stops all talk between a private session and a peer. A player whose
// permit the others revoke is dropped, as one who has fallen silent is.
func (s *Session) Revoke(peer Peer) {
	if peer < MaxPeers && s.linkTo[peer] != nil && s.config.Private {
		s.linkTo[peer].seal = nil
	}
}

// sealOf returns the seal of the link to a peer, or nil if that peer has no permit.
func (s *Session) sealOf(peer Peer) wire.Seal {
	switch l := s.linkTo[peer]; {
	case !s.config.Private:
		return s.signer
	case l != nil:
		return l.seal
	}
	return nil
}

// restrict removes from a packet whatever its sender has no permit to say.
func (s *Session) restrict(l *link, p *wire.Packet) {
	if !s.config.Private {
		return
	}
	onlyWatches := l.permit.Watch && s.roster.placeOf(l.peer) < 0
	for i := range p.Syncs {
		sync := &p.Syncs[i]
		sync.Seat = l.permit.Seat
		sync.Asks = sync.Asks && !l.permit.Watch
		if onlyWatches {
			sync.Hears, sync.Confirmed = 0, min(sync.Confirmed, s.progress.confirmed)
		}
	}
	if onlyWatches {
		p.Flags &= wire.Leaving | wire.Finished
		p.Runs, p.Votes, p.Decisions, p.Notes = p.Runs[:0], p.Votes[:0], p.Decisions[:0], p.Notes[:0]
	}
}
