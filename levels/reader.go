package levels

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"unicode"
)

// Limits on a map's files.
const (
	maxBytes    = 96 << 20 // maxBytes is for the map, its tilesets and its templates together.
	maxFiles    = 256
	maxTilesets = 64
	maxNesting  = 16
	maxCells    = 8 * MaxSide * MaxSide // maxCells is for all the layers that are read.
	maxOffset   = 1 << 20               // maxOffset is in tiles from Tiled's origin.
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
	notes   notes
}

// read reads the map with the given slash-separated name. It reaches other files only through files.
func read(name string, files opener) (*Level, notes, error) {
	r := &reader{files: files, dir: path.Dir(name), paints: map[uint32]paint{}, templates: map[string]*loadedTemplate{}}
	content, err := r.open(name)
	if err != nil {
		return nil, nil, err
	}
	level, err := r.level(content)
	if err != nil {
		return nil, r.notes, fmt.Errorf("%s: %w", name, err)
	}
	if level.Name == "" {
		level.Name = nameFromFile(name)
	}
	return level, r.notes, nil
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
	r.noteMapProperties(level)
	if err := r.readPlot(level); err != nil {
		return nil, err
	}
	if err := r.placeMarkers(level, bounds); err != nil {
		return nil, err
	}
	return level, level.Validate()
}

func (d *document) check() error {
	kind := fold(d.XMLName.Local + d.Type)
	untypedMap := kind == "" && d.Layers != nil
	switch {
	case kind != "map" && !untypedMap:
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
