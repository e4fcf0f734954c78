//go:build !js

package game

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"net"
	"strconv"
	"strings"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/commander"
	"wilco/game/internal/play/match"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/serverurl"
	"wilco/game/internal/user/settings"
	"wilco/levels"
	"wilco/netcode"
	"wilco/netcode/netsim"
	"wilco/netcode/tick"
)

// maxAPM is an order on every other frame, so that six bots on one peer stay within a stream's rate.
const maxAPM = 900

// A bounded is a flag for a whole number in a range.
type bounded struct {
	value       *int
	least, most int
}

func (b bounded) String() string {
	if b.value == nil || *b.value < b.least {
		return ""
	}
	return strconv.Itoa(*b.value)
}

func (b bounded) Set(text string) (err error) {
	if *b.value, err = strconv.Atoi(text); err != nil || *b.value < b.least || *b.value > b.most {
		return fmt.Errorf("it must be a whole number from %d to %d", b.least, b.most)
	}
	return nil
}

// matchFlags choose a match.
type matchFlags struct {
	level                 string
	mode                  levels.Mode
	from                  string
	at                    int
	flags                 *flag.FlagSet
	seat                  tick.Seat // that the replay was recorded from
	length                sim.Length
	seed                  uint64
	frames, delay, window int
	bots                  [2]bot.Difficulty
}

func defineMatchFlags(flags *flag.FlagSet) *matchFlags {
	m := &matchFlags{flags: flags, length: sim.Standard, seed: rand.Uint64(), delay: netcode.CommandDelay, window: netcode.HistoryWindow}
	flags.StringVar(&m.level, "level", "", "play on this `MAP`: "+strings.Join(levels.Shipped(), ", ")+", or a file of your own")
	defineMode(flags, &m.mode)
	defineLength(flags, &m.length)
	flags.Func("seed", "roll the dice from `N` (default random)", func(text string) (err error) {
		if m.seed, err = strconv.ParseUint(text, 10, 64); err != nil {
			return errors.New("it must be a whole number, 0 or more")
		}
		return nil
	})
	flags.Var(bounded{&m.frames, 0, netcode.MaxFrames}, "frames", "end the match at frame `N`")
	flags.Var(bounded{&m.delay, 0, netcode.MaxDelay}, "delay", "put `N` frames between an order and its effect")
	flags.Var(bounded{&m.window, 0, netcode.MaxWindow}, "window", "keep `N` frames of history; 0 is lockstep")
	flags.Func("bots", "the bots' `LEVEL`: easy, normal or hard; two, as in easy,hard, set Amber's and Blue's (default normal)", func(text string) (err error) {
		m.bots, err = bot.ParseSides(text)
		return err
	})
	return m
}

