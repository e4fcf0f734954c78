package bot

import (
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

const (
	scoutingTime   = 60 * second // Until then, having seen no walker proves nothing.
	mostGunners    = 2           // A squad has at most so many.
	mostRocketeers = 2           // A squad has at most so many.
)

// A roleCounts counts units by role.
type roleCounts [sim.RoleCount]int

// roleCounts counts the roles that the bot's squad and team will have, and those that the enemy was last seen in.
func (b *Bot) roleCounts() (squad, team, enemy roleCounts) {
	for id := range sim.UnitID(sim.Units) {
		u := &b.view.Units[id]
		if id.Team() != b.team {
			enemy[u.Role]++
			continue
		}
		role := u.Role
		if !u.State.Fighting() || u.Wanted == sim.Walker {
			role = u.Wanted
		}
		team[role]++
		if id.Seat() == b.seat {
			squad[role]++
		}
	}
	return squad, team, enemy
}

func (b *Bot) awaitsWalker() bool {
	for slot := range sim.SquadSize {
		s := b.soldier(slot)
		if isWalker := s.Role == sim.Walker && s.State != sim.Dead; s.Wanted == sim.Walker && !isWalker {
			return true
		}
	}
	return false
}

// counterPick changes the role of one who waits to return, once for each death.
func (s soldier) counterPick() {
	b := s.bot
	if s.State != sim.Dead || s.pickedFor == s.Until {
		return
	}
	s.pickedFor, s.stance = s.Until, sim.Stand // He will return on his feet.
	if role := b.counter(s.Wanted, b.view.Frame); role != s.Wanted && b.chance(b.picks) {
		s.order(sim.Order{Kind: sim.OrderRole, Role: role})
	}
}

// counter returns what would serve better than a role, against what the team has seen.
func (b *Bot) counter(role sim.Role, now tick.Frame) sim.Role {
	squad, team, enemy := b.roleCounts()
	rockets := enemy[sim.Walker]
	spare := role != sim.Medic || squad[role] > 1
	switch {
	case role == sim.Walker:
	case role == sim.Rocketeer && team[role] > rockets && now > scoutingTime:
		if squad[sim.Sniper] == 0 {
			return sim.Sniper
		}
		return sim.Rifleman
	case role == sim.Rocketeer || !spare:
	case team[sim.Rocketeer] < rockets && squad[sim.Rocketeer] < mostRocketeers:
		return sim.Rocketeer
	case b.retreat == 0 && squad[sim.Medic] == 0 && squad[role] > 1:
		return sim.Medic // Nobody is sent home to heal, so someone must heal them in the field.
	case role != sim.Medic && team[sim.Gunner] < enemy[sim.Sniper] && squad[sim.Gunner] < mostGunners:
		return sim.Gunner // Once he is set up he reaches a sniper, and pins him at once.
	}
	return role
}
