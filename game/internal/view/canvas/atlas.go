package canvas

import (
	"image"
	"image/draw"
	"math"

	"wilco/assets/art"
)

const firstAtlasSide, largestAtlasSide = 2048, 4096

// solid is a white texel of every atlas, which shapes are drawn with.
var solid = Point{3, 3}

// An atlas holds pictures and glyphs, each painted when it is first drawn.
// One that fills up is replaced before the next frame.
type atlas struct {
	sheet    *Sheet
	shelves  []shelf
	bottom   int
	full     bool
	pictures map[pictureKey]cutting
	glyphs   map[glyphKey]cutting
}

type shelf struct{ x, y, height int }

// A cutting is a part of the atlas, and the step from its origin to its upper left corner.
type cutting struct {
	source Rect
	offset Point
}

type pictureKey struct {
	name    string
	variant int
	density float64 // 0 for its shadow
}

func newAtlas(side int) *atlas {
	a := &atlas{sheet: NewSheet(side, side), pictures: map[pictureKey]cutting{}, glyphs: map[glyphKey]cutting{}}
	a.add(image.White, image.Rect(0, 0, 4, 4))
	return a
}

// add stores part of a picture inside two clear pixels: one to fade into, and
// one to keep the neighbours out of the filter.
func (a *atlas) add(picture image.Image, bounds image.Rectangle) cutting {
	if bounds.Empty() {
		return cutting{}
	}
	padded := bounds.Inset(-1)
	at, ok := a.reserve(padded.Dx()+1, padded.Dy()+1)
	if !ok {
		a.full = true
		return cutting{}
	}
	pixels := image.NewRGBA(padded)
	draw.Draw(pixels, bounds, picture, bounds.Min, draw.Src)
	a.sheet.Write(at, pixels)
	return cutting{
		source: Rect{float64(at.X), float64(at.Y), float64(padded.Dx()), float64(padded.Dy())},
		offset: Point{float64(padded.Min.X), float64(padded.Min.Y)},
	}
}

func (a *atlas) reserve(width, height int) (image.Point, bool) {
	side := a.sheet.size.X
	for i := range a.shelves {
		if s := &a.shelves[i]; s.height >= height && s.height <= height*4/3+8 && s.x+width <= side {
			s.x += width
			return image.Pt(s.x-width, s.y), true
		}
	}
	height = (height + 7) &^ 7
	if width > side || a.bottom+height > side {
		return image.Point{}, false
	}
	a.shelves = append(a.shelves, shelf{width, a.bottom, height})
	a.bottom += height
	return image.Pt(0, a.bottom-height), true
}

func (a *atlas) picture(key pictureKey) cutting {
	cut, ok := a.pictures[key]
	if !ok {
		var painted *image.RGBA
		if key.density == 0 {
			painted = art.Shadow(key.name, key.variant)
		} else {
			painted = art.Paint(key.name, key.variant, key.density)
		}
		cut = a.add(painted, painted.Rect)
		a.pictures[key] = cut
	}
	return cut
}

// Picture draws one of the game's pictures upright and pixel for pixel, at
// size times its own. Each size is painted anew: to animate one, use Sprite.
func (c *Canvas) Picture(name string, variant int, at Point, size float64, tint Colour) {
	density := max(math.Round(size*c.scale*32), 1) / 32
	c.paste(c.atlas.picture(pictureKey{name, variant, density}), c.Snap(at), tint)
}

// Icon draws the named icon, size points across.
func (c *Canvas) Icon(name string, at Point, size float64, colour Colour) {
	c.Picture("icon-"+name, 0, at, size/24, colour)
}

func (c *Canvas) paste(cut cutting, origin Point, tint Colour) {
	corner := origin.Add(cut.offset.Times(1 / c.scale))
	c.textured(c.atlas.sheet, cut.source, Rect{corner.X, corner.Y, cut.source.W / c.scale, cut.source.H / c.scale}.corners(), tint)
}

// A Sprite is one of the game's pictures, freely placed. Draw it with Smooth on.
type Sprite struct {
	Name    string
	Variant int
	Density float64 // pixels to the point at which it is painted
	Shadow  bool    // draw its shadow instead
	At      Point
	Angle   float64
	Size    Point // times its own length and breadth
	Tint    Colour
}

// Sprite draws a sprite.
func (c *Canvas) Sprite(s Sprite) {
	key := pictureKey{s.Name, s.Variant, s.Density}
	if s.Shadow {
		key.density, s.Density = 0, 1
	}
	cut := c.atlas.picture(key)
	along := Polar(s.Angle, 1/s.Density)
	across := Point{-along.Y, along.X}
	corners := Rect{cut.offset.X, cut.offset.Y, cut.source.W, cut.source.H}.corners()
	for i, p := range corners {
		corners[i] = s.At.Add(along.Times(p.X * s.Size.X)).Add(across.Times(p.Y * s.Size.Y))
	}
	c.textured(c.atlas.sheet, cut.source, corners, s.Tint)
}
