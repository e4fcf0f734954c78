//go:build !js

package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/view/canvas"
)

const wheelNotch = 1

// touchScreen returns the fingers, in pixels.
func touchScreen() (screen Sample) {
	touches := ebiten.AppendTouchIDs(nil)
	slices.Sort(touches)
	for _, id := range touches {
		screen.Fingers = append(screen.Fingers, canvas.Pt(ebiten.TouchPositionF(id)))
	}
	return screen
}

// A Keyboard is the on-screen keyboard of a phone. A desktop has none.
type Keyboard struct{}

// Offer says where a tap would open the keyboard.
func (*Keyboard) Offer([]Entry, float64) {}

// Typed returns what is being typed for the named entry, if the keyboard is open for it.
func (*Keyboard) Typed(string) (Typing, bool) { return Typing{}, false }
