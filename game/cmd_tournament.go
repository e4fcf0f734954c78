//go:build !js

package game

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"os"
	"runtime"

	"wilco/game/internal/harness/tournament"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// tournamentFlags choose which series are played.
type tournamentFlags struct {
	matches, seed, seats int
	maps                 []string
	mode                 levels.Mode
	teams                *[2]bot.Difficulty
	length               sim.Length
	entrant              tournament.Entrant
	without              sim.Tools
	league               bool
	rivals               []sim.Squad
	asJSON               bool
}

var tournamentCommand = command{"tournament", "", "play bots or commanders against each other, and print win rates, lengths and each role's damage", func(flags *flag.FlagSet) func(*console, []string) error {
	t := &tournamentFlags{matches: 20, seed: 1, seats: 1}
	flags.Var(bounded{&t.matches, 1, 100_000}, "matches", "play `N` matches for each pairing on each map")
	flags.Var(bounded{&t.seed, 0, math.MaxInt32}, "seed", "of which the first has seed `N`")
	flags.Func("level", "play only the map `NAME_OR_FILE` (default every shipped map of the mode)", func(text string) error {
		t.maps = []string{text}
		return nil
	})
	flags.Func("bots", "play only the pairing `LEVEL[,LEVEL]`: a commander's allies, and its enemies; the teams swap sides", func(text string) error {
		teams, err := bot.ParseSides(text)
		t.teams = &teams
		return err
	})
	defineMode(flags, &t.mode)
	defineLength(flags, &t.length)
	defineSeatFlags(flags, &t.entrant.Commander, &t.entrant.Squad, func(on bool) { t.entrant.Recruit = on })
	flags.Func("script", "the weak player `NAME` commands the seat: "+tournament.ScriptNames(), func(text string) (err error) {
		t.entrant.Script, err = tournament.ScriptNamed(text)
		return err
	})
	flags.Var(bounded{&t.seats, 1, sim.SeatsPerTeam}, "seats", "the commander, script, squad or recruit has `N` seats of its team")
	flags.Func("without", "the first team has no `TOOL`: calls, roles (changes of role) or stripes", func(text string) (err error) {
		t.without, err = sim.ParseTool(text)
		return err
	})
	flags.BoolVar(&t.league, "squads", false, "play a round robin of the bots' squads, or of each --rival")
	flags.Func("rival", "enter the squad `ROLE,...` in a round robin; give it twice or more", func(text string) error {
		squad, err := sim.ParseSquad(text)
		t.rivals, t.league = append(t.rivals, squad), true
		return err
	})
	flags.BoolVar(&t.asJSON, "json", false, "print JSON instead of a table")
	return withoutArguments(func(c *console) error {
		if t.maps == nil {
			t.maps = cmp.Or(t.mode, levels.Conquest).Levels()
		}
		if t.league {
			return c.playLeague(t)
		}
		pairings, err := t.pairings()
		if err != nil {
			return err
		}
		return c.playTournament(t, pairings)
	})
}}

func (t *tournamentFlags) hasEntrant() bool { return t.entrant != tournament.Entrant{} }

func (t *tournamentFlags) pairings() ([]tournament.Pairing, error) {
	pairing := tournament.Pairing{Without: t.without}
	if t.teams != nil {
		pairing.Teams = *t.teams
	}
	againstWaves := t.mode == levels.Holdout || t.mode == levels.Mission
	switch {
	case t.entrant.Commander != "" && t.entrant.Script != nil:
		return nil, usagef("give --commander or --script, not both")
	case t.hasEntrant():
		pairing.Entrant, pairing.Seats = t.entrant, t.seats
		pairing.Entrant.Stderr = os.Stderr
	case t.seats > 1:
		return nil, usagef("--seats needs --commander, --script, --squad or --recruit")
	case t.teams == nil && againstWaves:
		return []tournament.Pairing{{Teams: [2]bot.Difficulty{bot.Easy, bot.Easy}}, {}, {Teams: [2]bot.Difficulty{bot.Hard, bot.Hard}}}, nil
	case t.teams == nil && t.without == 0:
		return []tournament.Pairing{
			{}, {Teams: [2]bot.Difficulty{bot.Hard, bot.Normal}}, {Teams: [2]bot.Difficulty{bot.Normal, bot.Easy}}, tournament.OneIdle(),
		}, nil
	}
	return []tournament.Pairing{pairing}, nil
}

func (c *console) playTournament(t *tournamentFlags, pairings []tournament.Pairing) (err error) {
	series, width := tournament.Series{Length: t.length, Matches: t.matches, Seed: uint64(t.seed), Inspect: t.asJSON}, 0
	for _, pairing := range pairings {
		width = max(width, len(pairing.String()))
	}
	var summaries []tournament.Summary
	for _, name := range t.maps {
		if series.Level, err = loadFor(t.mode, name); err != nil {
			return err
		}
		for _, series.Pairing = range pairings {
			summary, err := series.Play(runtime.GOMAXPROCS(0))
			if err != nil {
				return err
			}
			summaries = append(summaries, summary)
			if r := summary.Commander; r != nil && r.Failed > 0 {
				c.warn(fmt.Errorf("%s, in %d of %d matches: %w", summary.Level, r.Failed, r.Matches, r.Failures[0]))
			}
			if t.asJSON {
				continue
			}
			if len(summaries) == 1 {
				tournament.WriteHeading(c.out, width)
			}
			summary.WriteRow(c.out, width)
		}
	}
	if t.asJSON {
		return printJSON(c.out, summaries)
	}
	if len(pairings) == 1 && len(summaries) > 1 {
		tournament.WriteTotal(c.out, summaries)
	}
	return nil
}

func (c *console) playLeague(t *tournamentFlags) error {
	league := tournament.League{Length: t.length, Squads: t.rivals, Matches: t.matches, Seed: uint64(t.seed)}
	unequal := t.teams != nil && t.teams[0] != t.teams[1]
	switch {
	case t.hasEntrant(), unequal, t.without != 0:
		return usagef("a round robin is between bots of one level, with every tool")
	case len(t.rivals) == 1:
		return usagef("give --rival twice or more")
	case t.rivals == nil:
		league.Squads = bot.Squads()
	}
	if t.teams != nil {
		league.Bots = t.teams[0]
	}
	for _, name := range t.maps {
		level, err := loadFor(t.mode, name)
		if err != nil {
			return err
		}
		league.Levels = append(league.Levels, level)
	}
	standings, err := league.Play(runtime.GOMAXPROCS(0))
	if err != nil {
		return err
	}
	if t.asJSON {
		return printJSON(c.out, standings)
	}
	tournament.WriteStandings(c.out, standings)
	return nil
}
