package plain

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestNames(t *testing.T) {
	for in, want := range map[string]string{
		"  Анна \t Σοφία ":                                  "Анна Σοφία",
		"\x1b[2J\x07a\r\nb":                                 "[2Ja b",
		"abc\u202edef\u200b\xff":                            "abcdef",
		"<b>%s%n</b>":                                       "<b>%s%n</b>",
		"e" + strings.Repeat("\u0301", 50):                  "é\u0301\u0301\u0301",
		"He\u0301le\u0300ne De\u0301sire\u0301e Noe\u0308l": "Hélène Désirée Noël",
		"👩\u200d🚒🇳🇴" + strings.Repeat("x", MaxName):         "👩\u200d🚒🇳🇴" + strings.Repeat("x", MaxName-2),
		"\u200d \u200d":                                     "Commander",
		strings.Repeat("x", 10_000):                         strings.Repeat("x", MaxName),
		"e" + strings.Repeat("\x00\u0301", 50):              "é\u0301\u0301\u0301",
		"A\xd3\u0302":                                       "Â",
		"\x00 ":                                             "Commander",
	} {
		if got := Name(in); got != want {
			t.Errorf("%.30q became %q", in, got)
		}
	}
	if got := FileName(`../..\Rail Yard: №2?`); got != "rail-yard-2" {
		t.Error(got)
	}
}

func FuzzText(f *testing.F) {
	f.Add("a\u202e b\n", uint8(3))
	f.Fuzz(func(t *testing.T, in string, limit uint8) {
		out := Text(in, int(limit))
		if !utf8.ValidString(out) || Letters(out) > int(limit) || len(out) > int(limit)*bytesPerLetter || strings.ContainsFunc(out, unicode.IsControl) || out != strings.TrimSpace(out) {
			t.Fatalf("%q became %q", in, out)
		}
		if again := Text(out, int(limit)); again != out {
			t.Fatalf("%q became %q, and then %q", in, out, again)
		}
	})
}
