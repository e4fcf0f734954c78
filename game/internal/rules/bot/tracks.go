package bot

import (
	"iter"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// Strength is counted in hundredths of a soldier.
const (
	soldierStrength = 100
	walkerStrength  = 200
	fallenStrength  = 50 // He will be back before long.
)

const (
	// returnTime is about how long an enemy who falls or runs is out of the fight.
	returnTime = 17 * second
	// trackTime is how long it takes for a track to be worth nothing.
	trackTime = 45 * second
	// threatReach is in tiles. An enemy who was seen so near to a place is expected to attack it.
	threatReach = 35
	// checkReach is in tiles. One who is so near to a place, with a clear line, would see anybody there.
	checkReach = 9
)

// A track is what a bot remembers of one enemy, for longer than the marks in its view last.
type track struct {
	pos      fixedpoint.Vec
	seenAt   tick.Frame // It is 0 if he could be anywhere.
	outUntil tick.Frame // He was seen to fall or run, and cannot matter before this frame.
}

func strengthOf(role sim.Role) int {
	if role == sim.Walker {
		return walkerStrength
	}
	return soldierStrength
}

// updateTracks notes the enemies who are in sight.
func (b *Bot) updateTracks() {
	now := b.view.Frame
	for id := range unitsOf(b.team.Enemy()) {
		switch u := &b.view.Units[id]; {
		case u.Retreating, u.State == sim.Downed:
			b.tracks[id] = track{outUntil: now + returnTime}
		case u.State.Fighting():
			b.tracks[id] = track{pos: u.Pos, seenAt: now}
		}
	}
}

// dropEmptyTracks forgets the places at which the team can see that an enemy no longer is.
func (b *Bot) dropEmptyTracks() {
	for id := range unitsOf(b.team.Enemy()) {
		t := &b.tracks[id]
		if t.seenAt == 0 || b.view.Units[id].State != sim.Absent || b.view.Units[id].LostAt != 0 {
			continue
		}
		for friend := range unitsOf(b.team) {
			u := &b.view.Units[friend]
			if u.State.Fighting() && tiles(u.Pos, t.pos) < checkReach && b.intel.Clear(sim.TileOf(u.Pos), sim.TileOf(t.pos)) {
				t.seenAt = 0
				break
			}
		}
	}
}

// certainty says, in percent, how sure the bot is that an enemy is still where he was seen.
func (b *Bot) certainty(t track) int {
	if t.seenAt == 0 {
		return 0
	}
	return max(0, 100-100*int(b.view.Frame-t.seenAt)/trackTime)
}

// enemyStrengthAt returns the strength that the bot believes to be within so many tiles of a point.
func (b *Bot) enemyStrengthAt(point fixedpoint.Vec, reach int) (strength int) {
	for id := range unitsOf(b.team.Enemy()) {
		if t := b.tracks[id]; tiles(t.pos, point) < reach {
			strength += strengthOf(b.view.Units[id].Role) * b.certainty(t) / 100
		}
	}
	return strength
}

// expectedThreat returns the point from which the enemy is expected to come at a place.
func (b *Bot) expectedThreat(place fixedpoint.Vec) fixedpoint.Vec {
	threat, least := place.Add(place.Sub(b.home)), threatReach
	for id := range unitsOf(b.team.Enemy()) {
		if t := b.tracks[id]; b.certainty(t) > 0 && tiles(t.pos, place) < least {
			threat, least = t.pos, tiles(t.pos, place)
		}
	}
	return threat
}

// unitsOf yields a team's units.
func unitsOf(team sim.Team) iter.Seq[sim.UnitID] {
	const count = sim.SeatsPerTeam * sim.SquadSize
	return func(yield func(sim.UnitID) bool) {
		for n := range sim.UnitID(count) {
			if !yield(sim.UnitID(team)*count + n) {
				return
			}
		}
	}
}
