package match

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/netcode"
	"wilco/netcode/tick"
)

// Limits on what is kept of other peers' notes.
const (
	maxMessages  = 64
	maxChatBytes = 300
)

// nameWithin is how long the news of a latecomer waits for the lobby to say who that is.
const nameWithin = 3 * time.Second

// A MessageKind is something for the radio log that is not part of the simulation.
type MessageKind uint8

// The messages, and the fields that each has beside Seat and Name.
const (
	Chat         MessageKind = iota // Chat has Text or Phrase, and TeamOnly.
	Ping                            // Ping has PingKind and Point. It is from an ally or from this peer.
	Answer                          // An allied bot answers a ping. It has Unit, who speaks, PingKind and Reason.
	Plan                            // An allied bot says where its squad is going. It has Unit, PingKind, Flag and Point.
	Help                            // An allied bot is losing a fight. It has Unit, Flag and Point.
	SeatLost                        // A bot has replaced the player.
	SeatTaken                       // A newcomer has replaced a bot.
	SeatRegained                    // The player is back.
	Trouble                         // Trouble has only Err.
)

// A Message is safe to show: its text has been through package plain.
type Message struct {
	Kind     MessageKind    `json:"k"`
	Seat     tick.Seat      `json:"s"`
	Name     string         `json:"-"`
	Text     string         `json:"t,omitempty"`
	Phrase   SetPhrase      `json:"h,omitempty"`
	TeamOnly bool           `json:"o,omitempty"`
	Point    fixedpoint.Vec `json:"p,omitzero"`
	PingKind bot.PingKind   `json:"g,omitempty"`
	Flag     uint8          `json:"f,omitempty"`
	Unit     sim.UnitID     `json:"u,omitempty"`
	Reason   sim.Reason     `json:"r,omitempty"`

	Err error `json:"-"`

	about  netcode.Peer  // about is the peer whose name the message is to have.
	nameBy time.Duration // nameBy is how long the message waits for that name, or 0.
}

var (
	errNoSeat = words.NewError("match.no-seat")
	errMuted  = words.NewError("match.muted")
)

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

func (p *Peer) say(m Message) error {
	if !p.status.Playing {
		return errNoSeat
	}
	if p.config.Permits[p.status.Self.Peer].Muted {
		return errMuted
	}
	body, err := json.Marshal(m)
	if err != nil {
		return err
	}
	if err := p.session.Say(body); err != nil {
		return err
	}
	p.takeMessage(p.status.Self.Peer, m)
	return nil
}

func (p *Peer) takeNote(from netcode.Peer, body []byte) {
	var m Message
	if json.Unmarshal(body, &m) == nil {
		p.takeMessage(from, m)
	}
}

func (p *Peer) takeMessage(from netcode.Peer, m Message) {
	seat, playing := p.seatOf(from)
	if !playing || p.config.Permits[from].Muted || m.Kind > Help || !p.inRange(m) {
		return
	}
	m.Name, m.Text = p.nameOf(from), plain.Text(m.Text, plain.MaxChat)
	if fromBot := m.Kind >= Answer; fromBot {
		m.Name, m.Text = botName, "" // Each reader words it, so no peer can put its own text in a bot's mouth.
	} else {
		m.Seat = seat
	}
	toEveryone := m.Kind == Chat && !m.TeamOnly
	fromAlly := p.status.Playing && sim.TeamOf(m.Seat) == sim.TeamOf(p.status.Self.Seat)
	if toEveryone || fromAlly {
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
	taken := 0
	for _, m := range p.messages {
		if m.nameBy != 0 {
			name := p.config.Names[m.about]
			if name == "" && p.now < m.nameBy {
				break
			}
			m.Name = plain.Name(cmp.Or(name, "A newcomer"))
		}
		messages, taken = append(messages, m), taken+1
	}
	p.messages = slices.Delete(p.messages, 0, taken)
	return messages
}
