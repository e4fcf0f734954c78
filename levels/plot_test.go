package levels

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestTheFirstMapsKeepTheirFingerprints(t *testing.T) {
	for name, want := range map[string]string{"village": "99b561f6a4a7d61e", "railyard": "70a35ead7f97762c", "farmland": "b18065dc9bdd5ef0", "outpost": "35ac00f9b75b12cb"} {
		if got := mustLoad(t, name).Fingerprint(); got != want {
			t.Errorf("%s has %s", name, got)
		}
	}
}

func TestEveryShippedMapIsOfItsModeAndSurvivesPacking(t *testing.T) {
	for _, mode := range []Mode{Conquest, Assault, Holdout, Mission} {
		template, err := mode.WriteStarter(filepath.Join(t.TempDir(), "new"))
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range append(mode.Levels(), template) {
			l := mustLoad(t, name)
			if requireRoundTrip(t, l); l.Mode() != mode {
				t.Errorf("%s is for %s", name, l.Mode())
			}
		}
	}
}

// editedMission returns the mission's template, with one text in place of another.
func editedMission(t *testing.T, old, now string) string {
	content, _ := starters.ReadFile("starter/mission.tmx")
	if !strings.Contains(string(content), old) {
		t.Fatalf("the template has no %s", old)
	}
	return writeFile(t, filepath.Join(t.TempDir(), "mine.tmx"), strings.ReplaceAll(string(content), old, now))
}

func TestTheFingerprintSeesThePlotAndTheNightButNoWords(t *testing.T) {
	const property = `<property name="mode"`
	plain := mustLoad(t, "starter/mission.tmx").Fingerprint()
	for _, c := range []struct {
		old, now string
		seen     bool
	}{
		{"Now the mast.", "Go on.", false},
		{`value="destroy"`, `value=" Destroy"`, false},
		{property, `<property name="light" value="dusk"/>` + property, false},
		{property, `<property name="light" value="night"/>` + property, true},
		{"2 rifleman", "3 rifleman", true},
		{`value="120"`, `value="121"`, true},
	} {
		if got := mustLoad(t, editedMission(t, c.old, c.now)).Fingerprint(); (got != plain) != c.seen {
			t.Errorf("with %s the fingerprint is %s, against %s", c.now, got, plain)
		}
	}
}

func TestAPlotsMistakesAreNamed(t *testing.T) {
	for _, c := range []struct{ old, now, want string }{
		{`type="int" value="120"`, `value="2:00"`, `its property "limit" is "2:00"; make it a whole number`},
		{`value="120"`, `value="-1"`, `objective "Crossing" has limit = -1`},
		{`value="mission"`, `value="raid"`, `cannot have the mode "raid"`},
		{`name="limit"`, `name="time"`, `the property "time" of an object of class objective is ignored`},
		{`name="briefing3" value="Give a hint."`, `name="weather" value="hail"`, `the map's weather is "hail"`},
		{`gid="44"`, `gid="43"`, "a wave is ignored"},
	} {
		_, notes, err := Review(editedMission(t, c.old, c.now))
		if err != nil {
			notes = append(notes, err.Error())
		}
		if !strings.Contains(strings.Join(notes, "\n"), c.want) {
			t.Errorf("with %s: %q", c.now, notes)
		}
	}
}
