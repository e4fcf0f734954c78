//go:build !js

package sysfont

import (
	"bytes"
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/math/f64"
)

// needs skips a test on a machine with no font for a letter.
func needs(t *testing.T, letter rune) {
	<-scanned()
	if system.fonts != nil {
		if face := system.fonts.ResolveFace(letter); face != nil {
			if _, has := face.NominalGlyph(letter); has {
				return
			}
		}
	}
	t.Skipf("no font here has %c", letter)
}

func TestArabicJoinsAndRunsFromRightToLeft(t *testing.T) {
	needs(t, 'م')
	line := system.shape("محمد", 20, false)
	alone := system.shape("م", 20, false)[0].Glyphs[0].GlyphID
	if glyphs := line[0].Glyphs; glyphs[len(glyphs)-1].TextIndex() != 0 || glyphs[len(glyphs)-1].GlyphID == alone {
		t.Errorf("it is set as %+v", glyphs)
	}
}

func TestALineStaysWithinItsBounds(t *testing.T) {
	needs(t, '中')
	for _, text := range []string{"中文", "中" + strings.Repeat("\u0301", 300), "\U0010fffd", "👨‍👩‍👧"} {
		width, ok := Measure(text, 20, true)
		if picture := Paint(text, 20, true); !ok || picture.Rect.Dy() > 40 || float64(picture.Rect.Dx()) > width+10 {
			t.Errorf("%.8q is %v wide and takes %v", text, width, picture.Rect)
		}
	}
}

func TestAColourGlyphIsPaintedInItsColoursAndItsPlace(t *testing.T) {
	face, err := font.ParseTTF(bytes.NewReader(gobold.TTF))
	if err != nil {
		t.Fatal(err)
	}
	face.CPAL = font.CPAL{{{Red: 200, Alpha: 255}, {Blue: 200, Alpha: 255}}}
	block, _ := face.NominalGlyph('█')
	gradient := tables.PaintLinearGradient{ColorLine: tables.ColorLine{ColorStops: []tables.ColorStop{{Alpha: unit}, {PaletteIndex: 1, Alpha: unit}}}}
	tree := tables.PaintComposite{
		CompositeMode: tables.CompositeSrcOver,
		BackdropPaint: tables.PaintColrLayersResolved{{GlyphID: tables.GlyphID(block)}},
		SourcePaint:   tables.PaintTranslate{Dx: 2000, Paint: tables.PaintGlyph{GlyphID: uint16(block), Paint: gradient}},
	}
	picture := image.NewRGBA(image.Rect(0, 0, 40, 20))
	glyphPainter{picture, face}.paint(tree, f64.Aff3{0.01, 0, 0, 0, -0.01, 20}, nil, 0)
	if left, right := picture.RGBAAt(5, 10), picture.RGBAAt(25, 10); left != (color.RGBA{200, 0, 0, 255}) || right != (color.RGBA{100, 0, 100, 255}) {
		t.Errorf("it is %v on the left, and %v on the right", left, right)
	}
}
