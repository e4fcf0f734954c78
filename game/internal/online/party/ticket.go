package party

import (
	"encoding/json"
	"math"
	"net/netip"
	"reflect"
	"slices"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/home"
	"wilco/game/internal/user/plain"
	"wilco/levels"
	"wilco/netcode"
)

const (
	ticketFile = "match.json"
	// ticketLife is how long after its last change a ticket is worth trying. No match lasts as long.
	ticketLife = 30 * time.Minute
)

// A ticket is what a restarted player needs to get back into a match without its lobby.
type ticket struct {
	Protocol, Rules int
	Saved           time.Time
	Start           lobby.Start
	Level           []byte
	Cards           map[netcode.Peer]match.Card
	Token, Passcode string
	Port            uint16 // of this peer's UDP socket
	Origin, Lobby   netip.AddrPort
	Slow            bool // some link was

	level *levels.Level
}

// loadTicket returns nil unless there is one that this process may use.
func loadTicket() *ticket {
	data, err := home.Read(ticketFile)
	if err != nil || inBrowser {
		return nil
	}
	t := parseTicket(data)
	// Another Wilco with the same folder may still be playing that seat.
	if t == nil || time.Since(t.Saved).Abs() > ticketLife || portInUse(t.Port) {
		return nil
	}
	return t
}

func parseTicket(data []byte) *ticket {
	t := &ticket{}
	err := json.Unmarshal(data, t)
	if err != nil || t.Protocol != netcode.ProtocolVersion || t.Rules != sim.RulesVersion || len(t.Start.Key) != 32 || len(t.Start.Founders) == 0 {
		return nil
	}
	for peer := range t.Cards {
		if peer >= netcode.MaxPeers {
			return nil
		}
	}
	if t.level, err = levels.Decode(t.Level); err != nil {
		return nil
	}
	return t
}

// Rejoinable returns the level of a match that this user was in, and that may
// still be running. Join with no address goes back to it.
func Rejoinable() (level string, ok bool) {
	if t := loadTicket(); t != nil {
		return plain.Text(t.level.Name, 2*plain.MaxName), true
	}
	return "", false
}

// leadsTo reports whether a user who asks for an address may mean this match.
func (t *ticket) leadsTo(address string) bool {
	at, err := netip.ParseAddrPort(address)
	if err != nil || at == t.Origin || at == t.Lobby {
		return true // a name is given the benefit of the doubt: its lobby has the last word
	}
	for _, card := range t.Cards {
		if card.Lobby == at.Port() && slices.ContainsFunc(card.Addresses, func(a netip.AddrPort) bool { return a.Addr() == at.Addr() }) {
			return true
		}
	}
	return false
}

// resume knocks at the ticket's match as a new incarnation. The party stays
// Joining until one of its players answers.
func (p *Party) resume(t *ticket) {
	self := &t.Start.Self
	self.Incarnation = uint16(min(int(self.Incarnation)+lobby.IncarnationStep, math.MaxUint16))
	card := t.Cards[self.Peer]
	if p.options.Name != "" {
		card.Name = plain.Name(p.options.Name)
	}
	t.save() // before the incarnation is used, or a second crash would use it again
	if p.play(t.Start, t.level, t.Cards) != nil {
		return
	}
	p.token, p.trail, p.current.saved = t.Token, trail{origin: t.Origin, last: t.Lobby}, t
	if p.options.Passcode == "" {
		p.options.Passcode = t.Passcode
	}
	p.levels[t.level.Fingerprint()], p.wish.Name = t.level, plain.Name(card.Name)
	p.state.Level, p.state.Lobby = t.level, lobby.State{Phase: lobby.Playing, Host: self.Peer, Spec: t.Start.Spec}
	p.state.Self = lobby.Member{Peer: self.Peer, Incarnation: self.Incarnation, Name: p.wish.Name, Seat: int(self.Seat), Squad: sim.DefaultSquad()}
}

// saveTicket writes the ticket when anything in it has changed.
func (p *Party) saveTicket(r *roll) {
	if inBrowser || r.watching || r.status.Finished {
		return
	}
	for peer, card := range r.cards {
		if addresses := p.mesh.socket.addresses(peer); len(addresses) > 0 {
			card.Addresses = addresses
			r.cards[peer] = card
		}
	}
	p.turn.Lock()
	defer p.turn.Unlock()
	p.mutex.Lock()
	c := p.current
	t := &ticket{
		Protocol: netcode.ProtocolVersion, Rules: sim.RulesVersion, Start: c.start, Cards: r.cards, Token: p.token,
		Passcode: p.options.Passcode, Port: p.mesh.socket.port(), Origin: p.trail.origin, Lobby: p.trail.last, level: c.level,
	}
	p.mutex.Unlock()
	t.Start.Self, t.Start.Watch, t.Slow = r.status.Self, false, slices.ContainsFunc(r.players, isSlow)
	if c.saved != nil {
		t.Saved, t.Level = c.saved.Saved, c.saved.Level
	} else {
		t.Level = levels.Encode(c.level)
	}
	if c.match != r.match || reflect.DeepEqual(t, c.saved) && time.Since(t.Saved) < ticketLife/2 {
		return
	}
	t.save()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.current.saved = t
}

// save may fail unremarked: the lobby is another way back in.
func (t *ticket) save() {
	t.Saved = time.Now()
	if data, err := json.Marshal(t); err == nil {
		_ = home.Write(ticketFile, data)
	}
}

// discard removes the ticket, unless another Wilco has since put its own there.
func (t *ticket) discard() {
	var stored ticket
	if data, err := home.Read(ticketFile); err == nil && json.Unmarshal(data, &stored) == nil && stored.Token == t.Token {
		home.Remove(ticketFile)
	}
}
