//go:build !js

package driver

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/user/home"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/internal/edited"
)

// A row is one name in the file of standings.
type row struct {
	Name   string `json:"name"`
	Played int    `json:"played"`
	Won    int    `json:"won"`
}

// A standingsFile keeps a room's standings on the disk. One without a path does nothing.
type standingsFile struct {
	path string
	// inRoom are the scores as the room last had them, and apart are those of the names that it has no place for.
	inRoom, apart []lobby.Score
	// unsaved is set while the file is behind.
	unsaved bool
	triedAt time.Time
}

// openStandings also returns what a host starts from, or nil for whatever its evening has.
func openStandings(path string, saved *party.Saved) (f standingsFile, scores []lobby.Score, err error) {
	if path == "" {
		return f, nil, nil
	}
	if f.path, err = filepath.Abs(path); err != nil {
		return f, nil, err
	}
	data, err := readLimited(path)
	if errors.Is(err, fs.ErrNotExist) {
		return f, []lobby.Score{}, f.write()
	}
	if err == nil {
		scores, err = parseStandings(data)
	}
	if err != nil {
		return f, nil, fmt.Errorf("the standings in %s: %w", path, err)
	}
	if saved != nil && saved.Standings == f.path {
		scores, f.unsaved = withSaved(scores, saved.Room.Scores, isOlder(path, home.Path(savedFile)))
	}
	if len(scores) > lobby.MaxScores {
		slices.SortStableFunc(scores, func(a, b lobby.Score) int { return cmp.Compare(b.Played, a.Played) })
		scores, f.apart = slices.Clip(scores[:lobby.MaxScores]), scores[lobby.MaxScores:]
	}
	f.inRoom = scores
	return f, scores, nil
}

// withSaved adds what the saved evening knows. That has more of each name than the file has room
// for; and its counts win, unless the file has been edited since. It reports whether any count has changed.
func withSaved(scores, saved []lobby.Score, fileIsOlder bool) (_ []lobby.Score, changed bool) {
	for _, known := range saved {
		switch i := slices.IndexFunc(scores, known.IsOfSameName); {
		case i < 0 && fileIsOlder:
			scores, changed = append(scores, known), true
		case i < 0:
		case scores[i].Played == known.Played && scores[i].Won == known.Won:
			scores[i] = known
		case scores[i].Played < known.Played && fileIsOlder:
			scores[i], changed = known, true
		}
	}
	return scores, changed
}

func isOlder(path, than string) bool {
	a, errA := os.Stat(path)
	b, errB := os.Stat(than)
	return errA == nil && errB == nil && !a.ModTime().After(b.ModTime())
}

func readLimited(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, home.MaxSize+1))
	if len(data) > home.MaxSize {
		return nil, fmt.Errorf("the file is larger than %d MB", home.MaxSize>>20)
	}
	return data, err
}

func parseStandings(data []byte) ([]lobby.Score, error) {
	var rows []row
	text, err := edited.Text(data)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(text)) > 0 {
		if err := edited.JSON(text, &rows, edited.RefuseUnknown); err != nil {
			return nil, fmt.Errorf(`%w; the file must be like [{"name": "Ann", "played": 2, "won": 1}]`, err)
		}
	}
	scores := make([]lobby.Score, len(rows))
	for i, r := range rows {
		scores[i] = lobby.Score{Name: r.Name, Played: r.Played, Won: r.Won}
		switch name := plain.Text(r.Name, len(r.Name)); {
		case name == "":
			return nil, fmt.Errorf("entry %d has no name", i+1)
		case plain.Name(name) != name:
			return nil, fmt.Errorf("the name in entry %d is longer than %d letters", i+1, plain.MaxName)
		case r.Won > r.Played:
			return nil, fmt.Errorf("entry %d has won %d matches, but played %d", i+1, r.Won, r.Played)
		}
		if err := lobby.CleanScores(scores[i : i+1]); err != nil {
			return nil, fmt.Errorf("entry %d: %w", i+1, err)
		}
	}
	return addUp(scores), nil
}

// addUp makes one score of those that have one name.
func addUp(scores []lobby.Score) []lobby.Score {
	sums, places := []lobby.Score{}, map[string]int{}
	for _, s := range scores {
		if i, known := places[lobby.FoldName(s.Name)]; known {
			sums[i].Played, sums[i].Won = sums[i].Played+s.Played, sums[i].Won+s.Won
		} else {
			places[lobby.FoldName(s.Name)], sums = len(sums), append(sums, s)
		}
	}
	return sums
}

// update takes the room's scores, and reports whether they have changed.
func (f *standingsFile) update(scores []lobby.Score) bool {
	if f.path == "" || slices.Equal(f.inRoom, scores) {
		return false
	}
	for _, old := range f.inRoom {
		if !slices.ContainsFunc(scores, old.IsOfSameName) {
			f.apart = append(f.apart, old)
		}
	}
	f.inRoom, f.unsaved = scores, true
	return true
}

func (f *standingsFile) write() error {
	rows := []row{}
	for _, s := range lobby.Ranked(addUp(slices.Concat(f.inRoom, f.apart))) {
		rows = append(rows, row{s.Name, s.Played, s.Won})
	}
	data, _ := json.MarshalIndent(rows, "", "  ") // Every field marshals.
	err := home.Replace(f.path, append(data, '\n'))
	f.unsaved = err != nil
	return err
}

// retryStandingsEvery is how often a file that could not be written is tried again.
const retryStandingsEvery = 5 * time.Second

// keepStandings writes the file when they change, and again until that works. The evening goes on meanwhile.
func (d *Driver) keepStandings(s *party.State) {
	if !s.Connected && s.Stage != party.Done {
		return
	}
	changed, retryIsDue := d.standings.update(s.Lobby.Scores), time.Since(d.standings.triedAt) > retryStandingsEvery
	if !d.standings.unsaved || !changed && !retryIsDue && s.Stage != party.Done {
		return
	}
	d.standings.triedAt = time.Now()
	switch err := d.standings.write(); {
	case err == nil:
	case s.Stage == party.Done:
		d.err = words.NewError("party.standings-lost", "cause", err.Error())
	case changed:
		d.Do(party.News{Phrase: phrase.New("party.standings-unsaved", "cause", err.Error())})
	}
}
