package levels

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestWhatWasMeantAndIsNotReadGetsANote(t *testing.T) {
	const things = `<objectgroup name="things">`
	const details = `<layer name="Ground details" width="3" height="2"><data encoding="csv">47,47,0,0,0,0</data></layer>`
	for _, c := range []struct{ old, now, want string }{
		{things, things + `<object id="7" gid="17"/><object id="8" gid="17"/>`, "a wall placed as an object is ignored (object 7 and 1 more); paint it"},
		{things, things + `<object id="7" type="Flags"/>`, `an object of class "flags" is ignored (object 7); if it is a marker`},
		{things, things + `<object id="7" name="North flag"/>`, `the object named "North flag" has no class`},
		{things, things + `<object id="7" type="flag" name="flag 2"/>`, `two flags are named`},
		{things, things + `<object id="7" type="flag">` + team(1) + `</object>`, `a flag has the team "blue", but every flag starts neutral`},
		{things, things + `<object id="7" type="spawn" name="Blue 2">` + team(0) + `</object>`, `the spawn named "Blue 2" is amber's`},
		{things, details + things, `"Ground details" has tiles of no class, which are ignored (at 0,0 and 1 more)`},
		{things, `<properties><property name="name" value="alder crossing"/></properties>` + things, "as the shipped village is"},
		{`name="props"`, `name="props" visible="0"`, `"props" is hidden, and counts`},
		{`name="props"`, `name="props" offsetx="32"`, `"props" has tiles off the map, which are ignored (at 3,1)`},
		{`name="props"`, `name="walls"`, `layer "walls" is ignored; start its name`},
	} {
		_, notes, err := Review(form{retype: strings.NewReplacer(c.old, c.now).Replace}.save(t, tiny()))
		if err != nil || len(notes) != 1 || !strings.Contains(notes[0], c.want) {
			t.Errorf("with %.70s: %q, %v", c.now, notes, err)
		}
	}
}

func TestAMapHiddenByAShippedNameGetsANote(t *testing.T) {
	folder := t.TempDir()
	file := writeFile(t, filepath.Join(folder, "Village.tmx"), form{}.tmx(tiny()))
	for source, want := range map[string]string{file: "means the shipped map", "village": "this is the shipped map, and not"} {
		if _, notes, err := Review(source, folder); err != nil || len(notes) != 1 || !strings.Contains(notes[0], want) {
			t.Errorf("%s: %q, %v", source, notes, err)
		}
	}
}

func TestACleanMapHasNoNotes(t *testing.T) {
	for _, source := range slices.Concat(Shipped(), List("starter")) {
		if _, notes, err := Review(source); err != nil || !slices.Equal(notes, nil) {
			t.Errorf("%s: %q, %v", source, notes, err)
		}
	}
}

func TestLong_EverythingInAFileIsCounted(t *testing.T) {
	many := func(part string) string { return strings.Repeat(part, maxThings+1) }
	const tooMany = "more than 100000 layers, objects and properties"
	for content, want := range map[string]string{
		"<map>" + many("<layer/>") + "</map>":                              tooMany,
		"<map><tileset>" + many("<tile/>") + "</tileset></map>":            tooMany,
		"<layer><data>" + many("<tile/>") + "</data></layer>":              tooMany,
		`{"layers":[` + many("0,") + "0]}":                                 tooMany,
		`{"name":"\"data","layers":["data",[` + many("{},") + "{}]]}":      tooMany,
		"<map " + many(`a="" `) + "/>":                                     "has over 10000 attributes",
		"<map>" + many("<group>"):                                          "nested more than 64 deep",
		`{"layers":` + many(`[{"layers":`):                                 "nested more than 64 deep",
		"<map><!--" + strings.Repeat("<", maxPiece) + "--></map>":          "is over 12 MB",
		`{"type":"` + strings.Repeat("x", maxText) + `"}`:                  "more than 40 MB",
		"<map><layer><data>" + many("<tile/>") + "</data></layer></map>":   "Orthogonal", // A layer's tiles are not things.
		`{"type":"map","layers":[{"data":[` + many("0,") + "0]}]}        ": "Orthogonal",
	} {
		_, _, err := read("map", func(string) (fs.File, error) { return inMemory([]byte(content)) })
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50s: %v", content, err)
		}
	}
}
