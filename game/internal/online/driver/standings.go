//go:build !js

package driver

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/user/home"
	"wilco/game/internal/user/plain"
	"wilco/internal/edited"
)

const maxStandingsSize = 1 << 20

// A row is one name in the file of standings.
type row struct {
	Name   string `json:"name"`
	Played int    `json:"played"`
	Won    int    `json:"won"`
}

// readStandings returns what a host starts from, or nil for whatever its evening has.
func readStandings(path string, saved *party.Saved) (scores []lobby.Score, err error) {
	if path == "" {
		return nil, nil
	}
	data, err := readLimited(path)
	if errors.Is(err, fs.ErrNotExist) {
		return []lobby.Score{}, writeStandings(path, nil)
	}
	if err == nil {
		scores, err = parseStandings(data)
	}
	if err != nil {
		return nil, fmt.Errorf("the standings in %s: %w", path, err)
	}
	if saved == nil {
		return scores, nil
	}
	// The evening knows more of each name than the file has room for.
	for _, known := range saved.Room.Scores {
		if i := slices.Index(scores, lobby.Score{Name: known.Name, Played: known.Played, Won: known.Won}); i >= 0 {
			scores[i] = known
		}
	}
	return scores, nil
}

func readLimited(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, maxStandingsSize+1))
	if len(data) > maxStandingsSize {
		return nil, errors.New("the file is larger than 1 MB")
	}
	return data, err
}

func parseStandings(data []byte) ([]lobby.Score, error) {
	var rows []row
	if text := edited.UTF8(data); len(bytes.TrimSpace(text)) > 0 {
		if err := json.Unmarshal(text, &rows); err != nil {
			return nil, fmt.Errorf(`line %d: %w; it must be like [{"name": "Ann", "played": 2, "won": 1}]`, lineOf(err, text), err)
		}
	}
	scores := []lobby.Score{}
	for i, r := range rows {
		switch {
		case plain.Text(r.Name, plain.MaxName) == "":
			return nil, fmt.Errorf("entry %d has no name", i+1)
		case r.Won > r.Played:
			return nil, fmt.Errorf("entry %d has won %d matches, but played %d", i+1, r.Won, r.Played)
		}
		scores = append(scores, lobby.Score{Name: r.Name, Played: r.Played, Won: r.Won})
	}
	if err := lobby.CleanScores(scores); err != nil {
		return nil, err
	}
	for i, s := range scores {
		if slices.ContainsFunc(scores[:i], func(other lobby.Score) bool { return other.Name == s.Name }) {
			return nil, fmt.Errorf("%q is listed twice", s.Name)
		}
	}
	return scores, nil
}

// lineOf returns the line of a text at which json.Unmarshal has failed.
func lineOf(err error, text []byte) int {
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = mismatch.Offset
	}
	return 1 + bytes.Count(text[:offset], []byte("\n"))
}

func writeStandings(path string, scores []lobby.Score) error {
	rows := []row{}
	for _, s := range scores {
		rows = append(rows, row{s.Name, s.Played, s.Won})
	}
	data, _ := json.MarshalIndent(rows, "", "  ") // every field marshals
	return home.Replace(path, append(data, '\n'))
}

// keepStandings writes the file when they change. The evening goes on if it cannot.
func (d *Driver) keepStandings(room *lobby.State) {
	if d.options.Standings == "" || slices.Equal(d.scores, room.Scores) {
		return
	}
	d.scores = room.Scores
	if err := writeStandings(d.options.Standings, room.Standings()); err != nil {
		fmt.Fprintln(os.Stderr, "wilco:", err)
	}
}
