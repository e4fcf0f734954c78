package input

import "wilco/game/internal/view/canvas"

// An Entry is a place on the screen that takes text. Its area is in pixels.
type Entry struct {
	ID            string
	Placeholder   string
	Area          canvas.Rect
	Text          string
	Selected      bool    // Typing replaces the text.
	Autocorrected bool    // A phone may capitalise and correct it.
	Size          float64 // It is the size of its letters.
}

// Typing is the text in a page's own input element.
type Typing struct {
	Text            string
	Entered, Closed bool
	Tabbed          bool // It was closed to go on to the next widget.
}

// A TapArea is a place on the screen, in pixels, where a click or a tap does something from inside the browser's event.
type TapArea struct {
	Area canvas.Rect
	Do   func()
}

// Requests are what a frame wants of the devices until the next.
type Requests struct {
	Entries  []Entry
	Editing  *Entry // Keys are going to this one.
	Caret    canvas.Rect
	TapAreas []TapArea
}
