package edited

import (
	"errors"
	"strings"
	"testing"
)

func TestTextIsUTF8OrIsRefused(t *testing.T) {
	for content, want := range map[string]string{
		"Šimon": "Šimon", "\ufeffŠimon": "Šimon", "\xff\xfe\x60\x01i\x00": "Ši", "\xfe\xff\x01\x60\x00i": "Ši", "\x8aimon": "", "\ufeff\x8aimon": "",
	} {
		if got, err := Text([]byte(content)); errors.Is(err, ErrNotUTF8) != (want == "") || err == nil && string(got) != want {
			t.Errorf("%q is %q: %v", content, got, err)
		}
	}
}

type entry struct {
	Name   string
	Played int
}

func FuzzJSON(f *testing.F) {
	var read []entry
	if err := JSON([]byte(`[{"name": "v1.0 \" 2.0", "played": 50.00}]`), &read, RefuseUnknown); err != nil || read[0] != (entry{`v1.0 " 2.0`, 50}) {
		f.Error(read, err)
	}
	for text, want := range map[string]string{
		"[\n{\"name\": \"Ann\"},\n]": "line 2: a comma comes before ]",
		"[{}\n{}]":                   "line 1: a comma is missing",
		"[\n{“name”: 1}]":            "line 2: a key or a text must be in straight double quotes",
		"[{name: 1}]":                "line 1: a key must be in double quotes",
		"[\n// Ann\n]":               "line 2: this kind of file cannot have comments",
		"[{\"name\": \"Ann}\n]":      "line 1: a text is not closed",
		"[{}":                        "line 1: the file ends too soon",
		"[]\n[]":                     "line 2: something follows the last bracket",
		"[\n{\"played\": 5.05}]":     `line 2: "Played" must have a whole number`,
		"{}":                         "line 1: there must be a list",
		"[{},\n\n{\"wins\": 1}]":     `line 3: the key "wins" means nothing`,
		"[{\"played\": five}]":       "line 1: 'i' is not expected here",
	} {
		if err := JSON([]byte(text), &read, RefuseUnknown); err == nil || !strings.HasPrefix(err.Error(), want) {
			f.Errorf("%q: %v", text, err)
		}
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		if err := JSON(text, new([]entry), RefuseUnknown); err != nil && !strings.HasPrefix(err.Error(), "line ") {
			t.Error(err)
		}
	})
}
