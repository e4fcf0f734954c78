package canvas

import (
	"image"
	"image/draw"
)

const firstAtlasSide, largestAtlasSide = 2048, 4096

// solid is both coordinates of a white texel of every atlas, which shapes are drawn with.
const solid = 3

// An atlas holds pictures and glyphs, each painted when it is first drawn.
// One that fills up is replaced before the next frame.
type atlas struct {
	sheet    *Sheet
	shelves  []shelf
	bottom   int
	full     bool
	pictures map[string]*paintings
}

type shelf struct{ x, y, height int }

// An atlasRegion is a part of the atlas, and the step from its origin to its upper left corner.
type atlasRegion struct {
	source Rect
	offset Point
}

func newAtlas(side int) *atlas {
	a := &atlas{sheet: NewSheet(side, side), pictures: map[string]*paintings{}}
	a.add(image.White, image.Rect(0, 0, 4, 4))
	return a
}

// add stores part of a picture inside two clear pixels: one to fade into, and
// one to keep the neighbours out of the filter.
func (a *atlas) add(picture image.Image, bounds image.Rectangle) atlasRegion {
	if bounds.Empty() {
		return atlasRegion{}
	}
	padded := bounds.Inset(-1)
	at, ok := a.reserve(padded.Dx()+1, padded.Dy()+1)
	if !ok {
		a.full = true
		return atlasRegion{}
	}
	pixels := image.NewRGBA(padded)
	draw.Draw(pixels, bounds, picture, bounds.Min, draw.Src)
	a.sheet.Write(at, pixels)
	return atlasRegion{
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
