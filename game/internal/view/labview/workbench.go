package labview

import (
	"fmt"
	"slices"

	"wilco/game/internal/harness/lab"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// drawWorkbench lays out the lab with all its controls.
func (s *screen) drawWorkbench(a *shell.App, room canvas.Rect) {
	u := a.UI
	s.toolbar(a, &room)
	if figures := s.lab.Figures(); figures.Finding.Frame > 0 {
		drawDiagnosis(u, room.CutBottom(56), figures, 15)
		room.CutBottom(gap)
	}
	plots := func(r canvas.Rect, columns int) {
		drawPlots(u, r, columns, s.lab.Gauges[s.focus].Samples, s.agreement())
	}
	if !u.Compact() {
		side := room.CutRight(316)
		room.CutRight(6)
		s.mesh(a, side.CutTop(side.H*0.34))
		side.CutTop(6)
		s.controls(a, side)
		drawTimelines(u, room.CutBottom(164), s.sources(0, lab.Peers), 13)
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
	pages := []func(canvas.Rect){
		func(r canvas.Rect) { s.controls(a, r) }, func(r canvas.Rect) { s.mesh(a, r) },
		func(r canvas.Rect) { drawTimelines(u, r, s.sources(0, lab.Peers), 12) }, func(r canvas.Rect) { plots(r, 2) },
	}
	u.Tabs(side.CutTop(36), &s.tab, "lab.controls", "lab.mesh", "lab.time", "lab.figures")
	side.CutTop(4)
	pages[s.tab](side)
}

func (s *screen) agreement() agreement {
	f := s.lab.Figures()
	if f.Differed > 0 {
		return agreement{false, words.Text("lab.differed", "count", f.Differed)}
	}
	return agreement{true, words.Text("lab.compared", "count", f.Compared)}
}

var speeds = []float64{0.1, 0.25, 0.5, 1}

func (s *screen) toolbar(a *shell.App, room *canvas.Rect) {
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
	if u.Button(next(44), ui.Button{ID: "lab.back", IconOnly: true, Icon: "left"}) || u.Back() {
		a.Menu()
	}
	if u.Button(bar.CutRight(100), ui.Button{ID: "lab.tour", Icon: "book", Primary: true, Hint: words.Text("lab.tour-steps", "count", len(s.tour))}) {
		s.begin(a, 0)
	}
	if bar.W > 760 {
		u.Label(words.Text("lab.netcode-lab"), next(210).Pad(6, 0), ui.Title)
	}
	for _, count := range []int{1, 2, lab.Peers} {
		if u.Button(next(44), ui.Button{ID: phrase.New("lab.views", "count", count), Label: fmt.Sprint(count), On: s.shown == count}) {
			s.shown = count
		}
	}
	if u.Button(next(48), ui.Button{ID: "lab.pause", IconOnly: true, Icon: "pause", On: l.Paused}) {
		l.Paused = !l.Paused
	}
	if u.Button(next(64), ui.Button{ID: "lab.step"}) {
		s.stepFrame()
	}
	faster := u.Choice(next(116), "lab.speed", fmt.Sprintf("%g×", l.Speed), true)
	l.Speed = speeds[min(max(slices.Index(speeds, l.Speed)+faster, 0), len(speeds)-1)]
	if u.Button(next(92), ui.Button{ID: "lab.restart"}) {
		a.TellError(l.Restart())
	}
}
