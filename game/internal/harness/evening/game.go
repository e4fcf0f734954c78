package evening

import (
	"slices"
	"strconv"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/netcode"
	"wilco/netcode/tick"
)

// These are the real mesh's, and its data channels'.
const (
	trustChannelFor = 1500 * time.Millisecond
	channelFailsIn  = 20 * time.Second
	callAgain       = 4 * time.Second
	maxInbox        = 512
)

// A game is one process's peer of a match, and a stand-in for its mesh.
type game struct {
	process  *process
	number   int // of its run
	key      [32]byte
	peer     *match.Peer
	progress match.Progress
	done     bool
	routes   [netcode.MaxPeers]route
	relayed  [][]byte

	// For the laws.
	branch      int
	incarnation uint16
	confirmed   tick.Frame
	confirmedAt time.Duration
}

type route struct {
	party.Contact
	proven          *process // from which its newest datagram came
	channel         *game
	heardAt, callAt time.Duration
}

type datagram struct {
	at        time.Duration
	from      *process
	byChannel bool
	bytes     []byte
}

func (p *process) startGame(e party.StartMatch) {
	config := e.Config
	config.Unrecorded, config.Unattended = true, p.config.Unattended
	config.Idle = [sim.Seats]bool{true, true, true, true, true, true} // people give the orders
	peer, err := match.NewPeer(config)
	if err != nil {
		panic(err)
	}
	p.inbox = nil
	p.games = append(p.games, &game{process: p, number: e.Run, key: config.Key, peer: peer, confirmedAt: p.run.now})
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
	p.run.audit(g)
	g.call()
	if g.done = g.peer.Done(); g.done {
		p.tell(party.Stopped{Run: g.number})
	}
}

func (g *game) carryOut(effect party.Effect) {
	switch e := effect.(type) {
	case party.Introduce:
		for _, c := range e.Contacts {
			r := &g.routes[c.Peer]
			if c.ID != r.ID || c.Incarnation >= r.Incarnation+lobby.IncarnationStep {
				r.channel, r.callAt = nil, 0
			}
			r.Contact = c
		}
		g.peer.SetNames(party.NamesOf(e.Contacts))
	case party.Deliver:
		g.take(e)
	case party.Sit:
		g.peer.Play(e.Seat)
	case party.Hold:
		g.peer.Hold(e.On)
	case party.LeaveMatch:
		g.peer.Session().Leave()
	}
}

func (g *game) post(to netcode.Peer, message lobby.Message) {
	g.process.tell(party.Posted{Run: g.number, To: to, Message: message})
}

func (g *game) hasChannels() bool { return !g.process.machine.arrival.has("relayed") }

// call offers data channels. An offer and its answer say only whose they are.
func (g *game) call() {
	now := g.process.run.now
	if !g.process.machine.isPhone() || !g.hasChannels() || now%lobby.TickInterval != 0 {
		return
	}
	for i := range g.routes {
		r := &g.routes[i]
		if failed := r.channel == nil || now-r.heardAt > channelFailsIn; r.Call && failed && now >= r.callAt {
			r.channel, r.callAt = nil, now+callAgain
			g.post(r.Peer, lobby.Message{Offer: strconv.Itoa(g.process.machine.number)})
		}
	}
}

func (g *game) take(e party.Deliver) {
	if e.Message.Relay != nil {
		g.relayed = append(g.relayed, e.Message.Relay)
		return
	}
	number, _ := strconv.Atoi(e.Message.Offer + e.Message.Answer)
	other := g.process.run.machine(number).process
	if other == nil || !g.hasChannels() {
		return
	}
	g.routes[e.From].channel, g.routes[e.From].heardAt = other.game(), g.process.run.now
	if e.Message.Offer != "" {
		g.post(e.From, lobby.Message{Answer: strconv.Itoa(g.process.machine.number)})
	}
}

// Send implements [netcode.Transport].
func (g *game) Send(to netcode.Peer, bytes []byte) {
	p, r := g.process, &g.routes[to]
	if g != p.game() {
		return
	}
	if p.machine.isPhone() || r.Browser {
		if r.channel != nil && r.channel == r.channel.process.game() {
			p.launch(r.channel.process, bytes, true)
		}
		if r.channel == nil || p.run.now-r.heardAt > trustChannelFor {
			g.post(to, lobby.Message{Relay: slices.Clone(bytes)})
		}
		return
	}
	p.launch(r.proven, bytes, false)
	if suggested := p.run.processAt(r.Addresses.Seen); suggested != r.proven {
		p.launch(suggested, bytes, false)
	}
}

func (p *process) launch(to *process, bytes []byte, byChannel bool) {
	r := p.run
	if to != nil && to.isAlive() && r.reaches(p.machine, to.machine) && len(to.inbox) < maxInbox && !r.loses() {
		to.inbox = append(to.inbox, datagram{r.now + r.delay(), p, byChannel, slices.Clone(bytes)})
	}
}

// Drain implements [netcode.Transport].
func (g *game) Drain(receive netcode.Receiver) {
	p := g.process
	if g != p.game() {
		return
	}
	p.inbox = slices.DeleteFunc(p.inbox, func(d datagram) bool {
		if d.at > p.run.now {
			return false
		}
		if from, newest := receive(d.bytes); newest && d.byChannel {
			g.routes[from].heardAt = p.run.now
		} else if newest {
			g.routes[from].proven = d.from
		}
		return true
	})
	for _, bytes := range g.relayed {
		receive(bytes)
	}
	g.relayed = nil
}
