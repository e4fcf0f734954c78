package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/view/canvas"
)

const frame = 1.0 / 60

func TestAClickShorterThanAFrameCounts(t *testing.T) {
	var s State
	s.Next(Sample{Mouse: canvas.Pt(9, 9), Pressed: [3]bool{true}}, frame)
	if !s.Left.Pressed || !s.Left.Clicked() || s.Left.Down {
		t.Errorf("the button is %+v", s.Left)
	}
}

func TestFingersTapDragAndPinch(t *testing.T) {
	var s State
	touch := func(fingers ...canvas.Point) { s.Next(Sample{Fingers: fingers}, frame) }
	touch(canvas.Pt(100, 100))
	touch(canvas.Pt(104, 100))
	touch()
	if !s.Left.Clicked() || !s.Touch {
		t.Errorf("a tap that wanders a little is %+v", s.Left)
	}
	touch()
	if s.Pointer != canvas.Pt(104, 100) || !s.Touch {
		t.Errorf("a mouse that has not moved took the pointer to %v", s.Pointer)
	}

	touch(canvas.Pt(100, 100))
	touch(canvas.Pt(100, 100), canvas.Pt(200, 100))
	if s.Moved != (canvas.Point{}) {
		t.Errorf("a second finger jerked the pointer by %v", s.Moved)
	}
	touch(canvas.Pt(50, 110), canvas.Pt(250, 110))
	if s.Pinch != 2 || s.Moved != canvas.Pt(0, 10) {
		t.Errorf("pinch %v, moved %v", s.Pinch, s.Moved)
	}
	touch()
	if s.Left.Clicked() {
		t.Error("a pinch ended in a tap")
	}
}

func TestAKeyIsTakenOnceAndRepeatsWhenHeld(t *testing.T) {
	var s State
	key := []ebiten.Key{ebiten.KeyBackspace}
	s.Next(Sample{Held: key, Struck: key}, frame)
	if !s.Repeat(key[0]) || s.Take(key[0]) {
		t.Error("a press was not taken exactly once")
	}
	repeats := 0
	for range 60 {
		s.Next(Sample{Held: key}, frame)
		if s.Repeat(key[0]) {
			repeats++
		}
	}
	if repeats < 10 || repeats > 14 {
		t.Errorf("%d repeats in a second", repeats)
	}
}
