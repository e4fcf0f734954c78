package hall

import (
	"crypto/subtle"
	"slices"

	"wilco/game/internal/online/lobby"
)

// greet leads a client to its room on its first message, or refuses it.
func (h *Hall) greet(c *client, message lobby.Message) {
	hello := message.Hello
	if hello == nil || hello.Rival != nil {
		h.refuse(c, lobby.Malformed)
		return
	}
	if why := h.vet(c, hello); why != "" {
		h.refuse(c, why)
		return
	}
	if r := h.byCode[c.code]; r != nil && h.wantsCopyOf(r, c, hello) {
		h.closeRoom(r, lobby.Restarting)
	}
	if h.byCode[c.code] == nil {
		h.open(c, hello.Open)
	}
	c.room, c.belongs = h.byCode[c.code], hello.Evening != ""
	c.room.conns = append(c.room.conns, c.conn)
	h.pass(c.room, lobby.Opened{Conn: c.conn, From: c.from.address, Key: c.key})
	h.pass(c.room, lobby.Received{Conn: c.conn, Message: message})
}

// wantsCopyOf reports whether a client is the opener of a room that another member has lately opened again.
func (h *Hall) wantsCopyOf(r *room, c *client, hello *lobby.Hello) bool {
	return h.now < r.provisionalUntil && lobby.IDOf(c.key) == r.opener && hello.Evening == r.evening
}

// vet returns why a client may not go to the room of its code, or "". No answer says
// whether a code is in use, except to one who has the room's secret or has paid a try.
func (h *Hall) vet(c *client, hello *lobby.Hello) lobby.Code {
	r := h.byCode[c.code]
	switch {
	case c.code == "":
		return lobby.NoSuchCode
	case hello.Evening == "":
		return h.vetGuess(c.from, r != nil)
	case r != nil && subtle.ConstantTimeCompare([]byte(hello.Evening), []byte(r.evening)) == 1 && !h.wantsCopyOf(r, c, hello):
		return ""
	case hello.Open == nil:
		return lobby.NoRoom
	}
	return h.vetOpening(c, hello)
}

func (h *Hall) vetGuess(from *origin, right bool) lobby.Code {
	switch {
	case !guessesOfOne.Allows(from.guesses, h.now, 1):
		return lobby.TooManyCodes
	case !right:
		from.guesses = guessesOfOne.Charge(from.guesses, h.now, 1)
		return lobby.NoSuchCode
	}
	return ""
}

func (h *Hall) vetOpening(c *client, hello *lobby.Hello) lobby.Code {
	switch {
	case hello.Open.State.Evening != hello.Evening, hello.Open.State.Code() != c.code:
		return lobby.Malformed
	case slices.ContainsFunc(hello.Open.Levels, func(l lobby.Level) bool { return len(l.Packed) > lobby.MaxSentLevel }):
		return lobby.LevelTooLarge
	case h.byCode[c.code] != nil && h.wantsCopyOf(h.byCode[c.code], c, hello):
		return ""
	case len(h.rooms) >= h.limits.Rooms:
		return lobby.ServerFull
	case c.from.rooms >= h.limits.RoomsPerAddress, !openingsOfOne.Take(&c.from.openings, h.now, 1):
		return lobby.TooManyRooms
	case h.byCode[c.code] != nil:
		return lobby.CodeTaken
	}
	return ""
}

func (h *Hall) open(c *client, opening *lobby.Opening) {
	o := lobby.Opening{State: opening.State, Levels: opening.Levels, MatchAge: opening.MatchAge, Secrets: opening.Secrets}
	_, _ = h.entropy.Read(o.Seed[:]) // It cannot fail.
	h.opened++
	r := &room{
		Room: lobby.NewRoom(h.now, o), number: h.opened, evening: o.State.Evening, code: c.code, opener: o.State.Opener,
		openedBy: c.from, openedAt: h.now, activeAt: h.now,
	}
	if lobby.IDOf(c.key) != r.opener {
		r.provisionalUntil = h.now + provisionalFor
	}
	h.rooms, h.byCode[c.code] = append(h.rooms, r), r
	c.from.rooms++
	h.observer.RoomOpened(r.number)
}
