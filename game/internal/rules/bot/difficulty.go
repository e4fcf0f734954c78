package bot

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// A Difficulty is how well a bot judges. In JSON it is its name. The zero value is Normal.
type Difficulty int8

// These are the difficulties.
const (
	Easy Difficulty = iota - 1
	Normal
	Hard
	Expert
)

func (d Difficulty) String() string {
	switch d {
	case Easy:
		return "easy"
	case Hard:
		return "hard"
	case Expert:
		return "expert"
	}
	return "normal"
}

// MarshalText returns the difficulty's name.
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a difficulty's name, in any case.
func (d *Difficulty) UnmarshalText(text []byte) error {
	for each := Easy; each <= Expert; each++ {
		if strings.EqualFold(strings.TrimSpace(string(text)), each.String()) {
			*d = each
			return nil
		}
	}
	return fmt.Errorf("bot level %.20q is not easy, normal, hard or expert", text)
}

// ParseSides reads "LEVEL" for both teams, or "LEVEL,LEVEL" for Amber and Blue.
func ParseSides(text string) (sides [2]Difficulty, err error) {
	amber, blue, two := strings.Cut(text, ",")
	if !two {
		blue = amber
	}
	if err := sides[sim.Amber].UnmarshalText([]byte(amber)); err != nil {
		return sides, err
	}
	err = sides[sim.Blue].UnmarshalText([]byte(blue))
	return sides, err
}

// Squads returns the plans that bots choose from.
func Squads() []sim.Squad {
	const r, g, s, k, m, w = sim.Rifleman, sim.Gunner, sim.Sniper, sim.Rocketeer, sim.Medic, sim.Walker
	return []sim.Squad{
		{r, g, k, m, w}, {r, r, s, m, w}, {r, r, g, m, w}, {r, g, s, m, w}, {r, r, g, s, w}, {r, r, r, m, w},
		{r, r, r, s, m}, {r, r, s, k, m}, {r, g, s, k, m}, {r, r, g, s, m}, {r, r, r, g, m}, {r, r, g, k, m},
	}
}

// Squad returns the squad that a bot takes to a seat in the match with that seed.
// Both teams draw the same three, so that the draw decides nothing.
func Squad(seed uint64, seat tick.Seat) sim.Squad {
	squads := Squads()
	return squads[rand.NewPCG(seed, uint64(seat%sim.SeatsPerTeam)).Uint64()%uint64(len(squads))]
}
