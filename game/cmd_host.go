//go:build !js

package game

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"

	"wilco/assets/web"
	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
)

const maxMatches = 10_000

var hostCommand = command{"host", "", "open a lobby for friends, on the LAN or on a server", func(flags *flag.FlagSet) func(*console, []string) error {
	choice, peer := defineMatchFlags(flags), definePeerFlags(flags)
	choice.defineResume()
	defineAddress(flags, "listen", "listen on `ADDR`, TCP and UDP (default :30030)", &peer.Listen)
	server := defineServer(flags, "open the room on the server at `URL`, and print its link")
	settings := lobby.Settings{Matches: 1, Rotation: lobby.RotateLosers}
	flags.Var(bounded{&settings.Players, 1, lobby.MaxPresent}, "players", "start as soon as `N` peers are in, the host included")
	flags.BoolVar(&peer.Watch, "watch", false, "take no seat")
	flags.Var(bounded{&settings.Matches, 1, maxMatches}, "matches", "a headless host plays `N` matches or rounds in a row, and headless guests stay for them all")
	flags.Func("tables", "play up to `N` matches at once, or auto for as many as seat everyone (default 1)", func(text string) error {
		if strings.EqualFold(text, "auto") {
			settings.Tables = lobby.MaxTables
		} else if (bounded{&settings.Tables, 1, lobby.MaxTables}).Set(text) != nil {
			return fmt.Errorf("it must be auto, or a number from 1 to %d", lobby.MaxTables)
		}
		return nil
	})
	rounds := 0
	flags.Var(bounded{&rounds, 0, maxMatches}, "rounds", "end the evening with a final after `N` rounds; it takes the place of --matches")
	flags.StringVar(&settings.Poster.Event, "event", "", "show the event's `NAME` on the invitation")
	flags.StringVar(&settings.Poster.WiFiName, "wifi", "", "show the Wi-Fi's `NAME` on the invitation, with a code that joins it")
	flags.StringVar(&settings.Poster.WiFiPassword, "wifi-password", "", "and its `PASSWORD`")
	flags.Func("rotate", "`WHO` gives up a seat to the queue after a match: none, losers or all (default losers)", func(text string) error {
		if settings.Rotation = lobby.Rotation(strings.ToLower(text)); !slices.Contains(lobby.Rotations, settings.Rotation) {
			return errors.New("it must be none, losers or all")
		}
		return nil
	})
	flags.StringVar(&peer.Standings, "standings", "", "keep the standings in `FILE`, and start from those that it has")
	live := flags.Bool("live", false, "show spectators the match at once, not 20 seconds late")
	classic := flags.Bool("classic", false, "allow one unit to be selected at a time")
	flags.Func("stun", "let browsers use the STUN server at `HOST:PORT`; a LAN needs none", func(text string) error {
		settings.STUN = []string{"stun:" + strings.TrimPrefix(text, "stun:")}
		return nil
	})
	return withoutArguments(func(c *console) error {
		if err := settings.Poster.Validate(); err != nil {
			return usageError{err}
		}
		if settings.Poster.WiFiPassword != "" && settings.Poster.WiFiName == "" {
			return usagef("--wifi-password needs --wifi")
		}
		if settings.KeepMap = choice.given("level") || choice.given("from"); rounds > 0 {
			settings.Final = rounds + 1
		}
		level, spec, err := choice.load()
		if err != nil {
			return err
		}
		choice.warnOfSquad(c, level)
		if err := peer.prepare(); err != nil {
			return err
		}
		spec.Live, spec.Classic = *live, *classic
		settings.Spec, peer.Resume, peer.Server = spec, true, server()
		p, err := driver.Host(level, settings, peer.Options)
		if err != nil {
			return err
		}
		if !web.HasClient() && peer.Server == "" {
			c.warn(errors.New("this build has no browser client, so phones cannot join; make build includes it"))
		}
		return peer.runParty(c, p, "")
	})
}}
