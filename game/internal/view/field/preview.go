package field

import (
	"slices"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/netcode/tick"
)

// previewFrames is how long a preview is kept while the pointer stays on one tile.
const previewFrames = tick.Rate / 2

// A preview is what an order would do. Working it out takes a search for each unit, so it is kept.
type preview struct {
	key   previewKey
	parts []sim.Part
	shots []shot
}

// A previewKey is all that a preview depends on.
type previewKey struct {
	order    sim.Order // It is at the middle of its tile.
	selected [sim.SquadSize]bool
	period   tick.Frame
}

// A shot is a line of fire. It ends short of its mark if it is blocked or out of reach.
type shot struct {
	from, end, mark canvas.Point
}

func (s shot) hits() bool { return s.end == s.mark }

// previewOf returns what an order would do to the selection.
func (c *Commander) previewOf(order sim.Order) *preview {
	order.Point = sim.Centre(sim.TileOf(order.Point))
	if order.Target != sim.NoUnit {
		order.Point = sim.Centre(sim.TileOf(c.unit(order.Target).Pos))
	}
	q, p := previewKey{order: order, period: c.field.Scene.View().Frame / previewFrames}, &c.preview
	for _, id := range c.selected {
		q.selected[id.Slot()] = true
	}
	if q == p.key {
		return p
	}
	p.key, p.parts, p.shots = q, c.intel().AppendParts(p.parts[:0], c.seat, c.selected, order), p.shots[:0]
	for _, part := range p.parts {
		u := c.unit(part.Order.Unit)
		switch {
		case part.Reason != sim.Accepted:
		case walks(order) && len(p.parts) == 1:
			p.shots = c.appendFieldOfFire(p.shots, u.Role, part.Place)
		case walks(order), order.Kind == sim.OrderFace: // These fire at nothing.
		case !u.State.Fighting():
		case order.Kind == sim.OrderSpecial && u.Role == sim.Gunner:
			p.shots = append(p.shots, c.shot(u.Role.Weapon(), u.Role.SpecialReach(), u.Pos, order.Point))
		case order.Kind == sim.OrderSpecial || c.unit(order.Target).Role == sim.Walker:
			p.shots = append(p.shots, c.shot(u.Role.Special(), u.Role.SpecialReach(), u.Pos, order.Point))
		default:
			p.shots = append(p.shots, c.shot(u.Role.Weapon(), u.Reach(), u.Pos, order.Point))
		}
	}
	return p
}

// appendFieldOfFire appends a line to each soldier in sight whom a role could shoot from a place.
func (c *Commander) appendFieldOfFire(shots []shot, role sim.Role, from fixedpoint.Vec) []shot {
	for id := range sim.UnitID(sim.Units) {
		enemy := c.unit(id)
		if !c.IsTarget(id) || enemy.Role == sim.Walker {
			continue
		}
		if s := c.shot(role.Weapon(), role.Weapon().Reach(), from, enemy.Pos); s.hits() {
			shots = append(shots, s)
		}
	}
	return shots
}

func (c *Commander) shot(weapon sim.Weapon, reach int, from, to fixedpoint.Vec) shot {
	end, unblocked := c.intel().LineOfFire(weapon, from, to)
	s := shot{render.Place(from), render.Place(end), render.Place(to)}
	// The rules measure reach between the middles of tiles.
	span := render.Middle(sim.TileOf(from)).Dist(render.Middle(sim.TileOf(to)))
	switch {
	case unblocked && span <= float64(reach):
		s.end = s.mark
	case s.from.Dist(s.end) > float64(reach) || s.end == s.mark:
		s.end = s.from.Lerp(s.mark, min(float64(reach)/max(span, 1), 0.95))
	}
	return s
}

// refusal returns the reason of the first who would refuse, if nobody would obey.
func (p *preview) refusal() (sim.Reason, bool) {
	if len(p.parts) == 0 || slices.ContainsFunc(p.parts, func(part sim.Part) bool { return part.Reason == sim.Accepted }) {
		return sim.Accepted, false
	}
	return p.parts[0].Reason, true
}
