package input

import (
	"math/rand/v2"
	"slices"
	"testing"

	"wilco/game/internal/view/canvas"
)

func TestEveryTapCountsOnceWhereverTheFramesFall(t *testing.T) {
	for seed := range uint64(200) {
		var queue touchQueue
		var state State
		var tapped, clicked []canvas.Point
		dice := rand.New(rand.NewPCG(seed, 0))
		draw := func(frames int) {
			for range frames {
				state.Next(queue.next(), frame)
				if state.Left.Clicked() {
					clicked = append(clicked, state.Pointer)
				}
			}
		}
		for i := range 8 {
			at := canvas.Pt(float64(100*i), 50)
			tapped = append(tapped, at)
			queue.add([]canvas.Point{at})
			draw(dice.IntN(3))
			queue.add(nil)
			draw(dice.IntN(3))
		}
		draw(maxTouchSteps)
		if !slices.Equal(clicked, tapped) {
			t.Fatalf("seed %d: taps at %v were read as %v", seed, tapped, clicked)
		}
	}
}

func TestASwipeWithinOneFrameIsADragAndDoesNotLag(t *testing.T) {
	var queue touchQueue
	var state State
	for x := range 200 {
		queue.add([]canvas.Point{canvas.Pt(float64(x), 0)})
	}
	queue.add(nil)
	for range 3 {
		state.Next(queue.next(), frame)
	}
	if left := state.Left; !left.Released || !left.Dragged || left.From.X != 0 || state.Pointer.X != 199 {
		t.Errorf("three frames later the finger is %+v at %v", left, state.Pointer)
	}
}

func TestUnreadTouchesAreBoundedAndEndAsTheFingersDid(t *testing.T) {
	var queue touchQueue
	for range 1000 {
		queue.add([]canvas.Point{{}})
		queue.add(nil)
	}
	for range maxTouchSteps {
		queue.next()
	}
	if len(queue.steps) > 0 || len(queue.next().Fingers) > 0 {
		t.Errorf("%d steps are left, and fingers %v", len(queue.steps), queue.down)
	}
}

func TestACancelledTouchIsNeitherATapNorAHold(t *testing.T) {
	for _, frames := range []int{1, 60} {
		var queue touchQueue
		var state State
		queue.add([]canvas.Point{{}})
		for range frames {
			state.Next(queue.next(), frame)
		}
		if state.Left.LongPress != (frames > 1) {
			t.Errorf("after %d frames the finger is %+v", frames, state.Left)
		}
		queue.cancel(nil)
		state.Next(queue.next(), frame)
		if left := state.Left; left.Clicked() || left.LongPress || left.Down || !left.Cancelled {
			t.Errorf("cancelled after %d frames, the finger is %+v", frames, left)
		}
	}
}
