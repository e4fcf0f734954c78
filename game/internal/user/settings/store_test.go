package settings

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"unicode/utf16"

	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/home"
	"wilco/internal/edited"
)

func sample(t testing.TB) string {
	file, err := os.ReadFile("testdata/settings.toml")
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func openWith(t *testing.T, file string) (*Store, error) {
	t.Setenv("WILCO_HOME", t.TempDir())
	if err := home.Write(fileName, []byte(file)); err != nil {
		t.Fatal(err)
	}
	return Open()
}

func stored(name string) string {
	file, _ := home.Read(name)
	return string(file)
}

func TestTheSampleOpensHoweverItWasSaved(t *testing.T) {
	want := Default()
	want.Name, want.Volume, want.Effects, want.Scale, want.Shake, want.ScrollSpeed = "Zoë Ωmega", 60, 45, 125, false, 150
	want.Keys[binding.Retreat], want.Keys[binding.Special] = "B", "Digit6"
	want.Keys[binding.Barrage] = "R" // A newer action gives way, and takes the key that was freed.
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(sample(t))) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for form, file := range map[string]string{
		"as it is": sample(t), "BOM": "\ufeff" + sample(t), "CRLF": strings.ReplaceAll(sample(t), "\n", "\r\n"), "UTF-16": string(wide),
		"no-break": strings.Replace(sample(t), "shake ", "shake\u00a0", 1),
		"capitals": strings.NewReplacer("volume = 60", "Volume = 60", "[keys]", "[KEYS]", `"B"`, `"b"`).Replace(sample(t)),
		"quoted":   strings.NewReplacer("= 125", `= "125%"`, "= 150", "= 150.0", "shake = false", `shake = "false"`).Replace(sample(t)),
	} {
		// The sample has two keys that mean nothing.
		if store, err := openWith(t, file); !strings.HasPrefix(fmt.Sprint(err), "2 values") || store.Settings != want {
			t.Errorf("%s: %v: %+v", form, err, store.Settings)
		}
	}
}

func TestAFileThatIsNotUTF8IsNamedAndLeftAlone(t *testing.T) {
	const file = "name = \"Zo\xeb\""
	store, err := openWith(t, file)
	store.Name = "Ann"
	saveErr := store.Save()
	if now, _ := home.Read(fileName); !errors.Is(err, edited.ErrNotUTF8) || !errors.Is(saveErr, edited.ErrNotUTF8) || string(now) != file {
		t.Errorf("%v, %v, and the file is %q", err, saveErr, now)
	}
}

func TestAMisspeltKeyIsNamed(t *testing.T) {
	if _, err := openWith(t, "nmae = \"Ann\""); err == nil || !strings.Contains(err.Error(), "line 1: nmae: there is no such setting") {
		t.Error(err)
	}
}

func TestSavingChangesNothingElse(t *testing.T) {
	store, _ := openWith(t, sample(t))
	editedMeanwhile := strings.Replace(sample(t), "= 45", "= 30", 1)
	if err := home.Write(fileName, []byte(editedMeanwhile)); err != nil {
		t.Fatal(err)
	}
	store.Volume, store.Trained = 5, true
	store.Keys.Bind(binding.Stop, "K")
	want := strings.NewReplacer("= 60", "= 5", "wall\"\n", "wall\"\ntutorial_done = true\n", "[keys]\n", "[keys]\nstop = \"K\"\n").Replace(editedMeanwhile)
	if err := store.Save(); err != nil || stored(fileName) != want {
		t.Errorf("%v: saved\n%s", err, stored(fileName))
	}
}

