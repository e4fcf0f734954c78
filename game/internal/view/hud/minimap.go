package hud

import (
	"math"

	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

// Minimap draws the map with its lower left corner at a point, and returns the room that it took.
func Minimap(u *ui.UI, f *field.Field, corner canvas.Point) canvas.Rect {
	limit := canvas.Rect{W: 216, H: 156}
	if u.Compact() {
		limit = canvas.Rect{W: 118, H: 88}
	}
	level := f.Scene.Level()
	tile := render.Whole(level, limit).Tile()
	w, h := math.Round(tile*float64(level.Width))+10, math.Round(tile*float64(level.Height))+10
	whole := canvas.Rect{X: corner.X, Y: corner.Y - h, W: w, H: h}
	f.Minimap(u, u.Slab(whole))
	return whole
}
