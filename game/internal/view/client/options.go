package client

import (
	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/user/settings"
	"wilco/game/internal/view/field"
)

// Options say how the window starts. With none of Solo, Party, Replay and Screen it starts at the menu.
type Options struct {
	Name    string // in place of the one in the settings
	Mute    bool
	Version string
	Notice  string // shown first, unless it is empty

	// Solo is a match against bots. LevelSource is the name or file that its level is reloaded from.
	Solo        *match.Config
	LevelSource string
	// Party is one that has been hosted or joined. Run leaves it. On a desktop, Run returns
	// its error if it fails before it reaches a lobby, unless a passcode is all it lacks.
	Party  *driver.Driver
	Replay *replay.Replay
	Screen func(*App) (Screen, error)

	// Address and JoinedAs are where and how Party was joined, for another try. In a page
	// that a host has served, the menu's Join goes there too.
	Address  string
	JoinedAs driver.Options
	// Peer is how the menus host and join.
	Peer driver.Options
	// Frames ends the matches of a room that the menu opens early, unless it is 0.
	Frames int

	// InRoom is told the link of a room on a server when that is entered, and the zero Link when it is left.
	InRoom func(lobby.Link)

	// Lab opens the menu's netcode lab.
	Lab func(*App) (Screen, error)
	// Overlay returns what draws the netcode over a match, each frame while the player has it on.
	Overlay func(*match.Match) func(*App, *field.Field, *match.Snapshot)
	// Ended is told of each match that has stopped, on a goroutine of its own. Run waits for it.
	// Party has its own.
	Ended func(match.End)
	// Drawn is called once, when the first frame has been drawn.
	Drawn func()
	// Done closes the window.
	Done <-chan struct{}
}

// SavedName returns the player's name from the settings, or "".
func SavedName() string {
	store, _ := settings.Open() // Run reports a damaged file
	return store.Name
}

func (o Options) first(a *App) (Screen, error) {
	switch {
	case o.Solo != nil:
		return newSolo(a, *o.Solo, o.LevelSource)
	case o.Party != nil:
		p := newPartyScreen(a, o.JoinedAs, func() (*driver.Driver, error) { return o.Party, nil })
		p.address = o.Address
		return p, nil
	case o.Replay != nil:
		return newViewer(a, o.Replay, (*App).Menu)
	case o.Screen != nil:
		return o.Screen(a)
	}
	return &menu{}, nil
}
