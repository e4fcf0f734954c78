//go:build !js

package game

import (
	"flag"
	"strings"

	"wilco/game/internal/online/driver"
)

var joinCommand = command{"join", "[HOST[:PORT] | LINK | CODE]", "join that lobby, or the one found on the LAN", func(flags *flag.FlagSet) func(*console, []string) error {
	peer := definePeerFlags(flags)
	defineAddress(flags, "listen", "send and receive at `ADDR`, on UDP (default any free port)", &peer.Listen)
	server := defineServer(flags, "look for a bare code on the server at `URL`")
	flags.BoolVar(&peer.Watch, "watch", false, "be a spectator, and wait for no seat")
	return func(c *console, args []string) error {
		address := strings.Join(args, " ") // A shell splits a sentence that is pasted without quotes.
		peer.Server = server()
		if _, err := driver.ParseInvitation(address, peer.Server); err != nil {
			return usageError{err}
		}
		if err := peer.prepare(); err != nil {
			return err
		}
		p, err := driver.Join(address, peer.Options)
		if err != nil {
			return err
		}
		return peer.runParty(c, p, address)
	}
}}
