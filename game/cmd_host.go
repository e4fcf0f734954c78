//go:build !js

package game

import (
	"errors"
	"flag"
	"strings"

	"wilco/assets/web"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/rules/sim"
)

var hostCommand = command{"host", "", "open a lobby for friends on the LAN", func(flags *flag.FlagSet) func(*console, []string) error {
	choice, peer := defineMatchFlags(flags), definePeerFlags(flags)
	peer.defineListen(flags, "listen on `ADDR`, TCP and UDP (default :30030)")
	var settings lobby.Settings
	flags.Var(bounded{&settings.Players, 1, sim.Seats}, "players", "start as soon as `N` peers are in, the host included")
	live := flags.Bool("live", false, "show spectators the match at once, not 20 seconds late")
	classic := flags.Bool("classic", false, "allow one unit to be selected at a time")
	flags.Func("stun", "let browsers use the STUN server at `HOST:PORT`; a LAN needs none", func(text string) error {
		settings.STUN = []string{"stun:" + strings.TrimPrefix(text, "stun:")}
		return nil
	})
	return func(c *console, args []string) (err error) {
		if err := noArguments(args); err != nil {
			return err
		}
		if settings.Level, settings.Spec, err = choice.load(); err != nil {
			return err
		}
		if err := peer.prepare(); err != nil {
			return err
		}
		settings.Spec.Live, settings.Spec.Classic, peer.Resume = *live, *classic, true
		p, err := party.Host(settings, peer.Options)
		if err != nil {
			return err
		}
		if !web.HasClient() {
			c.warn(errors.New("this build has no browser client, so phones cannot join; make build includes it"))
		}
		return peer.attend(c, p, "")
	}
}}
