package lobby

import (
	"encoding/binary"
	"encoding/hex"
	"math/rand/v2"
	"net/netip"
	"slices"
	"time"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/user/phrase"
)

// TickInterval is how often a room should be sent a [Tick].
const TickInterval = 50 * time.Millisecond

// A Conn numbers a connection. Its owner never uses a number twice.
type Conn int

// An Event is something that happens to a room.
type Event interface{ apply(*Room) }

// A Tick moves a room on, and sends its members what has changed.
type Tick struct{}

// Opened is a new connection, whose handshake has proved that the caller holds the secret of Key.
type Opened struct {
	Conn      Conn
	From      netip.Addr
	Key       identity.Key
	RoundTrip time.Duration
}

// Received is a message that has been through [Message.Clean].
type Received struct {
	Conn    Conn
	Message Message
}

// HungUp is the end of a connection.
type HungUp struct{ Conn Conn }

// Probed is a datagram for which [IsProbe] is true.
type Probed struct {
	Datagram []byte
	From     netip.AddrPort
}

// Close hangs up on everyone.
type Close struct{ Why Code }

// An Output is a message to send, unless it is nil; and then, perhaps, a connection to close.
type Output struct {
	Conn    Conn
	Message *Message
	HangUp  bool
}

// A Room is the host's side of a lobby.
type Room struct {
	now, openedAt time.Duration
	entropy       *rand.ChaCha8
	dice          *rand.Rand
	outputs       []Output

	state      State // state has its Members and Tables as they were last published.
	published  State
	members    []*member
	tables     []*table
	callers    []caller
	levels     []Level // levels are those that the state names.
	lastTurn   int
	guard      passcodeGuard
	secrets    Secrets
	hostSecret identity.Secret

	startsAt time.Duration
	forced   bool // forced is set if the countdown is by the organiser's order.
	round    roundProgress
}

// An Opening is what a new room is made from.
type Opening struct {
	// State is that of an earlier room of the evening; or, for a new evening, only
	// Settings, Port and any Scores. One for a server has its Evening and Opener too.
	State    State         `json:"state"`
	Levels   []Level       `json:"levels,omitempty"` // Levels are those that State names.
	MatchAge time.Duration `json:"match_age,omitempty"`
	Secrets  Secrets       `json:"secrets,omitzero"`
	// Host is the secret of the member whose process runs the room. It is nil on a server.
	Host *identity.Secret `json:"-"`
	Seed [32]byte         `json:"-"` // Seed makes its secrets and its dice.
}

// NewRoom opens a room. Every member of an earlier one is away until it says hello, the host too.
func NewRoom(now time.Duration, o Opening) *Room {
	r := &Room{now: now, openedAt: now, entropy: rand.NewChaCha8(o.Seed), state: o.State, levels: o.Levels, secrets: o.Secrets}
	r.dice = rand.New(r.entropy)
	s := &r.state
	s.Countdown = 0
	if o.Host == nil {
		s.Host = 0
	} else {
		r.hostSecret = *o.Host
		r.takeOver(o.Host.Key())
	}
	r.inventSecrets()
	if s.Evening == "" {
		s.Evening, s.Opener = Evening(hex.EncodeToString(r.secret(secretSize))), s.Host
	}
	wasCountingDown := s.Phase == Countdown
	if s.Phase != Playing || !slices.ContainsFunc(s.Tables, Table.IsOn) {
		s.Phase = Gathering
	}
	r.round.began = now - o.MatchAge
	for i, t := range s.Tables {
		if t.IsOn() && s.Phase != Playing {
			t.Ending = CalledOff
		}
		r.tables = append(r.tables, &table{Table: t, index: i, seenAt: now})
	}
	for _, m := range s.Members {
		m.Away, m.Ready, m.Called = true, m.Ready && s.Dealt, m.Called && s.Phase == Playing
		r.members = append(r.members, &member{Member: m, awaySince: now, calledAt: now, lastSeat: m.Seat})
		r.lastTurn = max(r.lastTurn, m.Turn)
		r.round.lastFollower = max(r.round.lastFollower, m.FollowPart.Incarnation)
		if m.Table < len(r.tables) {
			r.tables[m.Table].remember(m.Part)
		}
	}
	if wasCountingDown {
		r.takeBackDeal()
	}
	return r
}

// Handle takes one event. now is any clock that never goes backwards. The outputs
// are valid until the next call.
func (r *Room) Handle(now time.Duration, event Event) []Output {
	r.now, r.outputs = now, r.outputs[:0]
	event.apply(r)
	return r.outputs
}

// State returns the room as its members last saw it.
func (r *Room) State() State { return r.published }

// TableCount returns how many the round under way has, or the last had.
func (r *Room) TableCount() int { return len(r.tables) }

// IsEmpty reports whether it has no members, not even any who are away.
func (r *Room) IsEmpty() bool { return len(r.members) == 0 }

func (Tick) apply(r *Room) {
	r.dismissCallers()
	r.guard.forget(r.now)
	r.checkPresence()
	r.settle()
	r.publish()
}

