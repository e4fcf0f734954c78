//go:build !js

package game

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"runtime"

	"wilco/game/internal/harness/tournament"
	"wilco/game/internal/play/commander"
	"wilco/game/internal/play/maps"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/levels/generator"
)

// tournamentFlags choose which series are played.
type tournamentFlags struct {
	matches, seed, seats int
	generated            int
	maps                 []string
	levels               []*levels.Level
	mode                 levels.Mode
	teams                *[2]bot.Difficulty
	sizes                sim.Teams
	length               sim.Length
	entrant              tournament.Entrant
	without              sim.Tools
	league               bool
	rivals               []sim.Squad
	against, record      string
	exploits             bool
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
	flags.Var(bounded{&t.generated, 1, 10_000}, "random-maps", "play `N` generated maps, of which the first has the number of --seed")
	flags.Func("bots", "play only the pairing `LEVEL[,LEVEL]`: a commander's allies, and its enemies; the teams swap sides", func(text string) error {
		teams, err := bot.ParseSides(text)
		t.teams = &teams
		return err
	})
	defineMode(flags, &t.mode)
	defineLength(flags, &t.length)
	defineSeatFlags(flags, &t.entrant.Commander, &t.entrant.Squad, func(on bool) { t.entrant.Recruit = on })
	flags.Func("script", "the cheap strategy `NAME` commands the seat: "+tournament.ScriptNames(), func(text string) (err error) {
		t.entrant.Script, err = tournament.ScriptNamed(text)
		return err
	})
	flags.BoolVar(&t.entrant.Dodges, "dodge", false, "the script also steps out of warnings")
	flags.Func("against", "the program `CMD` commands the opposing seats, with the same squad and help", func(text string) error {
		t.against = text
		return commander.Check(text)
	})
	flags.Func("record", "write each match's replay into the folder `DIR`", func(text string) error {
		if t.record = text; text == "" {
			return errors.New("it names no folder")
		}
		return nil
	})
	flags.BoolVar(&t.exploits, "exploits", false, "search for the cheap strategy that does best against --bots (default hard), at --length (default both)")
	flags.Var(bounded{&t.seats, 1, sim.SeatsPerTeam}, "seats", "the commander, script, squad or recruit has `N` seats of its team")
	flags.Func("without", "the first team has no `TOOL`: calls, roles (changes of role) or stripes", func(text string) (err error) {
		t.without, err = sim.ParseTool(text)
		return err
	})
	defineTeams(flags, &t.sizes, "open `AxB` seats, as in 1v1 or 2v3, for the first team and the second")
	flags.BoolVar(&t.league, "squads", false, "play a round robin of the bots' squads, or of each --rival")
	flags.Func("rival", "enter the squad `ROLE,...` in a round robin; give it twice or more", func(text string) error {
		squad, err := sim.ParseSquad(text)
		t.rivals, t.league = append(t.rivals, squad), true
		return err
	})
	flags.BoolVar(&t.asJSON, "json", false, "print JSON instead of a table")
	return withoutArguments(func(c *console) error {
		if err := t.loadLevels(); err != nil {
			return err
		}
		ctx, stop := interruptibleContext()
		defer stop()
		switch {
		case t.exploits:
			lengths := []sim.Length{sim.Short, sim.Standard}
			flags.Visit(func(f *flag.Flag) {
				if f.Name == "length" {
					lengths = []sim.Length{t.length}
				}
			})
			return c.searchExploits(ctx, t, lengths)
		case t.league:
			return c.playLeague(ctx, t)
		}
		return c.playTournament(ctx, t)
	})
}}

func (t *tournamentFlags) loadLevels() error {
	if t.generated > 0 {
		if t.maps != nil {
			return usagef("give --level or --random-maps, not both")
		}
		for n := range t.generated {
			t.maps = append(t.maps, generator.Source(uint32(t.seed+n)))
		}
	}
	if t.maps == nil {
		t.maps = cmp.Or(t.mode, levels.Conquest).Levels()
	}
	for _, name := range t.maps {
		level, err := loadFor(maps.Shape{Mode: t.mode, Teams: t.sizes}, name)
		if err != nil {
			return err
		}
		t.levels = append(t.levels, level)
	}
	return nil
}

func (t *tournamentFlags) hasEntrant() bool {
	return t.entrant != tournament.Entrant{} || t.against != ""
}

