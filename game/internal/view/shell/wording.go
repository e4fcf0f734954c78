package shell

import (
	"unicode"
	"unicode/utf8"

	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/input"
)

// The most letters that are shown of a level's name from elsewhere, and of an error.
const LongestTitle, longestSentence = 64, 300

// KeyName returns the key of an action, as a sentence shows it.
func (a *App) KeyName(action binding.Action) string {
	return "[" + input.KeyLabel(a.Settings.Keys[action]) + "]"
}

// ForDevice returns the form of an instruction that is for the mouse, or the one for a finger.
func ForDevice(a *App, key string, arguments ...any) string {
	if a.UI.In.Touch {
		return words.Text(key+".touch", arguments...)
	}
	return words.Text(key+".mouse", arguments...)
}

// Explain returns an error as a sentence.
func Explain(err error) string { return Sentence(words.OfError(err)) }

// Sentence gives a text a capital, and the language's full stop unless it has an end already.
func Sentence(text string) string {
	text = plain.Capital(plain.Text(text, longestSentence))
	if last, _ := utf8.DecodeLastRuneInString(text); unicode.Is(unicode.Sentence_Terminal, last) || last == '…' {
		return text
	}
	return text + words.Text("sentence.full-stop")
}

// A ChosenFile is one that the player has picked or dropped, or why it cannot be read.
type ChosenFile struct {
	Data []byte
	Err  error
}
