package sim

import (
	"wilco/netcode/tick"
)

// surrenderCommand starts a payload that is no order.
const surrenderCommand = recruitCommand | 1

// Surrender returns the command with which a seat offers to surrender, or takes the offer back.
// A team has lost once every seat of it that has a squad has offered.
func Surrender(on bool) tick.Payload {
	if on {
		return tick.Payload{surrenderCommand, 1}
	}
	return tick.Payload{surrenderCommand}
}

// Surrendering reports whether a seat has offered to surrender.
func (w *World) Surrendering(seat tick.Seat) bool { return w.score.Surrendering>>seat&1 != 0 }

func (w *World) setSurrender(seat tick.Seat, on bool) {
	if !w.fielded[seat] || w.score.Decided {
		return
	}
	s, team := w.score, TeamOf(seat)
	s.Surrendering &^= 1 << seat
	if on {
		s.Surrendering |= 1 << seat
	}
	s.Surrendered = true
	for ally := range tick.Seat(Seats) {
		if TeamOf(ally) == team && w.fielded[ally] && s.Surrendering>>ally&1 == 0 {
			s.Surrendered = false
		}
	}
	put(w, scoreObject, s)
	if s.Surrendered {
		w.decide(team.Enemy())
	}
}
