package generator

import (
	"cmp"
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"wilco/levels"
)

var update = flag.Bool("update", false, "record the fingerprints again")

var modes = []levels.Mode{levels.Conquest, levels.Assault, levels.Holdout, levels.Mission}

// tools/determinism runs this test on every processor.
func TestRecordedMapsKeepTheirFingerprints(t *testing.T) {
	const path = "testdata/fingerprints.txt"
	var got strings.Builder
	for _, mode := range modes {
		for i, seed := range []uint32{0, 1, 2, 3, 42, 99_999, 1 << 31, 1<<32 - 1} {
			l := Make(Request{Seed: seed, Mode: mode, Squads: 1 + i%MaxSquads})
			looks := sha256.Sum256(fmt.Append(nil, l.Scenery, l.Flags))
			fmt.Fprintf(&got, "%s %s %x %s\n", mode, l.Fingerprint(), looks[:4], l.Name)
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || string(want) != got.String() {
		t.Errorf("the maps have changed (%v); if that is meant, run this test with -update\n%s", err, &got)
	}
}

// sorted returns a level with its markers in one order, which Tiled does not keep.
func sorted(l *levels.Level) (text []string) {
	for i, s := range l.Spawns {
		text = append(text, fmt.Sprint(s, append(slices.Clone(l.Plot.SpawnSteps), make([]int, len(l.Spawns))...)[i]))
	}
	for _, w := range l.Plot.Waves {
		w.Duty, w.Skill, w.Players = cmp.Or(w.Duty, "guard"), cmp.Or(w.Skill, "easy"), max(w.Players, 1)
		text = append(text, fmt.Sprint(w))
	}
	for _, m := range l.Scenery.Landmarks {
		text = append(text, fmt.Sprint(m))
	}
	slices.Sort(text)
	plot, scenery := l.Plot, l.Scenery
	plot.SpawnSteps, plot.Waves, scenery.Landmarks = nil, nil, nil
	return append(text, fmt.Sprintf("%s %s %v %d %d %v %v", l.Name, l.Description, l.Flags, l.Ground, l.Props, plot, scenery))
}

func TestAMapComesBackFromTiledsFormAndFromThePackedOne(t *testing.T) {
	for i, mode := range slices.Repeat(modes, 3) {
		made := Make(Request{Seed: uint32(i), Mode: mode})
		file, err := levels.WriteFolder(t.TempDir(), levels.Tiled(made))
		if err != nil {
			t.Fatal(err)
		}
		read, notes, err := levels.Review(file)
		if err != nil || len(notes) > 0 || !slices.Equal(sorted(read), sorted(made)) {
			t.Errorf("%s %s has changed in its file: %v %v", mode, made.Name, err, notes)
		}
		if unpacked, err := levels.Decode(levels.Encode(made)); err != nil || !reflect.DeepEqual(unpacked, made) {
			t.Errorf("%s %s has changed in packing: %v", mode, made.Name, err)
		}
	}
}

func TestEveryTextOfAMapIsAmongTheLines(t *testing.T) {
	lines := append(Lines(), "")
	for i, mode := range slices.Repeat(modes, 20) {
		l := Make(Request{Seed: uint32(i), Mode: mode})
		texts := append(l.Plot.Briefing[:], l.Description)
		for _, f := range l.Flags {
			texts = append(texts, f.Name)
		}
		for _, o := range l.Plot.Objectives {
			texts = append(texts, o.Say)
		}
		for _, w := range l.Plot.Waves {
			texts = append(texts, w.Say)
		}
		for _, text := range texts {
			if !slices.Contains(lines, text) {
				t.Errorf("%q would not be translated", text)
			}
		}
	}
}

func TestAConquestIsNoMirror(t *testing.T) {
	for seed := range uint32(20) {
		l := Make(Request{Seed: seed})
		props, matched := 0, 0
		for i, prop := range l.Props {
			if prop != levels.NoProp {
				props++
				if l.PropAt(l.Width-1-i%l.Width, i/l.Width) == prop {
					matched++
				}
			}
		}
		if matched > props/2 || l.Flags[0].Name == l.Flags[2].Name {
			t.Errorf("%s: %d of %d props have their like in the mirror, and the flags are %v", l.Name, matched, props, l.Flags)
		}
	}
}

func TestNamesOfSources(t *testing.T) {
	for name, want := range map[string]string{
		"random:42": "42 true false", "Random: 42 ": "42 true false", "random:4294967295": "4294967295 true false",
		"random:4294967296": "0 true true", "random:-1": "0 true true", "random:": "0 true true",
		"village": "0 false false", `C:\maps\random.tmx`: "0 false false", "random.tmx": "0 false false",
	} {
		if seed, generated, err := ParseSource(name); fmt.Sprint(seed, generated, err != nil) != want {
			t.Errorf("%q gives %d, %v, %v", name, seed, generated, err)
		}
	}
}

func FuzzParseSource(f *testing.F) {
	f.Add("random:42")
	f.Fuzz(func(t *testing.T, name string) {
		if seed, generated, err := ParseSource(name); generated && err == nil {
			if again, _, _ := ParseSource(Source(seed)); again != seed {
				t.Errorf("%q gives %d, and then %d", name, seed, again)
			}
		}
	})
}
