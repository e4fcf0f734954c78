package art

import (
	"image"
	"math"

	"wilco/levels"
)

// A Ground paints the ground of one level, any part of it at a time.
type Ground struct {
	level    *levels.Level
	textures map[textureKey]*texture
}

type textureKey struct {
	kind    levels.Ground
	land    string
	density float64
}

// NewGround returns a painter for the level. It is not safe for concurrent use.
func NewGround(level *levels.Level) *Ground {
	return &Ground{level: level, textures: map[textureKey]*texture{}}
}

// SetLevel turns the painter to another level. The textures that it has made serve that too.
func (g *Ground) SetLevel(level *levels.Level) { g.level = level }

// Paint fills the picture, whose bounds say which pixels of the whole level it
// holds. Density is pixels to the point: 2, 1, a half, or anything less.
func (g *Ground) Paint(picture *image.RGBA, density float64) {
	b := brush{Ground: g, density: density, tx: math.MinInt32, country: landOf(g.level.Scenery.Land)}
	light := Light(g.level)
	for b.py = picture.Rect.Min.Y; b.py < picture.Rect.Max.Y; b.py++ {
		row := picture.Pix[picture.PixOffset(picture.Rect.Min.X, b.py):]
		for b.px = picture.Rect.Min.X; b.px < picture.Rect.Max.X; b.px++ {
			b.x, b.y = (float64(b.px)+0.5)/density, (float64(b.py)+0.5)/density
			if tx, ty := int(math.Floor(b.x/tile)), int(math.Floor(b.y/tile)); tx != b.tx || ty != b.ty {
				b.enter(tx, ty)
			}
			c := b.colour()
			colour{c.r * light[0], c.g * light[1], c.b * light[2], c.a}.store(row)
			row = row[4:]
		}
	}
}

// A brush is the pixel being painted and what is known of its tile.
type brush struct {
	*Ground
	density float64
	country land
	cached  [levels.GroundKinds]*texture
	px, py  int
	x, y    float64
	tx, ty  int
	near    [3][3]levels.Ground // These are the tiles as the level has them.
	soil    [3][3]levels.Ground // These are the same without bridges, rails and floors.
	uniform bool
	walled  bool
}

func (b *brush) enter(tx, ty int) {
	b.tx, b.ty, b.uniform = tx, ty, true
	prop := b.level.PropAt(tx, ty)
	b.walled = prop == levels.Wall || prop == levels.Window || prop == levels.Door
	for j := range 3 {
		for i := range 3 {
			kind := b.decked(tx+i-1, ty+j-1)
			b.near[j][i] = kind
			switch kind {
			case levels.Bridge:
				kind = levels.Water
			case levels.Rail:
				kind = levels.Gravel
				if b.spansWater(tx+i-1, ty+j-1) {
					kind = levels.Water
				}
			case levels.Floor:
				kind = b.yard(tx+i-1, ty+j-1)
			}
			b.soil[j][i] = kind
			b.uniform = b.uniform && kind == b.soil[0][0]
		}
	}
}

// decked is the ground with the ends of bridges squared off, where a bank runs aslant.
func (b *brush) decked(x, y int) levels.Ground {
	kind := b.level.GroundAt(x, y)
	bridge := func(dx, dy int) bool { return b.level.GroundAt(x+dx, y+dy) == levels.Bridge }
	if kind == levels.Water || kind == levels.Ford || kind == levels.Rail {
		return kind
	}
	for _, step := range [4][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		dx, dy := step[0], step[1]
		beside := bridge(dy, dx) || bridge(-dy, -dx) || bridge(2*dy, 2*dx) || bridge(-2*dy, -2*dx)
		if bridge(dx, dy) && beside {
			return levels.Bridge
		}
	}
	return kind
}

func (b *brush) spansWater(x, y int) bool {
	wet := func(dx, dy int) bool {
		kind := b.level.GroundAt(x+dx, y+dy)
		return kind == levels.Water || kind == levels.Bridge
	}
	across, along := wet(-1, 0) && wet(1, 0), wet(0, -1) && wet(0, 1)
	return across || along
}

// yard is what lies round a house: its paving or gravel, or else trodden earth.
func (b *brush) yard(x, y int) levels.Ground {
	for _, step := range [4][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
		if kind := b.level.GroundAt(x+step[0], y+step[1]); kind == levels.Paving || kind == levels.Gravel {
			return kind
		}
	}
	return levels.Road
}

func (b *brush) texture(kind levels.Ground) *texture {
	if b.cached[kind] == nil {
		key := textureKey{kind, b.level.Scenery.Land, b.density}
		if b.textures[key] == nil {
			b.textures[key] = newTexture(kind, b.country.surface(kind), b.density)
		}
		b.cached[kind] = b.textures[key]
	}
	return b.cached[kind]
}

func (b *brush) surface(kind levels.Ground) colour { return b.texture(kind).at(b.px, b.py) }

