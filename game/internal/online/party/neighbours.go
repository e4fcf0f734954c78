package party

import (
	"slices"

	"wilco/game/internal/online/lobby"
)

// usesChannel reports whether a member is reached by a data channel, and not by plain UDP.
func (p *Party) usesChannel(m lobby.Member) bool {
	return p.onServer() || p.state.Self.NeedsChannel() || m.NeedsChannel()
}

// neighbours returns those to whom this party should keep a channel, who are all at its table. Players have
// theirs before a match begins, so that it begins direct. Spectators have nothing to say to each other.
func (p *Party) neighbours() (all []Neighbour) {
	self := p.state.Self
	involved := func(m lobby.Member) bool { return m.Seated() || m.HasPart() }
	if !involved(self) {
		return nil
	}
	for _, m := range p.state.Lobby.Members {
		bothWatch := !m.Seated() && !self.Seated()
		useful := m.ID != self.ID && m.Table == self.Table && involved(m) && !bothWatch
		if !useful || !p.usesChannel(m) {
			continue
		}
		// A browser calls a desktop. Of two of a kind, the higher calls.
		calls := self.Browser
		if self.Browser == m.Browser {
			calls = self.ID > m.ID
		}
		all = append(all, Neighbour{ID: m.ID, Offers: calls && !m.Away && p.state.Connected})
	}
	return all
}

// connect says who the neighbours are, if that has changed.
func (p *Party) connect() {
	next := Connect{Neighbours: p.neighbours(), ICE: p.ice, Served: p.onServer()}
	if !p.onServer() {
		for _, url := range p.state.Lobby.Settings.STUN {
			next.ICE = append(next.ICE, lobby.ICEServer{URL: url})
		}
	}
	if !slices.Equal(next.Neighbours, p.connected.Neighbours) || !slices.Equal(next.ICE, p.connected.ICE) {
		p.connected = next
		p.do(next)
	}
}

func (e Posted) apply(p *Party) { p.post(e.Message) }
