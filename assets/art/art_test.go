package art

import (
	"bytes"
	"image"
	"math"
	"testing"

	"wilco/levels"
)

func TestEveryPictureHasInkAndIsTheSameEachTime(t *testing.T) {
	for _, name := range Names() {
		last := Variants(name) - 1
		if first, again := Paint(name, last, 1), Paint(name, last, 1); first.Rect.Empty() || !bytes.Equal(first.Pix, again.Pix) {
			t.Errorf("%s is empty, or differs when painted again", name)
		}
	}
}

func TestEveryPropHasAPicture(t *testing.T) {
	for prop := levels.NoProp + 1; prop < levels.PropKinds; prop++ {
		if Variants(prop.String()) == 0 {
			t.Errorf("%s has none", prop)
		}
	}
}

func TestGroundPaintedInPartsHasNoSeams(t *testing.T) {
	level, err := levels.Load("village")
	if err != nil {
		t.Fatal(err)
	}
	ground, area := NewGround(level), image.Rect(500, 400, 700, 600)
	whole, part := image.NewRGBA(area), image.NewRGBA(area.Inset(37))
	ground.Paint(whole, 0.5)
	ground.Paint(part, 0.5)
	for y := part.Rect.Min.Y; y < part.Rect.Max.Y; y++ {
		for x := part.Rect.Min.X; x < part.Rect.Max.X; x++ {
			if part.RGBAAt(x, y) != whole.RGBAAt(x, y) || part.RGBAAt(x, y).A != 255 {
				t.Fatalf("at %d, %d: %v in the part and %v in the whole", x, y, part.RGBAAt(x, y), whole.RGBAAt(x, y))
			}
		}
	}
}

func TestTeamsDifferInGreyToo(t *testing.T) {
	grey := func(c colour) float32 { return 0.3*c.r + 0.59*c.g + 0.11*c.b }
	if gap := grey(uniforms[0]) - grey(uniforms[1]); gap < 0.2 {
		t.Errorf("the uniforms differ by only %.2f", gap)
	}
}

func TestBothTeamsStandOutOnEveryGroundOfEveryMap(t *testing.T) {
	const least = 0.3 // It is a share of the side of the colour cube.
	for _, name := range levels.Shipped() {
		level, err := levels.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		country, light := landOf(level.Scenery.Land), Light(level)
		for kind := range levels.GroundKinds {
			ground := country.surface(kind).base
			for team, c := range helmets {
				gap := math.Hypot(math.Hypot(float64(c.r-ground.r*light[0]), float64(c.g-ground.g*light[1])), float64(c.b-ground.b*light[2]))
				if gap < least && kind != levels.Water {
					t.Errorf("on %s, team %d is only %.2f from the %v", name, team, gap, kind)
				}
			}
		}
	}
}
