package sim

import (
	"fmt"
	"strconv"
	"strings"

	"wilco/netcode/tick"
)

// Teams is how many seats are open on each side, by Team.
type Teams [2]int

// FullTeams returns the size of a match in which no seat is closed.
func FullTeams() Teams { return Teams{SeatsPerTeam, SeatsPerTeam} }

func (t Teams) String() string { return fmt.Sprintf("%dv%d", t[Amber], t[Blue]) }

// ParseTeams reads a size such as "2v3".
func ParseTeams(text string) (t Teams, err error) {
	amber, blue, _ := strings.Cut(strings.ToLower(text), "v")
	for team, number := range [...]string{amber, blue} {
		if t[team], err = strconv.Atoi(strings.TrimSpace(number)); err != nil || t[team] < 1 || t[team] > SeatsPerTeam {
			return Teams{}, fmt.Errorf("it must be two numbers from 1 to %d with a v between them, such as 1v1 or 2v3", SeatsPerTeam)
		}
	}
	return t, nil
}

// SetTeams opens the first so many seats of each side, and closes the rest.
func (s *Setup) SetTeams(t Teams) {
	for seat := range tick.Seat(Seats) {
		s.Closed[seat] = int(seat%SeatsPerTeam) >= t[TeamOf(seat)]
	}
}

// Teams counts the open seats.
func (s Setup) Teams() Teams { return openSeats(s.Closed) }

func openSeats(closed [Seats]bool) (t Teams) {
	for seat := range tick.Seat(Seats) {
		if !closed[seat] {
			t[TeamOf(seat)]++
		}
	}
	return t
}

// Closed reports whether a seat fields nobody. Both teams know that.
func (i Intel) Closed(seat tick.Seat) bool { return i.w.closed[seat] }

// Teams counts the open seats.
func (i Intel) Teams() Teams { return openSeats(i.w.closed) }

// Lane returns where a seat's squad starts, from 0 on one flank to SeatsPerTeam-1 on the other.
func (i Intel) Lane(seat tick.Seat) int { return i.w.lane(seat) }

// lane puts a side's only squad in the middle, and two squads on the flanks.
func (w *World) lane(seat tick.Seat) int {
	open, before := openSeats(w.closed)[TeamOf(seat)], 0
	if open == 1 {
		return SeatsPerTeam / 2
	}
	for earlier := seat - seat%SeatsPerTeam; earlier < seat; earlier++ {
		if !w.closed[earlier] {
			before++
		}
	}
	return before * (SeatsPerTeam - 1) / (open - 1)
}

// suitConquest gives a conquest the tickets, and the speed of taking a flag, for the size of its larger side.
func (w *World) suitConquest() {
	teams := openSeats(w.closed)
	size := sizes[max(teams[Amber], teams[Blue])]
	w.length.tickets = percent(w.length.tickets, size.tickets)
	w.haste = size.haste
}

// A Handicap makes a seat's units easier to down, so that a veteran can play a beginner. In JSON it is its name.
type Handicap uint8

// These are the handicaps.
const (
	NoHandicap Handicap = iota
	LightHandicap
	MediumHandicap
	HeavyHandicap
	HandicapCount
)

// Handicaps returns them all, from none to the heaviest.
func Handicaps() []Handicap {
	return []Handicap{NoHandicap, LightHandicap, MediumHandicap, HeavyHandicap}
}

func (h Handicap) String() string { return nameOf(h, "none", "light", "medium", "heavy") }

// ExtraHarm returns how much more damage the seat's units take, in percent.
func (h Handicap) ExtraHarm() int32 { return int32(h) * handicapStep }

// MarshalText returns the handicap's name.
func (h Handicap) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads a handicap's name.
func (h *Handicap) UnmarshalText(text []byte) error {
	for _, each := range Handicaps() {
		if each.String() == string(text) {
			*h = each
			return nil
		}
	}
	return fmt.Errorf("the handicap %.20q is not none, light, medium or heavy", text)
}

// Handicap returns the handicap of a seat. Both teams know it.
func (i Intel) Handicap(seat tick.Seat) Handicap { return i.w.handicaps[seat] }
