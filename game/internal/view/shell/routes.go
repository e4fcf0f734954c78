package shell

import (
	"wilco/game/internal/play/match"
	"wilco/game/internal/view/field"
	"wilco/levels"
)

// Routes lead to the screens that other screens must reach but cannot import. Package client fills them in.
type Routes struct {
	Menu, QuickBattle, Campaign, Career func() Screen
	// Missions opens on the named mission. With no name it opens on the first that has no medal.
	Missions func(name string) Screen
	Settings func() Dialog
	// Host opens a lobby for a match. It may be called only if CanHost says that there is somewhere to open it.
	Host    func(*levels.Level, match.Spec) Screen
	CanHost func() bool
	Lab     func() (Screen, error)
	// Netcode returns what draws the lab's instruments over a match.
	Netcode func(*match.Match) Overlay
}

// A Dialog draws itself over a screen, and reports whether the player has closed it.
type Dialog func(*App) (closed bool)

// An Overlay draws over a battlefield.
type Overlay func(*App, *field.Field, *match.Snapshot)
