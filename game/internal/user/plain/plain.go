// Package plain makes what players and other machines say safe to show: on
// screen, in a terminal and in a file's name.
package plain

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"golang.org/x/text/unicode/norm"
)

// The longest name and line of chat, in letters.
const (
	MaxName = 20
	MaxChat = 120
)

const (
	// bytesPerLetter bounds the size of a text, on average over its limit: one letter can be any number of code points.
	bytesPerLetter = 6
	mostAccents    = 3 // One letter may have this many beside those in its code point.

	dropped = -1 // strings.Map leaves out a letter that is mapped to this.

	joiner, nonJoiner = '\u200d', '\u200c' // They shape the letter before them, in Persian and in emoji.
)

// Letters counts letters as people do: an accented one, a flag or an emoji is one, however it is encoded.
func Letters(text string) (count int) {
	for letters := graphemes.FromString(text); letters.Next(); {
		count++
	}
	return count
}

// Cut returns the first so many letters of text.
func Cut(text string, limit int) string {
	end, letters := 0, graphemes.FromString(text)
	for range limit {
		if !letters.Next() || letters.End() > limit*bytesPerLetter {
			break
		}
		end = letters.End()
	}
	return text[:end]
}

// Text returns one line of at most limit letters, in composed form, with no
// control characters, changes of direction, runs of spaces or towers of accents.
func Text(text string, limit int) string {
	// What is dropped goes first, or it could part a letter from its accent, or restart the count of accents.
	last := ' '
	text = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			r = ' '
		}
		if !mayFollow(last, r) {
			return dropped
		}
		last = r
		return r
	}, text)
	accents := 0
	text = strings.Map(func(r rune) rune {
		if accents++; !unicode.IsMark(r) {
			accents = 0
		}
		if accents > mostAccents {
			return dropped
		}
		return r
	}, norm.NFC.String(text))
	return strings.TrimRight(Cut(text, limit), " ")
}

func mayFollow(last, r rune) bool {
	switch r {
	case ' ':
		return last != ' '
	case joiner, nonJoiner:
		return last != ' ' && unicode.IsGraphic(last)
	case unicode.ReplacementChar:
		return false
	}
	return unicode.IsGraphic(r)
}

// Name returns a player's name as it may be shown. It is never empty.
func Name(name string) string {
	name = Text(name, MaxName)
	if name != "" {
		return name
	}
	return defaultName
}

const defaultName = "Commander"

// IsDefaultName reports whether a name is that of someone who gave none, with or without the number that a room adds.
func IsDefaultName(name string) bool {
	return strings.TrimSuffix(strings.TrimRight(name, "0123456789"), " ") == defaultName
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
