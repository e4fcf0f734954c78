// Package input turns mouse, keyboard and fingers into one State for each
// drawn frame, and says what is printed on the keys.
package input

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/canvas"
)

const (
	mouseSlop, fingerSlop = 5, 12 // A press may wander this many points and still be a click.
	holdAfter             = 0.4   // A finger that rests for these seconds is a hold.
	repeatAfter           = 0.4   // The unit is seconds.
	repeatEvery           = 0.045
)

// A Button is a mouse button. One finger is the left button.
type Button struct {
	Down, Pressed, Released bool
	Dragged                 bool
	From                    canvas.Point // It is where it was pressed.
	// LongPress is set once it has stayed where it was pressed for a moment. It may be dragged after that.
	LongPress bool
	// Cancelled is set once a second finger has joined in, or the system has taken the touch away. It must order nothing.
	Cancelled bool

	age float64 // It counts the seconds since the press.
}

// Clicked reports whether the button was just let go where it was pressed.
func (b Button) Clicked() bool { return b.Released && !b.Dragged }

// Dragging reports whether the button is down, and has left the place where it was pressed.
func (b Button) Dragging() bool { return b.Down && b.Dragged }

func (b *Button) next(down, pressed bool, at canvas.Point, slop, dt float64) {
	wentDown := down && !b.Down
	b.Pressed = pressed || wentDown
	hasBeenDown := b.Down || pressed // A quick click comes and goes between two frames.
	b.Down, b.Released = down, hasBeenDown && !down
	if b.Pressed {
		b.From, b.Dragged, b.LongPress, b.Cancelled, b.age = at, false, false, false, 0
	} else {
		b.age += min(dt, holdAfter/3) // One slow frame does not make a tap a hold.
	}
	pressing := b.Down || b.Released
	if pressing && at.Dist(b.From) > slop {
		b.Dragged = true
	}
	if b.Down && !b.Dragged && b.age > holdAfter {
		b.LongPress = true
	}
}

func (b *Button) cancel() { b.Dragged, b.LongPress, b.Cancelled = true, false, true }

// A State is what the player is doing in one frame. Positions are in points.
type State struct {
	Pointer             canvas.Point
	Moved               canvas.Point
	Touch               bool // The pointer is a finger, and so cannot hover.
	Left, Right, Middle Button
	Wheel               float64 // It counts notches away from the player.
	Pinch               float64 // Two fingers have spread by this factor.
	Focused             bool
	Text                []rune
	Composing           string // It is in an input method, and not yet part of any text.
	TypingIn            string // It is the entry that a page has its own input element open for.
	Typing              Typing

	held, pressed []ebiten.Key
	repeating     ebiten.Key
	repeatIn      float64
	repeated      bool
	fingers       []canvas.Point
	mouse         canvas.Point
}

// A Sample is the raw condition of the devices.
type Sample struct {
	Mouse               canvas.Point
	Down, Pressed       [3]bool // They are left, right and middle. A quick click is Pressed and not Down.
	Wheel               float64
	Fingers             []canvas.Point
	Cancelled           bool // The fingers that were down were not lifted: the system took them.
	Insets              canvas.Insets
	Held, Struck        []ebiten.Key
	Text                []rune
	Composing, TypingIn string
	Typing              Typing
	Focused             bool
}

// HasInput reports whether the player is doing anything, given the sample before.
func (s Sample) HasInput(before Sample) bool {
	clicking := s.Down != before.Down || s.Pressed != [3]bool{}
	pointing := clicking || s.Mouse != before.Mouse || s.Wheel != 0
	touching := len(s.Fingers) > 0 || len(before.Fingers) > 0
	typing := len(s.Held)+len(s.Struck)+len(s.Text) > 0 || s.Typing != before.Typing
	return pointing || touching || typing
}

// From returns the sample as measured from another origin, given where the window's corner is from there.
func (s Sample) From(corner canvas.Point) Sample {
	s.Mouse, s.Fingers = s.Mouse.Add(corner), slices.Clone(s.Fingers)
	for i := range s.Fingers {
		s.Fingers[i] = s.Fingers[i].Add(corner)
	}
	return s
}

