//go:build !js

package game

import (
	"errors"
	"flag"
	"path/filepath"
	"strconv"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/commander"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/home"
	"wilco/game/internal/user/words"
	"wilco/netcode/netsim"
)

// maxAPM is an order on every other frame, so that six bots on one peer stay within a stream's rate.
const maxAPM = 900

// windowFlags are those of every command that can open a window.
type windowFlags struct {
	mute     bool
	language string
}

func (w *windowFlags) define(flags *flag.FlagSet) {
	flags.BoolVar(&w.mute, "mute", false, "no sound")
	flags.Func("language", "show the window in the language `CODE`: en, ru or zh (default the system's)", func(text string) error {
		w.language = text
		_, known := words.Match(text)
		added, _ := filepath.Glob(home.Path(words.Folder, "*."+text+".toml")) // A malformed pattern finds none.
		if !known && len(added) == 0 {
			return errors.New("it must be en, ru or zh, or the code of a translation of your own")
		}
		return nil
	})
}

// peerFlags are one peer's own choices.
type peerFlags struct {
	driver.Options
	windowFlags
	headless bool
	report   string
	ends     endLog
}

// defineLoadFlags declares those that simulate has too.
func defineLoadFlags(flags *flag.FlagSet) *peerFlags {
	p := &peerFlags{}
	flags.Var(bounded{&p.APM, 0, maxAPM}, "apm", "each bot of this peer gives `N` orders a minute")
	flags.StringVar(&p.Record, "record", "", "write the replay to `FILE`; a room's later matches get -2, -3 and so on in its name")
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
	p.define(flags)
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
