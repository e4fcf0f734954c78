package client

import (
	"testing"
	"time"

	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/input"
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
		"upright":  {390, 844, canvas.Insets{Top: 47, Bottom: 34}},
	} {
		s := newStage(t)
		var pixel *[2]int
		step := func(fingers ...canvas.Point) {
			sample := input.Sample{Fingers: fingers, Insets: phone.notches}
			s.RunFrame(phone.width, phone.height, 1, func(float64) input.Sample { return sample }, framesAStep*time.Second/tick.Rate)
			pixel, s.trace.shown.Marker = s.trace.shown.Marker, nil
			b := s.screen.(*battle)
			b.paused = true
			b.match.Pause(true)
			for i := 0; i < framesAStep && !b.held; i++ {
				b.match.Step()
			}
		}
		s.UI.Begin(phone.width, phone.height, 1, input.Sample{}, 0)
		s.attempt(newTutorial(s.App))
		taps, steady, last := 0, 0, [2]int{}
		for steps := 0; !s.Settings.Trained; steps++ {
			if steps*framesAStep > 4*60*tick.Rate {
				t.Fatalf("%s: stuck at %q after %d taps", name, s.screen.(*battle).owner.(*lesson).course.Lesson().Title, taps)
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
				if !s.UI.Bounds().Contains(at.Add(s.UI.Whole().Min())) {
					t.Fatalf("%s: the marker is under a notch, at %v", name, at)
				}
				step(at)
				step()
				taps, steady = taps+1, 0
			}
		}
		if t.Logf("%s: %d taps", name, taps); taps > 30 {
			t.Errorf("%s: %d taps, so some did not do what they should", name, taps)
		}
	}
}
