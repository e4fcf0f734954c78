package field

import (
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/ui"
)

// groupKeys are the digits that the units leave free. With Shift one stores the selection: a browser keeps Ctrl for its tabs.
var groupKeys = [...]binding.Key{"Digit6", "Digit7", "Digit8", "Digit9", "Digit0"}

// takeGroupKeys stores and recalls control groups. A key that is bound to an action has been taken by then.
func (c *Commander) takeGroupKeys(u *ui.UI) {
	for i, key := range groupKeys {
		if !u.In.TakeBound(key) {
			continue
		}
		if u.Sound("select"); u.In.Shift() {
			c.groups[i] = slices.Clone(c.selected)
		} else {
			c.SelectWhere(func(id sim.UnitID) bool { return slices.Contains(c.groups[i], id) })
		}
	}
}