func (t *tournamentFlags) pairings() ([]tournament.Pairing, error) {
	pairing := tournament.Pairing{Without: t.without}
	if t.teams != nil {
		pairing.Teams = *t.teams
	}
	againstWaves := !sim.Commanded(t.levels[0], sim.Blue)
	switch {
	case t.entrant.Commander != "" && t.entrant.Script != nil:
		return nil, usagef("give --commander or --script, not both")
	case t.sizes != (sim.Teams{}) && t.seats > t.sizes[0]:
		return nil, usagef("--seats %d is more than the first team has in %v", t.seats, t.sizes)
	case t.entrant.Dodges && t.entrant.Script == nil:
		return nil, usagef("--dodge needs --script")
	case t.against != "" && againstWaves:
		return nil, usagef("--against needs a conquest or an assault, since nobody commands the waves of a %v", t.levels[0].Mode())
	case t.hasEntrant():
		pairing.Entrant, pairing.Seats = t.entrant, t.seats
		pairing.Entrant.Stderr = os.Stderr
		if t.against != "" {
			pairing.Against = tournament.Entrant{Commander: t.against, Stderr: os.Stderr, Squad: t.entrant.Squad, Recruit: t.entrant.Recruit}
		}
	case t.seats > 1:
		return nil, usagef("--seats needs --commander, --against, --script, --squad or --recruit")
	case t.teams == nil && againstWaves:
		return []tournament.Pairing{{Teams: [2]bot.Difficulty{bot.Easy, bot.Easy}}, {}, {Teams: [2]bot.Difficulty{bot.Hard, bot.Hard}}}, nil
	case t.teams == nil && t.without == 0:
		return []tournament.Pairing{
			{}, {Teams: [2]bot.Difficulty{bot.Hard, bot.Normal}}, {Teams: [2]bot.Difficulty{bot.Normal, bot.Easy}}, tournament.OneIdle(),
		}, nil
	}
	return []tournament.Pairing{pairing}, nil
}

func (c *console) playTournament(ctx context.Context, t *tournamentFlags) error {
	pairings, err := t.pairings()
	if err != nil {
		return err
	}
	series, width := tournament.Series{Length: t.length, Matches: t.matches, Seed: uint64(t.seed), Inspect: t.asJSON, Record: t.record}, 0
	for i := range pairings {
		pairings[i].Sizes = t.sizes
		width = max(width, len(pairings[i].String()))
	}
	var summaries []tournament.Summary
	failed := false
	for n, level := range t.levels {
		if series.Level = level; t.generated > 0 {
			series.Seed = uint64(t.seed + n*t.matches) // With few matches on each map, the same dice would favour one side.
		}
		if _, given := sim.GivenSquad(series.Level); given && t.entrant.Squad != (sim.Squad{}) {
			c.warn(fmt.Errorf("%s gives its own squad, so --squad is ignored there", series.Level.Name))
		}
		for _, series.Pairing = range pairings {
			summary, err := series.Play(ctx, runtime.GOMAXPROCS(0))
			if err != nil {
				return err
			}
			summaries, failed = append(summaries, summary), c.warnOfFailures(summary) || failed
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
		err = printJSON(c.out, summaries)
	} else if len(pairings) == 1 && len(summaries) > 1 {
		tournament.WriteTotal(c.out, summaries)
	}
	if failed && err == nil {
		err = errors.New("a commander failed, and the matches that a bot finished for it are not counted as its wins")
	}
	return err
}

// warnOfFailures tells of the commanders that failed in a series, and reports whether any did.
func (c *console) warnOfFailures(summary tournament.Summary) (failed bool) {
	for i, r := range []*tournament.Record{summary.Commander, summary.Against} {
		if r != nil && r.Failed > 0 {
			given := []string{"--commander", "--against"}[i]
			c.warn(fmt.Errorf("%s, %s, in %d of %d matches: %w", summary.Level, given, r.Failed, r.Matches, r.Failures[0]))
			failed = true
		}
	}
	return failed
}

// onlyBots reports whether the flags leave all six seats to bots of one level, with every tool.
func (t *tournamentFlags) onlyBots() bool {
	unequal := t.teams != nil && t.teams[0] != t.teams[1]
	return !t.hasEntrant() && !unequal && t.without == 0 && t.seats == 1 && t.sizes == sim.Teams{}
}

func (c *console) playLeague(ctx context.Context, t *tournamentFlags) error {
	league := tournament.League{Levels: t.levels, Length: t.length, Squads: t.rivals, Matches: t.matches, Seed: uint64(t.seed), Record: t.record}
	switch {
	case !t.onlyBots():
		return usagef("a round robin is between full teams of bots of one level, with every tool")
	case len(t.rivals) == 1:
		return usagef("give --rival twice or more")
	case t.rivals == nil:
		league.Squads = bot.Squads()
	}
	if t.teams != nil {
		league.Bots = t.teams[0]
	}
	standings, err := league.Play(ctx, runtime.GOMAXPROCS(0))
	if err != nil {
		return err
	}
	if t.asJSON {
		return printJSON(c.out, standings)
	}
	tournament.WriteStandings(c.out, standings)
	return nil
}

func (c *console) searchExploits(ctx context.Context, t *tournamentFlags, lengths []sim.Length) error {
	if !t.onlyBots() || t.league || t.record != "" {
		return usagef("--exploits chooses its own players, so it goes only with --bots of one level, --mode, --level, --length, --matches, --seed and --json")
	}
	search := tournament.ExploitSearch{Levels: t.levels, Bots: bot.Hard, Matches: t.matches, Seed: uint64(t.seed)}
	if t.teams != nil {
		search.Bots = t.teams[0]
	}
	if t.levels[0].Mode() != levels.Conquest {
		lengths = lengths[len(lengths)-1:] // Only a conquest has two lengths.
	}
	var exploits []tournament.Exploit
	for _, search.Length = range lengths {
		found, err := search.Run(ctx, runtime.GOMAXPROCS(0))
		if err != nil {
			return err
		}
		exploits = append(exploits, found...)
	}
	if t.asJSON {
		return printJSON(c.out, exploits)
	}
	tournament.WriteExploits(c.out, exploits)
	return nil
}
