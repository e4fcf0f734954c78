package phrase

import "testing"

func FuzzAnArgumentComesBackWhole(f *testing.F) {
	f.Add("Ann&count=9?")
	f.Add("Жанна 100% {{.name}}")
	f.Fuzz(func(t *testing.T, name string) {
		p := New("room.joined", "name", name, Count, 2, "share", 0.26)
		got := p.Arguments()
		if p.Key() != "room.joined" || got.Get("name") != name || got.Get(Count) != "2" || got.Get("share") != "0.3" {
			t.Errorf("%s has the key %q and the arguments %v", p, p.Key(), got)
		}
	})
}
