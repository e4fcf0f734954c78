package words

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	tags "golang.org/x/text/language"

	"wilco/game/internal/user/phrase"
	"wilco/internal/edited"
)

const englishTag = "en"

// Folder is where the user's own translations are, in the user's folder.
const Folder = "languages"

// nativeNames are those of the built-in languages, by tag. They are here so that naming one does not load it.
var nativeNames = map[string]string{englishTag: "English", "ru": "Русский", "zh": "中文"}

// additions are the messages of the user's own files, by tag.
var additions = map[string][]*i18n.Message{}

// Languages returns the tags of the built-in languages, and then those that the user has added.
func Languages() []string {
	mutex.Lock()
	defer mutex.Unlock()
	all := slices.Sorted(maps.Keys(nativeNames))
	for _, tag := range slices.Sorted(maps.Keys(additions)) {
		if !slices.Contains(all, tag) {
			all = append(all, tag)
		}
	}
	return all
}

// NativeName returns what a language calls itself. For one that the user has added, that is its tag.
func NativeName(tag string) string {
	if tag == Pseudo {
		return stretch(nativeNames[englishTag])
	}
	return cmp.Or(nativeNames[tag], tag)
}

// Match returns the tag of the language that is asked for, if there is that language.
func Match(wanted string) (tag string, ok bool) {
	if strings.EqualFold(wanted, Pseudo) {
		return Pseudo, true
	}
	tag = strings.ToLower(strings.TrimSpace(wanted))
	if end := strings.IndexAny(tag, "-_.@"); end >= 0 {
		tag = tag[:end]
	}
	return tag, slices.Contains(Languages(), tag)
}

// Add takes a user's file of messages, whose name ends in its language, as "menus.de.toml" does. They replace the built-in
// ones from the next Use on. It keeps every message that is sound, and its error tells of the first that is not.
func Add(name string, content []byte) error {
	tag := strings.ToLower(strings.TrimPrefix(path.Ext(strings.TrimSuffix(name, path.Ext(name))), "."))
	if _, err := tags.ParseBase(tag); err != nil {
		return fmt.Errorf("%s: the name must end in a language's code, as mine.de.toml does", name)
	}
	text, err := edited.Text(content)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	messages, err := parse(text)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	slices.SortFunc(messages, func(a, b *i18n.Message) int { return strings.Compare(a.ID, b.ID) })
	mutex.Lock()
	defer mutex.Unlock()
	delete(loaded, tag)
	for _, m := range messages {
		if mistake := check(m); mistake == nil {
			additions[tag] = append(additions[tag], m)
		} else if err == nil {
			err = fmt.Errorf("%s: %w", name, mistake)
		}
	}
	return err
}

// check says what is wrong with the translation of a message.
func check(m *i18n.Message) error {
	original := english().messages[m.ID]
	switch {
	case original == nil:
		return fmt.Errorf("the key %.60q means nothing; copy it from the English catalogue", m.ID)
	case m.Other == "":
		return fmt.Errorf(`%s has no text; with plural forms it needs the form "other" too`, m.ID)
	}
	wanted := argumentsOf(original.Other)
	for _, form := range [...]string{m.Zero, m.One, m.Two, m.Few, m.Many, m.Other} {
		// A form for one number need not show it.
		got := argumentsOf(form)
		mayLackCount := form != m.Other && slices.Equal(got, slices.DeleteFunc(slices.Clone(wanted), func(name string) bool { return name == phrase.Count }))
		if form != "" && !slices.Equal(got, wanted) && !mayLackCount {
			return fmt.Errorf("%s has the arguments %q, and must have %q, each as {{.name}}", m.ID, got, wanted)
		}
	}
	return nil
}

func argumentsOf(text string) (names []string) {
	for _, place := range argumentPlace.FindAllString(text, -1) {
		names = append(names, argumentName(place))
	}
	slices.Sort(names)
	return slices.Compact(names)
}
