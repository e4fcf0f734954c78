package levels

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"path"
	"slices"
	"strings"
)

// The classes of object that mean something.
const (
	spawnClass     = "spawn"
	flagClass      = "flag"
	objectiveClass = "objective"
	waveClass      = "wave"
	landmarkClass  = "landmark"
)

// A marker is an object of one of those classes, at its place in Tiled.
type marker struct {
	class, name string
	team        uint8
	at          image.Point
	properties  properties
	where       string
}

type loadedTemplate struct {
	object object
	tiles  palette
}

func (r *reader) objectLayer(l *layer, g group) error {
	for _, o := range l.Objects {
		m, err := r.marker(o, g)
		if err != nil {
			return fmt.Errorf("object %d: %w", o.ID, err)
		}
		if markerProperties[m.class] != nil {
			m.where = fmt.Sprintf("layer %.60q: %s object %d", g.name, m.class, o.ID)
			r.markers = append(r.markers, m)
		}
	}
	return nil
}

// marker reads an object. What it does not say itself comes from its template, and then from its tile.
func (r *reader) marker(o object, g group) (marker, error) {
	tiles := r.tiles
	if o.Template != "" {
		t, err := r.template(resolve(r.dir, o.Template))
		if err != nil {
			return marker{}, err
		}
		if o.GID == 0 {
			o.GID, tiles = t.object.GID, t.tiles
		}
		o.Name, o.Rotation = cmp.Or(o.Name, t.object.Name), cmp.Or(o.Rotation, t.object.Rotation)
		o.Width, o.Height = cmp.Or(o.Width, t.object.Width), cmp.Or(o.Height, t.object.Height)
		if o.Polygon == nil {
			o.Polygon = t.object.Polygon
		}
		o.inherit(t.object.classed)
	}
	alignment := "topleft"
	if o.GID != 0 {
		// A tile that cannot be found is a decoration, unless the object has a class of its own.
		alignment = "bottomleft"
		if tile, set, err := tiles.find(o.GID); err == nil {
			o.inherit(tile)
			o.Width, o.Height = cmp.Or(o.Width, set.TileWidth), cmp.Or(o.Height, set.TileHeight)
			if set.Alignment != "" && set.Alignment != "unspecified" {
				alignment = set.Alignment
			}
		}
	}
	m := marker{class: o.class(), name: oneLine(o.Name)}
	if markerProperties[m.class] == nil {
		r.noteStray(&o, g)
		return m, nil
	}
	m.properties = o.essence().Properties
	x, y := o.centre(alignment)
	var ok bool
	if m.at, ok = pointAt(g.x+x/r.doc.TileWidth, g.y+y/r.doc.TileHeight); !ok {
		return m, fmt.Errorf("it is off the map, at %g,%g in pixels; move it onto the ground", x, y)
	}
	if m.class == spawnClass {
		written := o.Properties.get("team")
		team := slices.Index(teamNames[:], fold(cmp.Or(written, o.Name)))
		if team < 0 && written != "" {
			return m, fmt.Errorf(`the spawn's team is %.20q; set its property "team" to amber or blue`, written)
		} else if team < 0 {
			return m, errors.New(`the spawn has no team; set its property "team" to amber or blue`)
		}
		m.team = uint8(team)
	}
	r.noteMarker(&o, m)
	return m, nil
}

func (o *object) inherit(from classed) {
	o.Class = cmp.Or(o.class(), from.class())
	o.Properties = slices.Concat(o.Properties, from.Properties)
}

// centre returns the middle of an object, in pixels. Its position is that of
// the corner or side that alignment names, and it is turned about that.
func (o *object) centre(alignment string) (x, y float64) {
	toMiddle := func(size float64, low, high string) float64 {
		switch {
		case strings.Contains(alignment, low):
			return size / 2
		case strings.Contains(alignment, high):
			return -size / 2
		}
		return 0
	}
	dx, dy := toMiddle(o.Width, "left", "right"), toMiddle(o.Height, "top", "bottom")
	for _, corner := range o.Polygon {
		dx, dy = dx+corner.X/float64(len(o.Polygon)), dy+corner.Y/float64(len(o.Polygon))
	}
	sin, cos := math.Sincos(*cmp.Or(o.Rotation, new(0.0)) * math.Pi / 180)
	return o.X + dx*cos - dy*sin, o.Y + dx*sin + dy*cos
}

func (r *reader) template(name string) (*loadedTemplate, error) {
	if t, ok := r.templates[name]; ok {
		return t, nil
	}
	content, err := r.open(name)
	if err != nil {
		return nil, fmt.Errorf("its template cannot be read (%w); copy it there, or detach the object", err)
	}
	t, err := unmarshal[template](content, &r.spent)
	if err != nil {
		return nil, fmt.Errorf("its template %q: %w", name, err)
	}
	// A property that some class reads is kept, and is checked with the object that uses the template.
	unread := slices.DeleteFunc(slices.Clone(t.Object.Properties), func(p property) bool { return slices.Contains(readProperties, fold(p.Name)) })
	if t.Object.GID != 0 || markerProperties[t.Object.class()] != nil {
		r.noteProperties(unread, fmt.Sprintf("the template %.60q", path.Base(name)), "", readProperties)
	}
	t.Object.classed, t.Object.Name = t.Object.essence(), clip(t.Object.Name)
	loaded := &loadedTemplate{object: t.Object}
	r.templates[name] = loaded
	loaded.tiles, err = r.palette(path.Dir(name), []tileset{t.Tileset})
	return loaded, err
}

func (r *reader) placeMarkers(level *Level, bounds image.Rectangle) error {
	r.dropIdleMarkers()
	hasPlot := r.hasPlot()
	slices.SortStableFunc(r.markers, func(a, b marker) int {
		return cmp.Or(cmp.Compare(a.team, b.team), cmp.Compare(a.rank(hasPlot), b.rank(hasPlot)), cmp.Compare(a.at.Y, b.at.Y), cmp.Compare(a.at.X, b.at.X))
	})
	for _, m := range r.markers {
		if !m.at.In(bounds) {
			return fmt.Errorf("%s is off the map, %s; move it onto the ground", m.where, placeOf(m.at))
		}
		at := Tile{X: int16(m.at.X - bounds.Min.X), Y: int16(m.at.Y - bounds.Min.Y)}
		if err := r.place(level, m, at); err != nil {
			return fmt.Errorf("%s: %w", m.where, err)
		}
	}
	return nil
}
