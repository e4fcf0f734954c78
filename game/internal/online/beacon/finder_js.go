package beacon

import "wilco/game/internal/user/words"

// A Finder cannot be had in a browser.
type Finder struct{}

// Find fails: a page cannot hear broadcasts.
func Find(func(Game)) (*Finder, error) {
	return nil, words.NewError("party.browser-cannot-look")
}

// Games returns none.
func (*Finder) Games() []Game { return nil }

// Close does nothing.
func (*Finder) Close() {}
