package art

import (
	"math"

	"wilco/levels"
)

// built lays bridges and track over the soil. x and y are within the tile.
func (b *brush) built(c colour, x, y float64) colour {
	switch here := b.near[1][1]; {
	case here == levels.Bridge:
		return b.bridge(x, y)
	case here == levels.Rail && b.soil[1][1] == levels.Water:
		return b.track(b.bridge(x, y), x, y)
	case here == levels.Rail:
		return b.track(c, x, y)
	case here == levels.Water && b.near[0][1] == levels.Bridge:
		return c.lit(1 - 0.42*ramp(17, 11, y))
	case here == levels.Water && b.near[1][0] == levels.Bridge:
		return c.lit(1 - 0.42*ramp(15, 9, x))
	}
	return c
}

// band is 1 within half of a line's middle, with an edge one pixel soft.
func (b *brush) band(offset, half float64) float64 {
	return clamp((half-math.Abs(offset))*b.density+0.5) * min(2*half*b.density, 1)
}

// eastWest reports whether a bridge runs east to west, by where the water is.
func (b *brush) eastWest() bool {
	for reach := 1; reach < 8; reach++ {
		if b.level.GroundAt(b.tx, b.ty-reach) == levels.Water || b.level.GroundAt(b.tx, b.ty+reach) == levels.Water {
			return true
		}
		if b.level.GroundAt(b.tx-reach, b.ty) == levels.Water || b.level.GroundAt(b.tx+reach, b.ty) == levels.Water {
			return false
		}
	}
	return true
}

func (b *brush) bridge(x, y float64) colour {
	c, before, after := b.surface(levels.Bridge), b.near[1][0], b.near[1][2]
	if b.eastWest() {
		c, before, after = b.texture(levels.Bridge).at(b.py, b.px), b.near[0][1], b.near[2][1]
		x, y = y, x
	}
	girder := func(kind levels.Ground, middle float64) {
		if kind == levels.Bridge || kind == levels.Rail {
			return
		}
		c = c.lit(1 - 0.4*ramp(7, 2, math.Abs(x-middle-2)))
		iron := rgb(0x59625f).lit(1-(x-middle)/9).mix(rust, 0.5*ramp(0, 0.7, billow(b.x/5, b.y/5)))
		iron = iron.mix(linen, 0.4*b.band(length(x-middle, math.Mod(y, 8)-4), 0.9))
		c = c.mix(ink, b.band(x-middle, 3.4)).mix(iron, b.band(x-middle, 2.6))
	}
	girder(before, 3)
	girder(after, tile-3)
	return c
}

func (b *brush) track(c colour, x, y float64) colour {
	is := func(j, i int) bool { return b.near[j][i] == levels.Rail }
	east, south, west, north := is(1, 2), is(2, 1), is(1, 0), is(0, 1)
	switch {
	case east && west && north && south:
		return b.rails(b.rails(c, y-tile/2, x), x-tile/2, y)
	case east != west && north != south:
		if east {
			x = tile - x
		}
		if south {
			y = tile - y
		}
		return b.rails(c, length(x, y)-tile/2, math.Atan2(y, x)*tile*2/math.Pi)
	case north && south:
		return b.rails(c, x-tile/2, y)
	case north != south && !east && !west: // The line ends here.
		return b.rails(c, x-tile/2, y)
	}
	return b.rails(c, y-tile/2, x)
}

func (b *brush) rails(c colour, across, along float64) colour {
	c = c.lit(1 - 0.22*ramp(16, 9, math.Abs(across)))
	sleeper := math.Mod(along, 8) - 4
	c = c.lit(1 - 0.35*b.band(sleeper-1, 2.2)*b.band(across-1, 13))
	c = c.mix(rgb(0x5c4733).lit(1+0.25*noise(b.x/4, b.y/4)), b.band(sleeper, 2)*b.band(across, 13))
	for _, rail := range [2]float64{-7.5, 7.5} {
		c = c.lit(1-0.5*b.band(across-rail-1.6, 1.4)).mix(rust.times(0.8), b.band(across-rail, 1.6)).mix(rgb(0xb9bcb8), b.band(across-rail, 0.7))
	}
	return c
}
