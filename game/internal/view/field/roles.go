package field

import (
	"wilco/game/internal/rules/sim"
)

// ChoosingRole returns the fallen unit whose role is being chosen, if there is one.
func (c *Commander) ChoosingRole() (sim.UnitID, bool) {
	if c.choosingRole == sim.NoUnit {
		return sim.NoUnit, false
	}
	if returned := c.unit(c.choosingRole).State.Fighting(); returned || c.Armed != Unarmed {
		c.choosingRole = sim.NoUnit
	}
	return c.choosingRole, c.choosingRole != sim.NoUnit
}

// Wanted returns the role in which a unit is to return, once the orders on the air reach it.
func (c *Commander) Wanted(id sim.UnitID) sim.Role {
	role := c.unit(id).Wanted
	for _, p := range c.pending {
		if p.Order.Unit == id && p.Order.Kind == sim.OrderRole {
			role = p.Order.Role
		}
	}
	return role
}

// MayReturnAs reports whether a unit can be told to return in a role.
func (c *Commander) MayReturnAs(id sim.UnitID, role sim.Role) bool {
	return c.intel().Check(c.seat, sim.Order{Unit: id, Kind: sim.OrderRole, Role: role}) == sim.Accepted
}

// ReturnAs tells a unit to return in a role.
func (c *Commander) ReturnAs(id sim.UnitID, role sim.Role) {
	c.giveTo([]sim.UnitID{id}, sim.Order{Kind: sim.OrderRole, Role: role})
}
