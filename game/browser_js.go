package game

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall/js"
	"time"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
	"wilco/game/internal/user/crash"
	"wilco/game/internal/user/serverurl"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/client"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/worker"
)

// Main runs the game in a page. Its arguments are in its address: name, lang, watch=1, bot=1 and frames=N.
// The passcode is read only from the fragment, which a browser never sends. A page that came from a host
// joins that host's lobby, and one with the code or the link of a room joins that. Any other opens the menu.
func Main([]string) int {
	worker.Serve()
	defer crash.Catch()
	if err := runPage(); err != nil {
		fmt.Fprintln(os.Stderr, "wilco:", err)
		return 1
	}
	return 0
}

// afterInitialising is the share of a page's start that is done when Main is called.
const afterInitialising = 0.1

func runPage() (err error) {
	device.ShowLoading(afterInitialising)
	page := js.Global()
	query := page.Get("URLSearchParams").New(page.Get("location").Get("search"))
	fragment := page.Get("URLSearchParams").New(strings.TrimPrefix(page.Get("location").Get("hash").String(), "#"))
	valueIn := func(part js.Value, key string) string {
		if value := part.Call("get", key); value.Truthy() {
			return value.String()
		}
		return ""
	}
	ask := func(key string) string { return cmp.Or(valueIn(fragment, key), valueIn(query, key)) }
	options := client.Options{App: shell.Options{Name: ask("name"), Language: ask("lang"), Ended: logReport}, Version: version(), Drawn: func() { page.Call("wilcoDrawn") }}
	words.Use(append([]string{ask("lang"), client.SavedSettings().Language}, device.Languages()...)...) // The notices below are worded at once.
	launcher := &options.Evening
	launcher.Peer = driver.Options{Passcode: valueIn(fragment, "passcode"), Watch: ask("watch") == "1", Ended: logReport}
	launcher.Peer.Name, launcher.Peer.Bot = options.App.Name, ask("bot") == "1"
	if valueIn(query, "passcode") != "" {
		options.App.Notice = words.Text("page.passcode-moved")
	}
	if text := ask("frames"); text != "" {
		if launcher.Frames, err = strconv.Atoi(text); err != nil {
			launcher.Frames, options.App.Notice = 0, words.Text("page.bad-frames")
		}
	}
	if options.App.Name == "" {
		launcher.Peer.Name = client.SavedSettings().Name
	}
	switch location := page.Get("location"); page.Get("document").Get("documentElement").Get("dataset").Get("lobby").String() {
	case "yes":
		launcher.Address = location.Get("hostname").String() + ":" + cmp.Or(location.Get("port").String(), "80")
	case "server":
		if launcher.Peer.Server, err = serverurl.Parse(page.Get("URL").New(".", location.Get("href")).Get("href").String()); err != nil {
			return err
		}
		launcher.Address = ask(lobby.CodeKey)
		launcher.InRoom = func(link lobby.Link) { setQuery(lobby.CodeKey, string(link.Code)) }
	default:
		launcher.Address = ask(linkKey)
		launcher.InRoom = func(link lobby.Link) { setQuery(linkKey, link.String()) }
	}
	if _, err := driver.ParseInvitation(launcher.Address, launcher.Peer.Server); err != nil {
		launcher.Address, options.App.Notice = "", words.OfError(err)
	}
	if launcher.Address != "" {
		launcher.JoinedAs = launcher.Peer
		if launcher.Party, err = driver.Join(launcher.Address, launcher.Peer); err != nil {
			return err
		}
		if launcher.Peer.Bot {
			go readyOnArrival(launcher.Party)
		}
	}

	return client.Run(options)
}

// linkKey is the static site's, which has no server of its own.
const linkKey = "link"

// setQuery changes the page's address, so that a reload comes back to the same room. "" removes the key.
func setQuery(key, value string) {
	address := js.Global().Get("URL").New(js.Global().Get("location").Get("href"))
	if value == "" {
		address.Get("searchParams").Call("delete", key)
	} else {
		address.Get("searchParams").Call("set", key, value)
	}
	js.Global().Get("history").Call("replaceState", nil, "", address)
}

// readyOnArrival presses Ready for a page that a bot plays.
func readyOnArrival(d *driver.Driver) {
	for d.State().Stage == party.Joining {
		time.Sleep(lobby.TickInterval)
	}
	d.Wish(lobby.Wish{Ready: new(true)})
}

func logReport(end match.End) {
	if report, err := json.Marshal(end.Report); err == nil {
		js.Global().Get("console").Call("log", "wilco report "+string(report))
	}
}
