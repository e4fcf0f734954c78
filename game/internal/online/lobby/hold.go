package lobby

import (
	"encoding/binary"
	"fmt"
	"time"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/play/match"
	"wilco/game/internal/user/phrase"
	"wilco/netcode/tick"
)

const (
	longestHold = 15 * time.Minute
	// A hold is repeated three times in the time that it lasts.
	repeatHoldEvery = match.HoldFrames * time.Second / tick.Rate / 3
)

// A hold is the organiser's pause of every table. The zero hold is none.
type hold struct {
	by              ID
	until, repeatAt time.Duration
}

// holdOf returns one of the holds of a round, which is named by its first match.
func (r *Room) holdOf(id MatchID, number uint16) match.Hold {
	var seed identity.Shared
	binary.LittleEndian.PutUint64(seed[:], r.secrets.HoldSeed)
	secret := seed.Derive(fmt.Sprint("holds of match ", id))
	return match.HoldOf(binary.LittleEndian.Uint64(secret[:]), number)
}

// setPaused pauses the round as the organiser, or ends any pause.
func (r *Room) setPaused(organiser *member, on bool) {
	s := &r.state
	switch {
	case s.Phase != Playing:
	case r.holdOf(r.firstMatch().ID, 0) != r.firstMatch().FirstHold:
		r.tell(organiser, phrase.New("room.cannot-pause"))
	case on:
		r.round.hold = hold{by: organiser.ID, until: r.now + longestHold}
	default:
		r.release()
	}
}

// keepHolding repeats the organiser's pause, until its time is up or that organiser is not there to end it.
func (r *Room) keepHolding() {
	switch h := &r.round.hold; {
	case h.by == 0 || r.state.Phase != Playing:
	case r.now >= h.until || h.by != r.organiser():
		r.release()
	case r.now >= h.repeatAt:
		h.repeatAt = r.now + repeatHoldEvery
		r.state.HeldFor += repeatHoldEvery
		r.sayHold(true)
	}
}

func (r *Room) release() {
	r.round.hold = hold{}
	r.sayHold(false)
}

// sayHold gives out the next key that pauses, or the next that does not.
func (r *Room) sayHold(pauses bool) {
	next := match.Hold{Number: r.state.Hold.Number + 1}
	if next.Pauses() != pauses {
		next.Number++
	}
	if next.Number <= match.MaxHolds {
		r.state.Hold = r.holdOf(r.firstMatch().ID, next.Number)
	}
}
