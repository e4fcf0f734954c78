// Package ui is the game's widgets, in the manner of a field radio. They are
// immediate: one call both draws a widget and says whether it was used. Every
// one works by mouse, keyboard and touch.
package ui

import (
	"math"
	"runtime"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/input"
)

// A UI is a canvas with widgets.
type UI struct {
	*canvas.Canvas
	In   input.State
	Time float64 // seconds since the start
	Dt   float64 // since the last frame
	// Sound is called with the name of an effect when a widget is used.
	Sound func(name string)
	// Tell shows the player what has gone wrong.
	Tell func(text string)
	// Paste returns the text on the clipboard.
	Paste func() (string, error)
	// Prose names the fields whose text a phone may capitalise and correct.
	Prose []string
	// Wishes are what this frame wants of the devices.
	Wishes input.Wishes
	// Inert widgets are drawn and do nothing, as under a dialog.
	Inert bool
	// Pointing widgets leave the keyboard alone, as in a battle. Both are reset every frame.
	Pointing bool

	widgets, before []Widget
	covers, covered []canvas.Rect
	focus           string
	steering        bool // the keyboard was used last, so the focus shows
	editing         string
	caret           int
	begun           bool // editing has, and the field has not been drawn since
	selected        bool // all of the field is
	scrolls         map[string]float64
	hint            hint
}

// A Widget is something that can be used.
type Widget struct {
	Name  string
	Area  canvas.Rect
	keyed bool
}

// New returns a UI with nothing on it.
func New() *UI {
	return &UI{Canvas: canvas.New(), Sound: func(string) {}, Tell: func(string) {}, Paste: device.Paste, scrolls: map[string]float64{}}
}

// Begin starts a frame of the given size in pixels, with scale pixels to the point.
func (u *UI) Begin(width, height int, scale float64, sample input.Sample, dt float64) {
	u.Canvas.Begin(width, height, scale)
	u.Avoid(sample.Insets)
	u.In.Next(sample.From(u.Whole().Min()), dt)
	u.Time, u.Dt, u.Inert, u.Pointing = u.Time+dt, dt, false, false
	u.before, u.widgets = u.widgets, u.before[:0]
	u.covered, u.covers = u.covers, u.covered[:0]
	u.Wishes = input.Wishes{Entries: u.Wishes.Entries[:0], Spots: u.Wishes.Spots[:0]}
	u.steering = u.steering && !u.In.Left.Pressed
}

// End finishes a frame. Keys that no widget took move the focus.
func (u *UI) End() {
	u.drawHint()
	if u.find(u.editing) < 0 {
		u.editing = ""
	}
	if u.editing == "" {
		u.Wishes.Editing = nil
	}
	keyed := slices.DeleteFunc(slices.Clone(u.widgets), func(w Widget) bool { return !w.keyed })
	if len(keyed) == 0 {
		return
	}
	at := slices.IndexFunc(keyed, func(w Widget) bool { return w.Name == u.focus })
	if at < 0 {
		at, u.focus = 0, keyed[0].Name
	}
	next, moved := u.steer(keyed, at)
	if moved && u.steering {
		u.focus = keyed[next].Name
	}
	if moved {
		u.steering, u.editing = true, ""
	}
}

func (u *UI) steer(widgets []Widget, at int) (next int, moved bool) {
	if u.In.Repeat(ebiten.KeyTab) {
		if u.In.Shift() {
			return (at + len(widgets) - 1) % len(widgets), true
		}
		return (at + 1) % len(widgets), true
	}
	for quarter, key := range []ebiten.Key{ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowUp} {
		if !u.In.Repeat(key) {
			continue
		}
		from, least, next := widgets[at].Area, math.Inf(1), at
		for i, w := range widgets {
			near := w.Area.Nearest(from.Centre())
			ahead := near.Sub(from.Nearest(near)).Turned(-float64(quarter) * math.Pi / 2)
			if cost := ahead.X + 3*math.Abs(ahead.Y) + near.Dist(from.Centre())/50; ahead.X > 0.01 && cost < least {
				least, next = cost, i
			}
		}
		return next, true
	}
	return at, false
}

// Widgets lists what can be used in this frame so far.
func (u *UI) Widgets() []Widget { return u.widgets }

// Forget drops the focus and every scroll position, for a new screen.
func (u *UI) Forget() {
	u.focus, u.editing = "", ""
	clear(u.scrolls)
}

// Compact reports whether the screen is as small as a phone's.
func (u *UI) Compact() bool { return u.Bounds().H < 560 || u.Bounds().W < 900 }

// Cover says that r hides the battlefield from the pointer.
func (u *UI) Cover(r canvas.Rect) { u.covers = append(u.covers, r.Intersect(u.Visible())) }

// Covered reports whether the interface was at a point in the last frame.
func (u *UI) Covered(p canvas.Point) bool {
	return slices.ContainsFunc(u.covered, func(r canvas.Rect) bool { return r.Contains(p) })
}

// Overlaps reports whether the interface was anywhere in r in the last frame.
func (u *UI) Overlaps(r canvas.Rect) bool { return slices.ContainsFunc(u.covered, r.Overlaps) }

// Back reports whether Escape was pressed.
func (u *UI) Back() bool { return !u.Inert && u.editing == "" && u.In.Take(ebiten.KeyEscape) }

func (u *UI) find(name string) int {
	return slices.IndexFunc(u.widgets, func(w Widget) bool { return w.Name == name })
}

