package tournament

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// newRecorder starts the fixture's replay in a new file of its Record folder.
func (f Fixture) newRecorder() (recorder *replay.Recorder, path string, err error) {
	header := replay.Header{Started: time.Now().Truncate(time.Second), Setup: f.Setup(), Seat: -1, Delay: delay}
	var teams [sim.NoTeam]string
	for seat := range tick.Seat(sim.Seats) {
		team, name := sim.TeamOf(seat), f.Entrants[seat].name()
		header.Bots[seat], header.Names[seat] = f.Sides[team], name
		if name != "" {
			teams[team] = name
		} else if teams[team] == "" {
			teams[team] = f.Sides[team].String()
		}
	}
	name := fmt.Sprintf("%s %d %s v %s", f.Level.Name, f.Seed, teams[sim.Amber], teams[sim.Blue])
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	file, err := createNew(f.Record, strings.Join(words, "-"))
	if err != nil {
		return nil, "", fmt.Errorf("the replay cannot be saved: %w", err)
	}
	recorder, err = replay.NewRecorder(file, f.Level, header)
	return recorder, file.Name(), err
}

// createNew creates a replay's file. If the name is taken it adds a number, so that nothing is overwritten.
func createNew(folder, name string) (*os.File, error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	for n, suffix := 2, ""; ; n, suffix = n+1, fmt.Sprint("-", n) {
		file, err := os.OpenFile(filepath.Join(folder, name+suffix+replay.Extension), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
	}
}
