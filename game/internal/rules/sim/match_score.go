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

// tickScore bleeds the side that holds fewer flags, and ends a conquest.
func (w *World) tickScore(id objectID) {
	if !w.every(id, second) {
		return
	}
	if w.frame > w.starts {
		w.fillMeters()
	}
	if w.plotted() {
		return
	}
	var held [NoTeam + 1]int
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
		w.decide(w.leader())
	}
}

func (w *World) spendTickets(team Team, tickets int16) {
	s, low := w.score, percent(w.length.tickets, lowTickets)
	if w.plotted() && team == Amber {
		s.Lost += tickets
	}
	left := max(s.Tickets[team]-tickets, 0)
	if s.Tickets[team] > low && left <= low {
		// It is keyed by a seat's figures, since both teams may run low in one frame.
		w.emit(firstFigures+objectID(team)*SeatsPerTeam, EventTicketsLow, Event{Unit: NoUnit, Other: NoUnit, Team: team})
	}
	s.Tickets[team] = left
	put(w, scoreObject, s)
}

// credit adds deeds to the figures of a unit's seat.
func (w *World) credit(id UnitID, added Figures) {
	if id == NoUnit {
		return
	}
	object := firstFigures + objectID(id.Seat())
	f := get[Figures](w, object)
	f.Orders += added.Orders
	f.Kills += added.Kills
	f.Losses += added.Losses
	f.Damage += added.Damage
	f.Revives += added.Revives
	f.Captures += added.Captures
	f.Demolished += added.Demolished
	put(w, object, f)
}

// leader returns the team with more tickets, or NoTeam.
func (w *World) leader() Team {
	switch tickets := w.score.Tickets; {
	case tickets[Amber] > tickets[Blue]:
		return Amber
	case tickets[Blue] > tickets[Amber]:
		return Blue
	}
	return NoTeam
}

func (w *World) decide(winner Team) {
	s := w.score
	if s.Decided {
		return // A team has surrendered earlier in this frame.
	}
	s.Decided, s.Ended, s.Winner = true, w.frame, winner
	put(w, scoreObject, s)
	w.emit(scoreObject, EventDecided, Event{Unit: NoUnit, Other: NoUnit, Team: s.Winner})
}
