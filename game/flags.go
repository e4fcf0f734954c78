//go:build !js

package game

import (
	"errors"
	"flag"
	"fmt"
	"net"
	"strconv"

	"wilco/game/internal/user/serverurl"
	"wilco/game/internal/user/settings"
)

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
		store, _ := settings.Open() // A window reports a damaged file.
		return store.Server
	}
}
