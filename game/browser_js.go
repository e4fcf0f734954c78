package game

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"syscall/js"
	"time"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
	"wilco/game/internal/user/crash"
	"wilco/game/internal/user/serverurl"
	"wilco/game/internal/view/client"
	"wilco/game/internal/view/labview"
	"wilco/game/internal/view/worker"
)

// Main runs the game in a page, which has no arguments but its query: name,
// passcode, watch=1, bot=1 and frames=N. A page that came from a host joins that host's
// lobby, and one with the code or the link of a room joins that; any other opens the menu.
func Main([]string) int {
	worker.Serve()
	defer crash.Catch()
	if err := runPage(); err != nil {
		fmt.Fprintln(os.Stderr, "wilco:", err)
		return 1
	}
	return 0
}

func runPage() (err error) {
	page := js.Global()
	query := page.Get("URLSearchParams").New(page.Get("location").Get("search"))
	ask := func(key string) string {
		if value := query.Call("get", key); value.Truthy() {
			return value.String()
		}
		return ""
	}
	options := client.Options{Name: ask("name"), Version: version(), Ended: logReport, Drawn: func() { page.Call("wilcoDrawn") }}
	options.Peer = driver.Options{Passcode: ask("passcode"), Watch: ask("watch") == "1", Ended: logReport}
	options.Peer.Name, options.Peer.Bot = options.Name, ask("bot") == "1"
	if text := ask("frames"); text != "" {
		if options.Frames, err = strconv.Atoi(text); err != nil {
			options.Frames, options.Notice = 0, "In the page's address, frames must be a whole number."
		}
	}
	if options.Name == "" {
		options.Peer.Name = client.SavedName()
	}
	switch location := page.Get("location"); page.Get("document").Get("documentElement").Get("dataset").Get("lobby").String() {
	case "yes":
		options.Address = location.Get("hostname").String() + ":" + cmp.Or(location.Get("port").String(), "80")
	case "server":
		if options.Peer.Server, err = serverurl.Parse(page.Get("URL").New(".", location.Get("href")).Get("href").String()); err != nil {
			return err
		}
		options.Address = ask(lobby.CodeKey)
		options.InRoom = func(link lobby.Link) { setQuery(lobby.CodeKey, string(link.Code)) }
	default:
		options.Address = ask(linkKey)
		options.InRoom = func(link lobby.Link) { setQuery(linkKey, link.String()) }
	}
	if _, err := driver.ParseInvitation(options.Address, options.Peer.Server); err != nil {
		options.Address, options.Notice = "", err.Error()
	}
	if options.Address != "" {
		options.JoinedAs = options.Peer
		if options.Party, err = driver.Join(options.Address, options.Peer); err != nil {
			return err
		}
		if options.Peer.Bot {
			go readyOnArrival(options.Party)
		}
	}
	labview.Install(&options)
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
