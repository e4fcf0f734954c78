//go:build !js

package game

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestANewLevelChecksPlaysAndExplainsAMistake(t *testing.T) {
	t.Setenv("WILCO_HOME", t.TempDir())
	wilco := func(want int, args ...string) string {
		t.Helper()
		var out strings.Builder
		if status := (&console{&out, &out}).run(args); status != want {
			t.Fatalf("wilco %v: status %d, want %d\n%s", args, status, want, &out)
		}
		return out.String()
	}
	folder := filepath.Join(os.Getenv("WILCO_HOME"), "levels", "hill")
	file := filepath.Join(folder, "hill.tmx")
	wilco(0, "level", "new", folder)
	wilco(exitFailure, "level", "new", folder)
	wilco(exitUsage, "level", "check")

	var s levelSummary
	if err := json.Unmarshal([]byte(wilco(0, "level", "--json", "check", file)), &s); err != nil || s.Name != "hill" || s.Flags != 3 || s.Spawns != 6 {
		t.Errorf("%+v, %v", s, err)
	}
	if table := wilco(0, "tournament", "--level", "hill", "--matches", "2", "--bots", "hard,easy", "--length", "short"); !strings.Contains(table, "hard v easy") {
		t.Error(table)
	}

	content, _ := os.ReadFile(file)
	const grass, water = "1,", "9,"
	if err := os.WriteFile(file, []byte(strings.ReplaceAll(string(content), grass, water)), 0o644); err != nil {
		t.Fatal(err)
	}
	if message := wilco(exitFailure, "level", "check", file); !strings.Contains(message, `hill.tmx: flag "North" at tile 24,5 cannot be reached`) {
		t.Error(message)
	}
}

func TestAPrintedPathCanBePasted(t *testing.T) {
	for _, c := range []struct{ path, system, want string }{
		{"hill/hügel.tmx", "linux", "hill/hügel.tmx"},
		{"Ann's $map/a.tmx", "linux", `'Ann'\''s $map/a.tmx'`},
		{`C:\maps\hill.tmx`, "windows", `C:\maps\hill.tmx`},
		{`My Hill\My Hill.tmx`, "windows", `"My Hill\My Hill.tmx"`},
	} {
		if got := shellWord(c.path, c.system); got != c.want {
			t.Errorf("on %s, %s", c.system, got)
		}
	}
}
