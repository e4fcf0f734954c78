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

// An Entry is one of the user's replays.
type Entry struct {
	Path string
	Header
	Frames tick.Frame
	Winner string // amber, blue, draw or undecided
	// Trouble is the replay's Flaw; or, if Frames is 0, why it does not open.
	Trouble error
}

// List returns the paths of all the user's replays, newest first.
func List() []string {
	paths := savedPaths()
	slices.Sort(paths) // names start with the date
	slices.Reverse(paths)
	return paths
}

// Describe reads a replay for a list, so call it away from drawing.
func Describe(path string) Entry {
	data, err := Read(path)
	if err != nil {
		return Entry{Path: path, Trouble: err}
	}
	r, _, err := parseChunks(data)
	if err != nil {
		return Entry{Path: path, Trouble: err}
	}
	return Entry{Path: path, Header: r.Header, Frames: r.Frames, Winner: r.Winner, Trouble: r.Flaw}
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
