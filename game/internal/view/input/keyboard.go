//go:build !js

package input

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
)

// method is the system's input method, which has the keyboard while a field is being edited.
var method struct {
	composer  textinput.Composer
	active    bool
	caret     image.Rectangle
	committed []rune
	composing string
}

// Apply sets the devices up as a frame has requested.
func Apply(w Requests) {
	m := &method
	m.caret = image.Rect(int(w.Caret.X), int(w.Caret.Y), int(w.Caret.X+w.Caret.W)+1, int(w.Caret.Y+w.Caret.H))
	switch {
	case w.Editing != nil && !m.active:
		m.composer = textinput.Composer{
			OnNewSession:  func() *textinput.SessionOptions { return &textinput.SessionOptions{CaretBounds: m.caret} },
			OnComposition: func(c *textinput.Composition) { m.composing = c.Text() },
			OnCommit:      func(c *textinput.Commit) { m.committed = append(m.committed, []rune(c.Text())...) },
		}
		_, err := m.composer.Update()
		m.active, m.committed = err == nil, nil // The frame has had what was typed until now.
	case w.Editing == nil && m.active:
		m.composer.Cancel()
		m.active = false
	}
}

func readKeyboard(sample *Sample) {
	m := &method
	if !m.active {
		sample.Text = ebiten.AppendInputChars(nil)
		return
	}
	wasComposing := m.composing != ""
	handled, err := m.composer.Update()
	m.active = err == nil
	sample.Text, sample.Composing, m.committed = m.committed, m.composing, nil
	composing := wasComposing || m.composing != ""
	if handled && composing {
		sample.Held, sample.Struck = nil, nil // An Enter that picks a word does not also send the line.
	}
}
