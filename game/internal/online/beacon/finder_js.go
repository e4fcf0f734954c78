package beacon

import "errors"

// A Finder cannot be had in a browser.
type Finder struct{}

// Find fails: a page cannot hear broadcasts.
func Find(func(Game)) (*Finder, error) {
	return nil, errors.New("a browser cannot look for games: scan the host's code, or open its address")
}

// Games returns none.
func (*Finder) Games() []Game { return nil }

// Close does nothing.
func (*Finder) Close() {}
