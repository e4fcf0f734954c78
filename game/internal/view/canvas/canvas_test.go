package canvas

import (
	"strings"
	"testing"

	"wilco/assets/art"
)

func blank() *Canvas {
	c := New()
	c.Begin(1280, 720, 1)
	return c
}

func TestShapesPicturesAndTextShareADrawCall(t *testing.T) {
	c := blank()
	for range 3 {
		c.Round(Rect{1, 1, 50, 20}, 4, White)
		c.Text("Wilco", Pt(5, 5), Style{Size: 14})
		c.Icon("flag", Pt(9, 9), 20, White)
		c.Ring(Pt(9, 9), 7, 2, White)
	}
	if c.DrawCalls() != 1 {
		t.Errorf("%d draw calls", c.DrawCalls())
	}
	for _, index := range c.indices {
		if int(index) >= len(c.vertices) {
			t.Fatalf("index %d of %d vertices", index, len(c.vertices))
		}
	}
}

func TestNamesShowInLatinCyrillicAndGreek(t *testing.T) {
	for _, bold := range []bool{false, true} {
		face := blank().face(Style{Size: 14, Bold: bold})
		for _, letter := range "ŁukaszØ ğış Жанна Їжак Ђорђе Ωμέγα" {
			if shown, _ := face.shown(letter); shown != letter {
				t.Errorf("%c is shown as %c", letter, shown)
			}
		}
		for _, letter := range "\x00\x1b\u202e漢" {
			if shown, _ := face.shown(letter); shown != '□' {
				t.Errorf("%U is shown as %U", letter, shown)
			}
		}
	}
}

func TestAnyTextStaysInItsBox(t *testing.T) {
	box, style := Rect{100, 100, 150, 60}, Style{Size: 14, Align: Centre}
	for _, text := range []string{"<b>%s%n</b>", "a\nb\r\x1b[2Jc", "\xff\xfe", strings.Repeat("W", 10000), strings.Repeat("ab ", 4000)} {
		c := blank()
		c.Label(text, box, style)
		c.Paragraph(text, box, style)
		if len(c.vertices) == 0 || len(c.vertices) > 4*150 {
			t.Errorf("%.12q takes %d vertices", text, len(c.vertices))
		}
		for _, v := range c.vertices {
			if !box.Inset(-3).Contains(Pt(float64(v.DstX), float64(v.DstY))) {
				t.Fatalf("%.12q reaches %v, %v", text, v.DstX, v.DstY)
			}
		}
	}
}

func TestWrapBreaksBetweenWordsAndLosesNothing(t *testing.T) {
	c, style := blank(), Style{Size: 16}
	const text = "He answers at once, and moves when the ring closes."
	lines := c.Wrap(text, 140, style)
	if strings.Join(lines, " ") != text || len(lines) < 3 {
		t.Errorf("wrapped as %q", lines)
	}
	if lines := c.Wrap("Жук", 0, style); len(lines) != 3 {
		t.Errorf("with no room, wrapped as %q", lines)
	}
}

func TestAFullAtlasIsReplacedForTheNextFrame(t *testing.T) {
	c := blank()
	c.atlas = newAtlas(64)
	for range 2 {
		c.Begin(100, 100, 1)
		for variant := range art.Variants("portrait") {
			c.Picture("portrait", variant, Point{}, 1, White)
		}
	}
	for key, cut := range c.atlas.pictures {
		if cut.source.W == 0 {
			t.Errorf("%v is still missing", key)
		}
	}
}
