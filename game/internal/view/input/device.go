//go:build !js

package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/view/canvas"
)

const wheelNotch = 1

func mouse() canvas.Point { return canvas.Pt(ebiten.CursorPositionF()) }

// touchScreen returns the fingers, in pixels.
func touchScreen() (screen Sample) {
	touches := ebiten.AppendTouchIDs(nil)
	slices.Sort(touches)
	for _, id := range touches {
		screen.Fingers = append(screen.Fingers, canvas.Pt(ebiten.TouchPositionF(id)))
	}
	return screen
}
