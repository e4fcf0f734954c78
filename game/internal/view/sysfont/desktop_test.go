//go:build !js

package sysfont

import (
	"strings"
	"testing"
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
