package levels

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"
	"unicode"
)

// Limits on a map's files.
const (
	maxBytes    = 96 << 20 // of the map, its tilesets and its templates together
	maxFiles    = 256
	maxTilesets = 64
	maxNesting  = 16
	maxCells    = 8 * MaxSide * MaxSide // in all the layers that are read
	maxOffset   = 1 << 20               // tiles from Tiled's origin
)

// A reader turns one Tiled map into a Level.
type reader struct {
	files     opener
	opened    int
	bytesRead int64
	spent     budget

	dir       string
	doc       *document
	tiles     palette
	paints    map[uint32]paint
	templates map[string]*loadedTemplate

	patches []patch
	cells   int
	markers []marker
	findings
}

// A patch is a rectangle of a layer's tiles.
type patch struct {
	layer string
	area  image.Rectangle
	gids  []uint32
}

// findings are what is worth telling of a map's file, whether or not it can be read.
type findings struct {
	ignored []string // tile layers
	notes   notes
}

// read reads the map with the given slash-separated name. It reaches other files only through files.
func read(name string, files opener) (*Level, findings, error) {
	r := &reader{files: files, dir: path.Dir(name), paints: map[uint32]paint{}, templates: map[string]*loadedTemplate{}}
	content, err := r.open(name)
	if err != nil {
		return nil, findings{}, err
	}
	level, err := r.level(content)
	if err != nil {
		return nil, r.findings, fmt.Errorf("%s: %w", name, err)
	}
	if level.Name == "" {
		level.Name = nameFromFile(name)
	}
	return level, r.findings, nil
}

func (r *reader) open(name string) (file, error) {
	r.opened++
	if r.opened > maxFiles {
		return file{}, fmt.Errorf("the map refers to more than %d files", maxFiles)
	}
	f, err := openSized(r.files, name)
	if err != nil {
		return file{}, err
	}
	r.bytesRead += f.size
	if r.bytesRead > maxBytes {
		f.Close()
		return file{}, fmt.Errorf("%s takes the map's files past %d MB; save it with zlib compression", name, maxBytes>>20)
	}
	return f, nil
}

// An opener opens a file by its slash-separated name.
type opener func(name string) (fs.File, error)

func openSized(open opener, name string) (file, error) {
	f, err := open(name)
	if err != nil {
		return file{}, err
	}
	info, err := f.Stat()
	if err != nil {
		f.Close()
		return file{}, err
	}
	return file{f, info.Size()}, nil
}

func nameFromFile(name string) string {
	name = strings.TrimSuffix(path.Base(name), path.Ext(name))
	name = strings.Join(strings.FieldsFunc(name, unicode.IsControl), " ")
	return strings.ToValidUTF8(name[:min(len(name), MaxName)], "")
}

func (r *reader) level(content file) (level *Level, err error) {
	if r.doc, err = unmarshal[document](content, &r.spent); err != nil {
		return nil, err
	}
	if err := r.doc.check(); err != nil {
		return nil, err
	}
	if r.tiles, err = r.palette(r.dir, r.doc.Tilesets); err != nil {
		return nil, err
	}
	if err := r.layers(r.doc.Layers, group{}); err != nil {
		return nil, err
	}
	bounds, err := r.bounds()
	if err != nil {
		return nil, err
	}
	level = &Level{
		Name: r.doc.Properties.get("name"), Description: r.doc.Properties.get("description"),
		Width: bounds.Dx(), Height: bounds.Dy(),
		Ground: make([]Ground, bounds.Dx()*bounds.Dy()), Props: make([]Prop, bounds.Dx()*bounds.Dy()),
	}
	for _, p := range r.patches {
		if err := r.lay(level, bounds, p); err != nil {
			return nil, err
		}
	}
	r.readScenery(level)
	if err := r.readPlot(level); err != nil {
		return nil, err
	}
	if err := r.placeMarkers(level, bounds); err != nil {
		return nil, err
	}
	return level, level.Validate()
}

func (d *document) check() error {
	switch kind := fold(d.XMLName.Local + d.Type); {
	case kind != "map" && (kind != "" || d.Layers == nil):
		return errors.New("this is not a Tiled map; give the .tmx or .tmj file that Tiled saved")
	case fold(d.Orientation) != "orthogonal":
		return fmt.Errorf("the map is %.20q; set Orientation to Orthogonal in Map > Map Properties", d.Orientation)
	case !(d.TileWidth >= 1 && d.TileHeight >= 1):
		return errors.New("the tiles have no size; set Tile Width and Tile Height in Map > Map Properties")
	case !d.Infinite:
		return checkSize(d.Width, d.Height)
	}
	return nil
}

// A group is what a layer inherits from the groups around it.
type group struct {
	name         string
	x, y         float64 // in tiles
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
	return len(words) > 0 && (words[0] == "ground" || words[0] == "props")
}

func (r *reader) tileLayer(l *layer, g group) error {
	if !g.read {
		r.ignored = append(r.ignored, g.name)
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
	name := fold(path.Base(p.layer))
	return name != "ground" && name != "props"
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