func TestOneBadValueCostsOnlyThatValue(t *testing.T) {
	for bad, complaint := range map[string]string{
		"volume = loud":          "line 2",
		"volume = 300":           `line 2: volume: "300" is not a whole percentage from 0 to 100`,
		"volume = 0.5":           "line 2: volume",
		"volume = [1]":           "line 2: volume",
		"subtitles = 'maybe'":    "line 2: subtitles",
		"shake = true":           "line 2",
		"Shake = true":           "line 2: shake: it is already set on line 1",
		"name = \"Ann":           "line 2",
		"name = “Ann”":           "line 2",
		"name = \"a\\u001b[2J\"": "line 2: name: it may not have control characters",
		"name = '" + strings.Repeat("x", 10000) + "'": "line 2: name: it may have 20 letters at most",
		"keys.stop = 'Banana'":                        `line 2: keys.stop: "Banana" is not a key`,
		"keys.stop = 'V'\nkeys.face = 'V'":            "line 3: keys.face: V is already the key for stop",
		"keys = 3":                                    "line 2: keys: it must be a table",
		"recruit = 2\nbattle_enemies = 'cruel'":       "2 values",
	} {
		file, want := "shake = false\n"+bad+"\nscroll_speed = 200\n", Default()
		want.Shake, want.ScrollSpeed = false, 200
		store, err := openWith(t, file)
		if err == nil || !strings.Contains(err.Error(), complaint) || store.Settings != want || stored(fileName) != file {
			t.Errorf("%.40q: %v: %+v", bad, err, store.Settings)
		}
		store.Effects = 10
		if err := store.Save(); err != nil || !strings.Contains(stored(fileName), bad) {
			t.Errorf("%.40q was lost by saving: %v", bad, err)
		}
		store.Volume = 10
		store.Keys.Bind(binding.Stop, "K")
		err = store.Save()
		if again, _ := Open(); err != nil || again.Settings != store.Settings {
			t.Errorf("%.40q was saved as %+v: %v", bad, again.Settings, err)
		}
	}
}

func TestAFileThatIsNotSettingsIsPutAside(t *testing.T) {
	file := strings.Repeat("Dear diary,\n", 2*maxBadLines)
	store, err := openWith(t, file)
	if err == nil || !strings.Contains(err.Error(), "line 1") || store.Settings != Default() {
		t.Error(err)
	}
	store.Volume = 10
	if err := store.Save(); err != nil || stored(keptName) != file {
		t.Errorf("it was not put aside: %v", err)
	}
}

func TestANameIsCountedInLetters(t *testing.T) {
	store, err := openWith(t, "name = 'He\u0301le\u0300ne De\u0301sire\u0301e Noe\u0308l'")
	if err != nil || store.Name != "Hélène Désirée Noël" {
		t.Errorf("%q: %v", store.Name, err)
	}
}

func TestAPlayerIsARecruitAtFirstOrByChoice(t *testing.T) {
	for file, want := range map[string]bool{
		"": true, "matches_played = 4": true, "matches_played = 5": false,
		"recruit = false": false, "recruit = true\nmatches_played = 50": true,
	} {
		if store, err := openWith(t, file); err != nil || store.IsRecruit() != want {
			t.Errorf("%q: %v: %v", file, store.IsRecruit(), err)
		}
	}
}

// Whatever file opens can have every setting changed in it, and then says just that.
func FuzzAmend(f *testing.F) {
	for _, seed := range []string{sample(f), "", "keys = {}", `keys = { stop = "K" }`, `keys.stop = "K"`, "[keys]", "[other]\nvolume = 1", "a = [\n1,\n] # b"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		before, doc, err := parse(file)
		if err != nil {
			return
		}
		after := before
		after.Name, after.Volume, after.Shake = `"Ann" \ %s`, (before.Volume+1)%100, !before.Shake
		after.Keys.Bind(binding.Face, before.Keys[binding.Stop])
		amended, err := amend(file, before, after)
		if err != nil {
			return // Such a file is put aside.
		}
		if got, _, err := parse(amended); err != nil || got != after && len(doc.flaws) == 0 {
			t.Errorf("%q became %q: %v", file, amended, err)
		}
	})
}

func TestKeysCanBeAddedToATableOfAnyForm(t *testing.T) {
	for _, file := range []string{"", "shake = true", "keys = {}", `keys = { stop = "K" }`, `keys.stop = "K"`, "[keys]", "[other]\r\na = 1"} {
		store, _ := openWith(t, file)
		store.Keys.Bind(binding.Face, "J")
		err := store.Save()
		if again, _ := Open(); err != nil || again.Settings != store.Settings || stored(keptName) != "" {
			t.Errorf("%q became %q: %v", file, stored(fileName), err)
		}
	}
}

func TestTheSettingsOfTheSecondReleaseOpen(t *testing.T) {
	file, _ := os.ReadFile("testdata/second-release.toml")
	want := Default()
	want.Name, want.Volume, want.Server, want.Trained, want.Scale = "Šimon O’Neil", 55, "https://example.org/wilco", true, 125
	if store, err := openWith(t, string(file)); err != nil || store.Settings != want {
		t.Errorf("%+v: %v", store.Settings, err)
	}
}
