package input

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"wilco/game/internal/view/canvas"
)

// Poll samples the devices. There are scale pixels to the point.
func Poll(scale float64) Sample {
	sample := Sample{
		Mouse:   canvas.Pt(ebiten.CursorPositionF()).Times(1 / scale),
		Held:    inpututil.AppendPressedKeys(nil),
		Struck:  inpututil.AppendJustPressedKeys(nil),
		Text:    ebiten.AppendInputChars(nil),
		Focused: ebiten.IsFocused(),
	}
	for i, button := range []ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle} {
		sample.Pressed[i] = inpututil.IsMouseButtonJustPressed(button)
		sample.Down[i] = ebiten.IsMouseButtonPressed(button) && !inpututil.IsMouseButtonJustReleased(button)
	}
	_, wheel := ebiten.Wheel()
	sample.Wheel = canvas.Clamp(wheel/wheelNotch, -4, 4)
	screen := touchScreen()
	for _, pixel := range screen.Fingers {
		sample.Fingers = append(sample.Fingers, pixel.Times(1/scale))
	}
	edges := screen.Insets
	sample.Insets = canvas.Insets{Left: edges.Left / scale, Top: edges.Top / scale, Right: edges.Right / scale, Bottom: edges.Bottom / scale}
	sample.Cancelled = screen.Cancelled
	return sample
}
