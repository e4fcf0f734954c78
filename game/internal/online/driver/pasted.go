package driver

import (
	"slices"
	"strings"
	"unicode"

	"wilco/game/internal/online/lobby"
)

// findAddress returns the part of a pasted text that is most like a link or an address, without what is round it.
func findAddress(text string) string {
	text = lobby.WithoutInvisibles(text)
	words := strings.FieldsFunc(text, endsAddress)
	for _, isLikely := range []func(string) bool{hasLinkPath, hasScheme, hasNumericAddress} {
		if i := slices.IndexFunc(words, isLikely); i >= 0 {
			return trimAddress(words[i])
		}
	}
	if len(words) == 1 {
		return trimAddress(words[0])
	}
	return strings.TrimSpace(text)
}

// endsAddress reports whether a character cannot be part of one. Chinese and Japanese put no space before the next word.
func endsAddress(r rune) bool {
	foreignMark := r > unicode.MaxASCII && (unicode.IsPunct(r) || unicode.IsSymbol(r))
	return unicode.IsSpace(r) || foreignMark || strings.ContainsRune("<>\"`|", r)
}

func hasLinkPath(word string) bool { return strings.Contains(strings.ToLower(word), lobby.LinkPath) }
func hasScheme(word string) bool   { return strings.Contains(word, "://") }

func hasNumericAddress(word string) bool {
	const dotsInIPv4 = 3
	return strings.Count(word, ".") >= dotsInIPv4 && strings.ContainsAny(word, "0123456789")
}

// trimAddress takes off what a sentence has put round an address, and leaves the brackets of an IPv6 one.
func trimAddress(word string) string {
	// A label or an opening bracket may touch the link, as in Markdown.
	if end := strings.LastIndex(word, "://"); end >= 0 {
		start := len(strings.TrimRightFunc(word[:end], func(r rune) bool { return r <= unicode.MaxASCII && unicode.IsLetter(r) }))
		word = word[start:]
	}
	if isIPv6 := strings.Count(word, ":") > 1 && !hasScheme(word); !isIPv6 {
		word = strings.TrimLeft(word, "[")
	}
	word = strings.TrimLeft(word, "({'*_~")
	if _, fragment, _ := strings.Cut(word, "#"); fragment == "" {
		word = strings.TrimRightFunc(word, func(r rune) bool { return r > unicode.MaxASCII })
	}
	for {
		trimmed := strings.TrimRight(word, ".,;!?)}'*_~")
		if strings.Count(trimmed, "]") > strings.Count(trimmed, "[") {
			trimmed = strings.TrimSuffix(trimmed, "]")
		}
		if !strings.HasSuffix(trimmed, "::") {
			trimmed = strings.TrimSuffix(trimmed, ":")
		}
		if trimmed == word {
			return word
		}
		word = trimmed
	}
}
