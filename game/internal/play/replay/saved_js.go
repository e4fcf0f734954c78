package replay

import (
	"bytes"
	"cmp"
	"io"
	"maps"
	"slices"
	"syscall/js"

	"wilco/game/internal/user/words"
)

// PageQuota is how many bytes of replays a browser keeps. The oldest make room for each new one.
const PageQuota = 50 << 20

// maxUnstored is how many replays a page holds in memory, where the browser stores nothing.
const maxUnstored = 12

// recent holds this page's own replays until they are safely stored. A page has one thread, so it needs no lock.
var recent = map[string]*page{}

// A page is a replay being written. Each piece is stored as it comes, so a reload loses only the last.
type page struct {
	name    string
	bytes   bytes.Buffer
	trouble error
}

func (p *page) Write(piece []byte) (int, error) {
	if p.bytes.Len() == 0 {
		makeRoom()
	}
	p.bytes.Write(piece)
	if p.trouble == nil && len(piece) > 0 {
		array := js.Global().Get("Uint8Array").New(len(piece))
		js.CopyBytesToJS(array, piece)
		_, p.trouble = database("put", array, js.ValueOf([]any{p.name, p.bytes.Len()}))
	}
	return len(piece), nil
}

func (p *page) Close() error {
	if p.trouble != nil {
		return words.NewError("replay.unstored", "cause", words.OfError(p.trouble))
	}
	delete(recent, p.name)
	return nil
}

// Create starts a new replay, and returns its name.
func Create(_, level string) (io.WriteCloser, string, error) {
	if len(recent) >= maxUnstored {
		delete(recent, slices.Min(slices.Collect(maps.Keys(recent))))
	}
	for attempt := 1; ; attempt++ {
		if name := fileName(level, attempt); !used[name] {
			used[name], recent[name] = true, &page{name: name}
			return recent[name], name, nil
		}
	}
}

// used holds the names that this page has given out.
var used = map[string]bool{}

// pieces returns the keys of a replay: its name, and where each piece ends.
func pieces(name string) js.Value {
	return js.Global().Get("IDBKeyRange").Call("bound", []any{name}, []any{name, MaxSize})
}

// Read returns the bytes of one of this browser's replays.
func Read(name string) (data []byte, err error) {
	if p := recent[name]; p != nil {
		return slices.Clone(p.bytes.Bytes()), nil
	}
	found, err := database("getAll", pieces(name))
	if err != nil || found.Length() == 0 {
		return nil, cmp.Or(err, words.NewError("replay.missing", "name", name))
	}
	for i := range found.Length() {
		piece := make([]byte, found.Index(i).Length())
		js.CopyBytesToGo(piece, found.Index(i))
		data = append(data, piece...)
	}
	return data, nil
}

// Delete removes one of this browser's replays.
func Delete(name string) error {
	inMemory := recent[name] != nil
	delete(recent, name)
	if _, err := database("delete", pieces(name)); err != nil && !inMemory {
		return err
	}
	return nil
}

// storedSizes returns the size of each replay in the database. It asks once for each, however many pieces there are.
func storedSizes() map[string]int {
	sizes := map[string]int{}
	for before := js.Null(); ; {
		last, err := database("openKeyCursor", before, js.ValueOf("prev"))
		if err != nil || last.IsNull() {
			return sizes
		}
		name := last.Get("key").Index(0).String()
		sizes[name] = last.Get("key").Index(1).Int()
		before = js.Global().Get("IDBKeyRange").Call("upperBound", []any{name})
	}
}

func makeRoom() {
	sizes, total := storedSizes(), 0
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(sizes))) {
		if total += sizes[name]; total > PageQuota {
			_ = Delete(name) // The next replay tries again.
		}
	}
}

func savedPaths() []string {
	names := storedSizes()
	for name := range recent {
		names[name] = 0
	}
	return slices.Collect(maps.Keys(names))
}