// shares returns how much of each soil there is round a point of the tile. A
// quadratic spline rounds off the steps of the grid.
func (b *brush) shares(u, v float64) (share [levels.GroundKinds]float64) {
	if b.uniform {
		share[b.soil[1][1]] = 1
		return share
	}
	across := [3]float64{(1 - u) * (1 - u) / 2, 0.5 + u*(1-u), u * u / 2}
	down := [3]float64{(1 - v) * (1 - v) / 2, 0.5 + v*(1-v), v * v / 2}
	for j, row := range b.soil {
		for i, kind := range row {
			share[kind] += across[i] * down[j]
		}
	}
	return share
}

func (b *brush) colour() colour {
	u, v := b.x/tile-float64(b.tx), b.y/tile-float64(b.ty)
	broad, fine := billow(b.x/210, b.y/210), billow(b.x/34+9, b.y/34)
	if b.indoors(u, v) {
		return b.surface(levels.Floor).lit(1 + 0.1*fine)
	}
	share := b.shares(u, v)
	fray := 0.0
	if !b.uniform {
		fray = 0.11*fine + 0.09*billow(b.x/6, b.y/6)
	}
	c := b.land(&share, broad, fine, fray)
	if wet := share[levels.Water] + share[levels.Ford]; wet > 0 {
		c = b.river(c, wet+0.6*fray, share[levels.Water], fine)
	}
	return b.built(c, u*tile, v*tile)
}

// indoors lets a floor end under the middle of its walls.
func (b *brush) indoors(u, v float64) bool {
	if !b.walled {
		return b.near[1][1] == levels.Floor
	}
	i, j := 2*int(2*u), 2*int(2*v)
	switch {
	case b.near[j][i] != levels.Floor: // The tile off this corner is outdoors.
		return false
	case b.near[1][1] != levels.Floor:
		return true
	}
	return b.near[1][i] == levels.Floor && b.near[j][1] == levels.Floor
}

func (b *brush) land(share *[levels.GroundKinds]float64, broad, fine, fray float64) colour {
	c := b.surface(levels.Grass)
	dry := ramp(-0.3, 0.6, broad+0.3*fine)
	tinge := &b.country.dry
	c = colour{c.r * float32(0.88+tinge[0]*dry), c.g * float32(0.95+tinge[1]*dry), c.b * float32(1.02+tinge[2]*dry), 1}
	if bare := ramp(0.62, 0.95, 0.75*fine+0.6*broad); bare > 0 {
		c = c.mix(b.surface(levels.Road).times(0.85), 0.7*bare)
	}
	covered := 0.0 // It counts the layers on top too, so that no grass shows between two.
	for _, kind := range layers {
		covered += share[kind]
	}
	for _, kind := range layers {
		own := share[kind]
		if own == 0 {
			continue
		}
		top, edge := b.surface(kind), covered+fray
		switch kind {
		case levels.Road:
			c = c.mix(top, 0.3*ramp(0.05, 0.5, edge))
			rut := ramp(0.08, 0, math.Abs(covered+0.2*fray-0.86)) * (0.6 + 0.6*fine)
			top = top.lit(1 - 0.17*rut)
		case levels.Mud:
			top = top.mix(rgb(0x5c6666), 0.75*ramp(0.36, 0.44, fine*own)).lit(1 - 0.25*ramp(0.14, 0, math.Abs(fine*own-0.33)))
		case levels.Field:
			top = top.lit(1 + 0.1*fine)
		case levels.Gravel: // It gets cinders, oil and weeds.
			top = top.mix(rgb(0x6a5e50), 0.45*ramp(-0.1, 0.5, broad)).lit(1 - 0.3*ramp(0.35, 0.8, fine-0.6*broad))
			top = top.mix(c, 0.6*ramp(0.55, 0.9, 0.7*broad-0.8*fine))
		case levels.Paving:
			edge = covered + 0.5*fray
		}
		c = c.lit(1-0.16*ramp(0.3, 0.46, edge)*ramp(0.05, 0.3, own)).mix(top, ramp(0.43, 0.53, edge)*ramp(0, 0.12, own))
		covered -= own
	}
	hill := noise(b.x/150+40, b.y/150) - noise((b.x-14)/150+40, (b.y-17)/150)
	return c.lit(1 + 0.05*fine + 0.42*hill)
}

var layers = [...]levels.Ground{levels.Mud, levels.Plough, levels.Field, levels.Road, levels.Gravel, levels.Paving}

func (b *brush) river(land colour, wet, deep, fine float64) colour {
	bed := b.surface(levels.Ford)
	c := land.mix(b.surface(levels.Mud).times(1.15), ramp(0.1, 0.24, wet)).mix(bed.lit(1.22), ramp(0.27, 0.38, wet))
	if wet < 0.44 {
		return c
	}
	water := bed.mix(rgb(0x587c7a), 0.55).mix(b.surface(levels.Water), ramp(0.35, 1.05, deep+0.12*fine))
	wave := billow(b.x/19+fine, b.y/7+2*fine)
	water = water.lit(1 + 0.07*wave + 0.13*ramp(0.07, 0, math.Abs(wave-0.3)) - 0.07*fine*deep)
	foam := ramp(0.05, 0, math.Abs(wet-0.5)) * (0.35 + 0.3*wave)
	return c.mix(water, ramp(0.44, 0.5, wet)).mix(rgb(0xcfdcd4), foam)
}
