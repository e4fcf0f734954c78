//go:build !js

package game

import (
	"flag"

	"wilco/game/internal/play/match"
	"wilco/game/internal/user/crash"
)

var playCommand = command{"play", "", "start a match against bots at once", func(flags *flag.FlagSet) func(*console, []string) error {
	choice, peer := defineMatchFlags(flags), definePeerFlags(flags)
	choice.defineResume()
	return withoutArguments(func(c *console) error {
		level, spec, err := choice.load()
		if err != nil {
			return err
		}
		choice.warnOfSquad(c, level)
		if err := peer.prepare(); err != nil {
			return err
		}
		config := match.Solo(level, spec, peer.Options.Options)
		config.Self.Seat = choice.seat
		if !peer.headless {
			return peer.inWindow(c, opening{solo: &config, levelSource: choice.level})
		}
		defer crash.Watch()()
		m, err := match.Start(config, nil)
		if err != nil {
			return err
		}
		interrupted, stop := interruption()
		defer stop()
		select {
		case <-m.Done():
		case <-interrupted:
			m.Leave()
		}
		return peer.conclude(c, m.Wait())
	})
}}
