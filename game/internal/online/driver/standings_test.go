//go:build !js

package driver

import (
	"slices"
	"strings"
	"testing"

	"wilco/game/internal/online/lobby"
)

func FuzzStandings(f *testing.F) {
	ann := []lobby.Score{{Name: "Zoë", Played: 2, Won: 1}}
	for text, want := range map[string][]lobby.Score{
		`[{"name": "Zoë", "played": 2, "won": 1}]`:                       ann,
		"\ufeff[\r\n{\"name\":\" Zoë\",\"played\":2,\"won\":1}\r\n]\r\n": ann,
		"\n": {},
	} {
		if got, err := parseStandings([]byte(text)); !slices.Equal(got, want) || err != nil {
			f.Errorf("%q is %v: %v", text, got, err)
		}
		f.Add([]byte(text))
	}
	for text, cause := range map[string]string{
		`{"name": "Ann"}`: "it must be like", `[{"name": "Ann"}, {"name": "Ann"}]`: "listed twice",
	} {
		if _, err := parseStandings([]byte(text)); err == nil || !strings.Contains(err.Error(), cause) {
			f.Errorf("%s: %v", text, err)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if scores, err := parseStandings(data); err == nil && lobby.CleanScores(scores) != nil {
			t.Fatal(scores)
		}
	})
}

func TestAMistakeInTheStandingsIsPlaced(t *testing.T) {
	for text, want := range map[string]string{
		"[\n{\"name\": \"Ann\",\n}]":               "line 3",
		"[\n{\"name\": \"Ann\", \"won\": \"1\"}]":  "line 2",
		`[{"name": "Ann"}, {"played": 1}]`:         "entry 2 has no name",
		`[{"name": "Ann", "played": 1, "won": 2}]`: "entry 1 has won 2 matches, but played 1",
	} {
		if _, err := parseStandings([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}
