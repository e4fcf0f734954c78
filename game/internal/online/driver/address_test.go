package driver

import (
	"strings"
	"testing"

	"wilco/game/internal/online/lobby"
)

func FuzzParseInvitation(f *testing.F) {
	const server, link = "https://example.org/wilco", "https://example.org/wilco/j/BCDFGHJK"
	served := Invitation{Address: link, Link: lobby.Link{Server: server, Code: "BCDFGHJK"}}
	if _, err := ParseInvitation("BCDF-GHJK", ""); err == nil {
		f.Error("a code is taken with no server")
	}
	for in, want := range map[string]Invitation{
		"10.0.0.1":                            {Address: "10.0.0.1:30030"},
		" http://10.0.0.1:4000/?watch=1 ":     {Address: "10.0.0.1:4000", Watch: true},
		"Http://10.0.0.1:4000#passcode=a%20b": {Address: "10.0.0.1:4000", Passcode: "a b"},
		"HTTPS://Laptop.local/#top":           {Address: "Laptop.local:30030"},
		"::1":                                 {Address: "[::1]:30030"},
		"[::1]:5":                             {Address: "[::1]:5"},
		"fe80::1%eth0":                        {Address: "[fe80::1%eth0]:30030"},
		"[fe80::1%eth0]:5":                    {Address: "[fe80::1%eth0]:5"},
		"http://[fe80::1%25eth0]:5/":          {Address: "[fe80::1%eth0]:5"},
		link:                                  served, " bcdf-ghjk ": served, "BCDF GHJK": served, "Example.org/wilco/j/bcdfghjk/.": served, server + "/?code=BCDFGHJK": served,
		"<" + link + ">": served, "«" + link + "»": served, "「" + link + "」": served, "“" + link + "”.": served, "['" + link + "']": served,
		"Come and play (" + link + "), it starts at 7.30!": served, "快来玩" + link + "好吗？": served, "[our room](" + link + ")": served,
		"\u200e" + link + "\u200b\u2069": served, strings.ToUpper(link): served, "*" + link + "*": served, "link:" + link + "…": served,
		"«bcdf‑ghjk»": served, "Example.org/wilco/j/BCDFGHJK?": served,
		"I am at 10.0.0.1:4000, come": {Address: "10.0.0.1:4000"}, "(http://10.0.0.1:4000/).": {Address: "10.0.0.1:4000"}, `"laptop.local"`: {Address: "laptop.local:30030"},
		"(http://[::1]:5/#PASSCODE=Жук&watch=1)": {Address: "[::1]:5", Passcode: "Жук", Watch: true}, "http://10.0.0.1/?passcode=word": {},
		server + "/j/BCDFGH": {}, "ftp://example.org/j/BCDFGHJK": {}, `a"b?code=BCDFGHJK`: {},
		"a b": {}, "host:0": {}, "host:99999": {}, ":30030": {}, "a@b": {}, "ftp://host": {},
	} {
		if got, err := ParseInvitation(in, server); (err == nil) != (want.Address != "") || err == nil && got != want {
			f.Errorf("%q is %+v: %v", in, got, err)
		}
		f.Add(in)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if first, err := ParseInvitation(text, server); err == nil {
			if again, _ := ParseInvitation(first.Address, server); again.Address != first.Address {
				t.Fatalf("%q is %q, and that is %q", text, first.Address, again.Address)
			}
		}
	})
}
