package words

import (
	"embed"
	"io/fs"
	"regexp"
	"strconv"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	tags "golang.org/x/text/language"

	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/plain"
)

//go:embed catalogue/*.en.toml
var files embed.FS

// A language remembers the phrases that it has worded, since a screen asks for the same ones on every frame.
type language struct {
	localizer *i18n.Localizer
	messages  map[string]*i18n.Message
	authored  map[string]string // It has the keys of maps' and voices' lines, by their text.
	worded    map[phrase.Phrase]string
}

// load reads the English catalogue, and passes each of its texts through a function.
func load(change func(string) string) *language {
	bundle := i18n.NewBundle(tags.English)
	l := &language{i18n.NewLocalizer(bundle), map[string]*i18n.Message{}, map[string]string{}, map[phrase.Phrase]string{}}
	names, _ := fs.Glob(files, "catalogue/*") // The pattern is well formed.
	for _, name := range names {
		content, _ := files.ReadFile(name) // It is part of the program.
		messages, err := i18n.ParseMessageBytes(content, toml.Unmarshal)
		if err != nil {
			panic(name + ": " + err.Error())
		}
		for _, m := range messages {
			m.One, m.Other, l.messages[m.ID] = change(m.One), change(m.Other), m
			if strings.HasSuffix(name, "/shipped.en.toml") {
				l.authored[m.Other] = m.ID
			}
		}
		bundle.MustAddMessages(tags.English, messages...)
	}
	return l
}

// word returns the bare key of a message that is missing.
func (l *language) word(p phrase.Phrase) string {
	if text, known := l.worded[p]; known {
		return text
	}
	arguments := map[string]string{}
	for name, values := range p.Arguments() {
		arguments[name] = plain.Text(values[0], longestArgument)
	}
	config := i18n.LocalizeConfig{MessageID: p.Key(), TemplateData: arguments}
	if count, err := strconv.Atoi(arguments[phrase.Count]); err == nil {
		config.PluralCount = count
	}
	text, _ := l.localizer.Localize(&config) // A missing plural form falls back on the form "other".
	if text == "" {
		text = plain.Text(p.Key(), longestArgument)
	}
	if len(l.worded) == phrasesKept {
		clear(l.worded)
	}
	l.worded[p] = text
	return text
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
