package replay

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
)

// maxShelved is how many replays a page keeps. They last until it is closed,
// unless the player saves them.
const maxShelved = 12

// A page has one thread, so the shelf needs no lock.
var shelf = map[string]*page{}

type page struct{ bytes.Buffer }

func (*page) Close() error { return nil }

// Create starts a new replay in memory, and returns its name.
func Create(_, level string) (io.WriteCloser, string, error) {
	if len(shelf) >= maxShelved {
		delete(shelf, slices.Min(shelved()))
	}
	for attempt := 1; ; attempt++ {
		if name := fileName(level, attempt); shelf[name] == nil {
			shelf[name] = &page{}
			return shelf[name], name, nil
		}
	}
}

// Read returns the bytes of a replay of this page.
func Read(name string) ([]byte, error) {
	if p := shelf[name]; p != nil {
		return slices.Clone(p.Bytes()), nil
	}
	return nil, fmt.Errorf("this page has no replay called %s", name)
}

func shelved() []string { return slices.Collect(maps.Keys(shelf)) }
