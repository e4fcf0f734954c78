package pickers

import (
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A Seat is what can be chosen about one seat.
type Seat struct {
	Name     string
	Closed   bool
	Handicap sim.Handicap
	// MustStayOpen is set for the seat of whoever plays alone.
	MustStayOpen bool
}

// TeamsButton returns the button that leads to ChooseSeats. Its label is the size of the teams.
func TeamsButton(level *levels.Level, setup sim.Setup, do func()) ui.Button {
	teams := setup.Teams()
	label := words.Text("seats.size", "amber", teams[sim.Amber], "blue", teams[sim.Blue])
	if level != nil && !sim.Commanded(level, sim.Blue) {
		label = words.Text("seats.squads", "count", teams[sim.Amber])
	}
	return ui.Button{ID: "seats.teams", Label: label, Disabled: level == nil, Do: do}
}

// HandicapTitle says what a handicap does.
func HandicapTitle(h sim.Handicap) string {
	if h == sim.NoHandicap {
		return words.Text("seats.no-handicap")
	}
	return words.Text("seats.handicap", "percent", h.ExtraHarm())
}

// ChooseSeats draws the panel in which seats are closed and given handicaps. It calls
// change for a seat that the player has changed, and reports whether the player has done.
func ChooseSeats(a *shell.App, level *levels.Level, seats [sim.Seats]Seat, change func(number int, to Seat)) (done bool) {
	u := a.UI
	room, done := a.Panel(words.Text("seats.teams"), 760, 680)
	u.Centred(words.Text("seats.note"), room.CutBottom(38), ui.Small)
	var open [2]int
	for number, seat := range seats {
		if !seat.Closed {
			open[number/sim.SeatsPerTeam]++
		}
	}
	for number, seat := range seats {
		team, before := sim.TeamOf(tick.Seat(number)), seat
		if !sim.Commanded(level, team) {
			break
		}
		cell := room.Row(number, sim.Seats, 4)
		if room.W > 600 {
			cell = room.Middle(room.W, 300).Column(int(team), 2, ui.Gap).Row(number%sim.SeatsPerTeam, sim.SeatsPerTeam, 4)
		}
		cell = u.Well(cell).Middle(cell.W, 38)
		if !seat.Closed {
			turn := u.Choice(cell.CutRight(160), phrase.New("seats.handicap-of", "number", number+1), HandicapTitle(seat.Handicap), true)
			seat.Handicap = Turned(sim.Handicaps(), seat.Handicap, turn)
		}
		if isOpen := !seat.Closed; !isOpen || !seat.MustStayOpen && open[team] > 1 {
			seat.Closed = u.Switch(cell.CutLeft(60), phrase.New("seats.open", "number", number+1), &isOpen) != seat.Closed
		}
		if before.Closed {
			seat.Name = words.Text("seats.closed")
		}
		u.Label(seat.Name, cell.Pad(4, 0), ui.Strong.In(render.TeamColour(team)))
		if seat.Name = before.Name; seat != before {
			change(number, seat)
		}
	}
	return done
}
