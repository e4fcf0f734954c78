package match

import "wilco/netcode"

// A Permit is what the room lets another peer do.
type Permit struct {
	netcode.Permit
	// Muted is set while the organiser wants none of the peer's chat and pings to be heard.
	Muted bool
}

// Permits are those of every peer that may take part in a match. Nobody may change the map.
type Permits map[netcode.Peer]Permit

// SetPermits replaces Config.Permits. A peer that has lost its permit is no longer heard.
func (p *Peer) SetPermits(permits Permits) {
	p.config.Permits = permits
	for peer := range netcode.Peer(netcode.MaxPeers) {
		if permit, ok := permits[peer]; ok {
			p.session.Permit(peer, permit.Permit)
		} else {
			p.session.Revoke(peer)
		}
	}
}
