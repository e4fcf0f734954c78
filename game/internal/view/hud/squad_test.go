package hud

import (
	"slices"
	"testing"

	"wilco/audio"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/rules/tutorial"
	"wilco/game/internal/user/settings"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

const sentry sim.UnitID = 15

var screen = ui.New()

// show draws the start of the tutorial as changed by a test, with a strip of HUD down the right.
func show(t *testing.T, change func(v *sim.View)) *field.Field {
	level, choices := tutorial.Level(), settings.Default()
	world, err := sim.New(level, tutorial.Drills[0].Setup(), 0)
	if err != nil {
		t.Fatal(err)
	}
	f, err := field.New(render.NewTerrain(level), radio.New(audio.NewMixer()), &choices)
	if err != nil {
		t.Fatal(err)
	}
	var view sim.View
	world.View(&view)
	change(&view)
	f.Command(nil, 0)
	for range 2 {
		screen.Begin(640, 200, 1, input.Sample{}, 0.1)
		f.Show(screen, screen.Bounds(), render.Moment{View: &view, Speed: 1})
		screen.Cover(canvas.Rect{X: 540, W: 100, H: 200})
	}
	return f
}

func TestACardSaysWhatNeedsAttention(t *testing.T) {
	for want, change := range map[string]func(u *sim.UnitView){
		"Idle":      func(*sim.UnitView) {},
		"Rifleman":  func(u *sim.UnitView) { u.State = sim.Moving },
		"Pinned":    func(u *sim.UnitView) { u.Pinned = true },
		"Medic! 3":  func(u *sim.UnitView) { u.State, u.Until = sim.Downed, 3*tick.Rate },
		"Back in 2": func(u *sim.UnitView) { u.State, u.Until = sim.Dead, 2*tick.Rate },
		"Goes in 2": func(u *sim.UnitView) { u.State, u.Until, u.Orders[0].Kind = sim.Dead, 2*tick.Rate, sim.OrderMove },
	} {
		if got, _ := status(show(t, func(v *sim.View) { change(&v.Units[0]) }), 0); got != want {
			t.Errorf("the card says %q, not %q", got, want)
		}
	}
}

func TestAShooterGetsASignpostOnlyWhenOutOfView(t *testing.T) {
	const inView, underHUD, offScreen = 14, 18, 22
	for x, posts := range map[float64]int{inView: 0, underHUD: 1, offScreen: 1} {
		row := signpostRow{u: screen, f: show(t, func(v *sim.View) {
			enemy := &v.Units[sentry]
			enemy.Pos, enemy.Target, enemy.SeenBy[sim.Amber] = render.Vec(canvas.Pt(x, 13.5)), 0, true
		})}
		if row.shooters(); len(row.posts) != posts || posts > 0 && screen.Covered(row.posts[0]) {
			t.Errorf("a shooter at %v has signposts at %v", x, row.posts)
		}
	}
}

func TestTheRoleTrayCoversNoOtherControl(t *testing.T) {
	f := show(t, func(v *sim.View) {
		v.Units[0].State, v.Units[0].Until, v.Units[0].Wanted = sim.Dead, 9*tick.Rate, sim.Rifleman
	})
	f.Commander.Select(0, false)
	for _, size := range [][2]int{{390, 844}, {720, 340}, {844, 390}, {900, 560}, {1280, 720}} {
		screen.Begin(size[0], size[1], 1, input.Sample{}, 0.1)
		Controls(screen, f)
		widgets := screen.Widgets()
		if _, open := f.Commander.ChoosingRole(); !open {
			t.Fatal("the tray is closed")
		}
		for i, w := range widgets {
			for _, other := range widgets[:i] {
				if w.Area.Inset(0.1).Overlaps(other.Area) {
					t.Errorf("at %v, %v covers %v", size, w, other)
				}
			}
		}
	}
}

func TestAGroupIsMadeRecalledAndBrokenUpByTouch(t *testing.T) {
	f := show(t, func(v *sim.View) { v.Units[1], v.Units[2] = v.Units[0], v.Units[0] })
	c := f.Commander
	touch := func(frames int) {
		for frame := range frames + 2 {
			var sample input.Sample
			if frame > 0 && frame <= frames {
				sample.Fingers = []canvas.Point{{X: groupWidth / 2, Y: 100 - groupHeight/2}}
			}
			screen.Begin(640, 200, 1, sample, 0.1)
			groups(screen, c, canvas.Pt(0, 100))
			screen.End()
		}
	}
	c.SelectWhere(func(id sim.UnitID) bool { return id < 2 })
	touch(1)
	c.Select(2, false)
	if touch(1); !slices.Equal(c.Selected(), []sim.UnitID{0, 1}) {
		t.Errorf("the group recalls %v", c.Selected())
	}
	if touch(10); len(c.Group(0)) > 0 {
		t.Error("a long press leaves the group")
	}
}
