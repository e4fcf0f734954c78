package words

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strconv"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/feature/plural"
	tags "golang.org/x/text/language"

	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/plain"
)

//go:embed catalogue/*.toml
var files embed.FS

// A language remembers the phrases that it has worded, since a screen asks for the same ones on every frame.
type language struct {
	name     string // It is the tag, as Use takes it.
	tag      tags.Tag
	messages map[string]*i18n.Message
	authored map[string]string // It has the keys of maps' and voices' lines, by their text.
	worded   map[phrase.Phrase]string
}

// load reads the built-in catalogue of a language.
func load(name string) *language {
	l := &language{name, tags.Make(name), map[string]*i18n.Message{}, map[string]string{}, map[phrase.Phrase]string{}}
	paths, _ := fs.Glob(files, "catalogue/*."+name+".toml") // The pattern is well formed.
	for _, path := range paths {
		content, _ := files.ReadFile(path) // It is part of the program.
		messages, err := parse(content)
		if err != nil {
			panic(path + ": " + err.Error())
		}
		for _, m := range messages {
			if l.messages[m.ID] = m; strings.HasSuffix(path, "/shipped.en.toml") {
				l.authored[m.Other] = m.ID
			}
		}
	}
	return l
}

func parse(content []byte) ([]*i18n.Message, error) {
	messages, err := i18n.ParseMessageBytes(content, toml.Unmarshal)
	if mistake, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := mistake.Position()
		return nil, fmt.Errorf("line %d: %w", line, err)
	}
	return messages, err
}

// translated returns a language with the user's additions to it.
func translated(name string) *language {
	l := load(name)
	for _, m := range additions[name] {
		l.messages[m.ID] = m
	}
	if name == Pseudo {
		for key, m := range english().messages {
			l.messages[key] = &i18n.Message{One: stretch(m.One), Other: stretch(m.Other)}
		}
	}
	return l
}

// word returns a message that the language lacks in English, and the bare key of one that English lacks too.
func (l *language) word(p phrase.Phrase) string {
	if text, known := l.worded[p]; known {
		return text
	}
	if l.messages[p.Key()] == nil && l != english() {
		return english().word(p)
	}
	text := plain.Text(p.Key(), longestArgument)
	if m, arguments := l.messages[p.Key()], p.Arguments(); m != nil {
		text = argumentPlace.ReplaceAllStringFunc(l.formOf(m, arguments.Get(phrase.Count)), func(place string) string {
			return plain.Text(arguments.Get(argumentName(place)), longestArgument)
		})
	}
	if len(l.worded) == phrasesKept {
		clear(l.worded)
	}
	l.worded[p] = text
	return text
}

// argumentPlace matches where an argument goes. The library's own Localizer would
// fill it in too, but adds 50 kB to the page's download.
var argumentPlace = regexp.MustCompile(`\{\{ *\.\w+ *\}\}`)

func argumentName(place string) string { return strings.Trim(place, "{. }") }

// formOf returns the plural form for a count. Without that form, or a count, it is the form "other".
func (l *language) formOf(m *i18n.Message, count string) string {
	n, err := strconv.Atoi(strings.TrimPrefix(count, "-"))
	if err != nil {
		return m.Other
	}
	forms := [...]string{plural.Zero: m.Zero, plural.One: m.One, plural.Two: m.Two, plural.Few: m.Few, plural.Many: m.Many}
	return cmp.Or(forms[plural.Cardinal.MatchPlural(l.tag, n, 0, 0, 0, 0)], m.Other)
}

// Pseudo is the tag of a language for testing layouts. It is English with accents, and a third longer.
const Pseudo = "en-XA"

var (
	accented         = []rune("åбçđéфğĥïĵķłмñöþφŕšţüνŵχýžÅБÇĐÉФĞĤÏĴĶŁМÑÖÞΦŔŠŢÜΝŴΧÝŽ")
	argumentOrLetter = regexp.MustCompile(`\{\{.*?\}\}|.`)
)

// stretch turns English into the pseudo-language. It doubles one letter for every three characters.
func stretch(text string) string {
	owed := 0
	return argumentOrLetter.ReplaceAllStringFunc(text, func(part string) string {
		owed++
		i := strings.Index("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", part)
		if i < 0 {
			return part
		}
		copies := 1 + owed/3
		owed %= 3
		return strings.Repeat(string(accented[i]), copies)
	})
}
