package shell

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/netcode/tick"
)

// A Trace writes down what the window shows and plays, one JSON object a line,
// so that a test can find a button or time a voice. It only looks on, and the
// zero trace writes nothing.
type Trace struct {
	out     io.WriteCloser
	elapsed func() time.Duration // It is on the clock of the sound recording.
	err     error
	shown   picture
}

type entry struct {
	Millis  float64        `json:"ms"`
	Picture *picture       `json:"picture,omitempty"`
	Sound   *radio.Playing `json:"sound,omitempty"`
	Order   *tracedOrder   `json:"order,omitempty"`
}

type tracedOrder struct {
	Unit       sim.UnitID
	Kind       string
	Given, Due tick.Frame
}

// A picture is one drawn frame. Its positions are in pixels of the window.
type picture struct {
	Screen     string
	Widgets    map[string][2]int // It has the middle of each that can be used.
	Texts      []string          // They are the notices, the lessons and the chat.
	DrawCalls  int
	Frame      tick.Frame
	Units      []tracedUnit // It has those that are drawn.
	Marker     *[2]int      `json:",omitempty"`
	MarksOrder bool         `json:",omitempty"` // A mouse gives it with its right button.
	Rollbacks  int
	Started    map[string]tick.Frame `json:",omitempty"` // It has the orders that own units have just begun, by unit.
}

type tracedUnit struct {
	ID       sim.UnitID
	At       [2]int
	X, Y     float64 // It is in tiles, as the view has it.
	Fighting bool
}

func (t *Trace) write(e entry) {
	if t.out != nil && t.err == nil {
		e.Millis = float64(t.elapsed().Microseconds()) / 1000
		t.err = json.NewEncoder(t.out).Encode(e)
	}
}

// Sound notes a sound as it starts.
func (t *Trace) Sound(p radio.Playing) { t.write(entry{Sound: &p}) }

// Order notes an order as it is given.
func (t *Trace) Order(p render.Pending) {
	t.write(entry{Order: &tracedOrder{p.Order.Unit, p.Order.Kind.String(), p.Given, p.Due}})
}

// Screen names the screen of this frame, if its type does not.
func (t *Trace) Screen(name string) { t.shown.Screen = name }

func (t *Trace) note(text string) {
	if t.out != nil {
		t.shown.Texts = append(t.shown.Texts, text)
	}
}

// Battle notes what a battlefield shows.
func (t *Trace) Battle(a *App, f *field.Field, events []sim.Event, rollbacks int) {
	if t.out == nil {
		return
	}
	view := f.Scene.View()
	t.shown.Frame, t.shown.Rollbacks, t.shown.Started = view.Frame, rollbacks, map[string]tick.Frame{}
	for id := range sim.UnitID(sim.Units) {
		if u := &view.Units[id]; f.Scene.Sees(id) {
			at, pos := a.UI.Pixel(f.Camera.ToScreen(f.Scene.Position(id))), render.Place(u.Pos)
			t.shown.Units = append(t.shown.Units, tracedUnit{id, [2]int{int(at.X), int(at.Y)}, pos.X, pos.Y, u.State.Fighting()})
		}
	}
	for _, e := range events {
		if e.Kind == sim.EventStarted {
			t.shown.Started[fmt.Sprint(uint8(e.Unit))] = e.Frame
		}
	}
	for _, line := range f.Channel.Log {
		if line.Kind == radio.Chat {
			t.note(line.Speaker + ": " + line.Text)
		}
	}
}

// Marker notes the pixel that a lesson points at.
func (t *Trace) Marker(at canvas.Point, isOrder bool) {
	t.shown.Marker, t.shown.MarksOrder = &[2]int{int(at.X), int(at.Y)}, isOrder
}

// TakeMarker returns and forgets the last marker, for a test that writes no trace.
func (t *Trace) TakeMarker() (pixel *[2]int) {
	pixel, t.shown.Marker = t.shown.Marker, nil
	return pixel
}

func (t *Trace) endFrame(a *App) {
	if t.out == nil {
		return
	}
	p, u := &t.shown, a.UI
	if p.Screen == "" {
		_, p.Screen, _ = strings.Cut(strings.ToLower(fmt.Sprintf("%T", a.screen)), ".")
	}
	p.Widgets, p.DrawCalls = map[string][2]int{}, u.DrawCalls()
	for _, widget := range u.Widgets() {
		at := u.Pixel(widget.Area.Centre())
		if _, taken := p.Widgets[widget.Name()]; !taken {
			p.Widgets[widget.Name()] = [2]int{int(at.X), int(at.Y)}
		}
	}
	t.write(entry{Picture: p})
	*p = picture{}
}

// Close ends the trace.
func (t *Trace) Close() error {
	if t.out == nil {
		return nil
	}
	if err := t.out.Close(); t.err == nil {
		t.err = err
	}
	if t.err != nil {
		return fmt.Errorf("the trace is incomplete: %w", t.err)
	}
	return nil
}