// settle makes every rule of the room hold, whatever has happened.
func (r *Room) settle() {
	r.followMatches()
	r.mergeNamesakes()
	r.chooseSeating()
	r.releaseSeats()
	r.leaveEmptySeats()
	r.countVotes()
	if r.state.Dealt {
		r.seatLatecomers()
		r.considerDealing()
	} else {
		r.callQueue()
		r.considerStarting()
	}
	r.assignFollowers()
	r.assignParts()
	r.keepHolding()
	r.appointHeirs()
}

func (e Received) apply(r *Room) {
	if m := r.connected(e.Conn); m != nil {
		m.heardAt = r.now
		r.take(m, &e.Message)
	} else if c, ok := r.takeCaller(e.Conn); ok {
		r.greet(c, e.Message.Hello)
	} else if e.Message.Hello != nil { // It connected before this room opened, and will call again.
		r.outputs = append(r.outputs, Output{Conn: e.Conn, HangUp: true})
	}
}

func (r *Room) take(m *member, message *Message) {
	switch {
	case message.IsForPeer():
		r.pass(m, message)
	case message.Piece != nil:
		if to := r.member(message.Member); to != nil {
			r.send(to, Message{Member: m.ID, Piece: message.Piece})
		}
	case message.Pong != 0:
		r.takePong(m, message.Pong)
	case message.Wish != nil:
		r.grant(m, message.Wish)
	case message.Report != nil:
		r.takeReport(m, *message.Report)
	case message.Followed != nil:
		r.takeFollowed(m, *message.Followed)
	case message.Cheer != nil:
		r.cheer(m, *message.Cheer)
	case message.Chat != nil:
		r.chat(m, message.Chat.Text)
	case message.Want != "":
		if level := r.level(message.Want); level != nil {
			r.send(m, Message{Level: level.Packed})
		}
	case message.Goodbye:
		r.takeGoodbye(m)
	case message.Vouch != nil:
		m.vouchers = message.Vouch
	case m.ID != r.organiser():
	case message.Change != nil:
		r.change(m, message.Change)
	case message.Control != nil:
		r.obey(m, message.Control)
	}
}

// pass forwards what two members say to each other. Two desktops on a LAN need no go-between, unless one follows all the tables.
func (r *Room) pass(from *member, message *Message) {
	to := r.member(message.Member)
	if to == nil || to == from {
		return
	}
	if r.state.IsServed() || from.NeedsChannel() || to.NeedsChannel() || from.Follows() || to.Follows() {
		r.send(to, Message{Member: from.ID, Relay: message.Relay, Offer: message.Offer, Answer: message.Answer, ByTURN: message.ByTURN})
	}
}

func (r *Room) chat(m *member, text string) {
	if m.Muted {
		r.tell(m, phrase.New("room.muted"))
	} else if text != "" {
		r.broadcast(Message{Chat: &Line{Name: m.Name, Text: text}})
	}
}

func (e Close) apply(r *Room) { r.dismissAll(Refusal{Code: e.Why}) }

func (r *Room) dismissAll(why Refusal) {
	for _, m := range r.members {
		r.hangUp(m, new(why.Message()))
	}
	for _, c := range r.callers {
		r.refuse(c, why.Message())
	}
	r.callers = nil
}

// publish sends the newly admitted the whole state, and everyone else what has changed.
func (r *Room) publish() {
	if !slices.EqualFunc(r.members, r.state.Members, func(m *member, was Member) bool { return m.Member == was }) {
		r.state.Members = make([]Member, len(r.members))
		for i, m := range r.members {
			r.state.Members[i] = m.Member
		}
	}
	r.publishTables()
	if update := r.published.updateTo(&r.state); update != nil {
		r.broadcast(Message{Update: update})
	}
	r.published = r.state
	organiser, heirs := r.organiser(), r.state.Heirs()
	for _, m := range r.members {
		arrives := !m.Away && !m.welcomed
		if arrives {
			m.welcomed = true
			r.send(m, Message{Welcome: &Welcome{State: r.state, Probe: m.probe, MatchAge: r.now - r.round.began}})
		}
		if secrets := r.secretsFor(m, organiser, heirs); arrives || secrets != m.told {
			m.told = secrets
			r.send(m, Message{Secrets: &secrets})
		}
	}
}

func (r *Room) send(m *member, message Message) {
	if m.welcomed {
		r.outputs = append(r.outputs, Output{Conn: m.conn, Message: &message})
	}
}

func (r *Room) broadcast(message Message) {
	for _, m := range r.members {
		if m.welcomed {
			r.outputs = append(r.outputs, Output{Conn: m.conn, Message: &message})
		}
	}
}

func (r *Room) tell(m *member, news phrase.Phrase) { r.send(m, Message{Chat: &Line{News: news}}) }
func (r *Room) announce(news phrase.Phrase)        { r.broadcast(Message{Chat: &Line{News: news}}) }

// organiser is [State.Organiser], of the members as they are now.
func (r *Room) organiser() ID {
	if opener := r.member(r.state.Opener); opener != nil && !opener.Away {
		return opener.ID
	}
	if earliest := r.find(isPresent); earliest != nil && r.state.IsServed() {
		return earliest.ID
	}
	return r.state.Host
}

const secretSize = 16

func (r *Room) secret(size int) (b []byte) {
	for len(b) < size {
		b = binary.LittleEndian.AppendUint64(b, r.entropy.Uint64())
	}
	return b[:size]
}
