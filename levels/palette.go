package levels

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
)

// shippedTileset is found beside any map, whether or not the file is there.
const shippedTileset = "wilco.tsx"

// A palette is the tilesets of a map or a template, by their first number.
type palette []*paletteEntry

type paletteEntry struct {
	tileset
	classes map[uint32]classed
	err     error // It matters only if one of its tiles is used.
}

// palette loads the tilesets named by a file in the folder dir.
func (r *reader) palette(dir string, tilesets []tileset) (palette, error) {
	if len(tilesets) > maxTilesets {
		return nil, fmt.Errorf("there are %d tilesets; keep at most %d", len(tilesets), maxTilesets)
	}
	var p palette
	for _, t := range tilesets {
		t.Alignment = clip(t.Alignment)
		entry := &paletteEntry{tileset: t, classes: map[uint32]classed{}}
		if t.Source != "" {
			entry.load(r, resolve(dir, t.Source))
		}
		for _, tile := range entry.Tiles {
			entry.classes[tile.ID] = tile.essence()
		}
		p = append(p, entry)
	}
	slices.SortStableFunc(p, func(a, b *paletteEntry) int { return cmp.Compare(a.FirstGID, b.FirstGID) })
	return p, nil
}

func (e *paletteEntry) load(r *reader, name string) {
	content, err := r.open(name)
	if base := fold(path.Base(name)); err != nil && strings.TrimSuffix(base, path.Ext(base))+".tsx" == shippedTileset {
		content, err = openSized(shipped.Open, shippedTileset)
	}
	if err != nil {
		e.err = fmt.Errorf("its tileset cannot be read (%w); copy it there, or embed it in the map", err)
		return
	}
	loaded, err := unmarshal[tileset](content, &r.spent)
	if err != nil {
		e.err = fmt.Errorf("its tileset %q: %w", name, err)
		return
	}
	loaded.FirstGID = e.FirstGID
	loaded.Alignment = clip(loaded.Alignment)
	e.tileset = *loaded
}

// find returns the class of the tile with a number, and its tileset.
func (p palette) find(gid uint32) (classed, *paletteEntry, error) {
	gid &^= flipBits
	for _, entry := range slices.Backward(p) {
		if entry.FirstGID <= gid {
			return entry.classes[gid-entry.FirstGID], entry, entry.err
		}
	}
	return classed{}, nil, fmt.Errorf("number %d is in no tileset; add %s to the map and paint it again", gid, shippedTileset)
}

// A paint is what a tile does to the level: it lays ground, or puts up a prop.
type paint struct {
	ground Ground
	prop   Prop
	// decoration is a tile of no class, which does neither.
	decoration bool
}

func (p palette) paint(gid uint32) (paint, error) {
	tile, set, err := p.find(gid)
	if err != nil {
		return paint{}, err
	}
	class := tile.class()
	if i := slices.Index(groundNames[:], class); i >= 0 {
		return paint{ground: Ground(i)}, nil
	}
	if i := slices.Index(propNames[:], class); i > 0 {
		return paint{prop: Prop(i)}, nil
	}
	if markerProperties[class] != nil {
		return paint{}, fmt.Errorf("a %s is painted as a tile; erase it, and place it on an object layer with Insert Tile", class)
	}
	return paint{decoration: class == ""}, fmt.Errorf("tile %d of tileset %.40q has the unknown class %.20q; paint with %s, "+
		`give the tile a class such as "grass" or "wall", or rename a layer of decoration so that it is ignored`,
		gid&^flipBits-set.FirstGID, set.Name, class, shippedTileset)
}

// resolve returns the path of a file that another file in dir refers to.
func resolve(dir, reference string) string {
	reference = strings.ReplaceAll(reference, `\`, "/")
	drive := len(reference) > 1 && reference[1] == ':'
	if drive || path.IsAbs(reference) {
		return reference
	}
	return path.Join(dir, reference)
}
