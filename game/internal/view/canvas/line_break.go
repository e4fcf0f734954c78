package canvas

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// No line starts with one of the first of these, or ends with one of the second.
const (
	neverFirst = "，。、；：？！）》」』】”’…—·%,.;:?!)»"
	neverLast  = "（《「『【“‘(«"
)

// isWide reports whether a letter is an ideograph, or a sign that is set among them.
func isWide(r rune) bool {
	const firstSign, lastSign, firstFullWidth, lastFullWidth = '\u3001', '\u301f', '\uff01', '\uff60'
	return r >= firstSign && (r <= lastSign || r >= firstFullWidth && r <= lastFullWidth || unicode.Is(unicode.Han, r))
}

// lastBreak returns the last place, up to a limit in bytes, at which a line may end; or 0. That is
// before a space, or on either side of an ideograph, as far as the signs there allow.
func lastBreak(text string, limit int) int {
	for at := limit; at > 0; {
		before, size := utf8.DecodeLastRuneInString(text[:at])
		next, _ := utf8.DecodeRuneInString(text[at:])
		first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text[at:], " "))
		isGap := next == ' ' || before != ' ' && (isWide(before) || isWide(next)) && !unicode.IsMark(next)
		if isGap && !strings.ContainsRune(neverFirst, first) && !strings.ContainsRune(neverLast, before) && !endsInRussianPreposition(text[:at]) {
			return at
		}
		at -= size
	}
	return 0
}

// endsInRussianPreposition reports whether text ends in a word of one Cyrillic letter, which stays with the word after it.
func endsInRussianPreposition(text string) bool {
	last, size := utf8.DecodeLastRuneInString(text)
	rest := text[:len(text)-size]
	return strings.ContainsRune("вксуоиаВКСУОИА", last) && (rest == "" || strings.HasSuffix(rest, " "))
}
