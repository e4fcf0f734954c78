package driver

import (
	"errors"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/levels"
)

// Host opens a room: on Options.Server, or else in this process. If this user was
// hosting there lately, it is a room of the same evening.
func Host(level *levels.Level, settings lobby.Settings, options Options) (*Driver, error) {
	hosting := &party.Hosting{Settings: settings, Level: level}
	if err := errors.Join(settings.Validate(), lobby.CheckPasscode(options.Passcode)); err != nil {
		return nil, err
	}
	saved := loadSaved()
	if resumes := saved != nil && saved.WasHost() && saved.Link.Server == options.Server; !resumes {
		saved = nil
	}
	var err error
	if options.standings, hosting.Scores, err = openStandings(options.Standings, saved); err != nil {
		return nil, err
	}
	if saved != nil && saved.Running && !options.Resume {
		saved = nil
	}
	if options.Server == "" {
		return hostHere(hosting, saved, options)
	}
	if err := lobby.CheckSendable(lobby.Pack(level)); err != nil {
		return nil, err
	}
	return startOnServer(party.Config{Host: hosting, Link: lobby.Link{Server: options.Server}, Saved: saved}, options), nil
}

// startOnServer opens no port: every peer is reached by a data channel.
func startOnServer(config party.Config, options Options) *Driver {
	d := newDriver(options)
	d.start(config)
	return d
}
