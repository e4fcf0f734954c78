// Package hall is the rooms of one server: which code leads to which, who may open
// one, and the limits that a public place needs.
//
// A [Hall] is a state machine, as a [lobby.Room] is: it has no sockets, clock,
// goroutines or locks. Package server runs it on real ones, and the evening soak
// on virtual ones.
package hall

import (
	"maps"
	"math/rand/v2"
	"net/netip"
	"runtime/debug"
	"slices"
	"time"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/quota"
	"wilco/game/internal/user/phrase"
)

// An Observer is told what a hall does. It learns no code, name, address or chat.
type Observer interface {
	RoomOpened(number int)
	RoomClosed(number int, age time.Duration)
	// RoomFailed is told of a panic, which has ended that room.
	RoomFailed(number int, stack []byte)
	Refused(lobby.Code)
	// Relayed is told of each datagram: its size, and whether a limit dropped it.
	Relayed(bytes int, dropped bool)
}

// A Hall is not safe for concurrent use. The outputs of each method are valid until the next call.
type Hall struct {
	limits   Limits
	observer Observer
	entropy  *rand.ChaCha8
	now      time.Duration
	outputs  []lobby.Output

	rooms   []*room // rooms has the oldest first.
	byCode  map[lobby.RoomCode]*room
	opened  int // opened counts the rooms so far.
	clients map[lobby.Conn]*client
	origins map[netip.Addr]*origin
	relayed quota.Bucket
	sweptAt time.Duration
}

type room struct {
	*lobby.Room
	number  int
	evening lobby.Evening
	code    lobby.RoomCode
	opener  lobby.ID
	// provisionalUntil is how long the opener's copy may replace the one that another member has brought.
	provisionalUntil time.Duration
	conns            []lobby.Conn
	openedBy         *origin
	openedAt         time.Duration
	activeAt         time.Duration
	relayed          quota.Bucket
}

// A client is one connection.
type client struct {
	conn     lobby.Conn
	key      identity.Key
	code     lobby.RoomCode // code is the one that it asks for, or "" if it named none.
	from     *origin
	openedAt time.Duration
	room     *room // room is nil until it has said hello.
	// belongs is set if its hello has named the evening, as only a member's can.
	belongs    bool
	spoken     quota.Bucket
	quietUntil time.Duration
}

// An origin is what one address has, and has used.
type origin struct {
	address                        netip.Addr
	clients, rooms                 int
	connections, guesses, openings quota.Bucket
}

// New returns an empty hall. The seed is of its rooms' secrets.
func New(limits Limits, observer Observer, seed [32]byte) *Hall {
	return &Hall{
		limits: limits, observer: observer, entropy: rand.NewChaCha8(seed),
		byCode: map[lobby.RoomCode]*room{}, clients: map[lobby.Conn]*client{}, origins: map[netip.Addr]*origin{},
	}
}

// Size returns how many rooms and connections it has.
func (h *Hall) Size() (rooms, connections int) { return len(h.rooms), len(h.clients) }

// Room returns the state of a room, if it is open.
func (h *Hall) Room(code lobby.RoomCode) (state lobby.State, ok bool) {
	if r := h.byCode[code]; r != nil {
		return r.State(), true
	}
	return state, false
}

func (h *Hall) begin(now time.Duration) { h.now, h.outputs = now, h.outputs[:0] }

// Connect takes a new connection, which asks for the room with a code.
func (h *Hall) Connect(now time.Duration, e lobby.Opened, code lobby.RoomCode) []lobby.Output {
	h.begin(now)
	c := &client{conn: e.Conn, key: e.Key, code: code, from: h.originOf(e.From), openedAt: now}
	h.clients[e.Conn] = c
	c.from.clients++
	switch {
	case len(h.clients) > h.limits.Connections:
		h.refuse(c, lobby.ServerFull)
	case c.from.clients > h.limits.ConnectionsPerAddress, !connectionsOfOne.Take(&c.from.connections, now, 1):
		h.refuse(c, lobby.TooManyConnections)
	}
	return h.outputs
}

// originOf takes a whole IPv6 network for one address, since one machine can have all of it.
func (h *Hall) originOf(address netip.Addr) *origin {
	const networkBits = 64
	if address = address.Unmap(); address.Is6() {
		address = netip.PrefixFrom(address, networkBits).Masked().Addr()
	}
	if h.origins[address] == nil {
		h.origins[address] = &origin{address: address}
	}
	return h.origins[address]
}

// Receive takes a message that has been through [lobby.Message.Clean].
func (h *Hall) Receive(now time.Duration, conn lobby.Conn, message lobby.Message) []lobby.Output {
	h.begin(now)
	switch c := h.clients[conn]; {
	case c == nil:
	case c.room == nil:
		h.greet(c, message)
	case !lobby.Speech.Take(&c.spoken, now, message.Cost()):
		h.refuse(c, lobby.TooFast)
	case message.Relay != nil:
		h.relay(c, message)
	default:
		if isSignOfLife(&message) {
			c.room.activeAt = now
		}
		h.pass(c.room, lobby.Received{Conn: conn, Message: message})
	}
	return h.outputs
}

// isSignOfLife is false of what a forgotten page goes on sending.
func isSignOfLife(m *lobby.Message) bool { return m.Pong == 0 && m.Report == nil && !m.IsForPeer() }

