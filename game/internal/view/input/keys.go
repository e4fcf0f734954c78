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

// KeyLabel returns what is printed on a key of the player's own keyboard.
func KeyLabel(name binding.Key) string {
	if digit, ok := strings.CutPrefix(string(name), "Digit"); ok {
		return digit
	}
	if printed := caps.printed(Key(name)); printed != "" {
		return strings.ToUpper(printed)
	}
	return strings.TrimPrefix(string(name), "Arrow")
}

// caps remembers what is printed on keys, since a browser takes a task of its own to say.
var caps capMemory

type capMemory struct {
	known   map[ebiten.Key]string // It is nil until there is a window to ask.
	focused bool
}

// follow forgets everything when the window comes back, perhaps with another layout.
func (m *capMemory) follow(focused bool) {
	cameBack := focused && !m.focused
	if m.known == nil || cameBack {
		m.known = map[ebiten.Key]string{}
	}
	m.focused = focused
}

func (m *capMemory) printed(key ebiten.Key) string {
	printed, ok := m.known[key]
	if !ok && m.known != nil {
		printed = strings.TrimSpace(ebiten.KeyName(key))
		m.known[key] = printed
	}
	return printed
}

// TakePrinted is Take for the key that has a letter printed on it. On a
// keyboard with no Latin letters, that is the key in its usual place.
func (s *State) TakePrinted(letter string, usual ebiten.Key) bool {
	for _, key := range s.pressed {
		printed := caps.printed(key)
		latin := len(printed) == 1
		standsIn := !latin && key == usual
		if strings.EqualFold(printed, letter) || standsIn {
			return s.Take(key)
		}
	}
	return false
}
