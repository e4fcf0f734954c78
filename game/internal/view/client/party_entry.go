package client

import (
	"cmp"
	"math/rand/v2"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

// server returns where Host opens its room: on the page's own server, or the one in the settings; or "".
func (a *App) server() string { return cmp.Or(a.options.Peer.Server, a.Settings.Server) }

// addPartyEntries gives the menu its ways to host and join.
func (a *App) addPartyEntries(add func(label, icon, note string, choose func(*App))) {
	find := func(a *App) { a.Show(newJoinScreen()) }
	to, _ := driver.ParseInvitation(a.options.Address, a.server())
	if invitedOnLAN := to.Address != "" && to.Link.Server == ""; inBrowser && invitedOnLAN {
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

func (a *App) partyOptions() driver.Options {
	options := a.options.Peer
	options.Name, options.Recruit, options.Ended = a.name(), a.Settings.IsRecruit(), a.options.Ended
	options.Server = a.server()
	return options
}

func (a *App) host() { a.Show(a.newHost(a.partyOptions())) }

func (a *App) newHost(options driver.Options) *partyScreen {
	level, _ := levels.Load("") // it is part of the program
	return a.newHostOf(options, level, match.NewSpec(rand.Uint64(), sim.Standard))
}

// canHost reports whether there is anywhere to open a room.
func (a *App) canHost() bool { return !inBrowser || a.server() != "" }

func (a *App) newHostOf(options driver.Options, level *levels.Level, spec match.Spec) *partyScreen {
	choices := lobby.Settings{Spec: spec, Rotation: lobby.RotateLosers}
	choices.Spec.Frames = tick.Frame(a.options.Frames)
	p := newPartyScreen(a, options, func() (*driver.Driver, error) { return driver.Host(level, choices, options) })
	p.hosting = true
	return p
}

// join joins the game that an invitation names. With none it goes back to the last match.
func (a *App) join(invitation string) {
	options := a.partyOptions()
	options.Resume = invitation == ""
	a.joinAs(invitation, options)
}

func (a *App) joinAs(invitation string, options driver.Options) {
	p := newPartyScreen(a, options, func() (*driver.Driver, error) { return driver.Join(invitation, options) })
	p.address = invitation
	a.Show(p)
}
