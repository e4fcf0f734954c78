//go:build !js

package sysfont

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

// A setter has the system's fonts.
type setter struct {
	sync.Mutex
	fonts     *fontscan.FontMap // It is nil if there are none.
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	wrapper   shaping.LineWrapper
}

var system setter

// scanned is closed when the fonts have been listed. The first time on a machine that takes seconds.
var scanned = sync.OnceValue(func() <-chan struct{} {
	done := make(chan struct{})
	go func() {
		defer close(done)
		cache, _ := os.UserCacheDir()
		fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
		if fonts.UseSystemFonts(filepath.Join(cmp.Or(cache, os.TempDir()), "wilco")) == nil {
			system.fonts = fonts
		}
	}()
	return done
})

// Measure returns the width of a line, if it can be set. It cannot until the fonts have been found, which the first call starts.
func Measure(text string, size float64, bold bool) (width float64, ok bool) {
	select {
	case <-scanned():
	default:
		return 0, false
	}
	system.Lock()
	defer system.Unlock()
	line := system.shape(text, size, bold)
	return widthOf(line), line != nil
}

// Covers reports whether the system's fonts have every letter of a text. It waits until they have been found.
func Covers(text string) bool {
	<-scanned()
	system.Lock()
	defer system.Unlock()
	const anySize, missingGlyph = 16, 0
	line := system.shape(text, anySize, false)
	return line != nil && !slices.ContainsFunc(line, func(run shaping.Output) bool {
		return slices.ContainsFunc(run.Glyphs, func(g shaping.Glyph) bool { return g.GlyphID == missingGlyph })
	})
}

func widthOf(line shaping.Line) (width float64) {
	for _, run := range line {
		width += pixels(run.Advance)
	}
	return width
}

func pixels(v fixed.Int26_6) float64 { return float64(v) / 64 }

// shape returns the runs of a line from left to right, or nil.
func (s *setter) shape(text string, size float64, bold bool) (line shaping.Line) {
	if s.fonts == nil {
		return nil
	}
	query := fontscan.Query{Families: append(slices.Clone(preferred), "sans-serif"), Aspect: font.Aspect{Weight: font.WeightMedium}}
	if bold {
		query.Aspect.Weight = font.WeightBold
	}
	if IsEmoji(text) {
		query.Families = []string{"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", "emoji"}
	}
	s.fonts.SetQuery(query)
	letters := []rune(text)
	if s.fonts.ResolveFace(letters[0]) == nil {
		return nil
	}
	input := shaping.Input{Text: letters, RunEnd: len(letters), Size: fixed.Int26_6(size * 64)}
	if first, _ := bidi.LookupString(text); first.Class() == bidi.R || first.Class() == bidi.AL {
		input.Direction = di.DirectionRTL
	}
	for _, part := range s.segmenter.Split(input, s.fonts) {
		line = append(line, s.shaper.Shape(part))
	}
	// The wrapper is what puts runs of both directions in order.
	config := shaping.WrapConfig{Direction: input.Direction, DisableTrailingWhitespaceTrim: true}
	lines, _ := s.wrapper.WrapParagraphF(config, math.MaxInt32/2, letters, shaping.NewSliceIterator(line))
	line = slices.Concat(lines...)
	slices.SortStableFunc(line, func(a, b shaping.Output) int { return cmp.Compare(a.VisualIndex, b.VisualIndex) })
	return line
}

// Paint returns a line that has been measured, in white, with the origin at the start of its baseline.
func Paint(text string, size float64, bold bool) *image.RGBA {
	system.Lock()
	defer system.Unlock()
	line := system.shape(text, size, bold)
	picture := image.NewRGBA(bounds(widthOf(line), size))
	pen := 0.0
	for _, run := range line {
		for _, g := range run.Glyphs {
			x, y := pen+pixels(g.XOffset), -pixels(g.YOffset)
			pen += pixels(g.Advance)
			if bitmap, ok := run.Face.GlyphDataBitmap(g.GlyphID); ok && bitmap.Format == font.PNG {
				left, top := x+pixels(g.XBearing), y-pixels(g.YBearing)
				paste(picture, image.Rect(round(left), round(top), round(left+pixels(g.Width)), round(top-pixels(g.Height))), bitmap.Data)
				continue
			}
			scale := size / float64(run.Face.Upem())
			glyphPainter{picture, run.Face}.glyph(g.GlyphID, f64.Aff3{scale, 0, x - float64(picture.Rect.Min.X), 0, -scale, y - float64(picture.Rect.Min.Y)})
		}
	}
	return picture
}

func round(v float64) int { return int(math.Round(v)) }

func paste(picture *image.RGBA, area image.Rectangle, file []byte) {
	if source, err := png.Decode(bytes.NewReader(file)); err == nil {
		draw.CatmullRom.Scale(picture, area, source, source.Bounds(), draw.Over, nil)
	}
}
