// Package art paints every picture in the game from shapes, at whatever
// sharpness the screen needs. Nothing is stored, and nothing here needs a display.
//
// Sizes are in points: a tile is 32 of them. Light comes from the upper left,
// except on things that turn, which are lit from above and face right.
package art

import (
	"image"
	"maps"
	"math"
	"slices"
)

const tile = 32

// A subject is a family of pictures, such as a wall with each set of neighbours.
type subject struct {
	w, h     float64 // It is centred on the origin.
	variants int
	paint    func(s *sheet, variant int)
	turns    bool
	joins    bool    // It runs on into the next tile, which casts its own shadow.
	height   float64 // It is how far its shadow reaches.
}

var subjects = gather(soldiers(), walkers, walls, nature, clutter, effects, icons, emblems, landmarks, localSubjects())

func gather(groups ...map[string]subject) map[string]subject {
	all := map[string]subject{}
	for _, group := range groups {
		maps.Copy(all, group)
	}
	return all
}

// Names lists the pictures in alphabetical order.
func Names() []string { return slices.Sorted(maps.Keys(subjects)) }

// Variants returns how many forms the named picture has; 0 if there is none.
func Variants(name string) int { return subjects[name].variants }

// Paint returns a picture with density pixels to the point. Its bounds are set
// so that (0, 0) is the point on which it stands and turns. Variants count from 0
// and wrap around, and an unknown name gives an empty picture.
func Paint(name string, variant int, density float64) *image.RGBA {
	picture := sketch(name, variant, density).image()
	return picture.SubImage(inked(picture)).(*image.RGBA)
}

func sketch(name string, variant int, density float64) *sheet {
	subject := subjects[name]
	s := newSheet(subject.w, subject.h, density)
	if subject.paint != nil {
		variant %= subject.variants
		s.turns = subject.turns
		s.dice = newDice(uint64(variant)*977 + uint64(len(name)))
		subject.paint(s, variant)
	}
	return s
}

// Shadow returns the soft shadow of a picture, with one pixel to the point.
// Shadows of neighbouring tiles add up to the shadow of the whole.
func Shadow(name string, variant int) *image.RGBA {
	subject, source := subjects[name], sketch(name, variant, 1)
	const blur = 3
	reach := int(subject.height)
	bounds := source.bounds.Inset(-blur - 1)
	bounds.Max = bounds.Max.Add(image.Pt(reach, reach))
	width := bounds.Dx()
	depth := make([]float64, width*bounds.Dy())
	own := source.bounds
	if subject.joins {
		own = own.Intersect(image.Rect(-tile/2, -tile/2, tile/2, tile/2))
	}
	for y := own.Min.Y; y < own.Max.Y; y++ {
		for x := own.Min.X; x < own.Max.X; x++ {
			share := float64(source.at(x, y).a) / float64(reach+1)
			for step := 0; step <= reach && share > 0; step++ {
				depth[(y+step-bounds.Min.Y)*width+x+step*4/5-bounds.Min.X] += share
			}
		}
	}
	for range blur {
		for _, stride := range []int{1, width} {
			before := slices.Clone(depth)
			for i := width; i < len(depth)-width; i++ {
				depth[i] = (before[i-stride] + 2*before[i] + before[i+stride]) / 4
			}
		}
	}
	out := image.NewRGBA(bounds)
	for i, d := range depth {
		alpha := 1 - math.Exp(-d*(0.75+subject.height/30))
		copy(out.Pix[4*i:], []byte{byte(8 * alpha), byte(12 * alpha), byte(26 * alpha), byte(255 * alpha)})
	}
	return out.SubImage(inked(out)).(*image.RGBA)
}

// inked returns the part of a picture that is not wholly transparent.
func inked(picture *image.RGBA) (bounds image.Rectangle) {
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if picture.Pix[picture.PixOffset(x, y)+3] > 1 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}