// Next moves the state on to a sample taken dt seconds after the last.
func (s *State) Next(sample Sample, dt float64) {
	before := s.Pointer
	s.Wheel, s.Pinch, s.Text, s.Focused = sample.Wheel, 1, sample.Text, sample.Focused
	s.Composing, s.TypingIn, s.Typing = sample.Composing, sample.TypingIn, sample.Typing
	switch {
	case len(sample.Fingers) > 0 || len(s.fingers) > 0:
		if !s.touch(sample.Fingers, dt) {
			before = s.Pointer
		}
		if sample.Cancelled {
			s.Left.cancel()
		}
		s.mouse = sample.Mouse
	default:
		if sample.Mouse != s.mouse || sample.Pressed != [3]bool{} {
			s.Pointer, s.mouse, s.Touch = sample.Mouse, sample.Mouse, false
		}
		for i, button := range []*Button{&s.Left, &s.Right, &s.Middle} {
			button.next(sample.Down[i], sample.Pressed[i], s.Pointer, mouseSlop, dt)
		}
	}
	s.Moved = s.Pointer.Sub(before)

	s.held, s.pressed = sample.Held, slices.Clone(sample.Struck)
	if s.Typing.Tabbed {
		s.pressed = append(s.pressed, ebiten.KeyTab)
	}
	s.repeatIn -= dt
	s.repeated = s.repeatIn < 0 && len(s.pressed) == 0 && s.Held(s.repeating)
	if s.repeated {
		s.repeatIn = repeatEvery
	}
	if len(s.pressed) > 0 {
		s.repeating, s.repeatIn = s.pressed[0], repeatAfter
	}
}

// touch follows the middle of the fingers, and reports whether they are the same as before.
func (s *State) touch(fingers []canvas.Point, dt float64) bool {
	same := len(fingers) == len(s.fingers)
	switch len(fingers) {
	case 0:
	case 1:
		s.Pointer = fingers[0]
	default:
		s.Pointer = fingers[0].Lerp(fingers[1], 0.5)
		if same {
			s.Pinch = max(fingers[0].Dist(fingers[1]), 1) / max(s.fingers[0].Dist(s.fingers[1]), 1)
		}
	}
	s.Left.next(len(fingers) > 0, false, s.Pointer, fingerSlop, dt)
	if len(fingers) > 1 {
		s.Left.cancel()
	}
	s.Touch, s.fingers = true, fingers
	return same
}

// Held reports whether a key is down.
func (s *State) Held(key ebiten.Key) bool { return slices.Contains(s.held, key) }

// Shift reports whether either shift key is down.
func (s *State) Shift() bool { return s.Held(ebiten.KeyShiftLeft) || s.Held(ebiten.KeyShiftRight) }

// ShortcutKeyHeld reports whether the key of shortcuts is down: Control, or on a Mac, Command.
func (s *State) ShortcutKeyHeld() bool {
	control := s.Held(ebiten.KeyControlLeft) || s.Held(ebiten.KeyControlRight)
	altGr := s.Held(ebiten.KeyAltRight) // Windows reports it with Control.
	if control && !altGr {
		return true
	}
	return s.Held(ebiten.KeyMetaLeft) || s.Held(ebiten.KeyMetaRight)
}

// Struck reports whether a key was just pressed.
func (s *State) Struck(key ebiten.Key) bool { return slices.Contains(s.pressed, key) }

// Take reports whether a key was just pressed, and hides that from whoever asks next.
func (s *State) Take(key ebiten.Key) bool {
	i := slices.Index(s.pressed, key)
	if i >= 0 {
		s.pressed = slices.Delete(s.pressed, i, i+1)
	}
	return i >= 0
}

// TakeBound is Take for the key of an action. With Control or Command it is the system's shortcut, and not the game's.
func (s *State) TakeBound(name binding.Key) bool {
	isModifier := strings.HasPrefix(string(name), "Control") || strings.HasPrefix(string(name), "Meta")
	return (isModifier || !s.ShortcutKeyHeld()) && s.Take(Key(name))
}

// Repeat is Take for a key that goes on acting while it is held.
func (s *State) Repeat(key ebiten.Key) bool {
	if s.repeated && s.repeating == key {
		s.repeated = false
		return true
	}
	return s.Take(key)
}

// TakeAny takes whichever key was just pressed.
func (s *State) TakeAny() (ebiten.Key, bool) {
	for _, key := range s.pressed {
		if bindable(key) || key == ebiten.KeyEscape {
			return key, s.Take(key)
		}
	}
	return 0, false
}

// HideKeys hides the keyboard for the rest of the frame.
func (s *State) HideKeys() { s.held, s.pressed, s.Text, s.repeated = nil, nil, nil, false }
