package tutorial

import (
	"slices"
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// A pupil does what each lesson points at and no more, after taking some time to read it.
type pupil struct {
	t        *testing.T
	course   Course
	world    *sim.World
	view     sim.View
	onAir    []tick.Command
	selected []sim.UnitID
}

func (p *pupil) Selected() []sim.UnitID { return p.selected }

func (p *pupil) HasPendingOrder(id sim.UnitID) bool {
	return slices.ContainsFunc(p.onAir, func(c tick.Command) bool {
		o, _ := sim.Decode(c.Seat, c.Data)
		return o.Unit == id && id.Team() == sim.Amber
	})
}

func (p *pupil) give(o sim.Order) {
	p.onAir = append(p.onAir, tick.Command{Frame: p.world.Frame() + tick.Rate, Seat: o.Unit.Seat(), Data: o.Encode()})
}

func (p *pupil) begin() {
	var err error
	if p.world, err = sim.New(Level(), p.course.Drill().Setup(), 0); err != nil {
		p.t.Fatal(err)
	}
	p.world.View(&p.view)
	p.onAir, p.selected = nil, nil
	for _, cue := range p.course.Drill().EnemyOrders {
		p.give(cue)
	}
}

func (p *pupil) step() {
	due := 0
	for due < len(p.onAir) && p.onAir[due].Frame == p.world.Frame()+1 {
		due++
	}
	p.world.Step(p.onAir[:due])
	p.onAir = p.onAir[due:]
	p.world.View(&p.view)
}

// play goes through the course, shows watch every frame, and returns how long it took.
func (p *pupil) play(reading tick.Frame, watch func(lesson string, v *sim.View)) (clock tick.Frame) {
	p.begin()
	for began := clock; !p.course.Finished(); clock++ {
		title := p.course.Lesson().Key
		if p.course.Failed(&p.view) || clock > began+reading+40*tick.Rate {
			p.t.Fatalf("reading for %d frames: %q failed or stuck at frame %d", reading, title, p.view.Frame)
		}
		if o, wanted := p.course.Next(&p.view, p); wanted && clock >= began+reading {
			p.selected = []sim.UnitID{o.Unit}
			if o.Kind != sim.NoOrder {
				p.give(o)
			}
		}
		if !p.course.Waits(&p.view, p) {
			p.step()
		}
		watch(title, &p.view)
		if p.course.Advance(&p.view, p) {
			p.t.Logf("%3d s: %s", clock/tick.Rate, title)
			began = clock
		}
		if p.course.Passed() && !p.course.Finished() {
			p.course.NextDrill()
			p.begin()
		}
	}
	return clock
}

func TestAPupilFinishesInFourMinutesAndSeesWhatTheWordsSay(t *testing.T) {
	if err := sim.Playable(Level()); err != nil {
		t.Fatal(err)
	}
	const hedgeRow, hedgeStart = 8, 37
	for _, reading := range []tick.Frame{2 * tick.Rate, 6 * tick.Rate, 10 * tick.Rate} {
		seen := map[string]bool{}
		took := (&pupil{t: t}).play(reading, func(lesson string, v *sim.View) {
			note := func(what string, happens bool) { seen[what] = seen[what] || happens }
			switch lesson {
			case "lesson.cover-wins":
				note("a shield", v.Threat(rifleman).Cover != sim.NoCover)
			case "lesson.flank":
				note("a pin", v.Units[dugInLeft].Pinned || v.Units[dugInRight].Pinned)
				if at := sim.TileOf(v.Units[rifleman].Pos); at.X >= hedgeStart && at.Y >= hedgeRow {
					t.Fatalf("the rifleman is in front of the hedge, at %v", at)
				}
				note("men left to flank", near(v, rifleman, hedgeGap, 3) && !nestCleared(v))
			case "lesson.dodge":
				note("a warning", v.Units[walker].State == sim.Aiming)
			case "lesson.retreat":
				note("a retreat", v.Units[rifleman].Retreating)
			}
		})
		for _, what := range []string{"a shield", "a pin", "men left to flank", "a warning", "a retreat"} {
			if !seen[what] {
				t.Errorf("reading for %d frames, the pupil never saw %s", reading, what)
			}
		}
		if took > 4*60*tick.Rate {
			t.Errorf("reading for %d frames, it took %d s", reading, took/tick.Rate)
		}
	}
}

func TestTheUrgentDrillsWaitForAnOrderAndOtherwiseAreLost(t *testing.T) {
	for drill := 2; drill <= 4; drill++ {
		p := &pupil{t: t, course: Course{drill: drill}}
		p.begin()
		waited := false
		for !p.course.Failed(&p.view) && p.view.Frame < 90*tick.Rate {
			waited = waited || p.course.Waits(&p.view, p)
			p.step()
		}
		if !waited || !p.course.Failed(&p.view) {
			t.Errorf("%s: waited %v, failed %v", p.course.Lesson().Key, waited, p.course.Failed(&p.view))
		}
		if p.course.NextDrill(); p.course.drill != drill {
			t.Errorf("a lost drill led on to drill %d", p.course.drill)
		}
	}
}
