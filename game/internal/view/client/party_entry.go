package client

import (
	"cmp"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/user/serverurl"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/ui"
)

// server returns where Host opens its room: on the page's own server, or the one in the settings; or "".
func (a *App) server() string { return cmp.Or(a.options.Peer.Server, a.Settings.Server) }

// addPartyEntries gives the menu its ways into company.
func (a *App) addPartyEntries(add func(label, icon, note string, choose func(*App))) {
	find := func(a *App) { a.Show(newFinder()) }
	if to, _ := driver.ParseInvitation(a.options.Address, a.server()); inBrowser && to.Address != "" && to.Link.Server == "" {
		add("Join", "person", "this page's game", func(a *App) { a.join(a.options.Address) })
		return
	}
	switch {
	case a.server() != "":
		add("Host", "radio", "and send a link", (*App).host)
		add("Join", "person", "by link or code", find)
	case inBrowser:
		add("Join", "person", "by a link", find)
	default:
		add("Host", "radio", "on this network", (*App).host)
		add("Join", "person", "a game nearby", find)
	}
}

// A serverField edits the server of the settings, which takes only what makes sense.
type serverField struct {
	text    string
	begun   bool
	problem error
}

func (f *serverField) draw(a *App, r canvas.Rect) {
	u, style := a.UI, ui.Body
	if !f.begun {
		f.text, f.begun = a.Settings.Server, true
	}
	if f.problem != nil && !u.Editing() {
		style.Colour = ui.Alarm
	}
	u.Label("Server", r.CutLeft(128), style)
	before := f.text
	entered := u.Field(r, "Address, if any", &f.text, serverurl.MaxLength)
	if f.text != before {
		f.problem = a.Settings.SetServer(f.text)
		a.save()
	}
	if entered && f.problem != nil {
		a.Tell(f.problem.Error())
	}
}
