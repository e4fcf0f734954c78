package canvas

import (
	"image"
	"math"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// An Align says which part of a line of text is at its anchor.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// A Style is how text looks. Text has no markup: every character stands for itself.
type Style struct {
	Size     float64
	Colour   Colour
	Bold     bool
	Align    Align
	Tracking float64 // added between letters
	Shadow   bool    // to stand out from the battlefield
}

// In returns the style in another colour.
func (s Style) In(colour Colour) Style {
	s.Colour = colour
	return s
}

// Aligned returns the style with another alignment.
func (s Style) Aligned(align Align) Style {
	s.Align = align
	return s
}

// Sized returns the style in another size.
func (s Style) Sized(size float64) Style {
	s.Size = size
	return s
}

// Tight returns the style with no room added between letters.
func (s Style) Tight() Style {
	s.Tracking = 0
	return s
}

// LineHeight returns the distance between lines of a paragraph.
func (s Style) LineHeight() float64 { return math.Round(s.Size * 1.35) }

// The Go fonts cover Latin, Greek and Cyrillic.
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
	capHeight = 0.72 // of the size
	phases    = 3    // places within a pixel at which a glyph may start
)

type faceKey struct {
	pixels float64
	bold   bool
}

type face struct {
	font.Face
	advances map[rune]float64
}

type fonts map[faceKey]*face

type glyphKey struct {
	face   *face
	letter rune
	phase  int
}

func (c *Canvas) face(style Style) *face {
	key := faceKey{max(math.Round(style.Size*c.scale*2), 2) / 2, style.Bold}
	if c.fonts[key] == nil {
		if c.fonts == nil {
			c.fonts = fonts{}
		}
		sized, _ := opentype.NewFace(typefaces()[key.bold], &opentype.FaceOptions{Size: key.pixels, DPI: 72}) // never fails
		c.fonts[key] = &face{sized, map[rune]float64{}}
	}
	return c.fonts[key]
}

// shown returns the letter that is drawn for r, and its width in pixels.
func (f *face) shown(r rune) (rune, float64) {
	if unicode.IsSpace(r) {
		r = ' '
	}
	advance, ok := f.advances[r]
	if !ok {
		width, found := f.GlyphAdvance(r)
		if !found || !unicode.IsGraphic(r) {
			return f.shown('□')
		}
		advance = float64(width) / 64
		f.advances[r] = advance
	}
	return r, advance
}

func (a *atlas) glyph(key glyphKey) cutting {
	cut, ok := a.glyphs[key]
	if !ok {
		dot := fixed.Point26_6{X: fixed.Int26_6(key.phase * 64 / phases)}
		if bounds, mask, corner, _, ok := key.face.Glyph(dot, key.letter); ok {
			cut = a.add(mask, image.Rectangle{corner, corner.Add(bounds.Size())})
			cut.offset = cut.offset.Moved(float64(bounds.Min.X-corner.X), float64(bounds.Min.Y-corner.Y))
		}
		a.glyphs[key] = cut
	}
	return cut
}

// Measure returns the width of one line of text.
func (c *Canvas) Measure(text string, style Style) float64 {
	face, width := c.face(style), 0.0
	for _, r := range text {
		_, advance := face.shown(r)
		width += advance/c.scale + style.Tracking
	}
	return max(width-style.Tracking, 0)
}

// Text draws one line, with the middle of its capitals level with at, and returns its width.
func (c *Canvas) Text(text string, at Point, style Style) float64 {
	width := c.Measure(text, style)
	at = c.Snap(at.Moved(-width*float64(style.Align)/2, style.Size*capHeight/2))
	if style.Shadow {
		shade := Black.Fade(0.8 * float64(style.Colour.A))
		c.letters(text, c.Snap(at.Moved(1, 1+style.Size/40)), style.In(shade))
	}
	c.letters(text, at, style)
	return width
}

func (c *Canvas) letters(text string, start Point, style Style) {
	face, x, limit := c.face(style), start.X*c.scale, c.clip.Max().X*c.scale
	for _, r := range text {
		if x > limit {
			return
		}
		letter, advance := face.shown(r)
		if whole := math.Floor(x + 1e-6); letter != ' ' {
			cut := c.atlas.glyph(glyphKey{face, letter, int((x - whole) * phases)})
			c.paste(cut, Point{whole / c.scale, start.Y}, style.Colour)
		}
		x += advance + style.Tracking*c.scale
	}
}

// Label draws one line in the middle of r's height, cut short if it is too
// wide, and returns its width.
func (c *Canvas) Label(text string, r Rect, style Style) float64 {
	if c.fitting(text, r.W, style) < len(text) {
		text = strings.TrimRight(text[:c.fitting(text, r.W-c.Measure("…", style), style)], " ") + "…"
	}
	return c.Text(text, Point{r.X + r.W*float64(style.Align)/2, r.Y + r.H/2}, style)
}

// fitting returns how many bytes of text fit in a width.
func (c *Canvas) fitting(text string, width float64, style Style) int {
	face := c.face(style)
	for i, r := range text {
		_, advance := face.shown(r)
		width -= advance / c.scale
		if width < -0.01 {
			return i
		}
		width -= style.Tracking
	}
	return len(text)
}

// Wrap breaks text into lines no wider than width, between words where it can.
func (c *Canvas) Wrap(text string, width float64, style Style) (lines []string) {
	for text != "" {
		_, first := utf8.DecodeRuneInString(text)
		end := max(c.fitting(text, width, style), first)
		if end < len(text) {
			if space := strings.LastIndexByte(text[:end+1], ' '); space > 0 {
				end = space
			}
		}
		lines, text = append(lines, text[:end]), strings.TrimLeft(text[end:], " ")
	}
	return lines
}

// Paragraph draws wrapped text from the top of r, as far as it fits, and
// returns the height that it took.
func (c *Canvas) Paragraph(text string, r Rect, style Style) float64 {
	top, lines := r.Y, c.Wrap(text, r.W, style)
	for i, line := range lines {
		row := r.CutTop(style.LineHeight())
		if r.H < style.LineHeight()-1 {
			c.Label(strings.Join(lines[i:min(i+2, len(lines))], " "), row, style)
			break
		}
		c.Label(line, row, style)
	}
	return r.Y - top
}
