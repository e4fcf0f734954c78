//go:build !js

package game

import (
	"flag"
	"strings"

	"wilco/game/internal/online/driver"
)

var joinCommand = command{"join", "[HOST[:PORT]]", "join that lobby, or the one found on the LAN", func(flags *flag.FlagSet) func(*console, []string) error {
	peer := definePeerFlags(flags)
	peer.defineListen(flags, "send and receive at `ADDR`, on UDP (default any free port)")
	flags.BoolVar(&peer.Watch, "watch", false, "be a spectator, and wait for no seat")
	return func(c *console, args []string) error {
		address := strings.Join(args[:min(len(args), 1)], "")
		if _, err := driver.ParseInvitation(address); err != nil {
			return usageError{err}
		}
		if err := noArguments(args[min(len(args), 1):]); err != nil {
			return err
		}
		if err := peer.prepare(); err != nil {
			return err
		}
		p, err := driver.Join(address, peer.Options)
		if err != nil {
			return err
		}
		return peer.attend(c, p, address)
	}
}}
