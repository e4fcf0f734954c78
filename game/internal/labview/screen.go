// Package labview is the picture of the netcode lab, and the same instruments
// over a real match. Every mark that it draws is read from a running peer.
package labview

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/canvas"
	"wilco/game/internal/client"
	"wilco/game/internal/input"
	"wilco/game/internal/lab"
	"wilco/game/internal/match"
	"wilco/game/internal/sim"
	"wilco/game/internal/ui"
	"wilco/levels"
)

// Install gives a client the lab in its menu, and the overlay in its matches.
func Install(options *client.Options) {
	options.Overlay = newOverlay
	options.Lab = func(a *client.App) (client.Screen, error) {
		level, err := levels.Load("")
		if err != nil {
			return nil, err
		}
		return Open(a, level, match.NewSpec(rand.Uint64N(1000), sim.Standard), false)
	}
}

type screen struct {
	lab   *lab.Lab
	panes [lab.Peers]*pane
	focus int // the peer that is heard, plotted and controlled
	shown int // how many peers are side by side

	voices, xray bool
	drawer       int // which instrument a small screen shows

	tour []lab.Step
	step int // of the tour, or -1 outside it
}

// Open returns the lab, playing a match or at the first step of the tour.
func Open(a *client.App, level *levels.Level, spec match.Spec, tour bool) (client.Screen, error) {
	l, err := lab.New(level, spec)
	if err != nil {
		return nil, err
	}
	s := &screen{lab: l, shown: 2, xray: true, voices: true, tour: lab.Tour(), step: -1}
	for n := range s.panes {
		if s.panes[n], err = newPane(a, level); err != nil {
			return nil, err
		}
	}
	if tour {
		s.begin(a, 0)
	}
	return s, nil
}

func (s *screen) Close() {}

func report(a *client.App, err error) {
	if err != nil {
		a.Tell(err.Error())
	}
}

func (s *screen) Frame(a *client.App) {
	u := a.UI
	report(a, s.lab.Advance(time.Duration(u.Dt*float64(time.Second))))
	u.Gradient(u.Bounds(), canvas.RGB(0x2c3124), canvas.RGB(0x1f231a))
	u.Pointing = s.lab.Commanded() != lab.Nobody
	room := u.Bounds().Inset(6)
	if s.step >= 0 {
		s.slide(a, room)
	} else {
		s.bench(a, room)
	}
	switch keys := &a.Settings.Keys; {
	case u.In.Take(ebiten.KeyPageDown):
		s.begin(a, s.step+1)
	case u.In.Take(ebiten.KeyPageUp) && s.step >= 0:
		s.begin(a, max(s.step-1, 0))
	case u.In.Take(keys[input.Pause]):
		s.lab.Paused = !s.lab.Paused
	case u.In.Repeat(keys[input.Step]):
		s.stepFrame()
	case u.In.Take(keys[input.Overlay]):
		s.xray = !s.xray
	}
}

func (s *screen) stepFrame() {
	s.lab.Paused = true
	s.lab.StepFrame()
}

// bench lays out the lab with all its controls.
func (s *screen) bench(a *client.App, room canvas.Rect) {
	u := a.UI
	s.toolbar(a, &room)
	plots := func(r canvas.Rect, columns int) {
		drawPlots(u, r, columns, s.lab.Gauges[s.focus].Samples, s.agreement())
	}
	if !u.Compact() {
		side := room.CutRight(316)
		room.CutRight(6)
		s.mesh(a, side.CutTop(side.H*0.34))
		side.CutTop(6)
		s.controls(a, side)
		s.timelines(u, room.CutBottom(164), 13)
		room.CutBottom(6)
		columns := 6
		if room.W < 900 {
			columns = 3
		}
		plots(room.CutBottom(78*float64(6/columns)), columns)
		room.CutBottom(6)
		s.fields(a, room)
		return
	}
	var side canvas.Rect
	if room.W > room.H {
		side, room = room.Column(1, 2, 6), room.Column(0, 2, 6)
	} else {
		side, room = room.Row(1, 2, 6), room.Row(0, 2, 6)
	}
	s.fields(a, room)
	drawers := []func(canvas.Rect){
		func(r canvas.Rect) { s.controls(a, r) }, func(r canvas.Rect) { s.mesh(a, r) },
		func(r canvas.Rect) { s.timelines(u, r, 12) }, func(r canvas.Rect) { plots(r, 2) },
	}
	tabs := side.CutTop(36)
	for i, name := range []string{"Controls", "Mesh", "Time", "Figures"} {
		if u.Button(tabs.Column(i, len(drawers), 3), ui.Button{Label: name, On: s.drawer == i}) {
			s.drawer = i
		}
	}
	side.CutTop(4)
	drawers[s.drawer](side)
}

