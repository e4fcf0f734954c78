package levels

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var teamNames = [2]string{"amber", "blue"}

// Validate says what is wrong with the shape of a level. Every level that this
// package returns passes. Whether it is playable is for the rules to judge.
func (l *Level) Validate() error {
	if err := checkSize(l.Width, l.Height); err != nil {
		return err
	}
	switch {
	case len(l.Ground) != l.Width*l.Height || len(l.Props) != len(l.Ground):
		return fmt.Errorf("the level does not have %dx%d tiles", l.Width, l.Height)
	case slices.Max(l.Ground) >= GroundKinds || slices.Max(l.Props) >= PropKinds:
		return errors.New("the level has a kind of tile that this version does not know")
	case !printable(l.Name, MaxName):
		return fmt.Errorf("the name %.30q has %d bytes; make it one line of at most %d", l.Name, len(l.Name), MaxName)
	case !printable(l.Description, MaxDescription):
		return fmt.Errorf("the description %.30q has %d bytes; make it one line of at most %d", l.Description, len(l.Description), MaxDescription)
	}
	return cmp.Or(l.validateSpawns(), l.validateFlags(), l.validatePlot(), l.validateScenery())
}

func checkSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return fmt.Errorf("the map is %dx%d tiles; make it between 1x1 and %dx%[3]d", width, height, MaxSide)
	}
	return nil
}

func (l *Level) validateSpawns() error {
	if most := maxSpawns * max(len(l.Plot.Objectives), 1); len(l.Spawns) > most {
		return fmt.Errorf("there are %d spawns; keep at most %d", len(l.Spawns), most)
	}
	has := [2]bool{1: l.Mode() != Conquest && l.Mode() != Assault} // Waves need none.
	for _, s := range l.Spawns {
		if s.Team > 1 || !l.Contains(int(s.Tile.X), int(s.Tile.Y)) {
			return fmt.Errorf("the spawn at %v is off the map, or of no team", s.Tile)
		}
		has[s.Team] = true
	}
	if team := slices.Index(has[:], false); team >= 0 {
		return fmt.Errorf("%s has no spawn; add an object of class \"spawn\" with the property team = %[1]s", teamNames[team])
	}
	return nil
}

func (l *Level) validateFlags() error {
	if len(l.Flags) == 0 {
		return errors.New(`there is no flag; add three objects of class "flag"`)
	}
	what := "flag"
	if l.Mode() != Conquest {
		what = "objective"
	}
	if len(l.Flags) > MaxFlags {
		return fmt.Errorf("there are %d %ss; keep at most %d", len(l.Flags), what, MaxFlags)
	}
	for _, f := range l.Flags {
		if !printable(f.Name, MaxName) {
			return fmt.Errorf("the name of the %s at %v, %.30q, has %d bytes; make it one line of at most %d", what, f.Tile, f.Name, len(f.Name), MaxName)
		}
		if !l.Contains(int(f.Tile.X), int(f.Tile.Y)) {
			return fmt.Errorf("%s %q is off the map", what, f.Name)
		}
	}
	return nil
}

func printable(s string, limit int) bool {
	return len(s) <= limit && utf8.ValidString(s) && !strings.ContainsFunc(s, unicode.IsControl)
}

// String returns the tile's column and row, as Tiled's status bar shows them.
func (t Tile) String() string { return fmt.Sprintf("tile %d,%d", t.X, t.Y) }
