package labview

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/harness/lab"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/client"
	"wilco/game/internal/view/ui"
)

// begin starts a step of the tour. Past the last, the controls come back as the tour left them.
func (s *screen) begin(a *client.App, step int) {
	if step >= len(s.tour) {
		s.leaveTour(a)
		return
	}
	now := &s.tour[step]
	s.step, s.focus, s.shown, s.voices, s.xray = step, 0, now.Views, now.Voices, step > 1
	s.lab.Command(lab.Nobody)
	report(a, s.lab.Begin(now))
}

func (s *screen) leaveTour(a *client.App) {
	s.step, s.xray = -1, true
	report(a, s.lab.SetControls(s.lab.Controls())) // which ends the step's script
	for n := range lab.Peers {
		report(a, s.lab.Revive(n))
	}
}

// slide lays out a step of the tour, to be read from the back of a room.
func (s *screen) slide(a *client.App, room canvas.Rect) {
	u, step, figures := a.UI, &s.tour[s.step], s.lab.Figures()
	u.Pointing = true
	size := canvas.Clamp(min(room.W/50, room.H/27), 14, 26) // of the caption
	head := room.CutTop(max(size*2, 38))
	turn := s.turner(u, &head)
	title := fmt.Sprintf("%d. %s", s.step+1, step.Title)
	u.Label(title, head.Pad(4, 0), canvas.Style{Size: min(size*1.55, head.W/15), Bold: true, Colour: ui.Lamp})
	caption := ui.Body.Sized(size * (1 + 0.14*share(!u.Compact())))
	lines := max(len(u.Wrap(step.Caption, room.W-8, caption)), 1+int(share(!u.Compact())))
	u.Paragraph(step.Caption, room.CutTop(float64(lines)*caption.LineHeight()).Pad(4, 0), caption)
	settings := ui.Small.Sized(max(size*0.8, 12))
	u.Label(step.Settings(), room.CutTop(settings.LineHeight()+4).Pad(4, 0), settings)

	evidence, holds := step.Evidence(figures), step.Holds(figures)
	line := u.Well(room.CutBottom(size * 2.1))
	u.Light(line.CutLeft(size*1.4).Centre(), ui.Phosphor, holds)
	u.Label(evidence, line, ui.Strong.Sized(min(size*1.2, line.W/28)).In(ui.Phosphor))
	a.Note(title)
	a.Note(fmt.Sprintf("after %d ms the claim is %v: %s", figures.Elapsed.Milliseconds(), holds, evidence))

	room.CutBottom(6)
	s.timelines(u, room.CutBottom(max(room.H*0.33, 104)), max(size*0.72, 12))
	room.CutBottom(6)
	if room.W > room.H {
		s.mesh(a, room.CutRight(room.W*0.25))
		room.CutRight(6)
	} else {
		s.mesh(a, room.CutBottom(room.H*0.35))
		room.CutBottom(6)
	}
	s.fields(a, room)
	switch {
	case turn == leave:
		s.leaveTour(a)
	case turn != 0:
		s.begin(a, max(s.step+turn, 0))
	}
}

// leave is the turn that ends the tour.
const leave = 2

// turner draws the tour's buttons at the right of head, and returns the way that it was turned.
func (s *screen) turner(u *ui.UI, head *canvas.Rect) (turn int) {
	for _, b := range []struct {
		name, icon string
		key        ebiten.Key
		turn       int
	}{{"Leave the tour", "close", ebiten.KeyEscape, leave}, {"Next", "right", ebiten.KeyArrowRight, 1}, {"Previous", "left", ebiten.KeyArrowLeft, -1}} {
		if u.Button(head.CutRight(44).Middle(40, 36), ui.Button{Name: b.name, Icon: b.icon}) || u.In.Take(b.key) {
			turn = b.turn
		}
	}
	return turn
}
