package canvas

import (
	"image"
	"math"
	"runtime"
	"strings"
	"sync"

	"wilco/assets/art"
	"wilco/game/internal/view/worker"
)

// A picture takes a page's one thread up to a tenth of a second, so there the worker
// paints it. Until it comes, one of another density stands in, or none.
const paintsInWorker = runtime.GOOS == "js"

// A pictureKey says what to paint.
type pictureKey struct {
	Name    string
	Variant int
	Density float64 // A density of 0 asks for the shadow.
}

var paintPicture = worker.Define("picture", func(k pictureKey) []byte { return worker.PackPicture(k.paint()) })

const iconPrefix = "icon-"

// urgency puts first what the interface cannot do without. The ground, which has a stand-in, comes after all pictures.
func (k pictureKey) urgency() worker.Urgency {
	if strings.HasPrefix(k.Name, iconPrefix) {
		return worker.First
	}
	return worker.Soon
}

// Unseen is set, before anything is drawn, in a program that runs screens without a window. Most of their time would
// go on painting. So the ground is left blank, and a picture is painted once for all canvases.
var Unseen bool

// unseenPictures has an *image.RGBA for each pictureKey.
var unseenPictures sync.Map

func (k pictureKey) paint() *image.RGBA {
	if !Unseen {
		return k.paintAnew()
	}
	picture, known := unseenPictures.Load(k)
	if !known {
		picture, _ = unseenPictures.LoadOrStore(k, k.paintAnew())
	}
	return picture.(*image.RGBA)
}

func (k pictureKey) paintAnew() *image.RGBA {
	if k.Density == 0 {
		return art.Shadow(k.Name, k.Variant)
	}
	return art.Paint(k.Name, k.Variant, k.Density)
}

// The type paintings has all those of one name, by variant.
type paintings struct{ variants [][]painting }

type painting struct {
	atlasRegion
	density float64
	task    *worker.Task // It is nil once the picture has come.
}

// nothing stands in for a picture that has not come.
var nothing atlasRegion

// picture returns a picture, and the pixels to the point at which it was painted.
func (a *atlas) picture(name string, variant int, density float64) (*atlasRegion, float64) {
	s := a.pictures[name]
	if s == nil {
		s = &paintings{make([][]painting, max(art.Variants(name), 1))}
		a.pictures[name] = s
	}
	variant %= len(s.variants)
	paintings := s.variants[variant]
	var standIn *painting
	asked := false
	for i := range paintings {
		p := &paintings[i]
		if p.task != nil {
			a.collect(p)
		}
		switch {
		case p.task != nil:
			asked = asked || p.density == density
		case p.density == density:
			return &p.atlasRegion, density
		case (p.density == 0) == (density == 0):
			standIn = p
		}
	}
	if !asked {
		fresh, key := painting{density: density}, pictureKey{name, variant, density}
		if paintsInWorker {
			fresh.task = paintPicture.StartUrgent(key.urgency(), key)
		} else {
			painted := key.paint()
			fresh.atlasRegion, standIn = a.add(painted, painted.Rect), &fresh
		}
		s.variants[variant] = append(paintings, fresh)
	}
	if standIn == nil {
		return &nothing, density
	}
	return &standIn.atlasRegion, standIn.density
}

func (a *atlas) collect(p *painting) {
	if painted := p.task.Picture(); painted != nil {
		p.atlasRegion, p.task = a.add(painted, painted.Rect), nil
	}
}

// Picture draws one of the game's pictures upright and pixel for pixel, at
// size times its own. Each size is painted anew: to animate one, use Sprite.
func (c *Canvas) Picture(name string, variant int, at Point, size float64, tint Colour) {
	density := atLeast(math.Floor(size*c.scale*32+0.5), 1) / 32
	cut, painted := c.atlas.picture(name, variant, density)
	c.paste(cut, c.Snap(at), density/painted, tint)
}

// Icon draws the named icon, size points across.
func (c *Canvas) Icon(name string, at Point, size float64, colour Colour) {
	c.Picture(iconPrefix+name, 0, at, size/24, colour)
}

// paste draws a region of the atlas upright, with so many pixels of the frame to one of its own.
func (c *Canvas) paste(cut *atlasRegion, origin Point, stretch float64, tint Colour) {
	stretch /= c.scale
	c.textured(c.atlas.sheet, &cut.source, origin.Add(cut.offset.Times(stretch)), Point{cut.source.W * stretch, 0}, Point{0, cut.source.H * stretch}, tint)
}

// A Sprite is one of the game's pictures, freely placed. Draw it with Smooth on.
type Sprite struct {
	Name    string
	Variant int
	Density float64 // It is painted at this many pixels to the point.
	At      Point
	Angle   float64
	Size    Point // It multiplies its own length and breadth.
	Tint    Colour
}

// Sprite draws a sprite.
func (c *Canvas) Sprite(s Sprite) {
	cut, density := c.atlas.picture(s.Name, s.Variant, s.Density)
	way := Point{1 / density, 0}
	if s.Angle != 0 {
		way = Polar(s.Angle, way.X)
	}
	along, across := way.Times(s.Size.X), Point{-way.Y, way.X}.Times(s.Size.Y)
	corner := s.At.Add(along.Times(cut.offset.X)).Add(across.Times(cut.offset.Y))
	c.textured(c.atlas.sheet, &cut.source, corner, along.Times(cut.source.W), across.Times(cut.source.H), s.Tint)
}

// A Stamp is a picture that is drawn on frame after frame, and remembers where it is kept.
type Stamp struct {
	Name    string
	Variant int
	Shadow  bool // It is the picture's shadow.

	atlas   *atlas
	density float64
	atlasRegion
}

// DrawStamp draws a stamp upright, at size times its own, as painted at some density. Draw it with Smooth on.
func (c *Canvas) DrawStamp(s *Stamp, density float64, at Point, size float64, tint Colour) {
	if s.Shadow {
		density = 0
	}
	if s.atlas != c.atlas || s.density != density {
		cut, painted := c.atlas.picture(s.Name, s.Variant, density)
		if cut == &nothing {
			return
		}
		s.atlas, s.density, s.atlasRegion = c.atlas, painted, *cut
	}
	if !s.Shadow {
		size /= s.density
	}
	c.paste(&s.atlasRegion, at, size*c.scale, tint)
}
