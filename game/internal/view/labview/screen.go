// Package labview is the picture of the netcode lab, and the same instruments
// over a real match. Every mark that it draws is read from a running peer.
package labview

import (
	"math/rand/v2"
	"time"

	"wilco/game/internal/view/evening"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/harness/lab"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/input"
	"wilco/levels"
)

type screen struct {
	lab      *lab.Lab
	launcher *evening.Launcher
	panes    [lab.Peers]*pane
	focus    int // It is the peer that is heard, plotted and controlled.
	shown    int // It is how many peers are side by side.

	voices, showsHistory bool
	tab                  int // It is which instrument a small screen shows.

	beforeTour lab.Controls
	tour       []lab.Step
	step       int // It is noStep outside the tour.
	shows      lab.Exhibits
	film       filmPlayer
	room       *evening.Room
}

// Open returns the lab, playing a match or at the first step of the tour.
func Open(a *shell.App, launcher *evening.Launcher, start lab.Start) (shell.Screen, error) {
	if start.Level == nil {
		start.Level, _ = levels.Load("") // It is part of the program.
		start.Spec = match.NewSpec(rand.Uint64N(1000), sim.Standard)
	}
	level := start.Level
	l, err := lab.New(level, start.Spec)
	if err != nil {
		return nil, err
	}
	s := &screen{lab: l, launcher: launcher, shown: 2, showsHistory: true, voices: true, tour: lab.Tour(), step: noStep}
	for n := range s.panes {
		if s.panes[n], err = newPane(a, level); err != nil {
			return nil, err
		}
	}
	if s.film.field, err = field.New(a.Terrain(level), a.Radio, a.Settings); err != nil {
		return nil, err
	}
	if start.Tour {
		s.begin(a, 0)
	}
	return s, nil
}

func (s *screen) Close() {
	if s.room != nil {
		s.room.Close()
	}
}

func (s *screen) Frame(a *shell.App) {
	u := a.UI
	a.TellError(s.lab.Advance(time.Duration(u.Dt * float64(time.Second))))
	u.Gradient(u.Whole(), canvas.RGB(0x2c3124), canvas.RGB(0x1f231a))
	u.PointerOnly = s.lab.Commanded() != lab.Nobody
	room := u.Bounds().Inset(6)
	switch {
	case s.touring():
		s.slide(a, room)
	case u.PointerOnly:
		s.command(a)
	default:
		s.drawWorkbench(a, room)
	}
	switch keys := &a.Settings.Keys; {
	case u.In.Take(ebiten.KeyPageDown):
		s.begin(a, s.step+1)
	case u.In.Take(ebiten.KeyPageUp) && s.touring():
		s.begin(a, max(s.step-1, 0))
	case a.Takes(binding.Pause):
		s.lab.Paused = !s.lab.Paused
	case u.In.Repeat(input.Key(keys[binding.Step])):
		s.stepFrame()
	case a.Takes(binding.Overlay):
		s.showsHistory = !s.showsHistory
	}
}

func (s *screen) stepFrame() {
	s.lab.Paused = true
	s.lab.StepFrame()
}

// fields draws the peers' views. They all look at the same place, so that they can be compared.
func (s *screen) fields(a *shell.App, r canvas.Rect) {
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
	s.panes[lead].show(a, s, s.source(lead), frame(lead), nil)
	for n := first; n < first+s.shown; n++ {
		if n != lead {
			s.panes[n].show(a, s, s.source(n), frame(n), s.panes[lead])
		}
	}
	if s.showsHistory && r.W > 600 {
		drawLegend(a.UI, r, 13)
	}
}

func (s *screen) source(n int) source { return source{s.lab, n, words.Of(peerID(n))} }

func (s *screen) sources(first, count int) (all []source) {
	for n := first; n < first+count; n++ {
		all = append(all, s.source(n))
	}
	return all
}

func oneIf(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

func peerID(n int) ui.ID { return phrase.New("lab.peer", "number", n+1) }
