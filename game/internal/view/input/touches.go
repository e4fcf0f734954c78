package input

import "wilco/game/internal/view/canvas"

// maxTouchSteps bounds a touchQueue that no frame is reading.
const maxTouchSteps = 64

// A touchQueue hands what fingers do to frames that may be slower than they are.
// Each landing and each lifting gets a frame of its own, so no tap comes and goes unseen.
type touchQueue struct {
	steps []touchStep
	down  []canvas.Point // These are the fingers of the last frame.
}

type touchStep struct {
	fingers   []canvas.Point
	slid      bool // The fingers are the same as in the step before.
	cancelled bool
}

// add records the fingers that are down after a touch event.
func (q *touchQueue) add(fingers []canvas.Point) {
	before, last := q.down, len(q.steps)-1
	if last >= 0 {
		before = q.steps[last].fingers
	}
	step := touchStep{fingers: fingers, slid: len(fingers) == len(before)}
	stillSliding := last >= 0 && step.slid && q.steps[last].slid
	if stillSliding || len(q.steps) == maxTouchSteps {
		q.steps[last] = step
		return
	}
	q.steps = append(q.steps, step)
}

// cancel records the fingers that are left when the system takes a touch away, as for a call or an edge swipe.
func (q *touchQueue) cancel(fingers []canvas.Point) {
	q.add(fingers)
	last := &q.steps[len(q.steps)-1]
	last.cancelled, last.slid = true, false
}

// next returns the fingers for a frame.
func (q *touchQueue) next() Sample {
	var step touchStep
	if len(q.steps) > 0 {
		step, q.steps = q.steps[0], q.steps[1:]
		q.down = step.fingers
	}
	return Sample{Fingers: q.down, Cancelled: step.cancelled}
}
