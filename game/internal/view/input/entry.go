package input

import "wilco/game/internal/view/canvas"

// An Entry is a place on the screen where a tap asks for text.
type Entry struct {
	Name  string
	Area  canvas.Rect
	Text  string
	Limit int // letters
}

// Typing is the text in an on-screen keyboard.
type Typing struct {
	Text            string
	Entered, Closed bool
}