func defineLength(flags *flag.FlagSet, length *sim.Length) {
	flags.Func("length", "a `LENGTH` of short, about five minutes, or standard (default standard)", func(text string) error {
		*length = sim.Length(strings.ToLower(text))
		if *length != sim.Short && *length != sim.Standard {
			return errors.New("it must be short or standard")
		}
		return nil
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
func loadFor(mode levels.Mode, name string) (*levels.Level, error) {
	if name == "" && mode != "" {
		name = mode.Levels()[0]
	}
	level, _, err := loadPlayable(name)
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

func (m *matchFlags) load() (*levels.Level, match.Spec, error) {
	if m.from != "" {
		return m.resume()
	}
	if m.given("at") {
		return nil, match.Spec{}, usagef("--at needs --from")
	}
	spec := match.NewSpec(m.seed, m.length)
	spec.Delay, spec.Window, spec.Frames = m.delay, m.window, tick.Frame(m.frames)
	spec.SetBots(m.bots)
	level, err := loadFor(m.mode, m.level)
	return level, spec, err
}

func (m *matchFlags) resume() (level *levels.Level, spec match.Spec, err error) {
	for _, name := range []string{"level", "mode", "length", "seed", "squad"} {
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
	m.seat, spec.Window, spec.Frames = tick.Seat(max(r.Seat, 0)), m.window, tick.Frame(m.frames)
	if m.given("delay") {
		spec.Delay = m.delay
	}
	if m.given("bots") {
		spec.SetBots(m.bots)
	}
	return r.Map, spec, spec.Validate()
}

// peerFlags are one peer's own choices.
type peerFlags struct {
	driver.Options
	mute, headless bool
	report         string
	ends           endLog
}

// defineLoadFlags declares those that simulate has too.
func defineLoadFlags(flags *flag.FlagSet) *peerFlags {
	p := &peerFlags{}
	flags.Var(bounded{&p.APM, 0, maxAPM}, "apm", "each bot of this peer gives `N` orders a minute")
	flags.StringVar(&p.Record, "record", "", "write the replay to `FILE`")
	flags.Func("net", "degrade what is sent, by `PROFILE`: lan, wifi, gprs, awful, or delay=500ms,jitter=100ms,loss=5%,dup=1%,rate=24kbit",
		func(text string) (err error) {
			p.Net, err = netsim.ParseProfile(text)
			return err
		})
	return p
}

func definePeerFlags(flags *flag.FlagSet) *peerFlags {
	p := defineLoadFlags(flags)
	flags.StringVar(&p.Name, "name", "", "the `TEXT` that the others know you by")
	flags.Func("passcode", "the `TEXT` that the lobby asks for", func(text string) error {
		p.Passcode = text
		return lobby.CheckPasscode(text)
	})
	flags.BoolVar(&p.mute, "mute", false, "no sound")
	flags.BoolVar(&p.headless, "headless", false, "no window and no sound; exit when the match is over")
	flags.BoolVar(&p.Bot, "bot", false, "a bot plays this seat")
	defineSeatFlags(flags, &p.Commander, &p.Squad, func(on bool) { p.Recruit, p.RecruitChosen = on, true })
	flags.StringVar(&p.report, "report", "", "write a JSON report to `FILE` on exit")
	return p
}

// defineSeatFlags declares the choices of how one seat is played.
func defineSeatFlags(flags *flag.FlagSet, command *string, squad *sim.Squad, recruit func(bool)) {
	flags.Func("commander", "the program `CMD` commands this seat; see docs/commanders.md", func(text string) error {
		*command = text
		return commander.Check(text)
	})
	flags.Func("squad", "field one to five of `ROLE,...`: "+sim.RoleNames(), func(text string) (err error) {
		*squad, err = sim.ParseSquad(text)
		return err
	})
	flags.BoolFunc("recruit", "this seat's soldiers dodge warnings, use specials and fall back by themselves", func(text string) error {
		on, err := strconv.ParseBool(text)
		if err != nil {
			return errors.New("it must be true or false")
		}
		recruit(on)
		return nil
	})
}

// defineAddress declares a flag for an address to listen on.
func defineAddress(flags *flag.FlagSet, name, usage string, address *string) {
	flags.Func(name, usage, func(text string) error {
		if _, err := strconv.ParseUint(text, 10, 16); err == nil {
			text = ":" + text
		}
		_, port, _ := net.SplitHostPort(text)
		if _, err := strconv.ParseUint(port, 10, 16); err != nil {
			return errors.New("it must be like :30030 or 192.168.1.20:30030")
		}
		*address = text
		return nil
	})
}

// defineServer declares --server, and returns what gives its value, or else that of the settings.
func defineServer(flags *flag.FlagSet, usage string) func() string {
	var chosen *string
	flags.Func("server", usage+"; none overrides the settings", func(text string) (err error) {
		if chosen = new(""); text != "none" {
			*chosen, err = serverurl.Parse(text)
		}
		return err
	})
	return func() string {
		if chosen != nil {
			return *chosen
		}
		store, _ := settings.Open() // a window reports a damaged file
		return store.Server
	}
}
