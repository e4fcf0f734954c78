package bot

import (
	"math"
	"slices"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

const (
	noFlag = -1

	openingTime    = 25 * second // For this long each seat keeps to its own lane.
	reconsiderTime = 5 * second
	vicinity       = 12 // Whoever is within so many tiles of a flag is at it.
)

// These say what a flag is worth to a squad, in tiles of walking.
const (
	worthWanted  = 100
	worthSecure  = 25 // This replaces worthWanted for the team's own flag, if no enemy is near.
	worthCurrent = 25 // This is added if the squad is bound there already.
	worthRandom  = 20 // Up to this much is added at random.
	worthPerAlly = 12 // This is taken off for each ally who is bound there.

	// These count only for a bot that weighs the odds.
	worthResolve = 25 // This is added to worthCurrent.
	worthCompany = 3  // This is given back for each ally.
	worthPerOdds = 30 // This is taken off for each enemy beyond what the squad and its allies would match.

	worthAvoided = math.MinInt16
	worthClosed  = math.MinInt32
)

// An objective is where the squad is going: a flag, or an ally's ping.
type objective struct {
	flag  int
	point fixedpoint.Vec
	until tick.Frame
	hold  bool // It is set for a ping to defend, where the squad stays however quiet it is.
}

func (o objective) pinged() bool { return o.flag == noFlag }

func (b *Bot) pursue(o objective) {
	if o.point != b.objective.point {
		for slot := range b.memories {
			b.memories[slot].rethinkAt = 0
		}
	}
	b.objective = o
}

func (b *Bot) chooseObjective() {
	now := b.view.Frame
	over := !b.objective.pinged() && b.view.Flags[b.objective.flag].Stage != sim.Open
	if now < b.objective.until && !over && !b.pingedFlagWon() {
		return
	}
	opening := now < openingTime && b.level.Mode() == levels.Conquest
	lane := b.intel.Lane(b.seat) * len(b.view.Flags) / sim.SeatsPerTeam
	if opening && b.view.Flags[lane].Stage == sim.Open && !b.avoids(b.view.Flags[lane].Pos) {
		b.pursue(objective{flag: lane, point: b.view.Flags[lane].Pos, until: openingTime})
		return
	}
	if b.plans && b.followPlan() {
		return
	}
	best, most := 0, math.MinInt
	for i := range b.view.Flags {
		if worth := b.worth(i); worth > most {
			best, most = i, worth
		}
	}
	b.pursue(objective{flag: best, point: b.view.Flags[best].Pos, until: now + reconsiderTime + tick.Frame(b.roll(second))})
}

// pingedFlagWon reports whether the squad was asked to attack a flag, and has it to itself.
func (b *Bot) pingedFlagWon() bool {
	o := b.objective
	if !o.pinged() || o.hold {
		return false
	}
	arrived := tiles(b.squadCentre(), o.point) < vicinity/2
	won := slices.ContainsFunc(b.view.Flags, func(f sim.FlagView) bool { return f.Pos.Within(o.point, sim.FlagRadius) && b.secure(&f) })
	return arrived && won && b.enemiesKnownAt(o.point) == 0
}

// worth says how much a flag needs this squad.
func (b *Bot) worth(flag int) int {
	f := &b.view.Flags[flag]
	allies, enemies := b.alliesBoundFor(f.Pos), b.enemiesKnownAt(f.Pos)
	switch {
	case f.Stage != sim.Open:
		return worthClosed
	case b.avoids(f.Pos):
		return worthAvoided
	}
	worth := worthWanted
	if b.secure(f) && enemies == 0 {
		worth = worthSecure
	}
	worth += b.roll(worthRandom) - worthPerAlly*allies - tiles(b.squadCentre(), f.Pos)
	if flag == b.objective.flag {
		worth += worthCurrent
	}
	if b.weighsOdds {
		worth += b.worthByOdds(flag, allies, enemies)
	}
	return worth
}

// worthByOdds has the squad keep to its flag, join a fight that it would tip, and stay out of one that it would lose.
func (b *Bot) worthByOdds(flag, allies, enemies int) int {
	worth := worthCompany * allies
	if flag == b.objective.flag {
		worth += worthResolve
	}
	if odds := allies + sim.SquadSize - enemies; odds < 0 {
		worth += worthPerOdds * odds
	} else if allies <= enemies {
		worth += worthPerAlly * allies
	}
	return worth
}

func (b *Bot) secure(f *sim.FlagView) bool {
	fullyRaised := f.Progress == 100 || f.Progress == -100
	return f.Owner == b.team && !f.Contested && fullyRaised
}

// alliesBoundFor counts the other seats' units that are at a point, or on their way to it.
func (b *Bot) alliesBoundFor(point fixedpoint.Vec) (count int) {
	for id := range sim.UnitID(sim.Units) {
		u := &b.view.Units[id]
		if id.Team() != b.team || id.Seat() == b.seat || !u.State.Fighting() {
			continue
		}
		place := u.Pos
		if kind := u.Orders[0].Kind; kind == sim.OrderMove || kind == sim.OrderAttack {
			place = u.Orders[0].Point
		}
		if tiles(place, point) < vicinity {
			count++
		}
	}
	return count
}

// enemiesKnownAt counts the enemies that are seen near a point, or were lately.
func (b *Bot) enemiesKnownAt(point fixedpoint.Vec) (count int) {
	for id := range sim.UnitID(sim.Units) {
		u := &b.view.Units[id]
		if id.Team() == b.team {
			continue
		}
		seen := u.State.Fighting() && tiles(u.Pos, point) < vicinity
		marked := u.LostAt != 0 && tiles(u.LastSeen, point) < vicinity
		if seen || marked {
			count++
		}
	}
	return count
}

func (b *Bot) squadCentre() fixedpoint.Vec {
	var sum fixedpoint.Vec
	for slot := range sim.SquadSize {
		if s := b.soldier(slot); s.State.Fighting() {
			sum = sum.Add(s.Pos)
		} else {
			sum = sum.Add(b.home)
		}
	}
	return sum.Scale(fixedpoint.One / sim.SquadSize)
}