func (h *Hall) relay(c *client, message lobby.Message) {
	bytes := len(message.Relay) + relayOverhead
	charged := bytes * roomRelayRate / (roomRelayRate + tableRelayRate*max(c.room.TableCount()-1, 0))
	allowed := relayOfRoom.Take(&c.room.relayed, h.now, charged) && h.limits.relay().Take(&h.relayed, h.now, bytes)
	h.observer.Relayed(len(message.Relay), !allowed)
	if allowed {
		h.pass(c.room, lobby.Received{Conn: c.conn, Message: message})
	} else if h.now >= c.quietUntil {
		c.quietUntil = h.now + warnEvery
		news := lobby.Line{News: phrase.New("room.relay-full")}
		h.outputs = append(h.outputs, lobby.Output{Conn: c.conn, Message: &lobby.Message{Chat: &news}})
	}
}

// Disconnect takes the end of a connection. Unless why is "", it is the server that ends it, and says why.
func (h *Hall) Disconnect(now time.Duration, conn lobby.Conn, why lobby.Code) []lobby.Output {
	h.begin(now)
	switch c := h.clients[conn]; {
	case c == nil:
	case why == "":
		h.hangUp(c, nil)
	default:
		h.refuse(c, why)
	}
	return h.outputs
}

// Tick should come every [lobby.TickInterval].
func (h *Hall) Tick(now time.Duration) []lobby.Output {
	h.begin(now)
	for i := len(h.rooms) - 1; i >= 0; i-- { // A room that fails leaves the list.
		h.pass(h.rooms[i], lobby.Tick{})
	}
	if now-h.sweptAt >= sweepEvery {
		h.sweep()
	}
	return h.outputs
}

// sweep lets go of whatever is no longer used.
func (h *Hall) sweep() {
	h.sweptAt = h.now
	for _, r := range slices.Clone(h.rooms) {
		if r.IsEmpty() || h.now-r.activeAt > h.limits.Idle {
			h.closeRoom(r, lobby.Idle)
		}
	}
	for _, c := range h.clients {
		if c.room == nil && h.now-c.openedAt > helloWithin {
			h.hangUp(c, nil)
		}
	}
	maps.DeleteFunc(h.origins, func(_ netip.Addr, o *origin) bool {
		return o.clients == 0 && o.rooms == 0 && max(o.connections, o.guesses, o.openings).IsClear(h.now)
	})
}

// Close tells every member that the server is stopping, and that it is worth calling again.
func (h *Hall) Close(now time.Duration) []lobby.Output {
	h.begin(now)
	for len(h.rooms) > 0 {
		h.closeRoom(h.rooms[0], lobby.Restarting)
	}
	for _, c := range h.clients {
		h.hangUp(c, nil)
	}
	return h.outputs
}

// closeRoom does not ask the room to do anything, since it may have failed.
func (h *Hall) closeRoom(r *room, why lobby.Code) {
	for _, conn := range slices.Clone(r.conns) {
		h.emit(h.clients[conn], lobby.Output{Conn: conn, Message: new(lobby.Refusal{Code: why}.Message()), HangUp: true})
	}
	delete(h.byCode, r.code)
	h.rooms = slices.DeleteFunc(h.rooms, func(other *room) bool { return other == r })
	r.openedBy.rooms--
	h.observer.RoomClosed(r.number, h.now-r.openedAt)
}

// pass gives a room an event, and forgets those on whom it hangs up. A panic ends that room alone.
func (h *Hall) pass(r *room, event lobby.Event) {
	if h.byCode[r.code] != r {
		return
	}
	defer func() {
		if recover() != nil {
			h.observer.RoomFailed(r.number, debug.Stack())
			h.closeRoom(r, lobby.RoomFailed)
		}
	}()
	for _, out := range r.Handle(h.now, event) {
		c := h.clients[out.Conn]
		if c == nil {
			continue
		}
		if out.HangUp && out.Message != nil && c.belongs && h.now < min(r.provisionalUntil, r.openedAt+openerReturnsWithin) {
			// The opener's copy may yet come, and a changed client must not turn everyone out first.
			out.Message = new(lobby.Refusal{Code: lobby.Restarting}.Message())
		}
		h.emit(c, out)
	}
}

func (h *Hall) emit(c *client, out lobby.Output) {
	h.outputs = append(h.outputs, out)
	if out.Message != nil && out.Message.Refusal != nil {
		h.observer.Refused(out.Message.Refusal.Code)
	}
	if out.HangUp {
		delete(h.clients, c.conn)
		c.from.clients--
	}
	if out.HangUp && c.room != nil {
		c.room.conns = slices.DeleteFunc(c.room.conns, func(conn lobby.Conn) bool { return conn == c.conn })
	}
}

func (h *Hall) refuse(c *client, why lobby.Code) {
	h.hangUp(c, new(lobby.Refusal{Code: why}.Message()))
}

func (h *Hall) hangUp(c *client, last *lobby.Message) {
	h.emit(c, lobby.Output{Conn: c.conn, Message: last, HangUp: true})
	if c.room != nil {
		h.pass(c.room, lobby.HungUp{Conn: c.conn})
	}
}
