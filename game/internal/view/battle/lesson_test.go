package battle

import (
	"fmt"
	"regexp"
	"testing"
	"time"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/rules/tutorial"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/stagetest"
	"wilco/netcode/tick"
)

// A phone with a notch taps exactly what each lesson points at, and nothing else.
func TestAPhoneFinishesTheTutorialByTappingTheMarker(t *testing.T) {
	const framesAStep, steadySteps = 5, 2
	for name, phone := range map[string]struct {
		width, height int
		notches       canvas.Insets
	}{
		"sideways": {844, 390, canvas.Insets{Left: 47, Right: 47, Bottom: 21}},
		"small":    {640, 360, canvas.Insets{}},
		"upright":  {390, 844, canvas.Insets{Top: 47, Bottom: 34}},
	} {
		s := newStage(t)
		s.Width, s.Height = phone.width, phone.height
		var pixel *[2]int
		step := func(fingers ...canvas.Point) {
			sample := input.Sample{Fingers: fingers, Insets: phone.notches}
			s.RunFrame(phone.width, phone.height, 1, sample.InPoints, framesAStep*time.Second/tick.Rate)
			pixel = s.Trace.TakeMarker()
			b := s.Current().(*Battle)
			b.Match.SetPaused(true)
			for i := 0; i < framesAStep && !b.heldByOwner; i++ {
				b.Match.Step()
			}
		}
		s.UI.Begin(phone.width, phone.height, 1, input.Sample{}, 0)
		s.ShowOrTell(NewTutorial(s.App))
		taps, steady, last := 0, 0, [2]int{}
		for steps := 0; !s.Settings.Trained; steps++ {
			if steps*framesAStep > 4*60*tick.Rate {
				t.Fatalf("%s: stuck at %q after %d taps", name, s.Current().(*Battle).owner.(*lesson).course.Lesson().Key, taps)
			}
			step()
			if pixel == nil {
				continue
			}
			if steady++; *pixel != last {
				steady, last = 0, *pixel
			}
			if steady == steadySteps {
				at := canvas.Pt(float64(last[0]), float64(last[1]))
				if !s.UI.Bounds().Contains(at.Times(1 / s.UI.Scale()).Add(s.UI.Whole().Min())) {
					t.Fatalf("%s: the marker is under a notch, at %v", name, at)
				}
				step(at)
				step()
				if name == "small" {
					s.CheckWords("a lesson")
				}
				taps, steady = taps+1, 0
			}
		}
		if t.Logf("%s: %d taps", name, taps); taps > 30 {
			t.Errorf("%s: %d taps, so some did not do what they should", name, taps)
		}
	}
}

// A readingPupil knows nothing but the words on the card, and what is drawn.
type readingPupil struct {
	*stage
	notches canvas.Insets
}

func (p *readingPupil) battle() *Battle { return p.Current().(*Battle) }

// wait lets a sixth of a second pass, with a finger down or none.
func (p *readingPupil) wait(fingers ...canvas.Point) {
	const frames = 5
	p.Trace.TakeMarker()
	p.RunFrame(p.Width, p.Height, 1, func(float64) input.Sample { return input.Sample{Fingers: fingers, Insets: p.notches} }, frames*time.Second/tick.Rate)
	b := p.battle()
	b.Match.SetPaused(true)
	for i := 0; i < frames && !b.heldByOwner; i++ {
		b.Match.Step()
	}
}

// find returns the middle of what a lesson names, in points.
func (p *readingPupil) find(name string) (at canvas.Point, found bool) {
	f := p.battle().field
	onField := func(world canvas.Point) (canvas.Point, bool) {
		at := f.Camera.ToScreen(world)
		return at, p.UI.Bounds().Contains(at) && !p.UI.Covered(at)
	}
	for id := range sim.UnitID(sim.Units) {
		unit := &f.Scene.View().Units[id]
		own, role := id.Team() == sim.Amber, "the "+unit.Role.String()
		switch {
		case !f.Scene.Sees(id):
		case own && name == role:
			if at, shown := onField(f.Scene.Position(id)); shown {
				return at, true
			}
			card, _ := p.Widget(fmt.Sprint("Unit ", id.Slot()+1))
			return card.Area.Centre(), true
		case own && name == "the fallen man" && unit.State == sim.Downed,
			!own && unit.State.Fighting() && (name == "the enemy" || name == "the walker" && name == role):
			return onField(f.Scene.Position(id))
		}
	}
	switch name {
	case "the marker":
		if marker := p.Trace.TakeMarker(); marker != nil {
			return canvas.Pt(float64(marker[0]), float64(marker[1])).Add(p.UI.Whole().Min()), true
		}
	case "the sandbags":
		return onField(canvas.Pt(22.5, 13.5))
	case "the stone wall":
		return onField(canvas.Pt(38.5, 13.5))
	case "the flag":
		return onField(render.Place(f.Scene.View().Flags[0].Pos))
	case "Set up", "Grenade":
		if id, ok := f.Commander.Specialist(); !ok || hud.SpecialTitle(f.Scene.View().Units[id].Role) != name {
			return at, false
		}
		name = "Special"
	}
	button, found := p.Widget(name)
	return button.Area.Centre(), found
}

// tapsIn finds what a lesson says to tap.
var tapsIn = regexp.MustCompile(`[Tt]ap (the (?:stone wall|fallen man|\w+)|Set up|\w+)`)

func TestAPupilWhoFollowsOnlyTheWordsLosesNoLesson(t *testing.T) {
	const lookingSteps, lessonSteps = 9, 300
	for _, size := range [][2]int{{844, 390}, {390, 844}, {1024, 600}} {
		p := &readingPupil{stage: newStage(t)}
		p.Width, p.Height, p.UI.In.Touch = size[0], size[1], true
		p.UI.Begin(p.Width, p.Height, 1, input.Sample{}, 0)
		p.ShowOrTell(NewTutorial(p.App))
		p.wait()
		course := func() *tutorial.Course { return &p.battle().owner.(*lesson).course }
		for !p.Settings.Trained {
			key := course().Lesson().Key
			isOver := func() bool { return course().Lesson().Key != key || course().Finished() }
			for _, tap := range tapsIn.FindAllStringSubmatch(words.Text(key+".touch"), -1) {
				for range lookingSteps {
					p.wait()
				}
				at, found := p.find(tap[1])
				if isOver() || course().Passed() {
					break
				} else if !found {
					t.Fatalf("%s at %v: %s is not to be seen", key, size, tap[1])
				}
				p.wait(at)
				p.wait()
			}
			for steps := 0; !isOver(); steps++ {
				if p.wait(); steps == lessonSteps || course().Failed(&p.battle().Snapshot.View) {
					t.Fatalf("%s at %v is lost or stuck, after %d steps", key, size, steps)
				}
			}
		}
	}
}

func TestEveryLessonFits(t *testing.T) {
	s := newStage(t)
	s.ShowOrTell(NewTutorial(s.App))
	s.Step(input.Sample{})
	s.CheckLayout("a lesson", false)
	s.Show(stagetest.Drawing(drawCompletion))
	s.CheckLayout("the end of training", false)
}
