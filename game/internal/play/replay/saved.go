package replay

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"time"

	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/netcode/tick"
)

// Extension ends the name of a replay file.
const Extension = ".wilco"

// An Entry is one of the user's replays.
type Entry struct {
	Path string
	Header
	Frames tick.Frame
	Winner string // It is amber, blue, draw or undecided.
	// Trouble is the replay's Flaw; or, if Frames is 0, why it does not open.
	Trouble error

	checksums []uint64 // There is one for each full block.
}

// Continues reports whether a replay holds all that an earlier one does, as it does when that match was continued.
func (e Entry) Continues(earlier Entry) bool {
	shared := len(earlier.checksums)
	return e.Seat == earlier.Seat && e.Frames >= earlier.Frames && shared > 0 && slices.Equal(e.checksums[:min(shared, len(e.checksums))], earlier.checksums)
}

// ErrTooLarge refuses a file of more than MaxSize bytes.
var ErrTooLarge = words.NewError("replay.too-large", "megabytes", MaxSize>>20)

// ReadFile returns the bytes of a replay. It refuses a file that is too large, or no replay, without reading it.
func ReadFile(f fs.File) ([]byte, error) {
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > MaxSize {
		return nil, fmt.Errorf("%s: %w", info.Name(), ErrTooLarge)
	}
	var data bytes.Buffer
	if _, err := data.ReadFrom(io.LimitReader(f, int64(len(magic)))); err != nil || data.String() != magic {
		return data.Bytes(), err // Parse says what is wrong with it.
	}
	data.Grow(int(info.Size()) + bytes.MinRead)
	if _, err = data.ReadFrom(io.LimitReader(f, MaxSize)); data.Len() > MaxSize { // A pipe has no size to ask for.
		return nil, fmt.Errorf("%s: %w", info.Name(), ErrTooLarge)
	}
	return data.Bytes(), err
}

// List returns the paths of all the user's replays, newest first.
func List() []string {
	paths := savedPaths()
	// Names start with the date. Of one second's replays, a numbered one is the later.
	slices.SortFunc(paths, func(a, b string) int {
		return strings.Compare(strings.TrimSuffix(b, Extension), strings.TrimSuffix(a, Extension))
	})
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
	entry := Entry{Path: path, Header: r.Header, Frames: r.Frames, Winner: r.Winner, Trouble: r.Flaw}
	for _, b := range r.blocks {
		if b.last-b.after == blockFrames {
			entry.checksums = append(entry.checksums, b.checksum)
		}
	}
	return entry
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
