// Package words is the catalogue of all that a player reads. Its files, in the folder
// catalogue, are in go-i18n's TOML format. docs/translating.md says how they are written.
package words

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/plain"
)

// The most letters that are shown of an argument or an error, and the most phrases whose wording is remembered.
const longestArgument, phrasesKept = 300, 4096

// The reader's language. The mutex also guards every language's memory, and the additions.
var (
	mutex   sync.Mutex
	current = english
	loaded  = map[string]*language{} // It has the translations that have been used, by tag.
)

var english = sync.OnceValue(func() *language { return load(englishTag) })

// Use chooses the reader's language: the first of the wanted ones that there is, or else English.
// A wanted one may be written as any system does, such as "ru_RU.UTF-8" or "zh-Hans-CN".
func Use(wanted ...string) {
	tag := englishTag
	for _, text := range slices.Backward(wanted) {
		if match, ok := Match(text); ok {
			tag = match
		}
	}
	mutex.Lock()
	defer mutex.Unlock()
	if current = english; tag != englishTag || len(additions[tag]) > 0 {
		if loaded[tag] == nil {
			loaded[tag] = translated(tag)
		}
		chosen := loaded[tag]
		current = func() *language { return chosen }
	}
}

// InUse returns the tag of the reader's language.
func InUse() string {
	mutex.Lock()
	defer mutex.Unlock()
	return current().name
}

// Text returns a message in the reader's language. Its arguments are those of [phrase.New].
func Text(key string, arguments ...any) string { return Of(phrase.New(key, arguments...)) }

// Of returns a phrase in the reader's language. The result is safe to show, wherever the phrase came from.
func Of(p phrase.Phrase) string {
	mutex.Lock()
	defer mutex.Unlock()
	return current().word(p)
}

// English returns a phrase in the language of the terminal and the logs.
func English(p phrase.Phrase) string {
	mutex.Lock()
	defer mutex.Unlock()
	return english().word(p)
}

// List joins the items of a list.
func List(items []string) string { return strings.Join(items, Text("list.separator")) }

// Then puts one sentence after another. A Chinese stop has a space of its own.
func Then(first, second string) string {
	if last, _ := utf8.DecodeLastRuneInString(first); strings.ContainsRune("。！？", last) {
		return first + second
	}
	return first + " " + second
}

// Authored returns at most limit letters of a map's text or of a voice's line. One that is
// shipped is in the catalogue, and is found there by its English. Any other stays as it is.
func Authored(text string, limit int) string {
	if key, shipped := english().authored[text]; shipped {
		return Text(key)
	}
	return plain.Text(text, limit)
}

// Has reports whether the catalogue has a message.
func Has(key string) bool { return english().messages[key] != nil }

// An Error is one that a player may read. Its Error method gives it in English.
type Error phrase.Phrase

// NewError returns the error for a key. Its arguments are those of [phrase.New].
func NewError(key string, arguments ...any) error { return Error(phrase.New(key, arguments...)) }

func (e Error) Error() string { return English(e.Phrase()) }

// Phrase returns the error's message.
func (e Error) Phrase() phrase.Phrase { return phrase.Phrase(e) }

// Wrap returns an error that says what has failed, and then its cause.
func Wrap(what phrase.Phrase, cause error) error { return wrapped{what, cause} }

type wrapped struct {
	what  phrase.Phrase
	cause error
}

func (w wrapped) Error() string { return English(w.what) + ": " + w.cause.Error() }
func (w wrapped) Unwrap() error { return w.cause }

// PhraseOf returns the phrase of an error that has a method Phrase, or wraps one that
// does. Any other is the system's or is meant for an author, and keeps its own text.
func PhraseOf(err error) phrase.Phrase {
	var phrased interface{ Phrase() phrase.Phrase }
	if errors.As(err, &phrased) {
		return phrased.Phrase()
	}
	return phrase.New("error.unworded", "text", err.Error())
}

// OfError returns an error in the reader's language, as far as it has phrases.
func OfError(err error) string {
	if w, ok := errors.AsType[wrapped](err); ok {
		return Text("error.with-cause", "error", Of(w.what), "cause", OfError(w.cause))
	}
	return Of(PhraseOf(err))
}
