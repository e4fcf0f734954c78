// Package sysfont sets text in the system's or the browser's own fonts, so that
// any script can be shown at no cost to the download. Sizes are in pixels.
package sysfont

import (
	"image"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Chinese is the tag of the one language that needs fonts to be named.
const Chinese = "zh"

// chineseFamilies have the forms of mainland China. Without them a system may choose Japanese forms for the same letters.
var chineseFamilies = []string{"PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "WenQuanYi Micro Hei"}

// preferred are the families to try before the system's usual one.
var preferred []string

// SetLanguage chooses the fonts that suit a reader's language.
func SetLanguage(tag string) {
	if preferred = nil; tag == Chinese {
		preferred = chineseFamilies
	}
}

// bounds returns the room for a line that starts at the origin, on its baseline. A tower of accents is cut off.
func bounds(width, size float64) image.Rectangle {
	const overhang, ascent, descent = 0.2, 1.25, 0.6
	up := func(v float64) int { return int(math.Ceil(v)) }
	return image.Rect(-up(overhang*size), -up(ascent*size), up(width+overhang*size), up(descent*size))
}

// IsEmoji reports whether text begins with what is best shown in colours of its own.
func IsEmoji(text string) bool {
	const firstEmoji, pastEmoji, asEmoji = 0x1f000, 0x1fb00, "\ufe0f" // Some in that range are newer than Go's tables.
	first, size := utf8.DecodeRuneInString(text)
	inEmojiBlocks := first >= firstEmoji && first < pastEmoji
	return unicode.Is(unicode.So, first) || inEmojiBlocks || strings.HasPrefix(text[size:], asEmoji)
}
