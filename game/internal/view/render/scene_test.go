package render

import (
	"testing"

	"wilco/game/internal/harness/tournament"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/levels"
	"wilco/netcode/tick"
)

const drawnFrame = 1.0 / 60

func staged(t *testing.T) (*Scene, *tournament.Bout) {
	level, err := levels.Load("village")
	if err != nil {
		t.Fatal(err)
	}
	scene, err := NewScene(NewTerrain(level))
	if err != nil {
		t.Fatal(err)
	}
	bout, err := tournament.Fixture{Level: level, Seed: 3}.Start()
	if err != nil {
		t.Fatal(err)
	}
	return scene, bout
}

func TestMotionIsEvenBetweenTicks(t *testing.T) {
	scene, bout := staged(t)
	var view sim.View
	bout.World.View(&view)
	const speed = 0.1
	last := 0.0
	for drawn := range 400 {
		view.Frame = tick.Frame(float64(drawn) * tick.Rate / 144)
		view.Units[0].Pos = Vec(canvas.Pt(5+speed*float64(view.Frame), 5))
		scene.Update(Moment{View: &view, Speed: 1}, 1.0/144)
		step := (scene.Position(0).X - last) * 144 / tick.Rate
		last = scene.Position(0).X
		if drawn > 150 && (step < speed*0.9 || step > speed*1.1) {
			t.Fatalf("drawn frame %d moves at %.3f tiles a tick", drawn, step)
		}
	}
}

func TestACorrectionOfAnySizeGlidesFor150ms(t *testing.T) {
	for _, size := range []float64{0.05, 1, 12} {
		scene, bout := staged(t)
		var view sim.View
		bout.World.View(&view)
		scene.Update(Moment{View: &view, Speed: 1}, drawnFrame)
		truth := scene.Position(0).Moved(size, 0)
		view.Frame, view.Units[0].Pos = 1, Vec(truth)
		scene.Update(Moment{View: &view, Corrected: true, Speed: 1}, drawnFrame)
		took := 0.0
		for ; scene.Position(0).Dist(truth) > size/100 && took < 1; took += drawnFrame {
			scene.Update(Moment{View: &view, Speed: 1}, drawnFrame)
		}
		if took < 0.12 || took > 0.18 {
			t.Errorf("a correction of %v tiles took %.3f s", size, took)
		}
	}
}

func TestACancelledExplosionFadesAndLeavesNoMark(t *testing.T) {
	scene, bout := staged(t)
	var view sim.View
	bout.World.View(&view)
	blast := []sim.Event{{Key: sim.Key{Kind: sim.EventBlast, Object: 99}, Weapon: sim.Grenade, Unit: sim.NoUnit}}
	left := func() (opacity float64) {
		for _, p := range scene.particles {
			opacity += p.opacity() * oneIf(p.cause == blast[0].Key)
		}
		return opacity
	}
	scene.Update(Moment{View: &view, Events: blast, Speed: 1}, drawnFrame)
	whole := left()
	scene.Update(Moment{View: &view, Cancelled: blast, Speed: 1}, drawnFrame)
	scene.Update(Moment{View: &view, Speed: 1}, 0.09)
	half := left()
	scene.Update(Moment{View: &view, Speed: 1}, 0.1)
	if half < whole/4 || half > whole*3/4 || left() != 0 {
		t.Errorf("it went from %.1f to %.1f to %.1f", whole, half, left())
	}
}

func TestABattleHidesWhatIsInTheFogAndTakesFewDrawCalls(t *testing.T) {
	scene, bout := staged(t)
	c, camera := canvas.New(), Camera{Frame: canvas.Rect{W: 1280, H: 720}, Zoom: 1}
	var director Director
	var view sim.View
	var unseenFor [sim.Units]int
	hidden, calls, busiest := 0, 0, 0
	for frame := range 90 * tick.Rate {
		bout.Step()
		bout.World.View(&view)
		scene.Update(Moment{View: &view, Events: bout.World.Events(view.Frame), Speed: 1, Viewer: sim.Amber}, 1.0/tick.Rate)
		director.Steer(&camera, scene, 1.0/tick.Rate)
		for id := range view.Units {
			unseenFor[id]++
			if view.Units[id].SeenBy[sim.Amber] {
				unseenFor[id] = 0
			}
			hidden += min(unseenFor[id], 1)
			if unseenFor[id] > 6 && scene.figures[id].opacity > 0 {
				t.Fatalf("frame %d shows unit %d, which Amber cannot see", frame, id)
			}
		}
		if frame%90 == 0 {
			c.Begin(1280, 720, 1)
			scene.Draw(c, camera, Marks{})
			calls, busiest = max(calls, c.DrawCalls()), max(busiest, len(scene.particles))
		}
	}
	if hidden == 0 || busiest < 100 || calls > 12 {
		t.Errorf("%d units hidden, %d particles, %d draw calls", hidden, busiest, calls)
	}
}

func TestTheDirectorFindsTheFighting(t *testing.T) {
	scene, bout := staged(t)
	camera := Camera{Frame: canvas.Rect{W: 1280, H: 720}, Zoom: 1}
	var director Director
	var view sim.View
	fighting, watched := 0, 0
	for range 180 * tick.Rate {
		bout.Step()
		bout.World.View(&view)
		scene.Update(Moment{View: &view, Speed: 1, Viewer: sim.NoTeam}, 1.0/tick.Rate)
		director.Steer(&camera, scene, 1.0/tick.Rate)
		anywhere, here := 0, 0
		for id := range sim.UnitID(sim.Units) {
			if u := &view.Units[id]; u.State.Fighting() && u.Target != sim.NoUnit {
				anywhere, here = 1, max(here, int(oneIf(camera.Sees().Contains(scene.Position(id)))))
			}
		}
		fighting, watched = fighting+anywhere, watched+here
	}
	if fighting == 0 || watched < fighting*3/4 {
		t.Errorf("the camera had fighting in view for %d of %d frames", watched, fighting)
	}
}
