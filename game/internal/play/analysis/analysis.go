// Package analysis says how likely each side was to win, at every second of a
// Conquest or an Assault, and where the match turned. It reads only views and
// events, which a replay's track has, and it decides nothing in a match.
package analysis

import (
	"wilco/fixedpoint"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/levels"
	"wilco/netcode/tick"
)

// An Analysis is of one match.
type Analysis struct {
	// Chances has one for each second from frame 0, and one for the last frame.
	Chances []ChanceAt
	// TurningPoints are at most three, in order of time.
	TurningPoints []TurningPoint
}

// A ChanceAt is Amber's chance of winning at a frame.
type ChanceAt struct {
	Frame tick.Frame `json:"frame"`
	Amber float64    `json:"amber"`
}

// ErrNoChance refuses a level to which the model does not apply.
var ErrNoChance = words.NewError("analysis.no-chance")

// Of analyses a replay, as far as that goes. A seat without a name is called by its team and its number.
func Of(r *replay.Replay, names [sim.Seats]string) (Analysis, error) {
	if !Applies(r.Map) {
		return Analysis{}, ErrNoChance
	}
	player, err := r.Play()
	if err != nil {
		return Analysis{}, err
	}
	// A track starts at frame 1, which stands in for frame 0.
	var s Story
	s.Add(&player.View, nil)
	s.seconds[0].frame = 0
	for player.View.Frame < r.Frames {
		events, err := player.Advance(int(tick.Rate - player.View.Frame%tick.Rate))
		if err != nil {
			return Analysis{}, err
		}
		s.Add(&player.View, events)
	}
	return s.Analyse(r.Map, names), nil
}

// A Story is what an analysis keeps of a match. The zero Story is empty.
type Story struct {
	seconds []second
	events  []sim.Event
	outcome sim.Outcome
}

// A second is what is kept of one view.
type second struct {
	frame  tick.Frame
	chance float64
	squads [sim.Seats]squad
}

// A squad is what is kept of one seat.
type squad struct {
	orders int32
	// isUp is set if any of it is on its feet. Then one of those is at leader.
	isUp   bool
	leader fixedpoint.Vec
}

// Add takes a view, once a second, with the events since the last.
func (s *Story) Add(view *sim.View, events []sim.Event) {
	now := second{frame: view.Frame, chance: Chance(view)}
	for i := range view.Units {
		seat := sim.UnitID(i).Seat()
		if own := &now.squads[seat]; !own.isUp {
			*own = squad{view.Figures[seat].Orders, view.Units[i].State.Fighting(), view.Units[i].Pos}
		}
	}
	s.seconds, s.outcome = append(s.seconds, now), view.Outcome
	for _, e := range events {
		if isFall(e) || e.Kind == sim.EventFlagLost || e.Kind == sim.EventFlagTaken {
			s.events = append(s.events, e)
		}
	}
}

// isFall reports whether an event is a soldier's going down, or a walker's end. Bleeding out is no second fall.
func isFall(e sim.Event) bool {
	fell := e.Kind == sim.EventDowned || e.Kind == sim.EventKilled && e.Cause != sim.NoCause
	return fell && e.Unit != sim.NoUnit
}

// Analyse returns the analysis of the match so far.
func (s *Story) Analyse(level *levels.Level, names [sim.Seats]string) (a Analysis) {
	for _, now := range s.seconds {
		a.Chances = append(a.Chances, ChanceAt{now.frame, now.chance})
	}
	for _, swing := range s.chooseSwings() {
		a.TurningPoints = append(a.TurningPoints, s.explain(swing, level, names))
	}
	return a
}
