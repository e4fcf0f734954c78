//go:build !js

package game

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"wilco/game/internal/play/maps"
	"wilco/game/internal/play/match"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode"
	"wilco/netcode/tick"
)

// matchFlags choose a match.
type matchFlags struct {
	level                 string
	mode                  levels.Mode
	from                  string
	at                    int
	flags                 *flag.FlagSet
	seat                  tick.Seat // The replay was recorded from this seat.
	length                sim.Length
	teams                 sim.Teams
	seed                  uint64
	frames, delay, window int
	bots                  [2]bot.Difficulty
}

func defineMatchFlags(flags *flag.FlagSet) *matchFlags {
	m := &matchFlags{flags: flags, length: sim.Standard, teams: sim.FullTeams(), seed: rand.Uint64(), delay: netcode.CommandDelay, window: netcode.HistoryWindow}
	flags.StringVar(&m.level, "level", "", "play on this `MAP`: "+strings.Join(levels.Shipped(), ", ")+", random:NUMBER, random, or a file of your own")
	defineMode(flags, &m.mode)
	defineLength(flags, &m.length)
	defineTeams(flags, &m.teams, "open `AxB` seats, as in 1v1 or 2v3, for Amber and Blue; the rest field nobody (default 3v3)")
	flags.Func("seed", "roll the dice from `N` (default random)", func(text string) (err error) {
		if m.seed, err = strconv.ParseUint(text, 10, 64); err != nil {
			return errors.New("it must be a whole number, 0 or more")
		}
		return nil
	})
	flags.Var(bounded{&m.frames, 0, netcode.MaxFrames}, "frames", "end the match at frame `N`")
	flags.Var(bounded{&m.delay, 0, netcode.MaxDelay}, "delay", "put `N` frames between an order and its effect")
	flags.Var(bounded{&m.window, 0, netcode.MaxWindow}, "window", "keep `N` frames of history; 0 is lockstep")
	flags.Func("bots", "the bots' `LEVEL`: easy, normal, hard or expert; two, as in easy,hard, set Amber's and Blue's (default normal)", func(text string) (err error) {
		m.bots, err = bot.ParseSides(text)
		return err
	})
	return m
}

func defineLength(flags *flag.FlagSet, length *sim.Length) {
	flags.Func("length", "a `LENGTH` of short, five to seven minutes, or standard (default standard)", func(text string) error {
		*length = sim.Length(strings.ToLower(text))
		if *length != sim.Short && *length != sim.Standard {
			return errors.New("it must be short or standard")
		}
		return nil
	})
}

func defineTeams(flags *flag.FlagSet, teams *sim.Teams, usage string) {
	flags.Func("teams", usage, func(text string) (err error) {
		*teams, err = sim.ParseTeams(text)
		return err
	})
}

func defineMode(flags *flag.FlagSet, mode *levels.Mode) {
	flags.Func("mode", "a `MODE` of conquest, assault, holdout or mission (default that of the map, or conquest)", func(text string) error {
		if *mode = levels.Mode(strings.ToLower(text)); mode.Levels() == nil {
			return errors.New("it must be conquest, assault, holdout or mission")
		}
		return nil
	})
}

// loadFor loads a map that must be of a mode, if one is given. With no name it is the mode's first.
func loadFor(shape maps.Shape, name string) (*levels.Level, error) {
	mode := shape.Mode
	if name == "" && mode != "" {
		name = mode.Levels()[0]
	}
	level, _, err := shape.Load(name)
	if err == nil && mode != "" && level.Mode() != mode {
		return nil, usagef("%s is a map for %s; for %s leave out --level, or give one such as %s", name, level.Mode(), mode, mode.Levels()[0])
	}
	return level, err
}

// defineResume declares the flags with which a match goes on from a replay.
func (m *matchFlags) defineResume() {
	m.flags.StringVar(&m.from, "from", "", "go on with the match in the `REPLAY`")
	m.flags.Var(bounded{&m.at, 1, netcode.MaxFrames}, "at", "from its frame `N`, at 30 a second (default its last)")
}

func (m *matchFlags) given(name string) (given bool) {
	m.flags.Visit(func(f *flag.Flag) { given = given || f.Name == name })
	return given
}

// file returns the path that another flag of the command names, if any.
func (m *matchFlags) file(name string) string {
	if f := m.flags.Lookup(name); f != nil {
		return f.Value.String()
	}
	return ""
}

// refuseToOverwrite keeps the file of one flag from being written over that of another.
func (m *matchFlags) refuseToOverwrite(output string, others ...string) error {
	for _, other := range others {
		if a, b := m.file(output), m.file(other); a != "" && isSameFile(a, b, other == "record") {
			return usagef("--%s would overwrite %s, the file of --%s; give it another name", output, b, other)
		}
	}
	return nil
}

// isSameFile compares two paths by name if there is no file yet but one is to be made.
func isSameFile(a, b string, toBeMade bool) bool {
	first, err := os.Stat(a)
	if err != nil {
		return toBeMade && filepath.Clean(a) == filepath.Clean(b)
	}
	second, err := os.Stat(b)
	return err == nil && first.Mode().IsRegular() && os.SameFile(first, second)
}

func (m *matchFlags) load() (*levels.Level, match.Spec, error) {
	if err := cmp.Or(m.refuseToOverwrite("record", "level", "standings"), m.refuseToOverwrite("report", "level", "standings", "from", "record")); err != nil {
		return nil, match.Spec{}, err
	}
	if m.from != "" {
		return m.resume()
	}
	if m.given("at") {
		return nil, match.Spec{}, usagef("--at needs --from")
	}
	spec := match.NewSpec(m.seed, m.length)
	spec.Delay, spec.Window, spec.Frames = m.delay, m.window, tick.Frame(m.frames)
	spec.SetBots(m.bots)
	spec.Setup.SetTeams(m.teams)
	level, err := loadFor(maps.Shape{Mode: m.mode, Teams: m.teams}, m.level)
	return level, spec, err
}

// warnOfSquad says so if the level leaves --squad nothing to choose.
func (m *matchFlags) warnOfSquad(c *console, level *levels.Level) {
	if _, fixed := sim.GivenSquad(level); fixed && m.given("squad") {
		c.warn(fmt.Errorf("%s gives its own squad, so --squad is ignored", level.Name))
	}
}

func (m *matchFlags) resume() (level *levels.Level, spec match.Spec, err error) {
	for _, name := range []string{"level", "mode", "length", "teams", "seed", "squad"} {
		if m.given(name) {
			return nil, spec, usagef("--from takes its %s from the replay; leave out --%[1]s", name)
		}
	}
	r, err := replay.Open(m.from)
	if err != nil {
		return nil, spec, err
	}
	if spec, err = match.Resume(r, tick.Frame(m.at)); err != nil {
		return nil, spec, fmt.Errorf("%s: %w", m.from, err)
	}
	if losesItsEnd := spec.Past.Frames < r.Frames; losesItsEnd {
		if err := m.refuseToOverwrite("record", "from"); err != nil {
			return nil, spec, err
		}
	}
	m.seat, spec.Window, spec.Frames = spec.OpenSeats()[0], m.window, tick.Frame(m.frames)
	if r.Seat >= 0 {
		m.seat = tick.Seat(r.Seat)
	}
	if m.given("delay") {
		spec.Delay = m.delay
	}
	if m.given("bots") {
		spec.SetBots(m.bots)
	}
	return r.Map, spec, spec.Validate()
}
