package evening

import (
	"cmp"
	"math/rand/v2"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/shell"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A Launcher opens the window's parties, one after another.
type Launcher struct {
	// Peer has the options with which the menus host and join.
	Peer driver.Options
	// Frames ends the matches of a room that the menu opens early, unless it is 0.
	Frames int
	// InRoom is told the link of a room on a server when that is entered, and the zero Link when it is left.
	InRoom func(lobby.Link)

	// Party is one that the command line has hosted or joined already. On a desktop, its failure
	// before it reaches a lobby closes the window, unless a passcode is all that it lacks.
	Party *driver.Driver
	// Address and JoinedAs say where and how Party was joined, for another try.
	// In a page that a host has served, the menu's Join goes to that address too.
	Address  string
	JoinedAs driver.Options

	lastPartyLeft chan struct{}
}

// Server returns where Host opens its room: on the page's own server, or the one in the settings; or "".
func (l *Launcher) Server(a *shell.App) string { return cmp.Or(l.Peer.Server, a.Settings.Server) }

// CanHost reports whether there is anywhere to open a room.
func (l *Launcher) CanHost(a *shell.App) bool { return !device.InBrowser || l.Server(a) != "" }

// IsHostsPage reports whether this is a page that a host on a LAN has served.
func (l *Launcher) IsHostsPage(a *shell.App) bool {
	to, _ := driver.ParseInvitation(l.Address, l.Server(a))
	return device.InBrowser && to.Address != "" && to.Link.Server == ""
}

func (l *Launcher) options(a *shell.App) driver.Options {
	options := l.Peer
	options.Name, options.Recruit, options.Ended, options.Server = a.PlayerName(), a.Settings.IsRecruit(), a.Ended, l.Server(a)
	return options
}

// ShowParty returns the screen of the command line's party.
func (l *Launcher) ShowParty(a *shell.App) shell.Screen {
	p := l.open(a, l.JoinedAs, func() (*driver.Driver, error) { return l.Party, nil })
	p.address = l.Address
	return p
}

// Host opens a lobby for a match. With a nil level it is for the usual one.
func (l *Launcher) Host(a *shell.App, level *levels.Level, spec match.Spec) shell.Screen {
	return l.hostAs(a, l.options(a), level, spec)
}

func (l *Launcher) hostAs(a *shell.App, options driver.Options, level *levels.Level, spec match.Spec) *partyScreen {
	if level == nil {
		level, _ = levels.Load("") // It is part of the program.
		spec = match.NewSpec(rand.Uint64(), sim.Standard)
	}
	choices := lobby.Settings{Spec: spec, Rotation: lobby.RotateLosers}
	choices.Spec.Frames = tick.Frame(l.Frames)
	p := l.open(a, options, func() (*driver.Driver, error) { return driver.Host(level, choices, options) })
	p.hostAgain = func(options driver.Options) shell.Screen { return l.hostAs(a, options, level, spec) }
	return p
}

// Join joins the game that an invitation names. With none it goes back to the last match.
func (l *Launcher) Join(a *shell.App, invitation string) shell.Screen {
	options := l.options(a)
	options.Resume = invitation == ""
	return l.joinAs(a, invitation, options)
}

func (l *Launcher) joinAs(a *shell.App, invitation string, options driver.Options) shell.Screen {
	p := l.open(a, options, func() (*driver.Driver, error) { return driver.Join(invitation, options) })
	p.address = invitation
	return p
}
