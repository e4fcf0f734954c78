package hall

import (
	"crypto/subtle"
	"slices"

	"wilco/game/internal/online/lobby"
)

// greet leads a guest to its room on its first message, or refuses it.
func (h *Hall) greet(g *guest, message lobby.Message) {
	hello := message.Hello
	if hello == nil || hello.Rival != nil {
		h.refuse(g, lobby.Malformed)
		return
	}
	if why := h.vet(g, hello); why != "" {
		h.refuse(g, why)
		return
	}
	if r := h.byCode[g.code]; r != nil && h.wantsCopyOf(r, g, hello) {
		h.closeRoom(r, lobby.Restarting)
	}
	if h.byCode[g.code] == nil {
		h.open(g, hello.Open)
	}
	g.room, g.belongs = h.byCode[g.code], hello.Evening != ""
	g.room.conns = append(g.room.conns, g.conn)
	h.pass(g.room, lobby.Opened{Conn: g.conn, From: g.from.address, Key: g.key})
	h.pass(g.room, lobby.Received{Conn: g.conn, Message: message})
}

// wantsCopyOf reports whether a guest is the opener of a room that another member has lately opened again.
func (h *Hall) wantsCopyOf(r *room, g *guest, hello *lobby.Hello) bool {
	return h.now < r.provisionalUntil && lobby.IDOf(g.key) == r.opener && hello.Evening == r.evening
}

// vet returns why a guest may not go to the room of its code, or "". No answer says
// whether a code is in use, except to one who has the room's secret or has paid a try.
func (h *Hall) vet(g *guest, hello *lobby.Hello) lobby.Code {
	r := h.byCode[g.code]
	switch {
	case g.code == "":
		return lobby.NoSuchCode
	case hello.Evening == "":
		return h.vetGuess(g.from, r != nil)
	case r != nil && subtle.ConstantTimeCompare([]byte(hello.Evening), []byte(r.evening)) == 1 && !h.wantsCopyOf(r, g, hello):
		return ""
	case hello.Open == nil:
		return lobby.NoRoom
	}
	return h.vetOpening(g, hello)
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

func (h *Hall) vetOpening(g *guest, hello *lobby.Hello) lobby.Code {
	switch {
	case hello.Open.State.Evening != hello.Evening, hello.Open.State.Code() != g.code:
		return lobby.Malformed
	case slices.ContainsFunc(hello.Open.Levels, func(l lobby.Level) bool { return len(l.Packed) > lobby.MaxSentLevel }):
		return lobby.LevelTooLarge
	case h.byCode[g.code] != nil && h.wantsCopyOf(h.byCode[g.code], g, hello):
		return ""
	case len(h.rooms) >= h.limits.Rooms:
		return lobby.ServerFull
	case g.from.rooms >= h.limits.RoomsPerAddress, !openingsOfOne.Take(&g.from.openings, h.now, 1):
		return lobby.TooManyRooms
	case h.byCode[g.code] != nil:
		return lobby.CodeTaken
	}
	return ""
}

func (h *Hall) open(g *guest, opening *lobby.Opening) {
	o := lobby.Opening{State: opening.State, Levels: opening.Levels, MatchAge: opening.MatchAge, Secrets: opening.Secrets}
	_, _ = h.entropy.Read(o.Seed[:]) // it cannot fail
	h.opened++
	r := &room{
		Room: lobby.NewRoom(h.now, o), number: h.opened, evening: o.State.Evening, code: g.code, opener: o.State.Opener,
		openedBy: g.from, openedAt: h.now, activeAt: h.now,
	}
	if lobby.IDOf(g.key) != r.opener {
		r.provisionalUntil = h.now + provisionalFor
	}
	h.rooms, h.byCode[g.code] = append(h.rooms, r), r
	g.from.rooms++
	h.observer.RoomOpened(r.number)
}
