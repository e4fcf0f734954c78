package analysis

import (
	_ "embed"
	"encoding/json"
	"math"
	"sync"

	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// A Model has the weights of a logistic regression for each mode. The program harness/fitchance writes them.
type Model struct {
	Conquest []float64 `json:"conquest"`
	Assault  []float64 `json:"assault"`
}

//go:embed model.json
var modelFile []byte

// Fitted returns the model that is built in.
var Fitted = sync.OnceValue(func() (m Model) {
	_ = json.Unmarshal(modelFile, &m) // A test holds that it is sound.
	return m
})

// leastChance keeps a match that is still being played from being called certain.
const leastChance = 0.005

// Applies reports whether a level's matches have a chance of winning. Those against waves have none.
func Applies(level *levels.Level) bool { return sim.Commanded(level, sim.Blue) }

// Chance returns Amber's chance of winning, from 0 to 1, in which a draw counts as half.
// It needs the whole view, and so must not be shown to a player before the end.
func Chance(view *sim.View) float64 {
	if view.Outcome.Decided {
		return Score(view.Outcome.Winner)
	}
	return Fitted().Chance(PositionOf(view))
}

// Score is what a result is worth to Amber.
func Score(winner sim.Team) float64 {
	return [...]float64{sim.Amber: 1, sim.Blue: 0, sim.NoTeam: 0.5}[winner]
}

// Chance returns Amber's chance in a position.
func (m Model) Chance(p Position) float64 {
	weights := m.Conquest
	if p.IsAssault {
		weights = m.Assault
	}
	chance := min(max(Logistic(weights, p.Features()), leastChance), 1-leastChance)
	if !p.IsAssault && p.Minutes < 1 {
		chance = min(max(p.inLastMinute(chance), leastChance), 1-leastChance)
	}
	return chance
}

// inLastMinute corrects the chance in a conquest whose clock is running out, when the lead in tickets is all
// that will count. The model has seen few of those, but a round's clock ends most of its matches so.
func (p Position) inLastMinute(chance float64) float64 {
	// A lead in all the flags is taken to be worth ticketsPerSecond, for flagsHold seconds at most.
	const ticketsPerSecond, flagsHold, certainty = 0.6, 30, 1.5
	seconds := 60 * p.Minutes
	lead := p.TicketLead + ticketsPerSecond*p.Flags*min(seconds, flagsHold)
	return Logistic([]float64{p.Minutes, 1 - p.Minutes}, []float64{math.Log(chance / (1 - chance)), certainty * lead / math.Sqrt(seconds+1)})
}

// Logistic turns the weighted sum of features into a chance.
func Logistic(weights, features []float64) float64 {
	sum := 0.0
	for i, weight := range weights {
		sum += weight * features[i]
	}
	return 1 / (1 + math.Exp(-sum))
}
