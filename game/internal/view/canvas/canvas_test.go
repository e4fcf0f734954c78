package canvas

import (
	"slices"
	"strings"
	"testing"
	"time"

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
			if shown, _ := face.next(string(letter)); shown.letter != letter {
				t.Errorf("%c is shown as %c", letter, shown.letter)
			}
		}
		for _, letter := range "\x00\x1b\u202e" {
			if shown, _ := face.next(string(letter)); shown.letter != missing {
				t.Errorf("%U is shown as %U", letter, shown.letter)
			}
		}
	}
}

func TestTheSystemSetsWholeRunsOfOtherScripts(t *testing.T) {
	c, style := blank(), Style{Size: 14, Colour: White}
	face := c.face(style)
	for deadline := time.Now().Add(30 * time.Second); face.run("漢") == nil; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Skip("this machine has no fonts")
		}
	}
	var runs []string
	for text := "Zoë: مرحبا, 2 بكم! 漢字👩‍🚀 ok"; text != ""; {
		var g *glyph
		if g, text = face.next(text); g.run != "" {
			runs = append(runs, g.run)
		}
	}
	if want := []string{"مرحبا, 2 بكم! 漢字", "👩‍🚀"}; !slices.Equal(runs, want) {
		t.Errorf("the runs are %q", runs)
	}
	long := strings.Repeat("漢字", 200)
	lines := c.Wrap(long, 140, style)
	if strings.Join(lines, "") != long || c.Measure(lines[0], style) > 140 || c.Measure(lines[0], style) < 120 {
		t.Errorf("the first line is %q", lines[0])
	}
	if c.Text(long, Point{}, style); c.atlas.full {
		t.Error("a line wider than the atlas has filled it")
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
	for variant := range art.Variants("portrait") {
		if cut, _ := c.atlas.picture("portrait", variant, 1); cut.source.W == 0 {
			t.Errorf("portrait %d is still missing", variant)
		}
	}
}

func TestALabelIsSetSmallerBeforeItIsCut(t *testing.T) {
	c, style := New(), Style{Size: 16}
	c.Begin(400, 100, 1)
	const text = "Take command"
	for share, wantCut := range map[float64]bool{1: false, 0.7: false, 0.4: true} {
		wasCut, room := false, share*c.Measure(text, style)
		c.OnText = func(_ string, cut bool) { wasCut = wasCut || cut }
		if width := c.Label(text, Rect{W: room, H: 20}, style); wasCut != wantCut || width > room+0.01 {
			t.Errorf("in %v of its width it is cut: %v, and %v wide", share, wasCut, width)
		}
	}
}
