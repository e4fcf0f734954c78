package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/user/binding"
)

func TestBindingsSpellKeysAsEbitengineDoes(t *testing.T) {
	for spelling, name := range binding.Spellings() {
		var want ebiten.Key
		if err := want.UnmarshalText([]byte(spelling)); err != nil || Key(name) != want {
			t.Errorf("%q is %v here and %v there: %v", spelling, Key(name), want, err)
		}
	}
	for action, name := range binding.DefaultKeys() {
		if Key(name).String() != string(name) {
			t.Errorf("%v is bound to %q, which is no key", binding.Action(action), name)
		}
	}
}
