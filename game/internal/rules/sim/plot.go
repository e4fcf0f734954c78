package sim

import (
	"slices"

	"wilco/fixedpoint"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A Failure is why Amber did not get to the end of a plot. Replays store these numbers.
type Failure uint8

// These are the failures.
const (
	NoFailure Failure = iota
	OutOfTime
	OutOfTickets
	Overrun    // A place that was to be held has fallen.
	WalkerLost // A walker that was to be brought somewhere is destroyed.
	FailureCount
)

// A PlotView is how far a level's plot has got. It is zero in a conquest.
type PlotView struct {
	Step, Steps   uint8      // Step counts from 0.
	Round, Rounds uint8      // These are the present step's. Round counts from 1.
	RoundAt       tick.Frame // The lull before the round ends then.
	Beaten        uint8      // So many rounds have been beaten in all.
	Squads        uint8      // Amber has so many.
	Lost          int16      // So many tickets are lost, whether or not they are limited.
	Failure       Failure
}

// A Medal is how well a mission was won.
type Medal uint8

// These are the medals: bronze for winning, silver for making one par, and gold for both.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

func (m Medal) String() string { return nameOf(m, "none", "bronze", "silver", "gold") }

// Elapsed returns how long the match has run since planning.
func (v *View) Elapsed() tick.Frame {
	if v.Outcome.Decided {
		return max(v.Outcome.Frame-v.Starts, 0) // A team may surrender while it plans.
	}
	return max(v.Frame-v.Starts, 0)
}

// Medal returns what Amber has earned.
func (v *View) Medal(level *levels.Level) Medal {
	won := v.Outcome.Decided && v.Outcome.Winner == Amber
	if !won || level.Mode() != levels.Mission {
		return NoMedal
	}
	medal, par := Bronze, &level.Plot
	if par.ParSeconds == 0 || int(v.Elapsed()/second) <= par.ParSeconds {
		medal++
	}
	if int(v.Plot.Lost) <= par.ParLosses*int(v.Plot.Squads) {
		medal++
	}
	return medal
}

// Score returns Amber's points in a holdout.
func (v *View) Score() int {
	score := int(v.Plot.Beaten) * roundPoints
	for _, f := range v.Figures[:SeatsPerTeam] {
		score += int(f.Kills) * killPoints
	}
	return score
}

func (w *World) plotted() bool { return len(w.story.steps) > 0 }

// garrisoned reports whether a unit is one of the waves'.
func (w *World) garrisoned(id UnitID) bool { return w.story.garrison && id.Team() == Blue }

// firstStep returns the plot at frame 0.
func (w *World) firstStep(setup Setup) plot {
	p := plot{Deadline: w.starts}
	w.enterStep(&p, w.starts)
	if setup.TimeToBeat > 0 {
		p.Deadline = w.starts + setup.TimeToBeat
	}
	return p
}

func (w *World) enterStep(p *plot, now tick.Frame) {
	step := &w.story.steps[p.Step]
	p.Since, p.Round, p.RoundAt = now, min(step.rounds, 1), now+lullTime
	if !w.racing {
		p.Deadline += step.limit
	}
}

// tickPlot sends the waves, and goes on to the next step once every objective of this one is met.
func (w *World) tickPlot(id objectID) {
	if !w.plotted() {
		w.objects.SleepUntil(id, tick.Never)
		return
	}
	if !w.every(id, flagBeat) || w.score.Decided {
		return
	}
	p := w.plot
	if w.frame == max(w.starts, flagBeat) {
		w.emit(id, EventStep, Event{Unit: NoUnit, Other: NoUnit})
	}
	switch failure := w.failure(); {
	case w.stepMet() && int(p.Step)+1 == len(w.story.steps):
		w.decide(Amber)
	case w.stepMet():
		p.Step++
		w.enterStep(&p, w.frame)
		w.emit(id, EventStep, Event{Unit: NoUnit, Other: NoUnit, Amount: int16(p.Step)})
		for unit := range everyone.all {
			w.objects.Wake(objectID(unit)) // Its base may have moved.
		}
	case failure != NoFailure:
		p.Failure = failure
		w.decide(Blue)
	case w.story.garrison && w.frame%second == 0:
		w.directWaves(&p)
	}
	put(w, id, p)
}

func (w *World) stepMet() bool {
	for i := range w.story.objectives {
		if w.stage(i) == Open {
			return false
		}
	}
	return true
}

func (w *World) failure() Failure {
	for i, o := range w.story.objectives {
		escorted := o.goal == Bring && o.role == Walker && slices.Contains(w.story.squad[:], Walker)
		switch stage := w.stage(i); {
		case stage == Open && o.goal == Hold && get[flag](w, firstFlag+objectID(i)).Owner == Blue:
			return Overrun
		case stage != Met && escorted && w.walkers&w.fighting&Amber.units() == 0:
			return WalkerLost
		}
	}
	switch {
	case w.length.tickets > 0 && w.score.Tickets[Amber] == 0:
		return OutOfTickets
	case w.frame >= w.plot.Deadline:
		return OutOfTime
	case w.level.Mode() == levels.Mission && w.outlastsClock():
		return OutOfTime // In the other modes there is still a score or an opponent to play on for.
	}
	return NoFailure
}

// outlastsClock reports whether an open objective must be held, or survived at, for longer than the clock has left.
func (w *World) outlastsClock() bool {
	beatsLeft := (w.plot.Deadline - w.frame + flagBeat - 1) / flagBeat // The beat that ends the match still counts.
	for i, o := range w.story.objectives {
		timed := o.goal == Hold || o.goal == Survive
		if !timed || w.stage(i) != Open {
			continue
		}
		if get[flag](w, firstFlag+objectID(i)).Held+beatsLeft*flagBeat < o.lasts {
			return true
		}
	}
	return false
}

func (w *World) observePlot(_ objectID, _, now *Object) {
	step := w.plot.Step
	if w.plot = *as[plot](now); w.plot.Step != step {
		w.spawns, w.stale = w.story.steps[w.plot.Step].spawns, everyone
	}
}

func (w *World) viewPlot(v *View) {
	v.Plot = PlotView{}
	if p := &w.plot; w.plotted() {
		v.Limit, v.Plot = p.Deadline, PlotView{
			Step: p.Step, Steps: uint8(len(w.story.steps)), Round: p.Round, Rounds: w.story.steps[p.Step].rounds, RoundAt: p.RoundAt,
			Beaten: p.Beaten, Squads: w.squads, Lost: w.score.Lost, Failure: p.Failure,
		}
	}
}

// Spawns returns where a team's units return now. Waves have none.
func (i Intel) Spawns(team Team) []levels.Tile {
	if !Commanded(i.w.level, team) {
		return nil
	}
	return i.w.spawns[team]
}

// Home returns the middle of the team's spawns.
func (i Intel) Home() fixedpoint.Vec {
	own := i.w.spawns[i.team]
	return Centre(own[len(own)/2])
}
