package client

import (
	"strings"

	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/input"
)

// The most letters that are shown of a level's name from elsewhere, and of an error.
const longestTitle, longestSentence = 64, 300

func keyName(keys *binding.Keys, action binding.Action) string {
	return "[" + input.Cap(keys[action]) + "]"
}

// forDevice returns the form of an instruction that is for the mouse, or the one for a finger.
func forDevice(a *App, key string, arguments ...any) string {
	if a.UI.In.Touch {
		return words.Text(key+".touch", arguments...)
	}
	return words.Text(key+".mouse", arguments...)
}

// sentence makes an error's text fit to be shown.
func sentence(text string) string {
	return strings.TrimSuffix(plain.Capital(plain.Text(text, longestSentence)), ".") + "."
}
