package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
)

// A Goal is what a flag is for. All but the first are Amber's to meet. Replays store these numbers.
type Goal uint8

// These are the goals.
const (
	Contest Goal = iota // Either team may take it, again and again. A conquest has only these.
	Take                // Amber takes it from Blue, for good.
	Hold                // Amber holds it for a time, or until every round is beaten.
	Destroy             // Amber destroys the prop on its tile.
	Bring               // Amber brings a unit to it.
	Survive             // Amber survives at it. The time counts while someone stands there.
	GoalCount
)

var goalNames = [GoalCount]string{"contest", "take", "hold", "destroy", "bring", "survive"}

func (g Goal) String() string { return nameOf(g, goalNames[:]...) }

// A Stage is whether a flag's turn has come.
type Stage uint8

// These are the stages.
const (
	Open Stage = iota
	Later
	Met
	StageCount
)

func (s Stage) String() string { return nameOf(s, "open", "later", "met") }

func (w *World) objective(i int) objectiveRules {
	if !w.plotted() {
		return objectiveRules{}
	}
	return w.story.objectives[i]
}

func (w *World) stage(i int) Stage {
	switch {
	case w.objective(i).step > w.plot.Step:
		return Later
	case get[flag](w, firstFlag+objectID(i)).Met:
		return Met
	}
	return Open
}

func (w *World) newFlag(i int) flag {
	f := flag{Pos: Centre(w.level.Flags[i].Tile), Owner: NoTeam}
	switch w.objective(i).goal {
	case Take:
		f.Owner, f.Progress = Blue, int8(fullProgress*progressSign[Blue])
	case Hold:
		f.Owner, f.Progress = Amber, int8(fullProgress*progressSign[Amber])
	case Destroy:
		f.Owner = Blue
	}
	return f
}

func (w *World) tickFlag(id objectID) {
	i := int(id - firstFlag)
	if i >= len(w.level.Flags) {
		return // Only the oracle ticks a flag that the level lacks.
	}
	if !w.every(id, flagBeat) || w.stage(i) != Open {
		return
	}
	f, o := get[flag](w, id), w.objective(i)
	present := w.near(w.fighting, f.Pos, FlagRadius)
	if f.Met = w.frame > w.starts && w.pursue(id, &f, o, present); f.Met {
		f.Owner, f.Progress, f.Contested = Amber, int8(fullProgress*progressSign[Amber]), false
		w.emit(id, EventObjectiveMet, Event{Unit: NoUnit, Other: NoUnit, Pos: f.Pos, Amount: int16(i)})
		if o.goal != Take { // A flag that is taken has been credited already.
			w.creditCapture(present & Amber.units())
		}
	}
	put(w, id, f)
}

// pursue carries an open flag one beat further, and reports whether its goal is met.
func (w *World) pursue(id objectID, f *flag, o objectiveRules, present unitSet) bool {
	ours := present & Amber.units()
	switch o.goal {
	case Destroy:
		at := TileOf(f.Pos)
		whole := w.level.PropAt(int(at.X), int(at.Y))
		if whole == levels.NoProp {
			return false // Playable refuses such a level.
		}
		p := get[prop](w, w.propIDs[w.cell(at)])
		f.Progress = int8(progressSign[Amber] * (fullProgress - fullProgress*int32(p.Health)/int32(max(props[whole].health, 1))))
		return p.Kind != whole
	case Bring:
		for unit := range ours.all {
			if o.role == NoRole || w.units[unit].Role == o.role {
				return true
			}
		}
		return false
	case Survive:
		if ours != 0 {
			f.Held += flagBeat
		}
		f.Progress = int8(progressSign[Amber] * fullProgress * int32(f.Held) / int32(max(o.lasts, f.Held, 1)))
		return ours != 0 && f.Held >= o.lasts
	}
	w.contest(id, f, present)
	if o.goal != Hold || f.Owner != Amber {
		return o.goal == Take && f.Owner == Amber
	}
	if o.lasts == 0 {
		return w.plot.Round > w.story.steps[o.step].rounds
	}
	f.Held += flagBeat
	return f.Held >= o.lasts
}

func (w *World) viewFlag(i int) FlagView {
	f, o := get[flag](w, firstFlag+objectID(i)), w.objective(i)
	return FlagView{Pos: f.Pos, Owner: f.Owner, Progress: f.Progress, Contested: f.Contested, Goal: o.goal, Stage: w.stage(i), Left: max(o.lasts-f.Held, 0)}
}

// mayDemolish reports whether the unit must look out for something to destroy.
func (a *actor) mayDemolish() bool {
	return a.w.story.demolition && a.id.Team() == Amber && weapons[a.Role.Special()].demolition > 0
}

// demolishObjective has a unit that stands by something to be destroyed use its special on it.
func (a *actor) demolishObjective() bool {
	if !a.mayDemolish() || !a.specialReady(a.w.frame) {
		return false
	}
	for i, o := range a.w.story.objectives {
		if o.goal != Destroy || a.w.stage(i) != Open {
			continue
		}
		if at := Centre(a.w.level.Flags[i].Tile); a.Pos.Within(at, demolitionReach) && a.canStrike(at) {
			a.takeAim(at, NoUnit)
			return true
		}
	}
	return false
}

// nearestOpen returns the place of the open flag that is nearest to a point.
func (w *World) nearestOpen(point fixedpoint.Vec) fixedpoint.Vec {
	nearest, least := point, fixedpoint.Max
	for i, f := range w.level.Flags {
		if distance := Span(point, Centre(f.Tile)); distance < least && w.stage(i) == Open {
			nearest, least = Centre(f.Tile), distance
		}
	}
	return nearest
}
