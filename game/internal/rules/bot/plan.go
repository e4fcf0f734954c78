package bot

import (
	"math"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A bot that plans tries every way of sharing the open flags among its team's three squads,
// and plays its own part in the best. Its allies see the same, so they come to the same plan without a word.

// These weights were chosen by self-play. Values are in ten-thousandths of a flag held, and shares are in percent.
const (
	replanTime = 3 * second

	holderStrength = 280 // A team's own flag counts for this much strength, since taking it takes time.
	defenderShare  = 130 // An enemy counts for more at his own flag.
	unknownShare   = 60  // This much of the strength that could be anywhere is expected at the flags.
	distantShare   = 60  // One who was seen far from every flag counts for this much at the nearest.

	// A unit's strength falls with its distance from a flag, as if to nothing at fadeTiles, but never below leastShare.
	fadeTiles  = 90
	leastShare = 25

	costPerTile      = 10  // A unit's walk costs this much.
	valueOfStaying   = 400 // The bot's own squad keeps to its flag unless another is this much better.
	valueOfAllysGoal = 400 // For each of its units, an ally is expected to keep to its flag. It may be a person.

	sentryReach = 45 // A sentry walks at most so many tiles to his flag.
)

// A front is an open flag, as the plan sees it.
type front struct {
	flag  int
	enemy int // This is the strength expected there.
	// strength and cost say, for each squad of the team, what it would bring there and what it would give up by going.
	strength, cost [sim.SeatsPerTeam]int
}

// An assignment gives each squad of the team the index of a front.
type assignment [sim.SeatsPerTeam]int

// followPlan sends the squad to its flag in the best plan. It reports false if no flag is open to it.
func (b *Bot) followPlan() bool {
	b.dropEmptyTracks()
	fronts := b.openFronts(make([]front, 0, levels.MaxFlags))
	if len(fronts) == 0 {
		return false
	}
	b.expectEnemies(fronts)
	for squad := range sim.SeatsPerTeam {
		b.weighSquad(fronts, squad)
	}
	flag, most, n := noFlag, math.MinInt, len(fronts)
	for code := range n * n * n {
		plan := assignment{code % n, code / n % n, code / n / n}
		if value := b.planValue(fronts, plan); value > most {
			flag, most = fronts[plan[b.seat%sim.SeatsPerTeam]].flag, value
		}
	}
	now := b.view.Frame
	b.pursue(objective{flag: flag, point: b.view.Flags[flag].Pos, until: now + replanTime - now%replanTime}) // The allies plan at the same moment.
	b.sentryFlag = b.unguardedFlag()
	return true
}

func (b *Bot) openFronts(fronts []front) []front {
	for i, f := range b.view.Flags {
		if f.Stage == sim.Open && !b.avoids(f.Pos) {
			fronts = append(fronts, front{flag: i})
		}
	}
	return fronts
}

func (b *Bot) nearestFront(fronts []front, point fixedpoint.Vec) (nearest, distance int) {
	distance = math.MaxInt
	for i, f := range fronts {
		if d := tiles(point, b.view.Flags[f.flag].Pos); d < distance {
			nearest, distance = i, d
		}
	}
	return nearest, distance
}

// expectEnemies counts each enemy at the front nearest to his track, and shares out those who could be anywhere.
func (b *Bot) expectEnemies(fronts []front) {
	unknown := 0
	for id := range unitsOf(b.team.Enemy()) {
		t := b.tracks[id]
		if b.view.Frame < t.outUntil || b.intel.Closed(id.Seat()) {
			continue
		}
		strength := strengthOf(b.view.Units[id].Role)
		nearest, distance := b.nearestFront(fronts, t.pos)
		known := strength * b.certainty(t) / 100
		if distance > 2*vicinity {
			known = known * distantShare / 100
		}
		fronts[nearest].enemy += known
		unknown += strength - known
	}
	for i := range fronts {
		fronts[i].enemy += unknown * unknownShare / 100 / len(fronts)
	}
}

// weighSquad works out what one of the team's squads would bring to each front, and at what cost.
func (b *Bot) weighSquad(fronts []front, squad int) {
	seat := tick.Seat(int(b.team)*sim.SeatsPerTeam + squad)
	for slot := range sim.SquadSize {
		u := &b.view.Units[sim.UnitOf(seat, slot)]
		if u.State == sim.Absent {
			continue
		}
		from, strength := u.Pos, strengthOf(u.Role)
		if !u.State.Fighting() || u.Retreating {
			from, strength = b.home, fallenStrength
		}
		for i := range fronts {
			distance := tiles(from, b.view.Flags[fronts[i].flag].Pos)
			fronts[i].strength[squad] += strength * max(100-100*distance/fadeTiles, leastShare) / 100
			fronts[i].cost[squad] += distance * costPerTile
		}
		if goal, bound := u.Destination(); bound {
			from = goal
		}
		if current, distance := b.nearestFront(fronts, from); seat != b.seat && distance < 2*vicinity {
			fronts[current].cost[squad] -= valueOfAllysGoal
		}
	}
	for i := range fronts {
		if seat == b.seat && fronts[i].flag == b.objective.flag {
			fronts[i].cost[squad] -= valueOfStaying
		}
	}
}

// planValue adds up the chances of holding each flag, less the costs. A fight goes by the squares of the strengths.
func (b *Bot) planValue(fronts []front, plan assignment) (value int) {
	for i, f := range fronts {
		sent := 0
		for squad, chosen := range plan {
			if chosen == i {
				sent, value = sent+f.strength[squad], value-f.cost[squad]
			}
		}
		ours, theirs := sent, f.enemy+soldierStrength/2
		switch b.view.Flags[f.flag].Owner {
		case b.team:
			ours += holderStrength
		case b.team.Enemy():
			theirs = theirs * defenderShare / 100
		}
		chance := 100 * ours * ours / (ours*ours + theirs*theirs)
		value += 100 * chance
	}
	return value
}

// sentry returns the unit that the squad can spare: its first rifleman, or NoUnit.
func (b *Bot) sentry() sim.UnitID {
	for slot := range sim.SquadSize {
		if id := sim.UnitOf(b.seat, slot); b.view.Units[id].Role == sim.Rifleman {
			return id
		}
	}
	return sim.NoUnit
}

// unguardedFlag returns the nearest of the team's flags that is quiet and that the plan leaves empty, or noFlag.
func (b *Bot) unguardedFlag() int {
	flag, least, sentry := noFlag, sentryReach, b.sentry()
	if sentry == sim.NoUnit {
		return noFlag
	}
	for i := range b.view.Flags {
		f := &b.view.Flags[i]
		guards := b.alliesBoundFor(f.Pos)
		if i == b.sentryFlag {
			guards-- // Otherwise two sentries who set out together would both turn back.
		}
		quiet := f.Stage == sim.Open && b.secure(f) && !b.avoids(f.Pos) && b.enemyStrengthAt(f.Pos, vicinity) <= soldierStrength
		if distance := tiles(b.view.Units[sentry].Pos, f.Pos); quiet && guards <= 0 && i != b.objective.flag && distance < least {
			flag, least = i, distance
		}
	}
	return flag
}
