package levels

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/klauspost/compress/zstd"
)

// A form is one way of saving a map. The zero form is CSV with point objects and an external tileset.
type form struct {
	encoding, compression string
	infinite, grouped     bool
	flipped, extras       bool
	embedded, split       bool // Split gives the props a second tileset.
	firstGID              uint32
	objects               string
	retype                func(string) string
}

var forms = map[string]form{
	"csv":        {},
	"xml":        {encoding: "xml"},
	"base64":     {encoding: "base64"},
	"gzip":       {encoding: "base64", compression: "gzip"},
	"zlib":       {encoding: "base64", compression: "zlib"},
	"zstd":       {encoding: "base64", compression: "zstd"},
	"infinite":   {infinite: true},
	"chunks-xml": {infinite: true, encoding: "xml", objects: "tile"},
	"chunks-zip": {infinite: true, encoding: "base64", compression: "zlib"},
	"embedded":   {embedded: true, firstGID: 700, objects: "tile"},
	"tilesets":   {split: true, firstGID: 9},
	"groups":     {grouped: true, extras: true},
	"flipped":    {flipped: true, objects: "tile"},
	"rectangles": {objects: "rectangle"},
	"polygons":   {objects: "polygon"},
	"templates":  {objects: "template"},
	"bom-crlf":   {retype: func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") }},
	"capitals": {embedded: true, retype: strings.NewReplacer(
		`"ground"`, `"GROUND"`, `"props"`, `"Props"`, `"wall"`, `"Wall"`, `"spawn"`, `"Spawn"`, `"team"`, `"TEAM"`, `"blue"`, `"Blue"`).Replace},
}

// save writes the level in this form, with the files that it needs, and returns its path.
func (f form) save(t testing.TB, l *Level) string {
	dir := t.TempDir()
	for _, name := range []string{shippedTileset, "wilco.png"} {
		content, _ := shipped.ReadFile(name)
		writeFile(t, filepath.Join(dir, name), string(content))
	}
	writeFile(t, filepath.Join(dir, "parts", "flag.tx"), `<template><tileset firstgid="1" source="../wilco.tsx"/><object gid="43" width="32" height="32"/></template>`)
	writeFile(t, filepath.Join(dir, "parts", "spawn.tx"), `<template><object type="spawn" width="20" height="20">`+team(0)+`</object></template>`)
	return writeFile(t, filepath.Join(dir, "map.tmx"), f.tmx(l))
}

func writeFile(t testing.TB, name, content string) string {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return name
}

func team(i uint8) string {
	return `<properties><property name="team" value="` + teamNames[i] + `"/></properties>`
}

func (f form) tmx(l *Level) string {
	f.firstGID = max(f.firstGID, 1)
	firstProp := f.firstGID + 15
	tilesets := f.tileset(f.firstGID, f.embedded)
	if f.split {
		tilesets += f.tileset(f.firstGID+100, true)
		firstProp += 100
	}
	layers := f.layer(l, "ground", func(x, y int) uint32 { return f.firstGID + uint32(l.GroundAt(x, y)) }) +
		f.layer(l, "props", func(x, y int) uint32 { return (firstProp + uint32(l.PropAt(x, y))) * uint32(min(l.PropAt(x, y), 1)) })
	markers := `<objectgroup name="things">` + f.markers(l, 0) + "</objectgroup>\n"
	if f.grouped {
		layers = `<group name="land"><group name="more">` + layers + "</group></group>\n"
		markers = `<group name="game" offsetx="64"><objectgroup name="things" offsetx="32">` + f.markers(l, -96) + "</objectgroup></group>\n"
	}
	if f.extras {
		layers += f.layer(l, "sketch", func(int, int) uint32 { return f.firstGID + 16 }) + `<imagelayer name="photo"/>` +
			`<objectgroup name="notes"><object id="90" name="idea" x="5" y="5"><polygon points="0,0 9,9 0,9"/></object></objectgroup>`
	}
	infinite := map[bool]int{true: 1}[f.infinite]
	text := fmt.Sprintf(`<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="%d" height="%d" tilewidth="32" tileheight="32" infinite="%d">
%s%s%s</map>
`, l.Width, l.Height, infinite, tilesets, layers, markers)
	if f.retype != nil {
		return f.retype(text)
	}
	return text
}

func (f form) tileset(firstGID uint32, embedded bool) string {
	if !embedded {
		return fmt.Sprintf("<tileset firstgid=\"%d\" source=\"wilco.tsx\"/>\n", firstGID)
	}
	content, _ := shipped.ReadFile(shippedTileset)
	_, rest, _ := strings.Cut(string(content), "<tileset ")
	return fmt.Sprintf(`<tileset firstgid="%d" %s`, firstGID, rest)
}

// origin is where the level's corner is in Tiled, in tiles on both axes.
func (f form) origin() int { return map[bool]int{true: -21}[f.infinite] }

func (f form) layer(l *Level, name string, gid func(x, y int) uint32) string {
	block := func(left, top, width, height int) string {
		var gids []uint32
		for i := range width * height {
			var g uint32
			if x, y := left+i%width-f.origin(), top+i/width-f.origin(); l.Contains(x, y) {
				g = gid(x, y)
			}
			if f.flipped && g != 0 {
				g |= uint32(i%8) << 29
			}
			gids = append(gids, g)
		}
		return f.encode(gids)
	}
	body := block(0, 0, l.Width, l.Height)
	if f.infinite {
		body = ""
		for top := -32; top < l.Height; top += 16 {
			for left := -32; left < l.Width; left += 16 {
				body += fmt.Sprintf("<chunk x=\"%d\" y=\"%d\" width=\"16\" height=\"16\">%s</chunk>\n", left, top, block(left, top, 16, 16))
			}
		}
	}
	attributes := map[string]string{"": ` encoding="csv"`, "base64": ` encoding="base64"`}[f.encoding]
	if f.compression != "" {
		attributes += ` compression="` + f.compression + `"`
	}
	return fmt.Sprintf("<layer name=%q width=\"%d\" height=\"%d\"><data%s>\n%s\n</data></layer>\n", name, l.Width, l.Height, attributes, body)
}

func (f form) encode(gids []uint32) string {
	var text strings.Builder
	switch f.encoding {
	case "base64":
		raw, _ := binary.Append(nil, binary.LittleEndian, gids)
		return base64.StdEncoding.EncodeToString(compress(f.compression, raw))
	case "xml":
		for _, gid := range gids {
			fmt.Fprintf(&text, `<tile gid="%d"/>`, gid)
		}
	default:
		for _, gid := range gids {
			fmt.Fprintf(&text, "%d,", gid)
		}
	}
	return strings.TrimSuffix(strings.ReplaceAll(text.String(), ` gid="0"`, ""), ",")
}

func compress(method string, raw []byte) []byte {
	var packed bytes.Buffer
	var w io.WriteCloser
	switch method {
	case "gzip":
		w = gzip.NewWriter(&packed)
	case "zlib":
		w = zlib.NewWriter(&packed)
	case "zstd":
		w, _ = zstd.NewWriter(&packed)
	default:
		return raw
	}
	_, _ = w.Write(raw)
	_ = w.Close()
	return packed.Bytes()
}

// markers writes them last first, since their order in the file must not matter.
func (f form) markers(l *Level, shift float64) (text string) {
	id := 0
	add := func(at Tile, class, inside string, tile uint32) {
		x, y := float64(int(at.X)+f.origin())*32+shift, float64(int(at.Y)+f.origin())*32
		attributes := fmt.Sprintf(`type=%q x="%g" y="%g"><point/`, class, x+30.75, y+0.5)
		switch f.objects {
		case "rectangle":
			attributes = fmt.Sprintf(`type=%q x="%g" y="%g" width="96" height="160" rotation="90"`, class, x+96.25, y-32)
		case "polygon":
			attributes = fmt.Sprintf(`type=%q x="%g" y="%g"><polygon points="0,0 160,0 160,97.5 0,97.5"/`, class, x-64, y-32)
		case "tile":
			attributes, inside = fmt.Sprintf(`gid="%d" x="%g" y="%g" width="32" height="32"`, (f.firstGID+tile)|1<<31, x-3.5, y+35), ""
		case "template":
			attributes = fmt.Sprintf(`template="parts/%s.tx" x="%g" y="%g"`, class, x, y+19.5)
			inside = strings.TrimPrefix(inside, team(0))
		}
		id++
		text = fmt.Sprintf("<object id=\"%d\" %s>%s</object>\n", id, attributes, inside) + text
	}
	for _, s := range l.Spawns {
		add(s.Tile, spawnClass, team(s.Team), 40+uint32(s.Team))
	}
	for _, flag := range l.Flags {
		add(flag.Tile, flagClass, "", 42)
	}
	return text
}

func mustLoad(t testing.TB, nameOrFile string) *Level {
	t.Helper()
	l, err := Load(nameOrFile)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func requireSame(t *testing.T, file string, want *Level) {
	t.Helper()
	if got := mustLoad(t, file); got.Fingerprint() != want.Fingerprint() {
		t.Errorf("%s is another level: %dx%d with %v and %v", filepath.Base(file), got.Width, got.Height, got.Spawns, got.Flags)
	}
}

func TestEveryFormOfEveryMapHasOneFingerprint(t *testing.T) {
	for _, name := range Conquest.Levels() {
		for formName, f := range forms {
			t.Run(name+"/"+formName, func(t *testing.T) { requireSame(t, f.save(t, mustLoad(t, name)), mustLoad(t, name)) })
		}
	}
}

func TestWhatLaterReleasesAndTextEditorsSave(t *testing.T) {
	want := mustLoad(t, "outpost")
	for name, retype := range map[string]func(string) string{
		"class": strings.NewReplacer(` type="`, ` class="`).Replace,
		"utf-16": func(s string) string {
			raw, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+s)))
			return string(raw)
		},
	} {
		t.Run(name, func(t *testing.T) { requireSame(t, form{embedded: true, retype: retype}.save(t, want), want) })
	}
	windows := strings.NewReplacer("parts/", `Parts\..\parts\`, "flag.tx", "FLAG.TX", "wilco.tsx", `C:\Maps\Wilco.tsx`)
	requireSame(t, form{objects: "template", retype: windows.Replace}.save(t, want), want)
}
