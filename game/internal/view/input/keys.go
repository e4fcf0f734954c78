package input

import (
	"strings"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/user/binding"
)

var positions = sync.OnceValue(func() map[binding.Key]ebiten.Key {
	all := map[binding.Key]ebiten.Key{}
	for key := range ebiten.KeyMax + 1 {
		all[binding.Key(key.String())] = key
	}
	return all
})

// Key returns the key that a binding names.
func Key(name binding.Key) ebiten.Key { return positions()[name] }

func bindable(key ebiten.Key) bool {
	_, err := binding.ParseKey(key.String())
	return err == nil
}

// Cap returns what is printed on a key of the player's own keyboard.
func Cap(name binding.Key) string {
	if digit, ok := strings.CutPrefix(string(name), "Digit"); ok {
		return digit
	}
	if printed := strings.TrimSpace(ebiten.KeyName(Key(name))); printed != "" {
		return strings.ToUpper(printed)
	}
	return strings.TrimPrefix(string(name), "Arrow")
}
