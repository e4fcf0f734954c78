package tutorial

import (
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// A pupil does what each lesson says and no more, after taking some time to read it.
func TestAPupilFinishesUnhurt(t *testing.T) {
	if err := sim.Playable(Level()); err != nil {
		t.Fatal(err)
	}
	for _, reading := range []tick.Frame{2 * tick.Rate, 6 * tick.Rate, 12 * tick.Rate} {
		world, err := sim.New(Level(), Setup(), 0)
		if err != nil {
			t.Fatal(err)
		}
		var course Course
		var view sim.View
		began, pinned := tick.Frame(0), false
		for !course.Finished() {
			lesson := Lessons[course.Step]
			if world.Frame() > began+60*tick.Rate {
				t.Fatalf("reading for %d frames: stuck at %q", reading, lesson.Title)
			}
			var commands []tick.Command
			if world.Frame() == began+reading {
				for _, order := range obey(lesson) {
					commands = append(commands, tick.Command{Frame: world.Frame() + 1, Data: order.Encode()})
				}
			}
			world.Step(commands)
			world.View(&view)
			pinned = pinned || view.Units[dugInLeft].Pinned || view.Units[dugInRight].Pinned
			if course.Advance(&view, []sim.UnitID{rifleman}) {
				began = world.Frame()
				t.Logf("%3d s: %s", began/tick.Rate, lesson.Title)
				if lesson.Title == "Pin them" && course.nestCleared() {
					t.Errorf("reading for %d frames: nobody is left to flank", reading)
				}
			}
		}
		if !pinned || course.beaten[rifleman] || course.beaten[gunner] || world.Frame() > 4*60*tick.Rate {
			t.Errorf("reading for %d frames: pinned %v, fallen %v, %d frames", reading, pinned, course.beaten[:3], world.Frame())
		}
	}
}

func obey(lesson Lesson) []sim.Order {
	order := func(unit sim.UnitID, kind sim.OrderKind) sim.Order {
		return sim.Order{Unit: unit, Kind: kind, Point: sim.Centre(lesson.Mark), Target: sim.NoUnit}
	}
	switch lesson.Title {
	case "Your squad", "Cover wins":
		return nil
	case "Think ahead":
		return []sim.Order{order(gunner, sim.OrderMove), order(medic, sim.OrderMove)}
	case "Pin them", "Finish it":
		return []sim.Order{order(lesson.Unit, sim.OrderSpecial)}
	case "Flags":
		return []sim.Order{order(rifleman, sim.OrderMove)}
	}
	return []sim.Order{order(lesson.Unit, sim.OrderMove)}
}
