package client

import (
	"wilco/game/internal/field"
	"wilco/game/internal/match"
	"wilco/game/internal/replay"
)

// Options say how the window starts. With none of Solo, Replay and Screen it starts at the menu.
type Options struct {
	Name    string // in place of the one in the settings
	Mute    bool
	Version string

	// Solo is a match against bots. LevelSource is the name or file that its level is reloaded from.
	Solo        *match.Config
	LevelSource string
	Replay      *replay.Replay
	Screen      func(*App) (Screen, error)

	// Lab opens the menu's netcode lab.
	Lab func(*App) (Screen, error)
	// Overlay returns what draws the netcode over a match, each frame while the player has it on.
	Overlay func(*match.Match) func(*App, *field.Field, *match.Snapshot)
	// Ended is told of each solo match that has stopped, on a goroutine of its own. Run waits for it.
	Ended func(match.End)
	// Done closes the window.
	Done <-chan struct{}
}

func (o Options) first(a *App) (Screen, error) {
	switch {
	case o.Solo != nil:
		return newSolo(a, *o.Solo, o.LevelSource)
	case o.Replay != nil:
		return newViewer(a, o.Replay, (*App).Menu)
	case o.Screen != nil:
		return o.Screen(a)
	}
	return &menu{}, nil
}
