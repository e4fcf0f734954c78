package evening

import (
	"slices"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/netcode"
	"wilco/netcode/tick"
)

const maxInbox = 512

// A game is one process's peer of a match, and a stand-in for its mesh.
type game struct {
	process  *process
	number   int
	match    lobby.MatchID
	peer     *match.Peer
	progress match.Progress
	done     bool
	routes   [netcode.MaxPeers]route
	// A game that is followed has its own datagrams, which all come by way of the room.
	isFollowed bool
	relayed    [][]byte

	// For the laws.
	branch      int
	incarnation uint16
	confirmed   tick.Frame
	// movedAt is when it was started, stopped waiting for its founders, crossed to a branch, or last confirmed a frame.
	movedAt time.Duration
	started bool
	// endedAt is when its member heard that the room has finished it, or 0.
	endedAt time.Duration
}

type route struct {
	party.Contact
	proven *process // proven is the one from which its newest datagram came.
}

type datagram struct {
	at        time.Duration
	from      *process
	byChannel bool
	bytes     []byte
}

func (p *process) newGame(e party.StartMatch) *game {
	config := e.Config
	config.Unrecorded, config.Unattended = true, p.config.Unattended
	config.Idle = [sim.Seats]bool{true, true, true, true, true, true} // People give the orders.
	peer, err := match.NewPeer(config)
	if err != nil {
		panic(err)
	}
	g := &game{process: p, number: e.Run, match: e.Match, peer: peer, movedAt: p.run.now}
	g.carryOut(party.Introduce{Contacts: e.Contacts})
	return g
}

func (p *process) startGame(e party.StartMatch) {
	p.inbox, p.relayed, p.games = nil, nil, append(p.games, p.newGame(e))
}

func (p *process) followGame(e party.FollowMatch) {
	g := p.newGame(party.StartMatch(e))
	g.isFollowed, p.followed = true, append(p.followed, g)
}

// gameOf returns the game of a run: one that is followed, or else the process's own.
func (p *process) gameOf(run int) *game {
	if i := slices.IndexFunc(p.followed, func(g *game) bool { return g.number == run }); i >= 0 {
		return p.followed[i]
	}
	return p.game()
}

func (g *game) pump() {
	if g.done {
		return
	}
	p := g.process
	g.peer.Pump(p.machine.clock, g)
	if !g.progress.Finished {
		if progress := g.peer.Progress(); progress != g.progress {
			g.progress = progress
			p.tell(party.Progressed{Run: g.number, Progress: progress})
		}
	}
	if room := p.party.State().Lobby; g.endedAt == 0 && room.Table(room.TableOf(g.match)).Ending == lobby.Finished {
		g.endedAt = p.run.now
	}
	p.run.audit(g)
	if g.done = g.peer.Done(); g.done {
		p.tell(party.Stopped{Run: g.number})
	}
}

func (g *game) carryOut(effect party.Effect) {
	switch e := effect.(type) {
	case party.Introduce:
		for _, c := range e.Contacts {
			g.routes[c.Peer].Contact = c
		}
		g.peer.SetNames(party.NamesOf(e.Contacts))
		g.peer.SetPermits(party.PermitsOf(e.Contacts))
	case party.Sit:
		g.peer.Play(e.Seat)
	case party.Hold:
		g.peer.Hold(e.Hold)
	case party.LeaveMatch:
		g.peer.Session().Leave()
	}
}

// Send implements [netcode.Transport].
func (g *game) Send(to netcode.Peer, bytes []byte) {
	p, r := g.process, &g.routes[to]
	if g.isFollowed && r.ID != 0 {
		p.tell(party.Posted{Message: lobby.Message{Member: r.ID, Relay: slices.Clone(bytes)}})
	}
	if g != p.game() {
		return
	}
	if r.ByChannel {
		p.sendByLink(r.ID, bytes)
		return
	}
	p.launch(r.proven, bytes, false)
	if suggested := p.run.processAt(r.Addresses.Seen); suggested != r.proven {
		p.launch(suggested, bytes, false)
	}
}

func (p *process) launch(to *process, bytes []byte, byChannel bool) {
	r := p.run
	if p.reaches(to) && p.hasChannels() && to.hasChannels() && len(to.inbox) < maxInbox && !r.loses() {
		to.inbox = append(to.inbox, datagram{r.now + r.delay(), p, byChannel, slices.Clone(bytes)})
	}
}

// Drain implements [netcode.Transport].
func (g *game) Drain(receive netcode.Receiver) {
	p := g.process
	for _, bytes := range g.relayed {
		receive(bytes)
	}
	if g.relayed = nil; g != p.game() {
		return
	}
	p.inbox = slices.DeleteFunc(p.inbox, func(d datagram) bool {
		if d.at > p.run.now {
			return false
		}
		if from, newest := receive(d.bytes); newest && !d.byChannel {
			g.routes[from].proven = d.from
		}
		return true
	})
	for _, bytes := range p.relayed {
		receive(bytes)
	}
	p.relayed = nil
}
