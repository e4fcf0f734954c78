package sim

import (
	"wilco/netcode/tick"
)

// recruitCommand starts a payload that is no order.
const recruitCommand = 1 << 7

// Recruit returns the command with which a seat asks for the newcomer's help, or gives it up.
func Recruit(on bool) tick.Payload {
	if on {
		return tick.Payload{recruitCommand, 1}
	}
	return tick.Payload{recruitCommand}
}

// Recruit reports whether a seat has the newcomer's help.
func (w *World) Recruit(seat tick.Seat) bool { return w.score.Recruits.has(UnitOf(seat, 0)) }

func (w *World) setRecruit(seat tick.Seat, on bool) {
	s := w.score
	for id := range squadOf(seat).all {
		s.Recruits.set(id, on)
		w.objects.Wake(objectID(id))
	}
	put(w, scoreObject, s)
}
