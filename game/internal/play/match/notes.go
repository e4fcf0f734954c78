package match

import (
	"encoding/json"
	"errors"
	"slices"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/plain"
	"wilco/netcode"
	"wilco/netcode/tick"
)

// Limits on what is kept of other peers' notes.
const (
	maxMessages  = 64
	maxAddresses = 6
	maxChatBytes = 300
)

// A MessageKind is something for the radio log that is not part of the simulation.
type MessageKind uint8

// The messages, and the fields that each has beside Seat and Name.
const (
	Chat         MessageKind = iota // Text, TeamOnly
	Ping                            // PingKind, Point; from an ally or this peer
	Answer                          // an allied bot's, to a ping: Unit speaks, with PingKind, Reason and its Text
	Plan                            // an allied bot says where its squad is going: Unit speaks Text; PingKind, Flag, Point
	Help                            // an allied bot is losing a fight: Unit speaks Text; Flag, Point
	SeatLost                        // a bot has replaced the player
	SeatTaken                       // a newcomer has replaced a bot
	SeatRegained                    // the player is back
	Trouble                         // Text only
)

// A Message is safe to show: its text has been through package plain.
type Message struct {
	Kind     MessageKind    `json:"k"`
	Seat     tick.Seat      `json:"s"`
	Name     string         `json:"-"`
	Text     string         `json:"t,omitempty"`
	TeamOnly bool           `json:"o,omitempty"`
	Point    fixedpoint.Vec `json:"p,omitzero"`
	PingKind bot.PingKind   `json:"g,omitempty"`
	Flag     uint8          `json:"f,omitempty"`
	Unit     sim.UnitID     `json:"u,omitempty"`
	Reason   sim.Reason     `json:"r,omitempty"`
}

// A note is what travels beside the commands, skipping the delay: one or the other.
type note struct {
	Message *Message `json:"m,omitempty"`
	Card    *Card    `json:"c,omitempty"`
}

var errNoSeat = errors.New("only players can speak during a match")

// Chat says a line to this peer's team, or to everyone.
func (p *Peer) Chat(text string, teamOnly bool) error {
	letters := []rune(plain.Text(text, plain.MaxChat))
	for len(letters) > 0 {
		if quoted, _ := json.Marshal(string(letters)); len(quoted) <= maxChatBytes {
			return p.say(Message{Kind: Chat, Seat: p.status.Self.Seat, Text: string(letters), TeamOnly: teamOnly})
		}
		letters = letters[:len(letters)-1]
	}
	return nil
}

// SetCard changes what the others know of this peer.
func (p *Peer) SetCard(card Card) {
	p.config.Cards[p.status.Self.Peer] = card
	p.sendCard()
}

func (p *Peer) sendCard() {
	card := p.config.Cards[p.status.Self.Peer]
	_ = p.send(note{Card: &card}) // it goes again whenever somebody joins
}

func (p *Peer) say(m Message) error {
	if !p.status.Playing {
		return errNoSeat
	}
	if err := p.send(note{Message: &m}); err != nil {
		return err
	}
	p.takeMessage(p.status.Self.Peer, m)
	return nil
}

func (p *Peer) send(n note) error {
	body, err := json.Marshal(n)
	if err != nil {
		return err
	}
	return p.session.Say(body)
}

func (p *Peer) takeNote(from netcode.Peer, body []byte) {
	var n note
	switch {
	case json.Unmarshal(body, &n) != nil:
	case n.Card != nil:
		n.Card.Name, n.Card.Addresses = plain.Name(n.Card.Name), n.Card.Addresses[:min(len(n.Card.Addresses), maxAddresses)]
		p.config.Cards[from] = *n.Card
		// A newcomer's card may come just after the news of its arrival.
		for i, m := range p.messages {
			if seat, ok := p.seatOf(from); ok && m.Kind == SeatTaken && m.Seat == seat {
				p.messages[i].Name = n.Card.Name
			}
		}
	case n.Message != nil:
		p.takeMessage(from, *n.Message)
	}
}

func (p *Peer) takeMessage(from netcode.Peer, m Message) {
	seat, playing := p.seatOf(from)
	if !playing || m.Kind > Help || !p.inRange(m) {
		return
	}
	m.Name, m.Text = p.nameOf(from), plain.Text(m.Text, plain.MaxChat)
	if fromBot := m.Kind >= Answer; fromBot {
		m.Name = botName
	} else {
		m.Seat = seat
	}
	if m.Kind == Chat && !m.TeamOnly || p.status.Playing && sim.TeamOf(m.Seat) == sim.TeamOf(p.status.Self.Seat) {
		p.tell(m)
	}
	if m.Kind == Ping {
		p.answerPing(m)
	}
}

func (p *Peer) seatOf(peer netcode.Peer) (tick.Seat, bool) {
	i := slices.IndexFunc(p.players, func(c netcode.Contact) bool { return c.Peer == peer })
	if i < 0 {
		return 0, false
	}
	return p.players[i].Seat, true
}

// tell keeps a message until somebody takes it, or too many newer ones have come.
func (p *Peer) tell(m Message) {
	if len(p.messages) == maxMessages {
		p.messages = slices.Delete(p.messages, 0, 1)
	}
	p.messages = append(p.messages, m)
}

// TakeMessages appends the messages that have come since the last call, or the last Snapshot.
func (p *Peer) TakeMessages(messages []Message) []Message {
	messages, p.messages = append(messages, p.messages...), p.messages[:0]
	return messages
}
