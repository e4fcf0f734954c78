package snapshot

import (
	"slices"
	"testing"

	"wilco/netcode"
	"wilco/netcode/tick"
)

// A counter counts its frames.
type counter struct{ count int }

func (c *counter) Step([]tick.Command) { c.count++ }
func (c *counter) Checksum() uint64    { return uint64(c.count) }
func (c *counter) Over() bool          { return false }
func (c *counter) Save() counter       { return *c }
func (c *counter) Load(state counter)  { *c = state }

func TestItRewindsTheWholeWindowAndNoFurther(t *testing.T) {
	g := New(&counter{100}, 5)
	for range 20 {
		g.Step(nil)
	}
	if dump := string(g.(netcode.Inspector).Dump(17)); dump != "count\t117\n" {
		t.Errorf("frame 17 was %q", dump)
	}
	if g.Rewind(15); g.Checksum() != 115 {
		t.Errorf("frame 15 is %d", g.Checksum())
	}
	defer func() {
		if recover() == nil {
			t.Error("it rewound to a state that it no longer has")
		}
		if g.Reset(); g.Checksum() != 100 {
			t.Errorf("frame 0 is %d", g.Checksum())
		}
	}()
	g.Rewind(14)
}

type tangle struct {
	Name   string
	scores map[string]uint8
	Path   []struct{ X int }
	Next   *tangle
}

func TestAFieldIsNamedHoweverDeepItLies(t *testing.T) {
	a := &tangle{Name: "a\tb\n", scores: map[string]uint8{"ann": 1, "bo": 2}, Path: []struct{ X int }{{1}, {2}}}
	b := &tangle{Name: "a\tb\n", scores: map[string]uint8{"ann": 1, "bo": 3, "cy": 4}, Path: []struct{ X int }{{-1}}}
	a.Next, b.Next = a, b
	var got []string
	for _, d := range compare(list(a), list(b)) {
		got = append(got, d.Field+" "+d.Ours+" "+d.Theirs)
	}
	if want := []string{`scores["bo"] 2 3`, "Path[0].X 1 -1", "Path[1].X 2 absent", `scores["cy"] absent 4`}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func FuzzCompare(f *testing.F) {
	ours := list(tangle{Name: "a", Path: []struct{ X int }{{1}}})
	f.Add(ours)
	f.Add([]byte("Name\n\t\t\n"))
	f.Fuzz(func(t *testing.T, theirs []byte) {
		differences := compare(ours, theirs)
		if len(differences) > maxDifferences || slices.ContainsFunc(differences, func(d netcode.Difference) bool { return d.Ours == d.Theirs }) {
			t.Errorf("got %v", differences)
		}
	})
}
