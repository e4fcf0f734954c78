package stored

import (
	"errors"
	"strings"
	"testing"

	"wilco/game/internal/user/home"
)

type tally struct {
	Version int `json:"version"`
	Count   int `json:"count"`
}

var file = File[tally]{Name: "tally.json", Empty: func() tally { return tally{Version: 1} }, Parse: func(content []byte) (t tally, err error) {
	return t, Decode(content, 1, &t)
}}

func count(t *tally) { t.Count++ }

func put(t *testing.T, content string) {
	if err := home.Write(file.Name, []byte(content)); err != nil {
		t.Fatal(err)
	}
}

func TestEachDamagedFileIsKeptOnceUnderANameThatTheErrorGives(t *testing.T) {
	t.Setenv("WILCO_HOME", t.TempDir())
	for _, damage := range [][2]string{{`{"version": 1, "cou`, "tally-damaged.json"}, {"\xff\x00\x80", "tally-damaged-2.json"}} {
		put(t, damage[0])
		for range 2 {
			if _, err := file.Open(); err == nil || !strings.Contains(err.Error(), damage[1]) {
				t.Errorf("opening it says %v", err)
			}
		}
		after, err := file.Update(count)
		if kept, _ := home.Read(damage[1]); err != nil || after.Count != 1 || string(kept) != damage[0] {
			t.Errorf("the file has %+v, and its copy %q; %v", after, kept, err)
		}
	}
}

func TestAFileOfALaterVersionIsLeftAsItIs(t *testing.T) {
	t.Setenv("WILCO_HOME", t.TempDir())
	const later = `{"version": 2, "counts": [1]}`
	put(t, later)
	_, err := file.Update(count)
	if now, _ := home.Read(file.Name); !errors.Is(err, ErrLater) || string(now) != later {
		t.Errorf("it is now %q; %v", now, err)
	}
}

func TestAnUpdateBuildsOnWhatAnEditorSaved(t *testing.T) {
	t.Setenv("WILCO_HOME", t.TempDir())
	put(t, "\ufeff{\r\n\"version\": 1.0, \"count\": 4}\r\n")
	if _, err := file.Update(count); err != nil {
		t.Fatal(err)
	}
	if now, err := file.Open(); err != nil || now.Count != 5 {
		t.Errorf("%+v, %v", now, err)
	}
}

func TestAChangeThatCouldNotBeReadBackIsNotWritten(t *testing.T) {
	t.Setenv("WILCO_HOME", t.TempDir())
	put(t, `{"version": 1, "count": 4}`)
	_, refusal := file.Update(func(t *tally) { t.Version = 0 })
	if now, err := file.Open(); refusal == nil || err != nil || now.Count != 4 {
		t.Errorf("%v; it has %+v, %v", refusal, now, err)
	}
}