func (s *screen) agreement() agreement {
	f := s.lab.Figures()
	if f.Differed > 0 {
		return agreement{false, fmt.Sprintf("%d differed", f.Differed)}
	}
	return agreement{true, fmt.Sprintf("%d frames compared", f.Compared)}
}

var speeds = []float64{0.1, 0.25, 0.5, 1}

func (s *screen) toolbar(a *client.App, room *canvas.Rect) {
	u, l := a.UI, s.lab
	bar := room.CutTop(38)
	room.CutTop(6)
	next := func(width float64) canvas.Rect {
		if bar.W < width {
			bar = room.CutTop(38)
			room.CutTop(6)
		}
		defer bar.CutLeft(4)
		return bar.CutLeft(width)
	}
	if u.Button(next(44), ui.Button{Name: "Back", Icon: "left"}) || !u.Pointing && u.Back() {
		a.Menu()
	}
	if u.Button(bar.CutRight(100), ui.Button{Label: "Tour", Icon: "book", Primary: true, Hint: "Seven steps, on Page Down and Page Up."}) {
		s.begin(a, 0)
	}
	if bar.W > 760 {
		u.Label("NETCODE LAB", next(210).Pad(6, 0), ui.Title)
	}
	for _, count := range []int{1, 2, lab.Peers} {
		if u.Button(next(44), ui.Button{Name: fmt.Sprint(count, " views"), Label: fmt.Sprint(count), On: s.shown == count, Hint: "Peers side by side."}) {
			s.shown = count
		}
	}
	if u.Button(next(48), ui.Button{Name: "Pause", Icon: "pause", On: l.Paused}) {
		l.Paused = !l.Paused
	}
	if u.Button(next(64), ui.Button{Label: "Step", Hint: "Run one frame."}) {
		s.stepFrame()
	}
	faster := u.Choice(next(116), "Speed", fmt.Sprintf("%g×", l.Speed), true)
	l.Speed = speeds[min(max(slices.Index(speeds, l.Speed)+faster, 0), len(speeds)-1)]
	if u.Button(next(92), ui.Button{Label: "Restart"}) {
		report(a, l.Restart())
	}
}

// fields draws the peers' views. They all look at the same place, so that they can be compared.
func (s *screen) fields(a *client.App, r canvas.Rect) {
	across, down := min(s.shown, 3), (s.shown+2)/3
	if r.W < r.H*1.3 {
		across, down = down, across
	}
	first := s.focus / s.shown * s.shown
	frame := func(n int) canvas.Rect { return r.Row((n-first)/across, down, 4).Column((n-first)%across, across, 4) }
	lead := s.focus
	for n := first; n < first+s.shown && s.lab.Peer(lead) == nil; n++ {
		lead = n
	}
	s.panes[lead].show(a, s, lead, frame(lead), nil)
	for n := first; n < first+s.shown; n++ {
		if n != lead {
			s.panes[n].show(a, s, n, frame(n), s.panes[lead])
		}
	}
	if s.xray && s.lab.Commanded() == lab.Nobody && r.W > 600 {
		drawLegend(a.UI, r, 13+5*share(s.step >= 0 && !a.UI.Compact()))
	}
}

// choose moves the focus, and with it the speaker's command if a seat is being commanded.
func (s *screen) choose(n int) {
	s.focus = n
	if s.lab.Commanded() != lab.Nobody {
		s.lab.Command(n)
	}
}

func share(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}
