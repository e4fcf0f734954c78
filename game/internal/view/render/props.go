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
	changed []levels.Tile
}

func newProps(level *levels.Level) props { return props{level: level, now: slices.Clone(level.Props)} }

func (p *props) apply(changes []sim.PropView) {
	for _, t := range p.changed {
		p.now[int(t.Y)*p.level.Width+int(t.X)] = p.level.PropAt(int(t.X), int(t.Y))
	}
	p.changed = p.changed[:0]
	for _, change := range changes {
		if t := change.Tile; p.level.Contains(int(t.X), int(t.Y)) && change.Prop < levels.PropKinds {
			p.now[int(t.Y)*p.level.Width+int(t.X)] = change.Prop
			p.changed = append(p.changed, t)
		}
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
	if prop == levels.RailCar { // all of one car is of one kind
		for p.level.PropAt(x-1, y) == prop {
			x--
		}
		for p.level.PropAt(x, y-1) == prop {
			y--
		}
	}
	return variant + 16*(scatter(x, y)%(art.Variants(prop.String())/16)), at
}

func flat(prop levels.Prop) bool { return prop == levels.NoProp || prop >= levels.Rubble }

// litter draws all that lies on the ground.
func (p *painter) litter() {
	if p.camera.Zoom > 0.45 {
		p.camera.tiles(p.level, 1, p.dressing)
	}
	for _, spawn := range p.level.Spawns {
		if at := Middle(spawn.Tile); p.near(at, 2) {
			p.put("camp", int(spawn.Team), at, 0, 1.2, canvas.White.Fade(0.6))
		}
	}
	for _, crater := range p.view.Craters {
		if at := Place(crater.Pos); p.near(at, 2) {
			size := 0.55 + 0.2*crater.Weapon.Radius().Float()
			p.put("crater", scatter(int(crater.Pos.X), 0)%3, at, 0, size, canvas.White)
		}
	}
	p.camera.tiles(p.level, 1, func(x, y int) {
		if prop := p.Scene.props.at(x, y); prop != levels.NoProp && flat(prop) {
			variant, at := p.Scene.props.look(prop, x, y)
			p.put(prop.String(), variant, at, 0, 1, canvas.White)
		}
	})
}

// dressing is what makes a tile look lived in. The rules know nothing of it.
func (p *painter) dressing(x, y int) {
	if p.level.PropAt(x, y) != levels.NoProp {
		return
	}
	dice, ground := scatter(x, y), p.level.GroundAt(x, y)
	at := canvas.Pt(float64(x)+0.25+chance(y, x)/2, float64(y)+0.25+chance(x, -y)/2)
	beside := func(kind levels.Ground) bool {
		g := p.level.GroundAt
		return g(x-1, y) == kind || g(x+1, y) == kind || g(x, y-1) == kind || g(x, y+1) == kind
	}
	switch {
	case ground == levels.Water || ground == levels.Ford:
		if phase := p.time/3 + chance(x, y); dice%2 == 0 && !beside(levels.Bridge) {
			glint := math.Sin(math.Pi * math.Mod(phase, 1))
			p.put("glint", dice/2%3, at.Moved(0, 0.4*math.Mod(phase, 1)-0.2), 0, 1, canvas.White.Fade(0.28*glint*glint))
		}
	case (ground == levels.Grass || ground == levels.Mud) && beside(levels.Water) && dice%3 != 0:
		p.put("reeds", dice/3%3, at, 0, 1, canvas.White)
	case ground == levels.Grass && dice%13 == 0:
		p.put("weeds", dice/13%8, at, 0, 1, canvas.White)
	case ground == levels.Floor && (x+2*y)%5 == 0 && dice%3 == 0:
		p.put("rug", dice/3%6, canvas.Pt(float64(x)+0.5, float64(y)+0.5), 0, 1, canvas.White)
	}
}

func (p *painter) shadows() {
	size := canvas.Pt(p.camera.Zoom, p.camera.Zoom)
	p.camera.tiles(p.level, 2, func(x, y int) {
		if prop := p.Scene.props.at(x, y); !flat(prop) {
			variant, at := p.Scene.props.look(prop, x, y)
			p.Sprite(canvas.Sprite{Name: prop.String(), Variant: variant, Shadow: true, At: p.camera.ToScreen(at), Size: size, Tint: canvas.White.Fade(0.72)})
		}
	})
}

// props draws what stands: either the crowns of trees, which are over the units' heads, or all the rest.
func (p *painter) props(crowns bool) {
	p.camera.tiles(p.level, 1.5, func(x, y int) {
		prop := p.Scene.props.at(x, y)
		if flat(prop) || crowns != (prop == levels.Tree) {
			return
		}
		variant, at := p.Scene.props.look(prop, x, y)
		if crowns {
			sway := 0.025 * math.Sin(p.time*1.3+float64(x)*0.6+float64(y)*0.35)
			p.put("tree", variant, at.Moved(sway, sway/2), 0, 1, canvas.White.Fade(p.sheerness(at)))
		} else {
			p.put(prop.String(), variant, at, 0, 1, canvas.White)
		}
	})
	if crowns {
		return
	}
	for _, change := range p.view.Props {
		if at := Middle(change.Tile); change.Damage > 15 && !flat(change.Prop) && p.near(at, 1) {
			p.put("cracks", int(change.Tile.X+change.Tile.Y)%3, at, 0, 0.5+float64(change.Damage)/160, canvas.White)
		}
	}
}

// sheerness thins a crown, a flag or smoke that would hide somebody.
func (p *painter) sheerness(at canvas.Point) float64 {
	opacity := 1.0
	for i := range p.figures {
		if f := &p.figures[i]; f.opacity > 0 && math.Abs(f.shown.X-at.X) < 2 && f.state != sim.Dead {
			opacity = min(opacity, 1-0.5*f.opacity*canvas.Ramp(1.5, 0.9, f.shown.Dist(at)))
		}
	}
	return opacity
}
