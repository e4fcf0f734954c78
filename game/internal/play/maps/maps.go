// Package maps finds the map that a player names: a shipped one, a generated one, one of the user's, or a file.
package maps

import (
	"fmt"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/home"
	"wilco/levels"
	"wilco/levels/generator"
)

// A Shape is what a generated map is made for. The zero Shape is a conquest of three against three.
type Shape struct {
	Mode  levels.Mode
	Teams sim.Teams
}

// Generate returns the map of a seed.
func (s Shape) Generate(seed uint32) *levels.Level {
	squads := s.Teams[sim.Amber]
	if s.Mode != levels.Holdout && s.Mode != levels.Mission {
		squads = max(squads, s.Teams[sim.Blue])
	}
	return generator.Make(generator.Request{Seed: seed, Mode: s.Mode, Squads: squads})
}

// Load returns a map that can be played. It also returns notes on what the map's file holds to no effect, even beside an error.
func (s Shape) Load(source string) (*levels.Level, []string, error) {
	level, notes, err := s.find(source)
	if err != nil {
		return nil, notes, err
	}
	if err := sim.Playable(level); err != nil {
		return nil, notes, fmt.Errorf("%s: %w", source, err)
	}
	return level, notes, nil
}

func (s Shape) find(source string) (*levels.Level, []string, error) {
	seed, generated, err := generator.ParseSource(source)
	switch {
	case err != nil:
		return nil, nil, err
	case generated:
		return s.Generate(seed), nil, nil
	}
	return levels.Review(source, home.Path("levels"))
}
