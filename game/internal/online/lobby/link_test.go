package lobby

import (
	"strings"
	"testing"
)

func FuzzParseCode(f *testing.F) {
	for typed, want := range map[string]RoomCode{"bcdf-ghjk": "BCDFGHJK", " BC DF GH JK\n": "BCDFGHJK", "BCDFGHJ": "", "BCDAGHJK": "", "printers": ""} {
		if got, _ := ParseCode(typed); got != want {
			f.Errorf("%q gives %q", typed, got)
		}
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		made := (&Status{Evening: Evening(text)}).Code()
		if heard, _ := ParseCode(strings.ToLower(made.Spoken())); heard != made {
			t.Fatalf("%s is heard as %s", made, heard)
		}
		if code, ok := ParseCode(text); ok && strings.ContainsFunc(string(code), func(r rune) bool { return !strings.ContainsRune(codeLetters, r) }) {
			t.Fatal(code)
		}
	})
}
