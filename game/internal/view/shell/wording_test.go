package shell

import (
	"testing"

	"wilco/game/internal/user/words"
)

func TestASentenceHasOneEndInItsOwnScript(t *testing.T) {
	defer words.Use("")
	for _, c := range []struct{ language, text, want string }{
		{"en", "the room is full", "The room is full."},
		{"en", "Saved.", "Saved."},
		{"en", "Your turn!", "Your turn!"},
		{"ru", "ждём…", "Ждём…"},
		{"zh", "房间已满", "房间已满。"},
		{"zh", "房间已满。", "房间已满。"},
	} {
		words.Use(c.language)
		if got := Sentence(c.text); got != c.want {
			t.Errorf("%q became %q", c.text, got)
		}
	}
}
