package render

import (
	"math"
	"slices"

	"wilco/assets/art"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/levels"
)

// props are what stands on each tile now.
type props struct {
	level   *levels.Level
	now     []levels.Prop
	changed []sim.PropView
	changes int // It counts the changes.
}

func newProps(level *levels.Level) props { return props{level: level, now: slices.Clone(level.Props)} }

func (p *props) apply(changes []sim.PropView) {
	if slices.EqualFunc(p.changed, changes, func(a, b sim.PropView) bool { return a.Tile == b.Tile && a.Prop == b.Prop }) {
		return
	}
	for _, undone := range p.changed {
		p.set(undone.Tile, p.level.PropAt(int(undone.Tile.X), int(undone.Tile.Y)))
	}
	for _, change := range changes {
		p.set(change.Tile, change.Prop)
	}
	p.changed = append(p.changed[:0], changes...)
	p.changes++
}

func (p *props) set(t levels.Tile, prop levels.Prop) {
	if p.level.Contains(int(t.X), int(t.Y)) && prop < levels.PropKinds {
		p.now[int(t.Y)*p.level.Width+int(t.X)] = prop
	}
}

func (p *props) at(x, y int) levels.Prop {
	if !p.level.Contains(x, y) {
		return levels.NoProp
	}
	return p.now[y*p.level.Width+x]
}

// families says which props join up. The others stand alone.
var families = [levels.PropKinds]levels.Prop{
	levels.Wall: levels.Wall, levels.Window: levels.Wall, levels.Door: levels.Wall,
	levels.LowWall: levels.LowWall, levels.Fence: levels.Fence, levels.Sandbags: levels.Sandbags,
	levels.Hedge: levels.Hedge, levels.Wreck: levels.Wreck, levels.RailCar: levels.RailCar,
}

// look returns the variant of a prop's picture, and where it stands. Props
// join as they did in the level, so that a breach has ragged ends and the rest
// of the wall keeps its shape.
func (p *props) look(prop levels.Prop, x, y int) (variant int, at canvas.Point) {
	at = canvas.Pt(float64(x)+0.5, float64(y)+0.5)
	family := families[prop]
	if family == levels.NoProp {
		if prop == levels.Tree {
			at = at.Moved(chance(x, -y)*0.3-0.15, chance(-x, y)*0.3-0.15)
		}
		return scatter(x, y) % art.Variants(prop.String()), at
	}
	for side, step := range [4][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		if families[p.level.PropAt(x+step[0], y+step[1])] == family {
			variant |= 1 << side
		}
	}
	if prop == levels.RailCar { // All of one car is of one kind.
		for p.level.PropAt(x-1, y) == prop {
			x--
		}
		for p.level.PropAt(x, y-1) == prop {
			y--
		}
	}
	return variant + 16*(scatter(x, y)%(art.Variants(prop.String())/16)), at
}

func flat(prop levels.Prop) bool {
	remains := prop >= levels.Rubble && prop <= levels.Scorch
	return prop == levels.NoProp || remains
}

// litter draws all that lies on the ground.
func (p *painter) litter() {
	if p.camera.Zoom > 0.45 {
		p.stand(decoration, p.light)
		p.eachPiece(glints, func(glint *piece) {
			_, phase := math.Modf(p.time/3 + glint.phase)
			light := math.Sin(math.Pi * phase)
			p.DrawStamp(&glint.stamp, p.density, p.camera.ToScreen(glint.at.Moved(0, 0.4*phase-0.2)), p.camera.Zoom, canvas.White.Fade(0.28*light*light))
		})
	}
	for team := range sim.NoTeam {
		for _, spawn := range p.Intel(team).Spawns(team) {
			if at := Middle(spawn); p.near(at, 2) {
				p.put("camp", int(team), at, 0, 1.2, canvas.White.Fade(0.6))
			}
		}
	}
	for _, crater := range p.view.Craters {
		if at := Place(crater.Pos); p.near(at, 2) {
			size := 0.55 + 0.2*crater.Weapon.Radius().Float()
			p.put("crater", scatter(int(crater.Pos.X), 0)%3, at, 0, size, p.light)
		}
	}
	p.stand(debris, p.light)
}

func (p *painter) shadows() { p.stand(shadows, canvas.White.Fade(0.72)) }

// crowns draws the trees, which are over the units' heads.
func (p *painter) crowns() {
	p.eachPiece(trees, func(tree *piece) {
		sway := 0.025 * math.Sin(p.time*1.3+tree.phase)
		p.DrawStamp(&tree.stamp, p.density, p.camera.ToScreen(tree.at.Moved(sway, sway/2)), p.camera.Zoom, p.light.Fade(p.opacityOver(tree.at)))
	})
}

// props draws all else that stands.
func (p *painter) props() {
	p.stand(standing, p.light.Mix(canvas.White, 0.25))
	for _, change := range p.view.Props {
		if at := Middle(change.Tile); change.Damage > 15 && !flat(change.Prop) && p.near(at, 1) {
			p.put("cracks", int(change.Tile.X+change.Tile.Y)%3, at, 0, 0.5+float64(change.Damage)/160, canvas.White)
		}
	}
}

// opacityOver thins a crown, a flag or smoke that would hide somebody.
func (p *painter) opacityOver(at canvas.Point) float64 {
	const reach = 1.5 // The unit is tiles.
	opacity := 1.0
	for i := range p.figures {
		f := &p.figures[i]
		if f.opacity <= 0 || f.state == sim.Dead {
			continue
		}
		if math.Abs(f.shown.X-at.X) < reach && math.Abs(f.shown.Y-at.Y) < reach {
			opacity = min(opacity, 1-0.5*f.opacity*canvas.Ramp(reach, 0.9, f.shown.Dist(at)))
		}
	}
	return opacity
}
