package history

import (
	"slices"
	"testing"
)

type crate struct {
	Weight int32
	Sides  [2]struct{ Dents int8 }
	Paint  uint16
}

func differences(s *Store[crate], theirs []byte) (lines []string) {
	s.Diff(s.Dump(0), theirs, func(object, field, ours, theirs string) bool {
		lines = append(lines, object+" "+field+" "+ours+" "+theirs)
		return true
	})
	return lines
}

func TestADiffNamesEachFieldOnce(t *testing.T) {
	s, changed := New(make([]crate, 3), 5), crate{Weight: -70000, Paint: 65535}
	changed.Sides[1].Dents = -2
	s.Begin()
	s.Set(2, &changed)
	want := []string{"object 2 Weight 0 -70000", "object 2 Sides[1].Dents 0 -2", "object 2 Paint 0 65535"}
	if got := differences(s, s.Dump(1)); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func FuzzDiff(f *testing.F) {
	s := New(make([]crate, 2), 0)
	f.Add(s.Dump(0))
	f.Add([]byte("sixteen bytes...."[:16]))
	f.Add([]byte{1})
	f.Fuzz(func(t *testing.T, theirs []byte) {
		if found := differences(s, theirs); (len(found) == 0) != slices.Equal(s.Dump(0), theirs) {
			t.Errorf("got %q", found)
		}
	})
}
