package identity

import "testing"

func TestOnlyAPairSharesItsKeys(t *testing.T) {
	ann, bo, eve := Secret{1: 1}, Secret{1: 2}, Secret{1: 3}
	key := ann.SharedWith(bo.Key()).Derive("match")
	if key != bo.SharedWith(ann.Key()).Derive("match") {
		t.Error("the two differ")
	}
	if key == eve.SharedWith(ann.Key()).Derive("match") || key == bo.SharedWith(ann.Key()).Derive("another") {
		t.Error("it is shared too widely")
	}
	if ann.SharedWith(Key{}) == eve.SharedWith(Key{}) {
		t.Error("anybody can work out what is shared with the zero key")
	}
}

func FuzzKey(f *testing.F) {
	text, _ := Secret{}.Key().MarshalText()
	f.Add(text)
	f.Fuzz(func(t *testing.T, text []byte) {
		var key, again Key
		if key.UnmarshalText(text) != nil {
			return
		}
		if text, _ = key.MarshalText(); again.UnmarshalText(text) != nil || again != key {
			t.Fatalf("%s", text)
		}
	})
}
