package hud

import (
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/ui"
)

// Advice returns what a recruit could do now and may not have thought of. It is worded as a lesson is.
func Advice(u *ui.UI, f *field.Field) (icon, text string) {
	c, view := f.Commander, f.Scene.View()
	anyone := func(test func(sim.UnitID, *sim.UnitView) bool) bool {
		return slices.ContainsFunc(c.Squad(), func(id sim.UnitID) bool { return test(id, &view.Units[id]) })
	}
	dead := anyone(func(_ sim.UnitID, unit *sim.UnitView) bool { return unit.State == sim.Dead && unit.Until > 0 })
	rocketeer := anyone(func(id sim.UnitID, _ *sim.UnitView) bool { return c.Wanted(id) == sim.Rocketeer })

	fighting := anyone(func(id sim.UnitID, _ *sim.UnitView) bool { return f.Scene.Victim(id) != sim.NoUnit })
	device, key := ".mouse", input.KeyLabel(f.Settings().Keys[binding.Barrage])
	if u.Compact() {
		device = ".touch"
	}
	switch {
	case dead && !rocketeer && seesEnemyWalker(f):
		return "rocketeer", words.Text("advice.enemy-walker")
	case !fighting || c.Meter() < sim.Barrage.Price():

	default:
		return "barrage", words.Text("advice.barrage"+device, "key", key)
	}
	return "", ""
}

func seesEnemyWalker(f *field.Field) bool {
	for id := range sim.UnitID(sim.Units) {
		if f.Scene.View().Units[id].Role == sim.Walker && f.Commander.IsTarget(id) {
			return true
		}
	}
	return false
}
