package sim

import (
	"wilco/netcode/tick"
)

// A SeatResources value is what a commander has beside his squad.
type SeatResources struct {
	_     [0]uint32 // This aligns it as an object.
	Meter int16     // It runs up to FullMeter.
	Hero  Hero
	Spare uint16
}

func (w *World) charge(seat tick.Seat, amount int16) {
	d := w.resources[seat]
	d.Meter = min(d.Meter+amount, FullMeter)
	put(w, firstResources+objectID(seat), d)
}

// fillMeters runs once a second.
func (w *World) fillMeters() {
	for seat := range tick.Seat(Seats) {
		w.charge(seat, meterRate+w.catchUpRate(TeamOf(seat)))
		w.sendWalker(seat)
	}
}

// catchUpRate is how much faster a team's meters fill for its being behind.
func (w *World) catchUpRate(team Team) int16 {
	if w.plotted() {
		return 0
	}
	behind := int32(w.score.Tickets[team.Enemy()]-w.score.Tickets[team]) * 100 / int32(w.length.tickets)
	return int16(min(max(behind, 0), fullCatchUpDeficit) * int32(mostCatchUpRate) / fullCatchUpDeficit)
}

func (w *World) hasWalker(seat tick.Seat) bool { return squadOf(seat)&w.walkers&w.fighting != 0 }
