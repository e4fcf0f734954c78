package ui

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/input"
)

// A form is one of each widget, in a list too long for its window.
type form struct {
	*UI
	pressed, entered int
	volume           int
	text             string
}

func row(i int) canvas.Rect { return canvas.Rect{Y: float64(i) * 50, W: 300, H: 40} }

func (f *form) frame(sample input.Sample) {
	f.Begin(800, 600, 1, sample, 1.0/60)
	f.Scroll("form", canvas.Rect{W: 312, H: 200}, 400, func(content canvas.Rect) {
		if f.Button(row(0).Moved(0, content.Y), Button{Label: "Go"}) {
			f.pressed++
		}
		f.Slider(row(1).Moved(0, content.Y), "Volume", &f.volume, 0, 100, 5)
		if f.Field(row(2).Moved(0, content.Y), "Name", &f.text, 8) {
			f.entered++
		}
		f.Button(row(7).Moved(0, content.Y), Button{Label: "Last"})
	})
	f.End()
}

func (f *form) keys(keys ...ebiten.Key) {
	for _, key := range keys {
		f.frame(input.Sample{Struck: []ebiten.Key{key}})
	}
	f.frame(input.Sample{})
}

func TestEverythingWorksByKeyboard(t *testing.T) {
	f := &form{UI: New()}
	f.keys(ebiten.KeyArrowDown, ebiten.KeyEnter, ebiten.KeyArrowDown, ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyTab)
	f.frame(input.Sample{Text: []rune("Ан на")})
	f.keys(ebiten.KeyArrowLeft, ebiten.KeyArrowLeft, ebiten.KeyBackspace, ebiten.KeyEnter, ebiten.KeyArrowDown)
	f.keys()
	if f.pressed != 1 || f.volume != 10 || f.text != "Анна" || f.entered != 1 {
		t.Errorf("pressed %d, volume %d, text %q, entered %d", f.pressed, f.volume, f.text, f.entered)
	}
	if last := f.Widgets()[3]; last.Area.Max().Y > 200 {
		t.Errorf("the focused widget is out of sight, at %v", last.Area)
	}
}

func TestAFingerScrollsWithoutPressing(t *testing.T) {
	f := &form{UI: New()}
	touch := func(fingers ...canvas.Point) { f.frame(input.Sample{Fingers: fingers}) }
	touch(canvas.Pt(20, 35))
	touch()
	touch(canvas.Pt(150, 85))
	touch(canvas.Pt(150, 55))
	touch()
	if f.pressed != 1 || f.volume != 0 || f.Widgets()[0].Area.Y != -30 {
		t.Errorf("pressed %d, volume %d, first widget at %v", f.pressed, f.volume, f.Widgets()[0].Area)
	}
}

func TestAFieldTakesOnlySoMuchPrintableText(t *testing.T) {
	f := &form{UI: New()}
	f.frame(input.Sample{Mouse: row(2).Centre(), Pressed: [3]bool{true}})
	f.frame(input.Sample{Mouse: row(2).Centre(), Text: []rune("%s\x1b\n\u202e<b>" + strings.Repeat("x", 10000))})
	if f.text != "%s<b>xxx" {
		t.Errorf("the field holds %.30q", f.text)
	}
}

func TestWhatIsScrolledAwayCannotBeClicked(t *testing.T) {
	f := &form{UI: New()}
	f.Sound = func(string) { t.Error("a hidden button was pressed") }
	f.frame(input.Sample{Mouse: row(7).Centre(), Pressed: [3]bool{true}})
}

// editing returns a form whose field holds some text and has just been clicked.
func editing(text string) *form {
	f := &form{UI: New(), text: text}
	f.frame(input.Sample{Mouse: row(2).Centre(), Pressed: [3]bool{true}})
	return f
}

func TestTypingReplacesADefaultNameAndAddsToAnyOther(t *testing.T) {
	for held, want := range map[string]string{"Commander": "Zoë", "Commander 2": "Zoë", "Ann": "AnnZoë"} {
		f := editing(held)
		if f.frame(input.Sample{Text: []rune("Zoë")}); f.text != want {
			t.Errorf("%q became %q", held, f.text)
		}
	}
}

func TestAFieldTakesAPasteAndErasesWholeLetters(t *testing.T) {
	f := editing("a")
	f.Paste = func() (string, error) { return "漢\r\ne\u0308👩‍🚀\n", nil }
	f.frame(input.Sample{Held: []ebiten.Key{ebiten.KeyControlLeft}, Struck: []ebiten.Key{ebiten.KeyV}, Text: []rune("v")})
	pasted := f.text
	if f.keys(ebiten.KeyArrowLeft, ebiten.KeyBackspace, ebiten.KeyDelete); pasted != "a漢 e\u0308👩‍🚀" || f.text != "a漢 " {
		t.Errorf("it held %q and then %q", pasted, f.text)
	}
}

func TestWhatIsBeingComposedIsNotYetText(t *testing.T) {
	f := editing("")
	f.frame(input.Sample{Composing: "kan"})
	caret, during := f.Requests.Caret, f.text
	if f.frame(input.Sample{Text: []rune("漢")}); during != "" || f.text != "漢" || !row(2).Contains(caret.Centre()) {
		t.Errorf("it held %q and then %q, with the caret at %v", during, f.text, caret)
	}
}
