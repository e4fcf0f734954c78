package analysis

import (
	"cmp"
	"math"
	"slices"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A TurningPoint is a stretch of a match that cost one team much of its chance.
type TurningPoint struct {
	Frame tick.Frame // Frame is when the chance began to fall.
	Team  sim.Team   // Team is the one that it cost.
	Swing float64    // Swing is the chance that the team lost, from 0 to 1.
	Seat  tick.Seat  // Seat is the team's squad that had most to do with it.
	Where fixedpoint.Vec
	Text  phrase.Phrase
}

// explain finds the plainest cause of a swing: a squad left alone, its losses, a flag, or else the clock.
func (s *Story) explain(w swing, level *levels.Level, names [sim.Seats]string) TurningPoint {
	from, to := s.seconds[w.from], s.seconds[w.to]
	point := TurningPoint{Frame: from.frame, Team: w.team, Swing: w.size}
	var falls [sim.Seats][]fixedpoint.Vec
	var flag *sim.Event
	for i, e := range s.events {
		switch {
		case e.Frame <= from.frame || e.Frame > to.frame:
		case isFall(e) && e.Unit.Team() == w.team:
			falls[e.Unit.Seat()] = append(falls[e.Unit.Seat()], e.Pos)
		case flag == nil && (e.Kind == sim.EventFlagLost && e.Team == w.team || e.Kind == sim.EventFlagTaken && e.Team != w.team):
			flag = &s.events[i]
		}
	}
	point.Seat = from.seatOf(w.team, func(seat tick.Seat) float64 { return float64(len(falls[seat])) })

	key, count := "analysis.held-off", len(falls[point.Seat])
	switch silence := s.silences(w.team)[w.from]; {
	case silence.seconds > 0:
		key, count, point.Seat = "analysis.left-alone", silence.seconds, silence.seat
		point.Where = from.squads[point.Seat].leader
	case count > 1 || count == 1 && flag == nil:
		key, point.Where = "analysis.losses", falls[point.Seat][count/2]
	case flag != nil:
		key, point.Where = "analysis.flag", flag.Pos
		point.Seat = from.seatOf(w.team, func(seat tick.Seat) float64 { return -distance(from.squads[seat].leader, flag.Pos) })
	default:
		point.Where = from.squads[point.Seat].leader
	}
	point.Text = phrase.New(key, "who", nameOf(point.Seat, names), phrase.Count, count, "flag", flagNearest(level, point.Where),
		"team", teamName(w.team), "from", percent(s.chanceOf(w.team, w.from)), "to", percent(s.chanceOf(w.team, w.to)))
	return point
}

// seatOf returns the squad of a team that is highest by some measure. One that has never had an order comes last.
func (s second) seatOf(team sim.Team, measure func(tick.Seat) float64) tick.Seat {
	first := tick.Seat(team) * sim.SeatsPerTeam
	return slices.MaxFunc([]tick.Seat{first, first + 1, first + 2}, func(a, b tick.Seat) int {
		return cmp.Or(cmp.Compare(min(s.squads[a].orders, 1), min(s.squads[b].orders, 1)), cmp.Compare(measure(a), measure(b)))
	})
}

func distance(a, b fixedpoint.Vec) float64 { return a.Sub(b).Len().Float() }

// flagNearest names a flag as the screens do, by its letter and its name.
func flagNearest(level *levels.Level, to fixedpoint.Vec) string {
	nearest := 0
	for i, flag := range level.Flags {
		if distance(sim.Centre(flag.Tile), to) < distance(sim.Centre(level.Flags[nearest].Tile), to) {
			nearest = i
		}
	}
	return words.Text("news.flag", "letter", string(rune('A'+nearest)), "name", words.Authored(level.Flags[nearest].Name, levels.MaxName))
}

func teamName(team sim.Team) string { return words.Text("team." + team.String()) }

func nameOf(seat tick.Seat, names [sim.Seats]string) string {
	return cmp.Or(names[seat], words.Text("analysis.bot", "team", teamName(sim.TeamOf(seat)), "number", int(seat%sim.SeatsPerTeam)+1))
}

func percent(chance float64) int { return int(math.Round(100 * chance)) }
