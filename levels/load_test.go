package levels

import (
	"encoding/base64"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func tiny() *Level {
	return &Level{
		Width: 3, Height: 2, Ground: []Ground{Grass, Road, Water, Mud, Grass, Grass}, Props: []Prop{Wall, 0, 0, 0, 0, Drum},
		Spawns: []Spawn{{0, Tile{0, 1}}, {1, Tile{1, 1}}}, Flags: []Flag{{"Flag 1", Tile{1, 0}}},
	}
}

func TestFilesThatEarlierReleasesReadStillOpen(t *testing.T) {
	const fingerprint = "8cb71b268e1c5dd4"
	for _, name := range []string{"testdata/sample.tmx", "testdata/sample.tmj", "testdata/sample-infinite.tmj"} {
		if got := mustLoad(t, name).Fingerprint(); got != fingerprint {
			t.Errorf("%s has the fingerprint %s", name, got)
		}
	}
	packed, _ := os.ReadFile("testdata/sample.level")
	if l, err := Decode(packed); err != nil || l.Fingerprint() != fingerprint || l.Flags[1].Name != "Centre" {
		t.Errorf("the packed sample: %v", err)
	}
}

func TestMistakesNameTheFileThePlaceAndTheCure(t *testing.T) {
	bomb := base64.StdEncoding.EncodeToString(compress("zlib", make([]byte, 32<<20)))
	zstdBomb := base64.StdEncoding.EncodeToString(compress("zstd", make([]byte, 32<<20)))
	const props = "<data encoding=\"csv\">\n17,0,0,0,0,24\n"
	for _, c := range []struct{ old, now, want string }{
		{"orthogonal", "isometric", `"isometric"; set Orientation to Orthogonal`},
		{`"orthogonal" width="3"`, `"orthogonal" width="1025"`, "1025x2 tiles; make it between 1x1 and 1024x1024"},
		{`tilewidth="32"`, `tilewidth="0"`, "set Tile Width"},
		{`"blue"`, `"amber"`, "blue has no spawn; add an object"},
		{`"blue"`, `"green"`, `layer "things": object 2: the spawn's team is "green"; set its property`},
		{`name="team"`, `name="side"`, "the spawn has no team; set its property"},
		{`type="flag"`, `type="banner"`, "there is no flag; add"},
		{`type="flag" x="62.75"`, `type="flag" x="900"`, `layer "things": flag object 3 is off the map, at 28,0; move it`},
		{`type="flag" x="62.75"`, `type="flag" x="NaN"`, "off the map"},
		{`type="flag"`, `template="gone.tx"`, "object 3: its template cannot be read"},
		{"17,0,", "17,47,", `layer "props" at 1,0: tile 46 of tileset "wilco" has the unknown class ""; paint with`},
		{"17,0,", "17,43,", "a flag is painted as a tile; erase it"},
		{"17,0,", "17,", `layer "props": it holds 5 tiles, not 3x2; save`},
		{"17,0,", "17,x,", `"x" is not a tile number`},
		{"wilco.tsx", "other.tsx", `layer "ground" at 0,0: its tileset cannot be read`},
		{"wilco.tsx", "parts", "is not an ordinary file"},
		{`firstgid="1"`, `firstgid="5"`, "number 1 is in no tileset"},
		{`<layer name="`, `<layer name="old `, `no tile layer is named "ground"`},
		{props, `<data encoding="base64" compression="zlib">` + bomb, "more than its 3x2 tiles"},
		{props, `<data encoding="base64" compression="zstd">` + zstdBomb, `layer "props": it `},
		{props, `<data encoding="base64" compression="rar">AAAA`, `the compression "rar" is unknown`},
		{`name="props" width="3"`, `name="props" width="2000000000"`, "make it between"},
		{"</map>", strings.Repeat("<group>", 40) + strings.Repeat("</group>", 40) + "</map>", "nested more than 16 deep"},
		{"</map>", "", "is damaged"},
		{"map", "tileset", "this is not a Tiled map"},
		{"<?xml", "PK", "this is not a Tiled file"},
	} {
		file := form{retype: strings.NewReplacer(c.old, c.now).Replace}.save(t, tiny())
		_, err := Load(file)
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "map.tmx: ") {
			t.Errorf("with %.40s: %v, want %q", c.now, err, c.want)
		}
	}
}

func TestTheLargestMapLoadsAndTravels(t *testing.T) {
	l := tiny()
	l.Width, l.Height = MaxSide, MaxSide
	l.Ground, l.Props = make([]Ground, MaxSide*MaxSide), make([]Prop, MaxSide*MaxSide)
	l.Props[len(l.Props)-1] = Tree
	requireSame(t, forms["zstd"].save(t, l), l)
	if back, err := Decode(Encode(l)); err != nil || back.Fingerprint() != l.Fingerprint() {
		t.Error("it did not come back:", err)
	}
}

