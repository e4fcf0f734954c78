package render

import (
	"image"
	"math"

	"wilco/assets/art"
	"wilco/game/internal/view/canvas"
	"wilco/levels"
)

// A sceneryLayer is a kind of scenery that is drawn in one go.
type sceneryLayer uint8

const (
	decoration sceneryLayer = iota // It makes a tile look lived in. The rules know nothing of it.
	glints
	debris
	shadows
	standing
	trees
	strata
)

// overhang is how far, in tiles, a layer's pictures reach from where they stand.
var overhang = [strata]float64{decoration: 1, glints: 1, debris: 1, shadows: 2.5, standing: 1.5, trees: 2}

// A piece is one picture of the scenery.
type piece struct {
	stamp canvas.Stamp
	at    canvas.Point
	phase float64
}

// scenery lists what is on the tiles in and around the view, so that a frame need not work it out.
type scenery struct {
	pieces      [strata][]piece
	area        image.Rectangle
	propChanges int
}

// cover makes sure that all that can be seen is listed.
func (s *scenery) cover(p *props, seen canvas.Rect) {
	const reach, spare = 3, 4 // The unit is tiles.
	level := image.Rect(0, 0, p.level.Width, p.level.Height)
	needed := image.Rect(int(math.Floor(seen.X)), int(math.Floor(seen.Y)), int(seen.X+seen.W)+1, int(seen.Y+seen.H)+1).Inset(-reach)
	if needed.Intersect(level).In(s.area) && s.propChanges == p.changes {
		return
	}
	s.area, s.propChanges = needed.Inset(-spare).Intersect(level), p.changes
	for i := range s.pieces {
		s.pieces[i] = s.pieces[i][:0]
	}
	for y := s.area.Min.Y; y < s.area.Max.Y; y++ {
		for x := s.area.Min.X; x < s.area.Max.X; x++ {
			if p.level.PropAt(x, y) == levels.NoProp {
				s.decorate(p.level, x, y)
			}
			if prop := p.at(x, y); prop != levels.NoProp {
				s.place(p, prop, x, y)
			}
		}
	}
}

func (s *scenery) add(to sceneryLayer, name string, variant int, at canvas.Point, phase float64) {
	s.pieces[to] = append(s.pieces[to], piece{canvas.Stamp{Name: name, Variant: variant, Shadow: to == shadows}, at, phase})
}

func (s *scenery) place(p *props, prop levels.Prop, x, y int) {
	variant, at := p.look(prop, x, y)
	to := standing
	switch {
	case flat(prop):
		to = debris
	case prop == levels.Tree:
		to = trees
	}
	name := art.Local(p.level, prop.String())
	s.add(to, name, variant, at, float64(x)*0.6+float64(y)*0.35)
	if to != debris {
		s.add(shadows, name, variant, at, 0)
	}
}

func (s *scenery) decorate(level *levels.Level, x, y int) {
	dice, ground := scatter(x, y), level.GroundAt(x, y)
	at := canvas.Pt(float64(x)+0.25+chance(y, x)/2, float64(y)+0.25+chance(x, -y)/2)
	beside := func(kind levels.Ground) bool {
		return level.GroundAt(x-1, y) == kind || level.GroundAt(x+1, y) == kind || level.GroundAt(x, y-1) == kind || level.GroundAt(x, y+1) == kind
	}
	switch soft := ground == levels.Grass || ground == levels.Mud; {
	case ground == levels.Water || ground == levels.Ford:
		if dice%2 == 0 && !beside(levels.Bridge) {
			s.add(glints, "glint", dice/2%3, at, chance(x, y))
		}
	case soft && dice%3 != 0 && beside(levels.Water):
		s.add(decoration, "reeds", dice/3%3, at, 0)
	case ground == levels.Grass && dice%13 == 0:
		s.add(decoration, art.Local(level, "weeds"), dice/13%8, at, 0)
	case ground == levels.Floor && (x+2*y)%5 == 0 && dice%3 == 0:
		s.add(decoration, "rug", dice/3%6, canvas.Pt(float64(x)+0.5, float64(y)+0.5), 0)
	}
}

// eachPiece calls draw for each piece of a layer that can be seen.
func (p *painter) eachPiece(of sceneryLayer, draw func(*piece)) {
	pieces, seen := p.scenery.pieces[of], p.seen.Inset(-overhang[of])
	for i := range pieces {
		if seen.Contains(pieces[i].at) {
			draw(&pieces[i])
		}
	}
}

// stand draws a layer that does not move.
func (p *painter) stand(of sceneryLayer, tint canvas.Colour) {
	origin, tile := p.camera.ToScreen(canvas.Point{}), p.camera.Tile()
	p.eachPiece(of, func(piece *piece) {
		p.DrawStamp(&piece.stamp, p.density, origin.Add(piece.at.Times(tile)), p.camera.Zoom, tint)
	})
}
