package hall

import (
	"crypto/subtle"
	"fmt"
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
	if refusal, mismatch := hello.Mismatch(); mismatch {
		refusal.Reason = fmt.Sprintf("this Wilco (protocol %d, rules %d) is not the server's: open the link in a browser, reload the page, or install the server's version", hello.Protocol, hello.Rules)
		h.hangUp(g, &refusal)
		return
	}
	if why := h.vet(g, hello); why != "" {
		h.refuse(g, why)
		return
	}
	if h.byCode[g.code] == nil {
		h.open(g, hello.Open)
	}
	g.room = h.byCode[g.code]
	h.pass(g.room, lobby.Opened{Conn: g.conn, From: g.from.address})
	h.pass(g.room, lobby.Received{Conn: g.conn, Message: message})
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
	case r != nil && subtle.ConstantTimeCompare([]byte(hello.Evening), []byte(r.evening)) == 1:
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
	case hello.Open.State.Evening != hello.Evening, hello.Evening.Code() != g.code:
		return lobby.Malformed
	case slices.ContainsFunc(hello.Open.Levels, func(l lobby.Level) bool { return len(l.Packed) > lobby.MaxSentLevel }):
		return lobby.LevelTooLarge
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
	o := lobby.Opening{State: opening.State, Levels: opening.Levels, MatchAge: opening.MatchAge}
	_, _ = h.entropy.Read(o.Seed[:]) // it cannot fail
	h.opened++
	r := &room{Room: lobby.NewRoom(h.now, o), number: h.opened, evening: o.State.Evening, openedBy: g.from, openedAt: h.now, activeAt: h.now}
	h.rooms, h.byCode[g.code] = append(h.rooms, r), r
	g.from.rooms++
	h.observer.RoomOpened(r.number)
}
