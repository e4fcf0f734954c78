//go:build !js

package party

import (
	"cmp"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"time"

	"wilco/assets/web"
	"wilco/game/internal/online/beacon"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/rules/sim"
)

const (
	announceGathering, announcePlaying = time.Second, 2 * time.Second
	// knockFor is how long a restarted host waits for its old match to answer.
	knockFor, knockSlowlyFor = 2500 * time.Millisecond, 10 * time.Second
)

// hosting is a lobby that this peer has open.
type hosting struct {
	room               *lobby.Room
	server             *lobby.Server
	id                 uint32
	opened, announceAt time.Time
}

func (h *hosting) port() uint16 { return h.server.Address().Port() }

// Host opens a lobby.
func Host(settings lobby.Settings, options Options) (*Party, error) {
	if err := settings.Spec.Validate(); err != nil {
		return nil, err
	}
	options.Listen = cmp.Or(options.Listen, ":"+strconv.Itoa(lobby.DefaultPort))
	listener, err := lobby.Listen(options.Listen)
	if err != nil {
		return nil, listenError(options.Listen, err)
	}
	host, _, _ := net.SplitHostPort(options.Listen)
	options.Listen = net.JoinHostPort(host, strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
	settings.Passcode = options.Passcode
	t := loadTicket()
	if t != nil && (!options.Resume || t.Cards[t.Start.Self.Peer].Lobby == 0) {
		t = nil
	}
	p, err := open(options, t)
	if err != nil {
		listener.Close()
		return nil, err
	}
	deadline := time.Now().Add(knockFor)
	if t != nil && t.Slow {
		deadline = time.Now().Add(knockSlowlyFor)
	}
	p.spawn(p.tend)
	p.spawn(func() {
		for p.roll() != nil && p.State().Stage == Joining && time.Now().Before(deadline) && p.ctx.Err() == nil {
			sleep(p.ctx, tendInterval/2)
		}
		if p.State().Stage == InMatch {
			p.inherit(listener)
		} else {
			p.endMatch()
			p.forgetPlace()
			p.serve(listener, lobby.NewRoom(settings, p.mesh.socket.port()))
		}
		p.stayInTouch(nil)
	})
	return p, nil
}

// forgetPlace drops what a ticket said, once its match has proved to be gone.
func (p *Party) forgetPlace() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.state, p.current, p.trail = State{}, current{}, trail{}
}

// reopen takes over the lobby of a host that has gone, on the same port if that is free.
func (p *Party) reopen() error {
	host, _, _ := net.SplitHostPort(p.options.Listen)
	listener, err := lobby.Listen(net.JoinHostPort(host, strconv.Itoa(int(cmp.Or(p.lobbyPort(), lobby.DefaultPort)))))
	if err != nil {
		if listener, err = lobby.Listen(net.JoinHostPort(host, "0")); err != nil {
			return listenError(host, err)
		}
	}
	p.inherit(listener)
	p.addChat(lobby.Line{Text: "The host has left. You are the host now"})
	return nil
}

func (p *Party) inherit(listener net.Listener) {
	r := p.roll()
	p.mutex.Lock()
	state, start, self := p.state.Lobby, p.current.start, p.state.Self.Peer
	settings := lobby.Settings{Level: p.state.Level, Spec: state.Spec, STUN: state.STUN, Passcode: p.options.Passcode}
	p.mutex.Unlock()

	state.Members, state.Phase = slices.Clone(state.Members), lobby.Gathering
	if r != nil {
		// The match knows better than the last word of the old lobby, or a ticket.
		state.Phase = lobby.Playing
		for _, player := range r.players {
			if _, known := state.Member(player.Peer); !known {
				state.Members = append(state.Members, lobby.Member{
					Peer: player.Peer, Incarnation: player.Incarnation, Seat: int(player.Seat), Browser: player.Guest,
					Name: r.cards[player.Peer].Name, Squad: sim.DefaultSquad(), Addresses: p.mesh.socket.addresses(player.Peer),
				})
			}
		}
	} else if state.Host != self {
		state.Members = slices.DeleteFunc(state.Members, func(m lobby.Member) bool { return m.Peer == state.Host })
	}
	room := lobby.NewRoom(settings, p.mesh.socket.port())
	room.Inherit(state, start, self)
	p.serve(listener, room)
}

func (p *Party) serve(listener net.Listener, room *lobby.Room) {
	p.mesh.socket.udp.SetAside(room.TakeProbe)
	h := &hosting{room: room, server: lobby.Serve(listener, room, web.Handler()), id: rand.Uint32(), opened: time.Now()}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.hosting, p.state.Hosting, p.state.URLs = h, true, urlsOf(h.server.Address())
}

func urlsOf(bound netip.AddrPort) (urls []string) {
	if !bound.Addr().IsUnspecified() {
		return []string{urlOf(bound)}
	}
	for _, address := range beacon.Addresses() {
		if !address.IsLoopback() || urls == nil {
			urls = append(urls, urlOf(netip.AddrPortFrom(address, bound.Port())))
		}
	}
	return urls
}

func (p *Party) room() *lobby.Room {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.hosting == nil {
		return nil
	}
	return p.hosting.room
}

func (p *Party) hostingFor() time.Duration {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.hosting == nil {
		return 0
	}
	return time.Since(p.hosting.opened)
}

// announce tells the LAN of the lobby, when it is time to.
func (p *Party) announce() {
	p.mutex.Lock()
	h, state, origin := p.hosting, p.state, p.trail.origin
	p.mutex.Unlock()
	if h == nil || !state.Connected || time.Now().Before(h.announceAt) {
		return
	}
	game := beacon.Game{
		ID: h.id, Address: h.server.Address(), Origin: origin.Addr(), Host: state.Self.Name, Level: state.Level.Name,
		Players: state.Lobby.Players(), Running: state.Lobby.Phase == lobby.Playing, Locked: state.Lobby.Passcode != "",
	}
	beacon.Announce(game)
	h.announceAt = time.Now().Add(announceGathering)
	if game.Running {
		h.announceAt = time.Now().Add(announcePlaying)
		return
	}
	urls := urlsOf(h.server.Address()) // the host may have joined another Wi-Fi
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.state.URLs = urls
}

func (p *Party) closeLobby() {
	p.mutex.Lock()
	h := p.hosting
	p.hosting, p.state.Hosting = nil, false
	p.mutex.Unlock()
	if h != nil {
		h.server.Close()
		h.room.Close()
	}
}