// A Use is how the player is handling a widget.
type Use struct {
	Hovered bool
	Held    bool // pressed on, wherever the pointer has gone since
	Focused bool
	Clicked bool // or entered from the keyboard
	name    string
}

// Sense makes r a widget, for the caller to draw. Namesakes are numbered in order.
func (u *UI) Sense(r canvas.Rect, name string) Use {
	u.Cover(r)
	if u.Inert {
		return Use{}
	}
	use := Use{name: name}
	for n := 2; u.find(use.name) >= 0; n++ {
		use.name = name + " " + strconv.Itoa(n)
	}
	u.widgets = append(u.widgets, Widget{use.name, r, !u.Pointing})
	shown, in := r.Intersect(u.Visible()), &u.In
	over, began := shown.Contains(in.Pointer), shown.Contains(in.Left.From)
	use.Hovered = over && !in.Touch && (began || !in.Left.Down)
	use.Held = began && (in.Left.Down || in.Left.Pressed)
	swiped := in.Touch && in.Left.Dragged
	use.Clicked = began && over && in.Left.Released && !swiped
	if u.Pointing {
		return use
	}
	if began && in.Left.Pressed {
		u.focus = use.name
	}
	use.Focused = u.steering && u.focus == use.name
	if use.Focused && u.editing == "" && (u.entered() || in.Take(ebiten.KeySpace)) {
		use.Clicked = true
	}
	return use
}

// AtOnce calls do if the widget at r was clicked. In a page a pointer's click calls it
// from inside the browser's event, between frames, which is the only place where Safari
// lets a page copy, share, fill the screen or ask for a file. It must not draw or wait.
func (u *UI) AtOnce(r canvas.Rect, clicked bool, do func()) {
	if u.Inert {
		return
	}
	u.Wishes.Spots = append(u.Wishes.Spots, input.Spot{Area: u.pixels(r), Do: do})
	if doneInEvent := runtime.GOOS == "js" && u.In.Left.Released; clicked && !doneInEvent {
		do()
	}
}

// pixels returns the part of r that can be seen, in the window's pixels.
func (u *UI) pixels(r canvas.Rect) canvas.Rect {
	r = r.Intersect(u.Visible())
	return canvas.Spanning(u.Pixel(r.Min()), u.Pixel(r.Max()))
}

func (u *UI) entered() bool { return u.In.Take(ebiten.KeyEnter) || u.In.Take(ebiten.KeyNumpadEnter) }

// Scroll shows, within r, content of the given height, which draw lays out.
func (u *UI) Scroll(name string, r canvas.Rect, height float64, draw func(content canvas.Rect)) {
	spare, offset, in := max(height-r.H, 0), u.scrolls[name], &u.In
	content, track := r, canvas.Rect{}
	if spare > 0 {
		track = content.CutRight(12)
	}
	switch {
	case u.Inert:
	case in.Left.Down && track.Contains(in.Left.From):
		offset = (in.Pointer.Y-r.Y)/r.H*height - r.H/2
	case in.Touch && in.Left.Down && in.Left.Dragged && r.Contains(in.Left.From):
		offset -= in.Moved.Y
	case r.Contains(in.Pointer):
		offset -= in.Wheel * 48
	}
	offset = canvas.Clamp(offset, 0, spare)
	restore, first := u.Clip(r.Pad(-4, -2)), len(u.widgets)
	draw(canvas.Rect{X: content.X, Y: content.Y - offset, W: content.W, H: height})
	restore()
	if i := u.find(u.focus); u.steering && i >= first {
		area := u.widgets[i].Area
		offset += min(area.Y-r.Y, 0) + max(area.Max().Y-r.Max().Y, 0)
	}
	u.scrolls[name] = offset
	if spare > 0 {
		bar := track.CutRight(5)
		u.Round(bar, 2.5, canvas.Black.Fade(0.4))
		u.Round(canvas.Rect{X: bar.X, Y: bar.Y + bar.H*offset/height, W: bar.W, H: bar.H * r.H / height}, 2.5, Dim)
	}
}

type hint struct {
	text, last string
	over       canvas.Rect
	since      float64
}

// Hint explains r if the pointer or the focus stays on it.
func (u *UI) Hint(use Use, r canvas.Rect, text string) {
	if use.Hovered || use.Focused {
		u.hint.text, u.hint.over = text, r
	}
}

func (u *UI) drawHint() {
	h := &u.hint
	if h.text != h.last {
		h.since = u.Time
	}
	h.last, h.text = h.text, ""
	if h.last == "" || u.Time < h.since+0.45 {
		return
	}
	width := min(u.Measure(h.last, Small)+1, 280)
	height := float64(len(u.Wrap(h.last, width, Small)))*Small.LineHeight() + 14
	centre := canvas.Pt(h.over.Centre().X, h.over.Y-height/2-6)
	if centre.Y < height/2 {
		centre.Y = h.over.Max().Y + height/2 + 6
	}
	for u.Pointing && centre.Y > height && centre.Y < h.over.Y && u.Covered(centre.Moved(0, height/2)) {
		centre.Y -= 4 // clear of the buttons round about
	}
	box := canvas.Around(u.Bounds().Pad(width/2+14, 0).Nearest(centre), width+20, height)
	u.Round(box, 5, Night.Fade(0.96))
	u.Outline(box, 5, 1, Dim.Fade(0.6))
	u.Paragraph(h.last, box.Pad(10, 7), Small.In(Bright))
}
