package replay

import (
	"fmt"
	"slices"
	"time"

	"wilco/game/internal/user/plain"
	"wilco/netcode/tick"
)

// Extension ends the name of a replay file.
const Extension = ".wilco"

// maxListed is how many replays List looks at. Older ones stay where they are.
const maxListed = 200

// An Entry is one of the user's replays.
type Entry struct {
	Path string
	Header
	Frames tick.Frame
	Winner string // amber, blue, draw or undecided
	// Trouble is the replay's Flaw; or, if Frames is 0, why it does not open.
	Trouble error
}

// List returns the user's latest replays, newest first. It reads them, so call
// it away from drawing.
func List() (entries []Entry) {
	paths := shelved()
	slices.Sort(paths) // names start with the date
	slices.Reverse(paths)
	for _, path := range paths[:min(len(paths), maxListed)] {
		entry := Entry{Path: path}
		var r *Replay
		data, err := Read(path)
		if err == nil {
			r, _, err = parseChunks(data)
		}
		entry.Trouble = err
		if err == nil {
			entry.Header, entry.Frames, entry.Winner, entry.Trouble = r.Header, r.Frames, r.Winner, r.Flaw
		}
		entries = append(entries, entry)
	}
	return entries
}

// Open reads the replay at a path.
func Open(path string) (*Replay, error) {
	data, err := Read(path)
	if err != nil {
		return nil, err
	}
	r, err := Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// fileName returns a name for a new replay; attempts after the first are numbered.
func fileName(level string, attempt int) string {
	name := time.Now().Format("2006-01-02-150405-") + plain.FileName(level)
	if attempt > 1 {
		name += fmt.Sprintf("-%d", attempt)
	}
	return name + Extension
}
