package serverurl

import "testing"

func FuzzParse(f *testing.F) {
	for typed, want := range map[string]string{
		"example.org":                      "https://example.org",
		" HTTPS://Example.org/Wilco/ \r\n": "https://example.org/Wilco",
		"example.org:30030":                "http://example.org:30030",
		"example.org:443/wilco":            "https://example.org:443/wilco",
		"[2001:db8::1]:30030":              "http://[2001:db8::1]:30030",
		"http://example.org/?code=X#top":   "http://example.org",
		"":                                 "",
		"ftp://example.org":                "",
		"https://ann:word@example.org":     "",
		"example.org:70000":                "",
		"two words":                        "",
	} {
		if got, err := Parse(typed); got != want || (err == nil) != (want != "") {
			f.Errorf("%q gives %q, %v", typed, got, err)
		}
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if first, err := Parse(text); err == nil {
			if again, err := Parse(first); again != first {
				t.Fatalf("%q, and then %q, %v", first, again, err)
			}
		}
	})
}
