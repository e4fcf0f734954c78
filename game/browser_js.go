package game

import (
	"encoding/json"
	"fmt"
	"os"
	"syscall/js"
	"time"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
	"wilco/game/internal/user/crash"
	"wilco/game/internal/view/client"
	"wilco/game/internal/view/labview"
	"wilco/game/internal/view/worker"
)

// Main runs the game in a page, which has no arguments but its query: name,
// passcode, watch=1 and bot=1. A page that came from a host joins that host's
// lobby; a static one opens the menu.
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
	if options.Name == "" {
		options.Peer.Name = client.SavedName()
	}
	if page.Get("document").Get("documentElement").Get("dataset").Get("lobby").String() == "yes" {
		options.Address = page.Get("location").Get("host").String()
		if page.Get("location").Get("port").String() == "" {
			options.Address += ":80"
		}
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
