package party

import (
	"cmp"
	"errors"
	"net/netip"
	"slices"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/netcode"
)

const (
	// heirPatience is how long an heir has to open the lobby before the next one may.
	heirPatience = 3 * time.Second
	// presentWithin is how lately a player must have made progress to be taken for alive.
	presentWithin = 3 * time.Second
)

var errHostGone = errors.New("the host has left: scan the code on the new host's screen")

// A trail is where the lobby has been.
type trail struct {
	origin, last netip.AddrPort
	address      string // what a browser dialled
}

func (t *trail) arrive(at netip.AddrPort) {
	t.last = at
	if !t.origin.IsValid() {
		t.origin = at
	}
}

// stayInTouch finds the lobby again whenever the connection to it ends, and
// opens it here when this is the lowest desktop peer left.
func (p *Party) stayInTouch(lost error) {
	for failures := 0; p.ctx.Err() == nil; failures++ {
		if errors.As(lost, new(refusal)) && p.roll() == nil {
			p.fail(lost)
			return
		}
		conn, route, err := p.relocate()
		lost = err
		if err == nil {
			var welcomed bool
			welcomed, lost = p.converse(conn, route)
			if welcomed {
				failures = 0
			}
		}
		sleep(p.ctx, retryInterval<<min(failures, 4))
	}
}

// relocate tries the host that was, and then each heir in turn.
func (p *Party) relocate() (lobby.Conn, lobby.Route, error) {
	p.mutex.Lock()
	state, trail := p.state, p.trail
	p.mutex.Unlock()
	if room := p.room(); room != nil {
		return room.Connect(), lobby.Route{}, nil
	}
	if inBrowser {
		conn, route, err := lobby.Dial(p.ctx, trail.address, heirPatience)
		if err != nil && state.Stage == InLobby {
			err = refusal{errHostGone}
		}
		return conn, route, err
	}
	p.yieldToAgreement()
	roll := p.roll()
	if roll != nil && (!roll.status.Playing && !roll.watching || roll.status.Stalled) {
		return nil, lobby.Route{}, errors.New("it is this peer that is cut off")
	}
	for _, heir := range p.heirs(&state, trail, roll) {
		if heir.peer == state.Self.Peer {
			if err := p.reopen(); err != nil {
				return nil, lobby.Route{}, refusal{err}
			}
			return p.relocate()
		}
		for deadline := time.Now().Add(heir.patience); ; {
			conn, route, err := lobby.Dial(p.ctx, heir.address.String(), 2*heirPatience+state.lag())
			if err == nil {
				return conn, route, nil
			}
			if heir.open && !isRefused(err) {
				return nil, lobby.Route{}, err // it has the lobby, and is only out of reach
			}
			if !time.Now().Before(deadline) || !sleep(p.ctx, retryInterval) {
				break
			}
		}
	}
	return nil, lobby.Route{}, refusal{errors.New("the host has left")}
}

// yieldToAgreement waits, on a slow link, until the match has cut a host that
// died. Its votes must not queue behind five new connections.
func (p *Party) yieldToAgreement() {
	const quiet = 2 * time.Second
	some := func(test func(netcode.Contact) bool) bool {
		r := p.roll()
		return r != nil && slices.ContainsFunc(r.players, test)
	}
	if some(isSlow) {
		for sleep(p.ctx, quiet+retryInterval) && some(func(c netcode.Contact) bool { return c.Quiet > quiet }) {
		}
	}
}

func isSlow(c netcode.Contact) bool { return c.RoundTrip > 300*time.Millisecond }

// An heir is a peer that has the lobby, or may open it.
type heir struct {
	peer     netcode.Peer
	address  netip.AddrPort
	open     bool // it is playing, and says that it has
	patience time.Duration
}

// heirs lists first those who may have the lobby already, then those who may open it.
func (p *Party) heirs(state *State, trail trail, roll *roll) []heir {
	var having, able []heir
	port := cmp.Or(trail.last.Port(), lobby.DefaultPort)
	consider := func(peer netcode.Peer, addresses []netip.AddrPort, lobbyPort uint16) {
		h := heir{peer: peer, patience: heirPatience + state.lag()}
		if len(addresses) > 0 {
			h.address = netip.AddrPortFrom(addresses[0].Addr(), cmp.Or(lobbyPort, port))
		}
		switch {
		case peer == state.Self.Peer:
			able = append(able, h)
		case len(addresses) == 0:
		case lobbyPort != 0:
			having = append(having, heir{peer: peer, address: h.address, open: roll != nil})
		default:
			able = append(able, h)
		}
	}
	if roll != nil {
		for _, player := range roll.players {
			if !player.Guest && player.Quiet < presentWithin {
				consider(player.Peer, p.mesh.socket.addresses(player.Peer), roll.cards[player.Peer].Lobby)
			}
		}
		return slices.Concat(having, able)
	}
	having = []heir{{peer: netcode.MaxPeers, address: trail.last}} // the host that was
	for _, m := range state.Lobby.Members {
		if m.Peer != state.Lobby.Host && !m.Browser && !m.Away || m.Peer == state.Self.Peer {
			consider(m.Peer, m.Addresses, 0)
		}
	}
	return slices.Concat(having, able)
}

// lag allows for a slow link.
func (s *State) lag() time.Duration { return 2 * time.Duration(s.Self.Ping) * time.Millisecond }
