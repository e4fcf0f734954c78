package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"wilco/game/internal/view/canvas"
)

// mostNotches is as far as the wheel turns in one frame.
const mostNotches = 4

// Poll samples the devices, in pixels.
func Poll() Sample {
	sample := Sample{
		Mouse:   mouse(),
		Held:    inpututil.AppendPressedKeys(nil),
		Struck:  inpututil.AppendJustPressedKeys(nil),
		Focused: ebiten.IsFocused(),
	}
	readKeyboard(&sample)
	caps.follow(sample.Focused)
	for i, button := range []ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle} {
		sample.Pressed[i] = inpututil.IsMouseButtonJustPressed(button)
		sample.Down[i] = ebiten.IsMouseButtonPressed(button) && !inpututil.IsMouseButtonJustReleased(button)
	}
	_, wheel := ebiten.Wheel()
	sample.Wheel = canvas.Clamp(wheel/wheelNotch, -mostNotches, mostNotches)
	screen := touchScreen()
	sample.Fingers, sample.Insets, sample.Cancelled = screen.Fingers, screen.Insets, screen.Cancelled
	return sample
}

// InPoints returns a sample that was in pixels, with scale of them to the point.
func (s Sample) InPoints(scale float64) Sample {
	s.Mouse, s.Fingers = s.Mouse.Times(1/scale), slices.Clone(s.Fingers)
	for i := range s.Fingers {
		s.Fingers[i] = s.Fingers[i].Times(1 / scale)
	}
	s.Insets = s.Insets.Times(1 / scale)
	return s
}
