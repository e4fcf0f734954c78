// Package client is the game's window. It runs the frames, sets their pace, and wires the screens together.
package client

import (
	"wilco/game/internal/harness/lab"
	"wilco/game/internal/play/match"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/user/settings"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/campaignview"
	"wilco/game/internal/view/evening"
	"wilco/game/internal/view/labview"
	"wilco/game/internal/view/menus"
	"wilco/game/internal/view/shell"
	"wilco/levels"
)

// Options say how the window starts. With none of Solo, Replay, Lab and Evening.Party it starts at the menu.
type Options struct {
	App     shell.Options
	Evening evening.Launcher
	Mute    bool
	Version string

	// Solo is a match against bots. LevelSource is the name or the file that its level came from.
	Solo        *match.Config
	LevelSource string
	Replay      *replay.Replay
	Lab         *lab.Start

	// Drawn is called once, when the first frame has been drawn.
	Drawn func()
	// Done closes the window.
	Done <-chan struct{}
}

// NewApp returns an app that has all its routes, and no screen yet.
func NewApp(o *Options) *shell.App {
	a, launcher := shell.New(o.App), &o.Evening
	a.Routes = shell.Routes{
		Menu:        func() shell.Screen { return menus.NewMain(launcher, o.Version) },
		QuickBattle: func() shell.Screen { return menus.NewQuickBattle(a) },
		Campaign:    func() shell.Screen { return campaignview.New(a) },
		Career:      func() shell.Screen { return campaignview.NewCareer(a) },
		Missions:    func(name string) shell.Screen { return menus.NewMissions(a, name) },
		Settings:    func() shell.Dialog { return menus.NewSettings(launcher.Peer.Server != "") },
		Host:        func(level *levels.Level, spec match.Spec) shell.Screen { return launcher.Host(a, level, spec) },
		CanHost:     func() bool { return launcher.CanHost(a) },
		Lab:         func() (shell.Screen, error) { return labview.Open(a, launcher, lab.Start{}) },
		Netcode:     labview.NewOverlay,
	}
	return a
}

// SavedSettings returns the user's settings, for whatever needs them before Run.
func SavedSettings() settings.Settings {
	store, _ := settings.Open() // Run reports a damaged file.
	return store.Settings
}

func (o *Options) firstScreen(a *shell.App) (shell.Screen, error) {
	switch {
	case o.Solo != nil:
		return battle.NewSolo(a, *o.Solo, o.LevelSource)
	case o.Evening.Party != nil:
		return o.Evening.ShowParty(a), nil
	case o.Replay != nil:
		return battle.NewViewer(a, o.Replay, (*shell.App).Menu)
	case o.Lab != nil:
		return labview.Open(a, &o.Evening, *o.Lab)
	}
	return a.Routes.Menu(), nil
}