func TestAMapCopiedAloneFindsTheShippedTileset(t *testing.T) {
	content, _ := shipped.ReadFile("village.tmx")
	requireSame(t, writeFile(t, filepath.Join(t.TempDir(), "Copy.TMX"), string(content)), mustLoad(t, "village"))
}

func TestAStarterIsFoundInItsFolderAndNeverOverwritten(t *testing.T) {
	home := t.TempDir()
	file, err := Conquest.WriteStarter(filepath.Join(home, "My Hill"))
	if err != nil {
		t.Fatal(err)
	}
	if l, err := Load("my hill", home); err != nil || l.Name != "My Hill" || !slices.Equal(List(home), []string{file}) {
		t.Errorf("the folder lists %q: %v", List(home), err)
	}
	if _, err := Conquest.WriteStarter(filepath.Dir(file)); err == nil {
		t.Error("it was overwritten")
	}
	if _, err := Load("my dale", home); err == nil || !strings.Contains(err.Error(), "village, railyard") {
		t.Errorf("a wrong name gives %v", err)
	}
}

func TestAPackedLevelComesBackWholeOrNotAtAll(t *testing.T) {
	l := mustLoad(t, "outpost")
	packed := Encode(l)
	if back, err := Decode(packed); err != nil || !reflect.DeepEqual(back, l) {
		t.Fatal("it did not come back:", err)
	}
	for i := range packed {
		altered := slices.Clone(packed)
		altered[i] ^= 0x10
		if _, err := Decode(packed[:i]); err == nil {
			t.Fatalf("its first %d bytes were accepted", i)
		}
		if back, err := Decode(altered); err == nil && !reflect.DeepEqual(back, l) {
			t.Fatalf("a change to byte %d gave another level", i)
		}
	}
}

func TestTheFingerprintSeesTheLayoutAndNotTheNames(t *testing.T) {
	for i, change := range []func(*Level){
		func(l *Level) { l.Name, l.Flags[0].Name = "a", "b" },
		func(l *Level) { l.Ground[0] = Mud },
		func(l *Level) { l.Props[1] = Tree },
		func(l *Level) { l.Flags[0].Tile.X++ },
		func(l *Level) { l.Spawns[0].Tile.Y-- },
	} {
		l := tiny()
		change(l)
		if (l.Fingerprint() == tiny().Fingerprint()) != (i == 0) {
			t.Errorf("change %d", i)
		}
	}
}

func inMemory(content []byte) (fs.File, error) {
	return fstest.MapFS{"file": {Data: content}}.Open("file")
}

// FuzzRead gives the reader a map, and a second file for whatever the map refers to.
func FuzzRead(f *testing.F) {
	for _, each := range forms {
		f.Add([]byte(each.tmx(tiny())), []byte(`<template><object type="flag"/></template>`))
	}
	mission, _ := starters.ReadFile("starter/mission.tmx")
	f.Add(mission, []byte{})
	sample, _ := os.ReadFile("testdata/sample.tmj")
	f.Add(sample, []byte(`{"tiles":[{"id":0,"type":"grass"}]}`))
	f.Fuzz(func(t *testing.T, content, other []byte) {
		l, _, err := read("map", func(name string) (fs.File, error) {
			switch name {
			case "map":
				return inMemory(content)
			case shippedTileset:
				return nil, fs.ErrNotExist
			}
			return inMemory(other)
		})
		if err == nil {
			requireRoundTrip(t, l)
		}
	})
}

func FuzzDecode(f *testing.F) {
	f.Add(Encode(tiny()), append(tiny().appendLayout(nil), 0, 0, 0))
	f.Add([]byte{}, append(tiny().appendLayout(nil), "\x00\x00\x00"+`{"plot":{"mode":"mission","objectives":[{"step":1}],"spawn_steps":[1,1]}}`...))
	f.Fuzz(func(t *testing.T, packed, body []byte) {
		for _, raw := range [][]byte{packed, append([]byte(magic+"\x01"), compress("zlib", body)...)} {
			if l, err := Decode(raw); err == nil {
				requireRoundTrip(t, l)
			}
		}
	})
}

func requireRoundTrip(t *testing.T, l *Level) {
	if back, err := Decode(Encode(l)); err != nil || !reflect.DeepEqual(back, l) {
		t.Fatal("a level that was accepted does not survive packing:", err)
	}
}

func TestALevelPackedByTheSecondReleaseOpens(t *testing.T) {
	packed, _ := os.ReadFile("testdata/format2.level")
	l, err := Decode(packed)
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(l.Fingerprint(), " ", l.Name, " ", len(l.Plot.Waves), len(l.Plot.Objectives), " ", l.Scenery.Light, " ", len(l.Scenery.Landmarks))
	if got != "e0a1554092693033 Heavy Traffic 17 3 dawn 5" {
		t.Error(got)
	}
}
