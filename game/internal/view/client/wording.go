package client

import (
	"strings"

	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/view/input"
)

// The most letters that are shown of a level's name from elsewhere, and of an error.
const longestTitle, longestSentence = 64, 300

func keyName(keys *binding.Keys, action binding.Action) string {
	return "[" + input.Cap(keys[action]) + "]"
}

// forDevice words an instruction for the mouse or the finger.
func forDevice(a *App, text string) string {
	press := func(action binding.Action) string { return "press " + keyName(&a.Settings.Keys, action) }
	words := []string{
		"{select}", "click", "{order}", "right-click",
		"{special}", press(binding.Special), "{retreat}", press(binding.Retreat), "{all}", press(binding.WholeSquad) + " for your squad",
	}
	if a.UI.In.Touch {
		words = []string{"{select}", "tap", "{order}", "tap", "{special}", "tap the first order button", "{retreat}", "tap Retreat", "{all}", "tap All"}
	}
	sentences := strings.SplitAfter(strings.NewReplacer(words...).Replace(text), ". ")
	for i, s := range sentences {
		sentences[i] = plain.Capital(s)
	}
	return strings.Join(sentences, "")
}

// sentence makes an error's text fit to be shown.
func sentence(text string) string {
	return strings.TrimSuffix(plain.Capital(plain.Text(text, longestSentence)), ".") + "."
}
