// Package ui is the game's widgets, in the manner of a field radio. They are
// immediate: one call both draws a widget and says whether it was used. Every
// one works by mouse, keyboard and touch.
package ui

import (
	"math"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/input"
)

// A UI is a canvas with widgets.
type UI struct {
	*canvas.Canvas
	In   input.State
	Time float64 // It counts the seconds since the start.
	Dt   float64
	// Sound is called with the name of an effect when a widget is used.
	Sound func(name string)
	// Tell shows the player what has gone wrong.
	Tell func(error)
	// Paste returns the text on the clipboard.
	Paste func() (string, error)
	// Autocorrected names the fields whose text a phone may capitalise and correct.
	Autocorrected []ID
	// Requests are what this frame wants of the devices.
	Requests input.Requests
	// Inert widgets are drawn and do nothing, as under a dialog.
	Inert bool
	// PointerOnly widgets leave the keyboard alone, as in a battle. Both are reset every frame.
	PointerOnly bool

	widgets, before  []Widget
	covers, covered  []canvas.Rect
	focus            ID
	keyboardFocus    bool // The keyboard was used last, so the focus shows.
	editing          ID
	caret            int
	editingJustBegun bool // Editing has begun, and the field has not been drawn since.
	selected         bool // All of the field is selected.
	scrolls          map[string]float64
	hint             hint
}

// An ID tells a widget from the others on the screen. It is the phrase that names the widget,
// so it is the same in every language. The second widget with one ID gets #2 after it.
type ID = phrase.Phrase

// A Widget is something that can be used.
type Widget struct {
	ID    ID
	Area  canvas.Rect
	keyed bool
}

// Name returns what the widget is called in English, which is how tests and traces know it.
func (w Widget) Name() string {
	id, number, _ := strings.Cut(string(w.ID), "#")
	return strings.TrimSpace(words.English(ID(id)) + " " + number)
}

// New returns a UI with nothing on it.
func New() *UI {
	return &UI{Canvas: canvas.New(), Sound: func(string) {}, Tell: func(error) {}, Paste: device.Paste, scrolls: map[string]float64{}}
}

// Begin starts a frame of the given size in pixels, with scale pixels to the point.
func (u *UI) Begin(width, height int, scale float64, sample input.Sample, dt float64) {
	u.Canvas.Begin(width, height, scale)
	u.SetInsets(sample.Insets)
	u.In.Next(sample.From(u.Whole().Min()), dt)
	u.Time, u.Dt, u.Inert, u.PointerOnly = u.Time+dt, dt, false, false
	u.before, u.widgets = u.widgets, u.before[:0]
	u.covered, u.covers = u.covers, u.covered[:0]
	u.Requests = input.Requests{Entries: u.Requests.Entries[:0], TapAreas: u.Requests.TapAreas[:0]}
	u.keyboardFocus = u.keyboardFocus && !u.In.Left.Pressed
}

// End finishes a frame. Keys that no widget took move the focus.
func (u *UI) End() {
	u.drawHint()
	if u.find(u.editing) < 0 {
		u.editing = ""
	}
	if u.editing == "" {
		u.Requests.Editing = nil
	}
	keyed := slices.DeleteFunc(slices.Clone(u.widgets), func(w Widget) bool { return !w.keyed })
	if len(keyed) == 0 {
		return
	}
	at := slices.IndexFunc(keyed, func(w Widget) bool { return w.ID == u.focus })
	if at < 0 {
		at, u.focus = 0, keyed[0].ID
	}
	next, moved := u.steer(keyed, at)
	if moved && u.keyboardFocus {
		u.focus = keyed[next].ID
	}
	if moved {
		u.keyboardFocus, u.editing = true, ""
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

// ResetFocus drops the focus and every scroll position, for a new screen.
func (u *UI) ResetFocus() {
	u.focus, u.editing = "", ""
	clear(u.scrolls)
}

const roomyWidth, roomyHeight = 900, 560 // The unit is points.

// Compact reports whether the screen is as small as a phone's.
func (u *UI) Compact() bool { return u.Bounds().H < roomyHeight || u.Bounds().W < roomyWidth }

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

func (u *UI) find(id ID) int {
	return slices.IndexFunc(u.widgets, func(w Widget) bool { return w.ID == id })
}

// A Use is how the player is handling a widget.
type Use struct {
	Hovered bool
	Held    bool // It was pressed on, wherever the pointer has gone since.
	Focused bool
	Clicked bool // The keyboard can set it too.
	id      ID
}

// Interact makes r a widget, for the caller to draw.
func (u *UI) Interact(r canvas.Rect, id ID) Use {
	u.Cover(r)
	if u.Inert {
		return Use{}
	}
	use := Use{id: id}
	for n := 2; u.find(use.id) >= 0; n++ {
		use.id = id + ID("#"+strconv.Itoa(n))
	}
	u.widgets = append(u.widgets, Widget{use.id, r, !u.PointerOnly})
	shown, in := r.Intersect(u.Visible()), &u.In
	over, began := shown.Contains(in.Pointer), shown.Contains(in.Left.From)
	heldElsewhere := in.Left.Down && !began
	use.Hovered = over && !in.Touch && !heldElsewhere
	pressing := in.Left.Down || in.Left.Pressed
	use.Held = began && pressing
	letGoHere, swiped := over && in.Left.Released, in.Touch && in.Left.Dragged
	use.Clicked = began && letGoHere && !swiped
	if u.PointerOnly {
		return use
	}
	if began && in.Left.Pressed {
		u.focus = use.id
	}
	use.Focused = u.keyboardFocus && u.focus == use.id
	if use.Focused && u.editing == "" {
		keyed := u.entered() || in.Take(ebiten.KeySpace)
		use.Clicked = use.Clicked || keyed
	}
	return use
}

// InGesture calls do if the widget at r was clicked. In a page a pointer's click calls it
// from inside the browser's event, between frames, which is the only place where Safari
// lets a page copy, share, fill the screen or ask for a file. It must not draw or wait.
func (u *UI) InGesture(r canvas.Rect, clicked bool, do func()) {
	if u.Inert {
		return
	}
	u.Requests.TapAreas = append(u.Requests.TapAreas, input.TapArea{Area: u.pixels(r), Do: do})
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
