package sim

import (
	"wilco/netcode/tick"
)

// every reports whether this frame is a multiple of period, and has the object
// sleep until the next one.
func (w *World) every(id objectID, period tick.Frame) bool {
	w.objects.SleepUntil(id, w.frame+period-w.frame%period)
	return w.frame%period == 0
}

// tickScore bleeds the side that holds fewer flags, and ends the match.
func (w *World) tickScore(id objectID) {
	if !w.every(id, second) {
		return
	}
	if w.frame > w.starts {
		w.fillMeters()
	}
	var held [3]int
	for i := range w.level.Flags {
		held[get[flag](w, firstFlag+objectID(i)).Owner]++
	}
	for team := range NoTeam {
		if behind := held[team.Enemy()] - held[team]; behind > 0 {
			s := w.score
			owed := s.Bleed[team] + bleedRates[min(behind, len(bleedRates))-1]
			s.Bleed[team] = owed % ticketParts
			put(w, scoreObject, s)
			w.spendTickets(team, int16(owed/ticketParts))
		}
	}
	if tickets := w.score.Tickets; min(tickets[Amber], tickets[Blue]) == 0 || w.frame >= w.length.limit {
		w.decide()
	}
}

func (w *World) spendTickets(team Team, tickets int16) {
	s, low := w.score, w.length.tickets/5
	left := max(s.Tickets[team]-tickets, 0)
	if s.Tickets[team] > low && left <= low {
		// It is keyed by a seat's figures, since both teams may run low in one frame.
		w.emit(firstFigures+objectID(team)*SeatsPerTeam, EventTicketsLow, Event{Unit: NoUnit, Other: NoUnit, Team: team})
	}
	s.Tickets[team] = left
	put(w, scoreObject, s)
}

func (w *World) decide() {
	s := w.score
	s.Decided, s.Ended = true, w.frame
	if s.Tickets[Amber] > s.Tickets[Blue] {
		s.Winner = Amber
	} else if s.Tickets[Blue] > s.Tickets[Amber] {
		s.Winner = Blue
	}
	put(w, scoreObject, s)
	w.emit(scoreObject, EventDecided, Event{Unit: NoUnit, Other: NoUnit, Team: s.Winner})
}
