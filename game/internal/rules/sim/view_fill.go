package sim

import (
	"wilco/fixedpoint"
	"wilco/netcode/tick"
)

// View fills v with the whole world, fog or no fog. For what one team knows, see [Intel.View].
func (w *World) View(v *View) {
	w.viewCommon(v)
	for id := range UnitID(Units) {
		w.viewUnit(id, &v.Units[id])
	}
}

func (w *World) viewCommon(v *View) {
	v.Frame, v.Outcome, v.Veterans = w.frame, w.Outcome(), w.veterans
	v.Tickets, v.StartTickets = w.score.Tickets, w.length.tickets
	v.Limit, v.NextWave = w.length.limit, nextWave(w.frame)
	v.Starts, v.Resources, v.Calls = w.starts, w.resources, v.Calls[:0]
	for kind := range CallCount {
		w.underWay(kind, func(c *call) { v.Calls = append(v.Calls, c.view()) })
	}
	for seat := range tick.Seat(Seats) {
		v.Figures[seat], v.Recruits[seat] = get[Figures](w, firstFigures+objectID(seat)), w.Recruit(seat)
		v.Surrendering[seat] = w.Surrendering(seat)
	}
	v.Flags = v.Flags[:0]
	for i := range w.level.Flags {
		v.Flags = append(v.Flags, w.viewFlag(i))
	}
	w.viewPlot(v)
	v.Props = append(v.Props[:0], w.changedProps...)
	v.Projectiles, v.Blasts, v.Smoke, v.Craters = v.Projectiles[:0], v.Blasts[:0], v.Smoke[:0], v.Craters[:0]
	for _, id := range w.live {
		w.kind(id).view(w, id, v)
	}
}

func (w *World) viewMissile(id objectID, v *View) {
	if m := get[missile](w, id); m.Weapon != AimedShot {
		v.Projectiles = append(v.Projectiles, ProjectileView{
			Object: int32(id), Weapon: m.Weapon, Unit: m.Unit, From: m.From, Pos: m.position(w.frame), To: m.To,
			Radius: m.Weapon.Radius(), Launched: m.Launched, Lands: m.Lands, Bursts: m.Bursts,
		})
	}
}

func (w *World) viewBlast(id objectID, v *View) {
	b := get[blast](w, id)
	v.Blasts = append(v.Blasts, BlastView{
		Object: int32(id), Weapon: b.Weapon, Pos: b.Pos, Radius: b.Weapon.Radius(), Since: b.Since, Until: b.Since + blastTime,
	})
}

func (w *World) viewCloud(id objectID, v *View) {
	c := get[cloud](w, id)
	v.Smoke = append(v.Smoke, SmokeView{Object: int32(id), Pos: c.Pos, Radius: SmokeGrenade.Radius(), Since: c.Since, Until: c.Until})
}

func (w *World) viewCrater(id objectID, v *View) {
	c := get[crater](w, id)
	v.Craters = append(v.Craters, CraterView{Object: int32(id), Pos: Centre(c.Tile), Weapon: Weapon(c.Weapon)})
}

func (w *World) viewUnit(id UnitID, v *UnitView) {
	u, team := &w.units[id], id.Team()
	if u.State == Absent {
		*v = UnitView{Target: NoUnit}
		return
	}
	*v = UnitView{
		Role: u.Role, State: u.State, Stance: u.posture(w.frame), Pos: u.Pos, Facing: u.Facing, Turret: u.Turret,
		Health: u.Health, MaxHealth: roles[u.Role].health,
		Suppression: uint8(u.suppression(w.frame)), Pinned: u.pinned(w.frame), Retreating: u.retreating(),
		InBase:    w.inBase(id),
		SpecialAt: u.SpecialAt, Since: u.Since, Until: u.Until, Aim: u.Aim.vec(), Target: u.Target,
	}
	if u.Role != Walker && !u.flushed(w.frame) {
		v.Shelter = w.shelter(TileOf(u.Pos))
	}
	v.SeenBy[team], v.SeenBy[team.Enemy()] = true, w.seen.has(id)
	m := get[memory](w, id.own(firstMemory))
	v.LastSeen, v.LostAt = w.lastSeen(&m)
	v.Merit, v.Life, v.Wanted = m.Merit, m.Life, m.Wanted
	if !u.State.Fighting() {
		v.Fate = m.Fate
	}
	if u.Task.Kind != NoOrder {
		v.Orders[0] = u.Task.order(id)
		if u.Task.Kind == OrderRetreat {
			v.Orders[0].Point = Centre(w.nearestSpawn(team, u.Pos))
		}
	}
	for i, t := range m.Queue[:m.Queued] {
		v.Orders[1+i] = t.order(id)
		v.Orders[1+i].Queued = true
	}
}

func (w *World) lastSeen(m *memory) (fixedpoint.Vec, tick.Frame) {
	if !m.marked(w.frame) {
		return fixedpoint.Vec{}, 0
	}
	return m.LastSeen.vec(), m.LostAt
}
