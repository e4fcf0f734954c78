package analysis

import (
	"math"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// A Position is what the model is told of one frame. All of it is in a replay's track.
type Position struct {
	IsAssault bool
	// Tickets are shares of what a team began with. In an assault only Amber has any.
	Tickets [2]float64
	// TicketLead is how many more Amber has than Blue.
	TicketLead float64
	// Minutes are left on the clock, which in an assault is that of the step.
	Minutes float64
	// StepsToCome are those of an assault after the present one, and Unmet is how many flags of that are yet to be raised.
	StepsToCome, Unmet float64

	// The rest are Amber's leads over Blue, each from -1 to 1.
	Flags    float64 // Flags is in those that are owned.
	Raising  float64 // Raising is in how far they are raised.
	Presence float64 // Presence is in the units near each of them.
	Strength float64 // Strength is in the health of the units on their feet.
	Walkers  float64
	Numbers  float64 // Numbers is in the units that each side began with.
	Losses   float64 // Losses and Damage are over the match so far. They show who plays better.
	Damage   float64
}

const (
	// presenceReach is the distance from a flag, in tiles, at which a unit counts for half.
	presenceReach = 10
	// A lead in a count is divided by its total and by this much more, so that the first few say little.
	doubtOfPresence, doubtOfLosses, doubtOfDamage = 1, 20, 4000
	// fullProgress is the size of a flag's progress when it is all one team's.
	fullProgress = 100
)

// lead returns how far Amber is ahead in a count.
func lead(counts [2]float64, doubt float64) float64 {
	return (counts[sim.Amber] - counts[sim.Blue]) / max(counts[sim.Amber]+counts[sim.Blue]+doubt, 1)
}

// PositionOf reads a whole view.
func PositionOf(v *sim.View) Position {
	p := Position{IsAssault: v.Plot.Steps > 0, Minutes: max(float64(v.Limit-v.Frame), 0) / tick.Rate / 60}
	p.StepsToCome = max(float64(v.Plot.Steps)-float64(v.Plot.Step)-1, 0)
	p.TicketLead = float64(v.Tickets[sim.Amber] - v.Tickets[sim.Blue])
	var numbers, strength, walkers, losses, damage [2]float64
	for team := range sim.NoTeam {
		p.Tickets[team] = max(float64(v.Tickets[team]), 0) / max(float64(v.StartTickets), 1)
	}
	for seat, figures := range v.Figures {
		team := sim.TeamOf(tick.Seat(seat))
		losses[team.Enemy()] += max(float64(figures.Losses), 0)
		damage[team] += max(float64(figures.Damage), 0)
	}
	for i := range v.Units {
		u, team := &v.Units[i], sim.UnitID(i).Team()
		if u.State != sim.Absent {
			numbers[team]++
		}
		strength[team] += strengthOf(u)
		if u.Role == sim.Walker {
			walkers[team] += strengthOf(u)
		}
	}
	p.Numbers, p.Strength, p.Walkers = lead(numbers, 0), lead(strength, 1), lead(walkers, (numbers[sim.Amber]+numbers[sim.Blue])/sim.SquadSize)
	p.Losses, p.Damage = lead(losses, doubtOfLosses), lead(damage, doubtOfDamage)
	p.readFlags(v)
	return p
}

// strengthOf is 1 for a unit that is unhurt, and a half for one that is barely standing.
func strengthOf(u *sim.UnitView) float64 {
	if !u.State.Fighting() || u.MaxHealth <= 0 {
		return 0
	}
	return (1 + min(max(float64(u.Health)/float64(u.MaxHealth), 0), 1)) / 2
}

// readFlags takes the mean over the flags that are being fought for.
func (p *Position) readFlags(v *sim.View) {
	open := 0.0
	for _, flag := range v.Flags {
		if flag.Stage != sim.Open {
			continue
		}
		var near [2]float64
		for i := range v.Units {
			dx, dy := v.Units[i].Pos.X.Float()-flag.Pos.X.Float(), v.Units[i].Pos.Y.Float()-flag.Pos.Y.Float()
			squared := (dx*dx + dy*dy) / (presenceReach * presenceReach)
			near[sim.UnitID(i).Team()] += strengthOf(&v.Units[i]) / (1 + squared*squared)
		}
		raised := -float64(flag.Progress) / fullProgress
		p.Flags += 2*Score(flag.Owner) - 1
		p.Raising += raised
		p.Presence += lead(near, doubtOfPresence)
		p.Unmet += (1 - raised) / 2
		open++
	}
	open = max(open, 1)
	p.Flags, p.Raising, p.Presence = p.Flags/open, p.Raising/open, p.Presence/open
}

// Features are the position as the numbers that a model weighs. What a lead is worth
// depends on how much is left to play, so each term is there once for each of some scales.
// A conquest's features all change their sign if the teams change places.
func (p Position) Features() (features []float64) {
	terms, scales := p.conquestTerms()
	if p.IsAssault {
		terms, scales = p.assaultTerms()
	}
	features = make([]float64, 0, len(terms)*len(scales))
	for _, term := range terms {
		for _, scale := range scales {
			features = append(features, term*scale)
		}
	}
	return features
}

const (
	// minutesOfTickets is about how long a side takes to lose all its tickets.
	minutesOfTickets = 7
	// These keep a ratio or a root finite as the tickets or the minutes run out.
	fewTickets, fewMinutes = 0.02, 0.1
)

func (p Position) conquestTerms() (terms, scales []float64) {
	amber, blue := p.Tickets[sim.Amber]+fewTickets, p.Tickets[sim.Blue]+fewTickets
	left := math.Sqrt(min(amber, blue, (p.Minutes+fewMinutes)/minutesOfTickets))
	terms = []float64{amber - blue, math.Log(amber / blue), p.Flags, p.Raising, p.Presence, p.Strength, p.Walkers, p.Numbers, p.Losses, p.Damage}
	return terms, []float64{1, left, 1 / left}
}

func (p Position) assaultTerms() (terms, scales []float64) {
	minutes := p.Minutes + fewMinutes
	terms = []float64{
		1, math.Log(minutes), math.Log(p.Tickets[sim.Amber] + fewTickets), p.Unmet, p.StepsToCome,
		p.Raising, p.Presence, p.Strength, p.Walkers, p.Numbers, p.Losses, p.Damage,
	}
	return terms, []float64{1, p.StepsToCome, 1 / math.Sqrt(minutes)}
}
