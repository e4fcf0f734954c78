package field

import (
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/ui"
)

// GroupKeys are the digits that the units leave free. With Shift one stores the selection: a browser keeps Ctrl for its tabs.
var GroupKeys = [...]binding.Key{"Digit6", "Digit7", "Digit8", "Digit9", "Digit0"}

// Group returns the units of a control group, in order. An unused group has none.
func (c *Commander) Group(i int) []sim.UnitID { return c.groups[i] }

// StoreGroup makes the selection a control group.
func (c *Commander) StoreGroup(i int) { c.groups[i] = slices.Sorted(slices.Values(c.selected)) }

// ForgetGroup empties a control group.
func (c *Commander) ForgetGroup(i int) { c.groups[i] = nil }

// SelectGroup selects a control group.
func (c *Commander) SelectGroup(i int) {
	c.SelectWhere(func(id sim.UnitID) bool { return slices.Contains(c.groups[i], id) })
}

// IsGroupSelected reports whether the selection is exactly a control group.
func (c *Commander) IsGroupSelected(i int) bool {
	return len(c.selected) == len(c.groups[i]) && !slices.ContainsFunc(c.selected, func(id sim.UnitID) bool { return !slices.Contains(c.groups[i], id) })
}

// FreeGroup returns an unused control group, if the selection is worth one: several units but not all, and no group yet.
func (c *Commander) FreeGroup() (i int, ok bool) {
	for i := range c.groups {
		if c.IsGroupSelected(i) {
			return 0, false
		}
	}
	i = slices.IndexFunc(c.groups[:], func(group []sim.UnitID) bool { return len(group) == 0 })
	return i, i >= 0 && len(c.selected) > 1 && len(c.selected) < len(c.squad)
}

// takeGroupKeys stores and recalls control groups. A key that is bound to an action has been taken by then.
func (c *Commander) takeGroupKeys(u *ui.UI) {
	for i, key := range GroupKeys {
		if !u.In.TakeBound(key) {
			continue
		}
		if u.Sound("select"); u.In.Shift() {
			c.StoreGroup(i)
		} else {
			c.SelectGroup(i)
		}
	}
}
