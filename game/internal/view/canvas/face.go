package canvas

import (
	"cmp"
	"image"
	"math"
	"sort"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"wilco/game/internal/view/sysfont"
)

// The Go fonts cover Latin, Greek and Cyrillic. The system sets all else.
var typefaces = sync.OnceValue(func() map[bool]*opentype.Font {
	parsed := map[bool]*opentype.Font{}
	for bold, file := range map[bool][]byte{false: gomedium.TTF, true: gobold.TTF} {
		typeface, err := opentype.Parse(file)
		if err != nil {
			panic("the built-in font is damaged: " + err.Error())
		}
		parsed[bold] = typeface
	}
	return parsed
})

const (
	capHeight = 0.72 // It is a share of the size.
	phases    = 3    // A glyph may start at this many places within a pixel.

	longestRun = 1024 // The system sets at most this many bytes as one.
	runsKept   = 2048
	stripWidth = 512 // A run may be wider than the atlas, so it is cut into strips.
	missing    = '□'
)

type faceKey struct {
	pixels float64
	bold   bool
}

// A face is the font in one size. It lasts as long as the atlas does.
type face struct {
	font.Face
	faceKey
	ascii   [utf8.RuneSelf]*glyph
	letters map[rune]*glyph // A letter that the font lacks is nil.
	runs    map[string]*glyph
}

// A glyph is a letter of the built-in font, or a run of letters that the system sets
// as one, since they may join or go from right to left.
type glyph struct {
	letter  rune
	run     string
	advance float64 // The unit is pixels.
	inks    [phases]ink
}

type ink struct {
	strips            []atlasRegion
	painted, coloured bool
}

func (c *Canvas) face(style Style) *face {
	key := faceKey{atLeast(math.Floor(style.Size*c.scale*2+0.5), 2) / 2, style.Bold}
	if c.lastFace != nil && c.lastFace.faceKey == key {
		return c.lastFace
	}
	if c.lastFace = c.faces[key]; c.lastFace == nil {
		sized, _ := opentype.NewFace(typefaces()[key.bold], &opentype.FaceOptions{Size: key.pixels, DPI: 72}) // It never fails.
		c.lastFace = &face{Face: sized, faceKey: key, letters: map[rune]*glyph{}, runs: map[string]*glyph{}}
		c.faces[key] = c.lastFace
	}
	return c.lastFace
}

// next returns what text begins with, and the rest.
func (f *face) next(text string) (*glyph, string) {
	mayBeAccented := len(text) > 1 && text[1] >= utf8.RuneSelf
	if first := text[0]; first < utf8.RuneSelf && !mayBeAccented {
		if f.ascii[first] == nil {
			f.ascii[first] = f.builtIn(text[:1])
		}
		return f.ascii[first], text[1:]
	}
	letters := graphemes.FromString(text)
	letters.Next()
	if g := f.builtIn(letters.Value()); g != nil {
		return g, text[letters.End():]
	}
	// Ideographs never join, so each is kept by itself, and a sentence that changes paints nothing new.
	if r, _ := utf8.DecodeRuneInString(text); isWide(r) {
		return cmp.Or(f.run(letters.Value()), f.letter(missing)), text[letters.End():]
	}
	// Spaces and signs between two of the system's letters are part of the run, and take its direction.
	first, end := letters.End(), letters.End()
	for letters.Next() && letters.End() <= longestRun {
		g := f.builtIn(letters.Value())
		if g == nil && sysfont.IsEmoji(letters.Value()) != sysfont.IsEmoji(text) {
			break // Emoji keep their own colours, and letters take the style's.
		}
		if g == nil {
			end = letters.End()
		} else if unicode.IsLetter(g.letter) || g.letter == missing {
			break
		}
	}
	if g := f.run(text[:end]); g != nil {
		return g, text[end:]
	}
	return f.letter(missing), text[first:]
}

// builtIn returns the glyph for a letter as people count them, or nil if that is for the system to set.
func (f *face) builtIn(letter string) *glyph {
	r, size := utf8.DecodeRuneInString(letter)
	switch {
	case unicode.IsSpace(r):
		return f.letter(' ')
	case unicode.In(r, unicode.Cc, unicode.Cf) || r == utf8.RuneError:
		return f.letter(missing)
	case size < len(letter):
		return nil
	}
	return f.letter(r)
}

func (f *face) letter(r rune) *glyph {
	g, known := f.letters[r]
	if !known {
		if width, found := f.GlyphAdvance(r); found {
			g = &glyph{letter: r, advance: float64(width) / 64}
		}
		f.letters[r] = g
	}
	return g
}

// run returns nil if the system cannot set the text, or not yet.
func (f *face) run(text string) *glyph {
	if g := f.runs[text]; g != nil || len(text) > longestRun {
		return g
	}
	width, ok := sysfont.Measure(text, f.pixels, f.bold)
	if !ok {
		return nil
	}
	if len(f.runs) == runsKept {
		clear(f.runs)
	}
	f.runs[text] = &glyph{run: text, advance: width}
	return f.runs[text]
}

// fittingOf returns how many bytes of a glyph that is too wide do fit in so many pixels.
func (f *face) fittingOf(g *glyph, width float64) int {
	ends := []int{0}
	for letters := graphemes.FromString(g.run); letters.Next(); {
		ends = append(ends, letters.End())
	}
	return ends[sort.Search(len(ends)-1, func(i int) bool { return f.run(g.run[:ends[i+1]]).advance > width })]
}

// ink returns a glyph's pixels, for a start so many phases into a pixel.
func (a *atlas) ink(f *face, g *glyph, phase int) *ink {
	if g.run != "" {
		phase = 0
	}
	ink := &g.inks[phase]
	switch {
	case ink.painted || g.letter == ' ':
	case g.run != "":
		picture := sysfont.Paint(g.run, f.pixels, f.bold)
		ink.coloured = isColoured(picture)
		for r := picture.Rect; !r.Empty(); r.Min.X += stripWidth {
			ink.strips = append(ink.strips, a.add(picture, image.Rect(r.Min.X, r.Min.Y, min(r.Min.X+stripWidth, r.Max.X), r.Max.Y)))
		}
	default:
		if bounds, mask, corner, _, ok := f.Glyph(fixed.Point26_6{X: fixed.Int26_6(phase * 64 / phases)}, g.letter); ok {
			cut := a.add(mask, image.Rectangle{corner, corner.Add(bounds.Size())})
			cut.offset = cut.offset.Moved(float64(bounds.Min.X-corner.X), float64(bounds.Min.Y-corner.Y))
			ink.strips = []atlasRegion{cut}
		}
	}
	ink.painted = true
	return ink
}

// isColoured reports whether white text has come out in other colours, as emoji do.
func isColoured(picture *image.RGBA) bool {
	const rounding = 24
	for i := 0; i < len(picture.Pix); i += 4 {
		if p := picture.Pix[i : i+4]; p[3]-min(p[0], p[1], p[2], p[3]) > rounding {
			return true
		}
	}
	return false
}
