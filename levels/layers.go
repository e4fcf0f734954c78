package levels

import (
	"errors"
	"fmt"
	"image"
	"math"
	"path"
	"strings"
	"unicode"
)

// A patch is a rectangle of a layer's tiles.
type patch struct {
	layer string
	area  image.Rectangle
	gids  []uint32
}

// A group is what a layer inherits from the groups around it.
type group struct {
	name         string
	x, y         float64
	depth        int
	read, hidden bool
}

func (r *reader) layers(layers []layer, around group) error {
	if around.depth > maxNesting {
		return fmt.Errorf("groups are nested more than %d deep; flatten them", maxNesting)
	}
	for i := range layers {
		l := &layers[i]
		g := group{
			name: shorten(path.Join(around.name, clip(l.Name))), depth: around.depth + 1,
			x: around.x + l.OffsetX/r.doc.TileWidth, y: around.y + l.OffsetY/r.doc.TileHeight,
			read:   isTerrain(l.Name) || isTerrain(l.Class),
			hidden: around.hidden || l.Visible == "0" || l.Visible == "false",
		}
		r.noteProperties(l.Properties, fmt.Sprintf("layer %.60q", g.name), "", nil)
		var err error
		switch fold(l.XMLName.Local + l.Type) {
		case "group":
			if err := r.layers(l.Layers, g); err != nil {
				return err
			}
		case "objectgroup":
			err = r.objectLayer(l, g)
		case "layer", "tilelayer":
			err = r.tileLayer(l, g)
		}
		if err != nil {
			return fmt.Errorf("layer %.60q: %w", g.name, err)
		}
	}
	return nil
}

func shorten(name string) string {
	const longest = 4 * MaxName
	return strings.ToValidUTF8(name[:min(len(name), longest)], "")
}

// isTerrain reports whether a layer's first word is "ground" or "props".
func isTerrain(name string) bool {
	words := strings.FieldsFunc(fold(name), func(r rune) bool { return !unicode.IsLetter(r) })
	return len(words) > 0 && isTerrainWord(words[0])
}

func isTerrainWord(word string) bool { return word == "ground" || word == "props" }

func (r *reader) tileLayer(l *layer, g group) error {
	if !g.read {
		r.notes.add(fmt.Sprintf("layer %.60q is ignored", g.name), "", `start its name with "ground" or "props" if it is terrain`)
		return nil
	}
	if g.hidden {
		r.notes.add(fmt.Sprintf("layer %.60q is hidden, and counts all the same", g.name), "", "rename it if it should not")
	}
	for _, c := range l.chunks() {
		corner, ok := pointAt(float64(c.X)+math.Round(g.x), float64(c.Y)+math.Round(g.y))
		if !ok {
			return errors.New("it is too far from the map; set its offset to 0")
		}
		if err := checkSize(c.Width, c.Height); err != nil {
			return err
		}
		r.cells += c.Width * c.Height
		if r.cells > maxCells {
			return fmt.Errorf("the layers hold more than %d tiles together; merge them", maxCells)
		}
		gids, err := l.numbers(c)
		if err != nil {
			return err
		}
		r.patches = append(r.patches, patch{g.name, image.Rect(0, 0, c.Width, c.Height).Add(corner), gids})
	}
	return nil
}

func pointAt(x, y float64) (image.Point, bool) {
	if !(math.Abs(x) < maxOffset && math.Abs(y) < maxOffset) {
		return image.Point{}, false
	}
	return image.Pt(int(math.Floor(x)), int(math.Floor(y))), true
}

// mayDecorate reports whether the patch's layer is named like "ground details", and not just "ground" or "props".
func (p patch) mayDecorate() bool {
	return !isTerrainWord(fold(path.Base(p.layer)))
}

// all yields the tiles that are not empty, by their place in Tiled.
func (p patch) all(yield func(image.Point, uint32) bool) {
	for i, gid := range p.gids {
		if gid&^flipBits != 0 && !yield(p.area.Min.Add(image.Pt(i%p.area.Dx(), i/p.area.Dx())), gid&^flipBits) {
			return
		}
	}
}

// bounds returns the part of Tiled's plane that is the level. Of an infinite map, that is what is painted.
func (r *reader) bounds() (bounds image.Rectangle, err error) {
	if len(r.patches) == 0 {
		return bounds, errors.New(`no tile layer is named "ground" or "props"; rename the layers that you painted`)
	}
	if !r.doc.Infinite {
		return image.Rect(0, 0, r.doc.Width, r.doc.Height), nil
	}
	for _, p := range r.patches {
		for at := range p.all {
			bounds = bounds.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
		}
	}
	return bounds, checkSize(bounds.Dx(), bounds.Dy())
}

func (r *reader) lay(level *Level, bounds image.Rectangle, p patch) (err error) {
	offMap := fmt.Sprintf("layer %.60q has tiles off the map, which are ignored", p.layer)
	classless := fmt.Sprintf("layer %.60q has tiles of no class, which are ignored", p.layer)
	for at, gid := range p.all {
		if !at.In(bounds) {
			r.notes.add(offMap, placeOf(at), "set the layer's offset to 0, or resize the map")
			continue
		}
		paint, known := r.paints[gid]
		if !known {
			paint, err = r.tiles.paint(gid)
			if paint.decoration && p.mayDecorate() {
				r.notes.add(classless, placeOf(at), "give them a class if they are terrain, or rename the layer if it is decoration")
				continue
			} else if err != nil {
				return fmt.Errorf("layer %.60q %s: %w", p.layer, placeOf(at), err)
			}
			r.paints[gid] = paint
		}
		if i := (at.Y-bounds.Min.Y)*level.Width + at.X - bounds.Min.X; paint.prop != NoProp {
			level.Props[i] = paint.prop
		} else {
			level.Ground[i] = paint.ground
		}
	}
	return nil
}
