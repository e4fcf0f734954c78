package render

import (
	"slices"
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
)

func TestPinsInAHeapStandApartAndCanEachBePressed(t *testing.T) {
	scene, bout := staged(t)
	var view sim.View
	bout.World.View(&view)
	squad := []sim.UnitID{0, 1, 2, 3, 4}
	for _, id := range squad {
		view.Units[id].Pos = Vec(canvas.Pt(20+0.1*float64(id), 20))
	}
	scene.Update(Moment{View: &view}, drawnFrame)
	c := canvas.New()
	c.Begin(320, 200, 1)
	scene.Draw(c, Camera{c.Bounds(), canvas.Pt(20, 20), 1}, Marks{Squad: squad})
	if scene.pins = slices.DeleteFunc(scene.pins, func(p pin) bool { return p.radius != ownPin }); len(scene.pins) != len(squad) {
		t.Fatalf("the pins are %v", scene.pins)
	}
	for i, pin := range scene.pins {
		for _, id := range squad {
			if body := (Camera{c.Bounds(), canvas.Pt(20, 20), 1}).ToScreen(scene.Position(id)); pin.at.Dist(body) < ownPin+TileSize/2 {
				t.Errorf("%v hides unit %d", pin, id)
			}
		}
		for _, other := range scene.pins[:i] {
			if pin.at.Dist(other.at) < 0.8*pinWidth || scene.PinAt(pin.at) != pin.unit {
				t.Errorf("%v hides %v", other, pin)
			}
		}
	}
}

func TestTheShieldFacesWhoeverIsFiring(t *testing.T) {
	const enemy = 20
	for want, from := range map[string]canvas.Point{"shield": {X: 30, Y: 20}, "broken-shield": {X: 20, Y: 30}, "": {}} {
		scene, bout := staged(t)
		var view sim.View
		bout.World.View(&view)
		view.Units[0].Pos, view.Units[0].Shelter = Vec(canvas.Pt(20, 20)), sim.Shelter{0: sim.HighCover}
		if want != "" {
			view.Units[enemy].Pos, view.Units[enemy].Target = Vec(from), 0
		}
		scene.Update(Moment{View: &view}, drawnFrame)
		if icon, _ := scene.Condition(0); icon != want {
			t.Errorf("under fire from %v the icon is %q", from, icon)
		}
	}
}

func TestOnlyWhoeverStandsInAWarningIsWarned(t *testing.T) {
	const enemy = 15
	scene, bout := staged(t)
	var view sim.View
	bout.World.View(&view)
	view.Units[0].Pos, view.Units[1].Pos = Vec(canvas.Pt(20, 20)), Vec(canvas.Pt(24, 20))
	thrower := &view.Units[enemy]
	thrower.Role, thrower.State, thrower.Aim, thrower.Until = sim.Rifleman, sim.Aiming, Vec(canvas.Pt(21, 20)), 10
	scene.Update(Moment{View: &view}, drawnFrame)
	if !scene.Warned(0) || scene.Warned(1) || scene.Victim(enemy) != 0 {
		t.Errorf("warned %v and %v, and the victim is %d", scene.Warned(0), scene.Warned(1), scene.Victim(enemy))
	}
}
