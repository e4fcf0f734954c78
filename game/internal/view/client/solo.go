package client

import (
	"math/rand/v2"

	"wilco/game/internal/play/match"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/input"
)

// A solo is a match against bots, which the client runs by itself.
type solo struct {
	match  *match.Match
	source string // of the level
}

func newSolo(a *App, config match.Config, source string) (Screen, error) {
	s, err := startSolo(a, config)
	if err != nil {
		return nil, err
	}
	s.source = source
	if byHand := !config.Bot && config.Commander == ""; byHand && !config.RecruitChosen && a.Settings.IsRecruit() {
		s.match.SetRecruit(true)
	}
	return newBattle(a, s.match, s)
}

func startSolo(a *App, config match.Config) (*solo, error) {
	if config.Name == "" {
		config.Name = a.name()
	}
	m, err := match.Start(config, nil)
	if err != nil {
		return nil, err
	}
	a.awaitEnd(m)
	return &solo{match: m}, nil
}

func (s *solo) release() { s.match.Leave() }

func (s *solo) again(a *App) {
	config := s.match.Config()
	config.Setup.Seed, config.Record = rand.Uint64(), ""
	a.attempt(newSolo(a, config, s.source))
}

// attend reloads the level on request. A
// level that no longer loads leaves the match as it is.
func (s *solo) attend(a *App, _ *battle) {
	if a.UI.Inert || !a.UI.In.Take(input.Key(a.Settings.Keys[binding.Reload])) {
		return
	}
	config := s.match.Config()
	config.Record = ""
	var fresh Screen
	var err error
	if config.Level, err = loadLevel(s.source); err == nil {
		fresh, err = newSolo(a, config, s.source)
	}
	a.attempt(fresh, err)
	if err == nil {
		a.confirm("Reloaded " + config.Level.Name)
	}
}
