package render

import (
	"math"

	"wilco/game/internal/view/canvas"
)

// lowLandmarks lie under the units' feet. The others are over their heads.
var lowLandmarks = map[string]bool{"fountain": true, "turntable": true, "boat": true}

// groundLandmarks draws the low landmarks, and the shadows of all.
func (p *painter) groundLandmarks() {
	const reach = 4 // The unit is tiles.
	for _, mark := range p.level.Scenery.Landmarks {
		at := Middle(mark.Tile)
		if !p.near(at, reach) {
			continue
		}
		p.DrawStamp(&canvas.Stamp{Name: mark.Kind, Shadow: true}, p.density, p.camera.ToScreen(at), p.camera.Zoom, canvas.White.Fade(0.6))
		if lowLandmarks[mark.Kind] {
			p.put(mark.Kind, 0, at, 0, 1, p.light)
		}
	}
}

func (p *painter) tallLandmarks() {
	const beamReach, beamWidth = 26, 0.22 // The units are tiles and radians.
	for _, mark := range p.level.Scenery.Landmarks {
		at := Middle(mark.Tile)
		if lowLandmarks[mark.Kind] || !p.near(at, beamReach) {
			continue
		}
		tint := p.light.Mix(canvas.White, 0.3).Fade(p.opacityOver(at))
		p.put(mark.Kind, 0, at, 0, 1, tint)
		switch mark.Kind {
		case "windmill":
			p.put("sails", 0, at.Moved(0.7, 0.9), p.time*0.4, 1, shade.Fade(0.25))
			p.put("sails", 0, at, p.time*0.4, 1, tint.Fade(0.9))
		case "lighthouse":
			for _, side := range [...]float64{0, math.Pi} {
				p.Band(p.camera.ToScreen(at), p.camera.Tile()/2, beamReach*p.camera.Tile(), p.time*0.35+side, beamWidth, flareLight.Light().Fade(0.3), canvas.Colour{})
			}
			p.put("glow", 0, at, 0, 4, flareLight.Light().Fade(0.6))
		}
	}
}
