package hud

import (
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
)

func TestSignpostsToOnePlaceKeepApartBesideTheHUD(t *testing.T) {
	const crowd = 8
	for _, far := range []canvas.Point{{X: 60, Y: 13}, {X: 60, Y: -9}, {X: 12, Y: -40}, {X: -40, Y: 50}} {
		row := signpostRow{u: screen, f: show(t, func(*sim.View) {}), words: []canvas.Rect{{X: 200, W: 240, H: 50}}}
		for range crowd {
			row.post(far, canvas.White, canvas.White)
		}
		for i, at := range row.posts {
			if row.underHUD(at) {
				t.Errorf("toward %v, a signpost is under the HUD at %v", far, at)
			}
			for _, other := range row.posts[:i] {
				if at.Dist(other) < 2*postRadius {
					t.Errorf("toward %v, signposts overlap at %v and %v", far, at, other)
				}
			}
		}
	}
}
