//go:build !js

package input

import "wilco/game/internal/canvas"

const wheelNotch = 1

func withBriefTaps(fingers []canvas.Point, _ float64) []canvas.Point { return fingers }

// A Keyboard is the on-screen keyboard of a phone. A desktop has none.
type Keyboard struct{}

// Offer says where a tap would open the keyboard.
func (*Keyboard) Offer([]Entry, float64) {}

// Typed returns what is being typed for the named entry, if the keyboard is open for it.
func (*Keyboard) Typed(string) (Typing, bool) { return Typing{}, false }
