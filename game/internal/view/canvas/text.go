package canvas

import (
	"cmp"
	"math"
	"strings"

	"github.com/clipperhouse/uax29/v2/graphemes"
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
	Tracking float64 // It is added between letters.
	Shadow   bool    // A shadow makes it stand out from the battlefield.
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

// Measure returns the width of one line of text.
func (c *Canvas) Measure(text string, style Style) float64 {
	face, width := c.face(style), 0.0
	for text != "" {
		var g *glyph
		g, text = face.next(text)
		width += g.advance/c.scale + style.Tracking
	}
	return atLeast(width-style.Tracking, 0)
}

// Text draws one line, with the middle of its capitals level with at, and returns its width.
func (c *Canvas) Text(text string, at Point, style Style) float64 {
	if c.OnText != nil {
		c.OnText(text, false)
	}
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
	for text != "" && x <= limit {
		var g *glyph
		g, text = face.next(text)
		whole, colour := math.Floor(x+1e-6), style.Colour
		ink := c.atlas.ink(face, g, int((x-whole)*phases))
		if lit := colour.R+colour.G+colour.B > 0; ink.coloured && lit {
			colour = White.Fade(float64(colour.A))
		}
		for i := range ink.strips {
			c.paste(&ink.strips[i], Point{whole / c.scale, start.Y}, 1, colour)
		}
		x += g.advance + style.Tracking*c.scale
	}
}

// Text that does not fit is set smaller, down to this share of its size and to this many points.
const leastShare, leastSize = 0.6, 9

// shrink returns the largest form of a style that fits. If none does, it returns the style as it is, and false.
func shrink(style Style, fits func(Style) bool) (Style, bool) {
	if fits(style) {
		return style, true
	}
	for smaller := style.Tight(); smaller.Size >= max(leastShare*style.Size, leastSize); smaller.Size = math.Ceil(smaller.Size) - 1 {
		if fits(smaller) {
			return smaller, true
		}
	}
	return style, false
}

// Label draws one line in the middle of r's height, and returns its width. A line
// that is too wide is set smaller, and if that is not enough it is cut short.
func (c *Canvas) Label(text string, r Rect, style Style) float64 {
	style, fits := shrink(style, func(s Style) bool { return c.fitting(text, r.W, s) == len(text) })
	if !fits {
		if c.OnText != nil {
			c.OnText(text, true)
		}
		text = strings.TrimRight(text[:c.fitting(text, r.W-c.Measure("…", style), style)], " ") + "…"
	}
	return c.Text(text, Point{r.X + r.W*float64(style.Align)/2, r.Y + r.H/2}, style)
}

// fitting returns how many bytes of text fit in a width.
func (c *Canvas) fitting(text string, width float64, style Style) int {
	face := c.face(style)
	for rest := text; rest != ""; {
		g, after := face.next(rest)
		if g.advance/c.scale > width+0.01 {
			return len(text) - len(rest) + face.fittingOf(g, width*c.scale)
		}
		width, rest = width-g.advance/c.scale-style.Tracking, after
	}
	return len(text)
}

// Wrap breaks text into lines no wider than width, between words where it can.
func (c *Canvas) Wrap(text string, width float64, style Style) (lines []string) {
	for text != "" {
		end := max(c.fitting(text, width, style), len(graphemes.FromString(text).First()))
		if end < len(text) {
			end = cmp.Or(lastBreak(text, end), end)
		}
		lines, text = append(lines, text[:end]), strings.TrimLeft(text[end:], " ")
	}
	return lines
}

// Paragraph draws wrapped text from the top of r, smaller if it must be and
// as far as it fits, and returns the height that it took.
func (c *Canvas) Paragraph(text string, r Rect, style Style) float64 {
	var lines []string
	style, fits := shrink(style, func(s Style) bool {
		lines = c.Wrap(text, r.W, s)
		return len(lines) <= max(int((r.H+1)/s.LineHeight()), 1)
	})
	if !fits {
		lines = c.Wrap(text, r.W, style)
	}
	top := r.Y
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

// Centred is Paragraph, for text that belongs in the middle of r's height.
func (c *Canvas) Centred(text string, r Rect, style Style) {
	c.Paragraph(text, r.Middle(r.W, min(c.Height(text, r.W, style), r.H)), style)
}

// Height returns the height of text that is wrapped to a width.
func (c *Canvas) Height(text string, width float64, style Style) float64 {
	return float64(len(c.Wrap(text, width, style))) * style.LineHeight()
}
