package battle

import (
	"math/rand/v2"
	"reflect"
	"slices"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/pickers"
	"wilco/game/internal/view/shell"
	"wilco/levels"
	"wilco/levels/generator"
)

// A solo is a match against bots, which the window runs by itself.
type solo struct {
	match  *match.Match
	source string // It is the level's name or file.
}

// NewSolo starts a match against bots. Source is the name or the file that its level came from, or "".
func NewSolo(a *shell.App, config match.Config, source string) (shell.Screen, error) {
	m, err := a.StartSolo(config)
	if err != nil {
		return nil, err
	}
	s := &solo{m, source}
	byHand := !shell.IsAutomatic(config.Options)
	waits := byHand && config.Past.Frames > 0 // The player needs time to take it in.
	m.SetPaused(waits)
	if settingsDecide := byHand && !config.RecruitChosen; settingsDecide && a.Settings.IsRecruit() {
		s.match.SetRecruit(true)
	}
	b, err := New(a, s.match, s)
	if err != nil {
		return nil, err
	}
	b.pausedByPlayer = waits
	return b, nil
}

func (s *solo) Release() { s.match.Leave() }

func (s *solo) Rematch(a *shell.App) {
	config := s.match.Config()
	config.Setup.Seed, config.Record, config.Past = rand.Uint64(), "", match.Past{}
	var last sim.View
	s.match.Use(func(p *match.Peer) { p.World().View(&last) })
	if config.Level.Mode() == levels.Assault && last.Outcome.Decided {
		config.SwapSides(last.Outcome.Winner, last.Elapsed())
		ChangeSide(&config)
	}
	a.ShowOrTell(NewSolo(a, config, s.source))
}

// ChangeSide puts the player, with the same squad, in the seat opposite.
func ChangeSide(config *match.Config) {
	squads, from := &config.Setup.Squads, config.Self.Seat
	config.Self.Seat = (from + sim.SeatsPerTeam) % sim.Seats
	squads[from], squads[config.Self.Seat] = squads[config.Self.Seat], squads[from]
}

// DrawOver starts again on an author's map file, on request. A file that has not changed, or no longer loads, leaves the match as it is.
func (s *solo) DrawOver(a *shell.App, _ *Battle) {
	_, generated, _ := generator.ParseSource(s.source) // The source has been loaded.
	isFile := s.source != "" && !generated && !slices.Contains(levels.Shipped(), s.source)
	if !isFile || !a.Takes(binding.Reload) {
		return
	}
	config := s.match.Config()
	level, err := pickers.LoadLevel(s.source)
	switch {
	case err != nil:
		a.TellError(err)
	case reflect.DeepEqual(level, config.Level):
		a.Confirm(words.Text("battle.map-unchanged"))
	default:
		config.Level, config.Record, config.Past = level, "", match.Past{}
		a.ShowOrTell(NewSolo(a, config, s.source))
		a.Confirm(words.Text("battle.map-reloaded", "map", level.Name))
	}
}
