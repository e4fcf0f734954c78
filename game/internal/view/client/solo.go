package client

import (
	"math/rand/v2"
	"reflect"
	"slices"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/levels"
)

// A solo is a match against bots, which the client runs by itself.
type solo struct {
	match  *match.Match
	source string // of the level
}

// isAutomatic reports whether a bot or an outside commander plays the seat.
func isAutomatic(options match.Options) bool { return options.Bot || options.Commander != "" }

func newSolo(a *App, config match.Config, source string) (Screen, error) {
	s, err := startSolo(a, config)
	if err != nil {
		return nil, err
	}
	s.source = source
	byHand := !isAutomatic(config.Options)
	if settingsDecide := byHand && !config.RecruitChosen; settingsDecide && a.Settings.IsRecruit() {
		s.match.SetRecruit(true)
	}
	b, err := newBattle(a, s.match, s)
	if err != nil {
		return nil, err
	}
	b.paused = byHand && config.Past.Frames > 0 // so that the player can take it in
	return b, nil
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
	a.lastSolo = m
	return &solo{match: m}, nil
}

func (s *solo) release() { s.match.Leave() }

func (s *solo) rematch(a *App) {
	config := s.match.Config()
	config.Setup.Seed, config.Record, config.Past = rand.Uint64(), "", match.Past{}
	var last sim.View
	s.match.Use(func(p *match.Peer) { p.World().View(&last) })
	if config.Level.Mode() == levels.Assault && last.Outcome.Decided {
		config.SwapSides(last.Outcome.Winner, last.Elapsed())
		changeSide(&config)
	}
	a.attempt(newSolo(a, config, s.source))
}

// changeSide puts the player, with the same squad, in the seat opposite.
func changeSide(config *match.Config) {
	squads, from := &config.Setup.Squads, config.Self.Seat
	config.Self.Seat = (from + sim.SeatsPerTeam) % sim.Seats
	squads[from], squads[config.Self.Seat] = squads[config.Self.Seat], squads[from]
}

// drawOver starts again on an author's map file, on request. A file that has not changed, or no longer loads, leaves the match as it is.
func (s *solo) drawOver(a *App, _ *battle) {
	isFile := s.source != "" && !slices.Contains(levels.Shipped(), s.source)
	if !isFile || !a.Takes(binding.Reload) {
		return
	}
	config := s.match.Config()
	level, err := loadLevel(s.source)
	switch {
	case err != nil:
		a.Tell(err.Error())
	case reflect.DeepEqual(level, config.Level):
		a.confirm(words.Text("battle.map-unchanged"))
	default:
		config.Level, config.Record, config.Past = level, "", match.Past{}
		a.attempt(newSolo(a, config, s.source))
		a.confirm(words.Text("battle.map-reloaded", "map", level.Name))
	}
}
