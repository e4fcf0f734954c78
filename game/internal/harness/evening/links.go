package evening

import (
	"slices"
	"strconv"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
)

// These are the real mesh's, and its data channels'.
const (
	trustChannelFor = 2 * time.Second
	channelFailsIn  = 20 * time.Second
	callAgain       = 6 * time.Second
)

// A link stands in for a data channel. An offer and its answer say only whose they are.
type link struct {
	party.Neighbour
	other                      *process // other is nil until there is a channel.
	heardAt, callAt, waitUntil time.Duration
}

// hasChannels is false of a machine whose network lets no UDP through.
func (p *process) hasChannels() bool { return !p.machine.arrival.has("relayed") }

func (p *process) link(id lobby.ID) *link {
	if i := slices.IndexFunc(p.links, func(k *link) bool { return k.ID == id }); i >= 0 {
		return p.links[i]
	}
	return nil
}

func (p *process) connect(c party.Connect) {
	for _, k := range p.links {
		k.Offers = k.Offers && slices.Contains(c.Neighbours, k.Neighbour)
	}
	for _, n := range c.Neighbours {
		if p.link(n.ID) == nil {
			p.links = append(p.links, &link{Neighbour: n})
			if c.Served {
				p.link(n.ID).waitUntil = p.run.now + lobby.FirstTry
			}
		}
		p.link(n.ID).Offers = n.Offers
	}
}

// tendLinks has heartbeats arrive where they can, and offers channels where they have stopped.
func (p *process) tendLinks() {
	now := p.run.now
	for _, k := range p.links {
		if p.reaches(k.other) && k.other.machine.power == awake {
			k.heardAt, k.waitUntil = now, 0
		}
		failed := k.other == nil || now-k.heardAt > channelFailsIn
		ourTurn := k.Offers && now >= k.callAt
		if failed && ourTurn && p.hasChannels() {
			k.other, k.callAt = nil, now+callAgain
			p.tell(party.Posted{Message: lobby.Message{Member: k.ID, Offer: strconv.Itoa(p.machine.number)}})
		}
	}
}

func (p *process) deliver(m lobby.Message) {
	k := p.link(m.Member)
	if m.Relay != nil && len(p.relayed) < maxInbox {
		p.relayed = append(p.relayed, m.Relay)
	}
	if m.Relay != nil || k == nil || !p.hasChannels() {
		return
	}
	number, _ := strconv.Atoi(m.Offer + m.Answer)
	k.other = p.run.machine(number).process
	if m.Offer != "" {
		p.tell(party.Posted{Message: lobby.Message{Member: k.ID, Answer: strconv.Itoa(p.machine.number)}})
	}
}

func (p *process) sendByLink(to lobby.ID, bytes []byte) {
	if k := p.link(to); k != nil {
		p.launch(k.other, bytes, true)
		trusted := k.other != nil && p.run.now-k.heardAt <= trustChannelFor
		if trusted || p.run.now < k.waitUntil {
			return
		}
	}
	p.tell(party.Posted{Message: lobby.Message{Member: to, Relay: slices.Clone(bytes)}})
}
