// Package plain makes what players and other machines say safe to show: on
// screen, in a terminal and in a file's name.
package plain

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// The longest name and line of chat, in letters.
const (
	MaxName = 20
	MaxChat = 120
)

// Text returns one line of at most limit letters, with no control characters,
// changes of direction, runs of spaces or towers of accents.
func Text(text string, limit int) string {
	var b strings.Builder
	letters, marks, gap := 0, 0, false
	for _, r := range text {
		marks++
		if !unicode.IsMark(r) {
			marks = 0
		}
		switch {
		case unicode.IsSpace(r):
			gap = letters > 0
			continue
		case !unicode.IsGraphic(r) || r == unicode.ReplacementChar || marks > 2:
			continue
		case gap && letters+1 < limit:
			b.WriteByte(' ')
			letters++
		case gap || letters >= limit:
			return b.String()
		}
		b.WriteRune(r)
		letters, gap = letters+1, false
	}
	return b.String()
}

// Name returns a player's name as it may be shown. It is never empty.
func Name(name string) string {
	name = Text(name, MaxName)
	if name != "" {
		return name
	}
	return "Commander"
}

// Capital returns text with its first letter in upper case.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// FileName returns text as part of a file's name: letters, digits and hyphens.
func FileName(text string) string {
	words := strings.FieldsFunc(strings.ToLower(Text(text, 2*MaxName)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(words, "-")
}
