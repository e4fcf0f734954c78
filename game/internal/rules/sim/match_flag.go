package sim

import (
	"wilco/netcode/tick"
)

// fullProgress is the size of Progress at a flag that is all one team's.
const fullProgress = 100

// progressSign is the sign of Progress that is in each team's favour.
var progressSign = [2]int32{Amber: -1, Blue: +1}

// contest moves a flag toward the team that is stronger at it.
func (w *World) contest(id objectID, f *flag, present unitSet) {
	amber, blue := w.strength(present&Amber.units()), w.strength(present&Blue.units())
	f.Contested = amber > 0 && blue > 0
	switch {
	case amber > blue:
		w.raise(id, f, Amber, amber-blue, present)
	case blue > amber:
		w.raise(id, f, Blue, blue-amber, present)
	case present == 0 && f.Owner != NoTeam:
		w.raise(id, f, f.Owner, 0, 0)
	}
}

// strength is what units count for at a flag. The pinned count for nothing.
func (w *World) strength(units unitSet) (sum int32) {
	for id := range units.all {
		if u := &w.units[id]; !u.pinned(w.frame) && !u.retreating() {
			sum += roles[u.Role].capture
		}
	}
	return sum
}

// raise moves a flag a team's way: down to neutral if it was the enemy's, and then up.
func (w *World) raise(id objectID, f *flag, team Team, lead int32, present unitSet) {
	rate := captureRate + w.haste + min(lead, mostCaptureLead)
	if team == Blue && w.objective(int(id-firstFlag)).goal == Hold {
		rate /= 2 // Its fall ends the match, so there must be time to come back to it.
	}
	if f.Contested {
		rate = min(lead, mostCaptureLead) / 2
	}
	height := min(int32(f.Progress)*progressSign[team]+rate, fullProgress)
	f.Progress = int8(height * progressSign[team])
	news := Event{Unit: NoUnit, Other: NoUnit, Pos: f.Pos, Team: f.Owner, Amount: int16(id - firstFlag)}
	switch {
	case f.Owner == team:
		f.Attacked = f.Attacked && height < fullProgress
	case f.Owner != NoTeam && height >= 0:
		f.Owner, f.Attacked = NoTeam, false
		w.emit(id, EventFlagLost, news)
	case f.Owner != NoTeam && !f.Attacked && rate > 0:
		f.Attacked = true
		w.emit(id, EventFlagAttacked, news)
	case height == fullProgress:
		f.Owner, news.Team = team, team
		w.emit(id, EventFlagTaken, news)
		w.creditCapture(present & team.units())
	}
}

func (w *World) creditCapture(present unitSet) {
	for id := range present.all {
		w.awardMerit(id)
	}
	for seat := range tick.Seat(Seats) {
		if present&squadOf(seat) != 0 {
			w.credit(UnitOf(seat, 0), Figures{Captures: 1})
		}
	}
}
