//go:build !js

package driver

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
)

func FuzzStandings(f *testing.F) {
	ann := []lobby.Score{{Name: "Zoë", Played: 2, Won: 1}}
	for text, want := range map[string][]lobby.Score{
		`[{"name": "Zoë", "played": 2, "won": 1}]`:                                 ann,
		"\ufeff[\r\n{\"name\":\" Zoë\",\"played\":2,\"won\":1}\r\n]\r\n":           ann,
		`[{"name": "Zoë", "played": 1.0, "won": 1}, {"name": "ZOË", "played": 1}]`: ann,
		"\n": {},
	} {
		if got, err := parseStandings([]byte(text)); !slices.Equal(got, want) || err != nil {
			f.Errorf("%q is %v: %v", text, got, err)
		}
		f.Add([]byte(text))
	}
	for text, cause := range map[string]string{
		`{"name": "Ann"}`: "must be like", `[{"name": "Ann", "wins": 4}]`: `the key "wins"`, "[{\"name\": \"\x8aimon\"}]": "not UTF-8",
	} {
		if _, err := parseStandings([]byte(text)); err == nil || !strings.Contains(err.Error(), cause) {
			f.Errorf("%s: %v", text, err)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if scores, err := parseStandings(data); err == nil && len(addUp(scores)) != len(scores) {
			t.Fatal(scores)
		}
	})
}

func TestAMistakeInTheStandingsIsPlaced(t *testing.T) {
	for text, want := range map[string]string{
		"[\n{\"name\": \"Ann\",\n}]":               "line 2: a comma",
		"[\n{\"name\": \"Ann\", \"won\": \"1\"}]":  "line 2",
		`[{"name": "Ann"}, {"played": 1}]`:         "entry 2 has no name",
		`[{"name": "Ann", "played": 1, "won": 2}]`: "entry 1 has won 2 matches, but played 1",
	} {
		if _, err := parseStandings([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestTheFileKeepsNamesThatTheRoomHasNoPlaceFor(t *testing.T) {
	const names = lobby.MaxScores + 2
	f := standingsFile{path: filepath.Join(t.TempDir(), "standings.json")}
	for i := range names {
		f.inRoom = append(f.inRoom, lobby.Score{Name: fmt.Sprint("Name ", i), Played: names - i})
	}
	err := f.write()
	f, scores, openErr := openStandings(f.path, nil)
	if err != nil || openErr != nil || len(scores) != lobby.MaxScores {
		t.Fatal(err, openErr, len(scores))
	}
	f.update(append(slices.Clone(scores[1:]), lobby.Score{Name: fmt.Sprint("name ", names-1), Played: 1, Won: 1}))
	err = f.write()
	data, _ := os.ReadFile(f.path)
	if all, _ := parseStandings(data); err != nil || len(all) != names || all[0] != (lobby.Score{Name: "name 301", Played: 2, Won: 1}) {
		t.Errorf("%d names, the first %+v: %v", len(all), all[0], err)
	}
}

func TestAFileThatCouldNotBeWrittenIsTriedAgainAndOverridesNothing(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "disk")
	o := options("Ann")
	o.Standings = filepath.Join(folder, "standings.json")
	d, _ := openRoom(t, ownLevel(t), 0, o)
	// A file in the folder's place stands for a full disk.
	if err := errors.Join(os.Rename(folder, folder+".away"), os.WriteFile(folder, nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	d.Control(lobby.Control{Kind: lobby.Start})
	await(t, d, "the notice", func(s State) bool { return len(s.Chat) > 0 && s.Chat[0].News.Key() == "party.standings-unsaved" })
	if d.Leave(); d.State().Err == nil {
		t.Error("it has left without a word")
	}
	if err := errors.Join(os.Remove(folder), os.Rename(folder+".away", folder)); err != nil {
		t.Fatal(err)
	}
	d, err := Host(ownLevel(t), lobby.Settings{Spec: match.NewSpec(1, sim.Short)}, o)
	if err != nil {
		t.Fatal(err)
	}
	await(t, d, "the lobby", connected)
	d.Leave()
	if data, _ := os.ReadFile(o.Standings); !strings.Contains(string(data), `"played": 1`) {
		t.Errorf("the file has %s", data)
	}
}

func TestEachMatchOfAnEveningHasItsOwnReplay(t *testing.T) {
	d := &Driver{options: Options{Options: match.Options{Record: "night.wilco"}}}
	if got := fmt.Sprint(d.recordPathOf(7), " ", d.recordPathOf(9), " ", d.recordPathOf(9)); got != "night.wilco night-2.wilco night-2.wilco" {
		t.Error(got)
	}
}

func TestTheStandingsOfTheSecondReleaseOpen(t *testing.T) {
	_, scores, err := openStandings("testdata/standings1.json", nil)
	if want := []lobby.Score{{Name: "Šimon O’Neil", Played: 1}, {Name: "sam", Played: 2}}; err != nil || !slices.Equal(scores, want) {
		t.Errorf("%+v: %v", scores, err)
	}
}
