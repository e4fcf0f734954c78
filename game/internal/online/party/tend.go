package party

import (
	"maps"
	"net/netip"
	"slices"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/netcode"
)

// tendLobby tells the match where the lobby is, and the lobby who is in the match.
func (p *Party) tendLobby(r *roll) {
	self, room := r.status.Self, p.room()
	p.mutex.Lock()
	p.state.Self.Incarnation = self.Incarnation
	if r.status.Playing {
		p.state.Self.Seat = int(self.Seat)
	}
	state := p.state
	p.mutex.Unlock()

	card := match.Card{Name: state.Self.Name, Addresses: slices.DeleteFunc(slices.Clone(state.Self.Addresses), isLoopback)}
	if room != nil {
		card.Lobby = p.lobbyPort()
		room.Follow(r.players)
	}
	if old := r.cards[self.Peer]; old.Lobby != card.Lobby || len(card.Addresses) > 0 && !slices.Equal(old.Addresses, card.Addresses) {
		r.match.Use(func(peer *match.Peer) { peer.SetCard(card) })
	}

	// The lobby follows the match: it is where the lowest player that has one open says.
	i := slices.IndexFunc(r.players, func(c netcode.Contact) bool { return r.cards[c.Peer].Lobby != 0 && c.Quiet < presentWithin })
	hostPlays := slices.ContainsFunc(r.players, func(c netcode.Contact) bool { return c.Peer == state.Lobby.Host })
	switch {
	case inBrowser && !state.Connected && i >= 0:
		p.showNewHost(r.cards[r.players[i].Peer])
	case inBrowser || !r.status.Playing || r.status.Finished:
	case room != nil && i >= 0 && r.players[i].Peer < self.Peer && p.hostingFor() > 2*presentWithin:
		p.closeLobby()
	case room == nil && state.Connected && !hostPlays && slices.ContainsFunc(p.founders(), func(f netcode.Player) bool { return f.Peer == state.Lobby.Host }):
		p.hangUp() // the host was cut, and TCP has not noticed
	}
}

func (p *Party) founders() []netcode.Player {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.current.start.Founders
}

func (p *Party) showNewHost(card match.Card) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(card.Addresses) > 0 {
		p.state.URLs = []string{urlOf(netip.AddrPortFrom(card.Addresses[0].Addr(), card.Lobby))}
	}
}

func isLoopback(address netip.AddrPort) bool { return address.Addr().IsLoopback() }

// lobbyPort is the TCP port of the lobby that this peer has open, or is in.
func (p *Party) lobbyPort() uint16 {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.hosting != nil {
		return p.hosting.port()
	}
	return p.trail.last.Port()
}

const tendInterval = 100 * time.Millisecond

// A roll is who is in the running match.
type roll struct {
	match    *match.Match
	status   netcode.Status
	players  []netcode.Contact
	cards    map[netcode.Peer]match.Card
	watching bool
}

// roll returns nil if no match is running.
func (p *Party) roll() *roll {
	p.mutex.Lock()
	r := &roll{match: p.current.match}
	p.mutex.Unlock()
	if r.match == nil {
		return nil
	}
	r.match.Use(func(peer *match.Peer) {
		r.status, r.players, r.cards, r.watching = *peer.Status(), slices.Clone(peer.Players()), maps.Clone(peer.Cards()), peer.Watching()
	})
	return r
}

// tend keeps the lobby, the mesh and the ticket in step with the match.
func (p *Party) tend() {
	for sleep(p.ctx, tendInterval) {
		p.mesh.callPeers()
		p.announce()
		r := p.roll()
		if r == nil {
			continue
		}
		if p.State().Stage == Joining && r.status.InTouch {
			p.enterMatch()
		}
		for peer, card := range r.cards {
			p.mesh.suggest(peer, card.Addresses)
		}
		p.tendLobby(r)
		select {
		case <-r.match.Done():
			p.retire(r.match)
		default:
			p.saveTicket(r)
		}
	}
}

// retire lets go of a match that is done, unless another has already taken its place.
func (p *Party) retire(done *match.Match) {
	p.turn.Lock()
	defer p.turn.Unlock()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if c := &p.current; c.match == done {
		if c.saved != nil {
			c.saved.discard()
		}
		c.match, c.saved = nil, nil
		p.state.Lobby.Phase = lobby.Gathering
		if p.hosting != nil {
			p.hosting.room.EndMatch()
		}
	}
}
