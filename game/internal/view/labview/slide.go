package labview

import (
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/harness/lab"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

const noStep = -1

func (s *screen) touring() bool { return s.step != noStep }

// begin starts a step of the tour. Past the last, it enters the room that the tour opened.
func (s *screen) begin(a *shell.App, step int) {
	if step >= len(s.tour) {
		s.leaveTour(a)
		if s.room != nil {
			s.room.Enter(a)
			s.room = nil
		}
		return
	}
	if !s.touring() {
		s.beforeTour = s.lab.Controls()
	}
	now := &s.tour[step]
	s.step, s.focus, s.shown, s.voices, s.showsHistory = step, 0, now.Views, now.Shows.Has(lab.Voices), false
	s.shows = now.Shows
	s.film.rewind()
	if s.shows.Has(lab.Invitation) && s.room == nil {
		s.room = s.launcher.OpenRoom(a)
	}
	s.lab.Command(lab.Nobody)
	a.TellError(s.lab.Begin(now))
}

func (s *screen) leaveTour(a *shell.App) {
	s.step, s.shows, s.showsHistory = noStep, 0, true
	a.TellError(s.lab.SetControls(s.beforeTour)) // This also ends the step's script.
	for n := range lab.Peers {
		a.TellError(s.lab.Revive(n))
	}
}

// slide lays out a step of the tour, to be read from the back of a room.
func (s *screen) slide(a *shell.App, room canvas.Rect) {
	u, step, figures := a.UI, &s.tour[s.step], s.lab.Figures()
	u.PointerOnly = true
	size := canvas.Clamp(min(room.W/50, room.H/27), 14, 26) // It is the caption's size.
	head := room.CutTop(max(size*2, 38))
	turn := s.tourButtons(u, &head)
	title := words.Text(step.Key + ".title")
	if !s.shows.Has(lab.Opening) {
		title = fmt.Sprintf("%d. %s", s.step, title)
		drawHeading(u, step, title, head, &room, size)
	}

	evidence, holds := words.Of(step.Evidence(figures)), step.Holds(figures)
	line := u.Well(room.CutBottom(size * 2.1))
	u.Light(line.CutLeft(size*1.4).Centre(), ui.Phosphor, holds)
	u.Label(evidence, line, fitted(u, evidence, line.W, ui.Strong.Sized(size*1.2).In(ui.Phosphor)))
	a.Note(title)
	a.Note(fmt.Sprintf("after %d ms the claim is %v: %s", figures.Elapsed.Milliseconds(), holds, evidence))

	room.CutBottom(gap)
	s.exhibit(a, room, figures, size)
	switch {
	case turn == leave:
		s.leaveTour(a)
	case turn != 0:
		s.begin(a, max(s.step+turn, 0))
	}
}

// drawHeading puts the title in head, and takes the caption and the settings off the top of room.
func drawHeading(u *ui.UI, step *lab.Step, title string, head canvas.Rect, room *canvas.Rect, size float64) {
	u.Label(title, head.Pad(4, 0), canvas.Style{Size: min(size*1.55, head.W/15), Bold: true, Colour: ui.Lamp})
	text, caption := words.Text(step.Key+".caption"), ui.Body.Sized(size)
	u.Paragraph(text, room.CutTop(u.Height(text, room.W-8, caption)).Pad(4, 0), caption)
	settings := ui.Small.Sized(max(size*0.8, 12))
	u.Centred(step.Settings(), room.CutTop(u.Height(step.Settings(), room.W-8, settings)+4).Pad(4, 0), settings)
}

// drawOpening draws the talk's title on a band across the battle.
func drawOpening(u *ui.UI, step *lab.Step, room canvas.Rect, size float64) {
	band := room.Middle(room.W, min(12*size, room.H))
	u.Fill(band, ui.Night.Fade(0.82))
	band = band.Pad(size, size/2)
	u.Label(strings.ToUpper(words.Text(step.Key+".title")), band.CutTop(5*size), canvas.Style{Size: 4 * size, Bold: true, Tracking: size / 2, Align: canvas.Centre, Colour: ui.Lamp})
	u.Label(words.Text(step.Key+".caption"), band.CutTop(2.5*size), ui.Strong.Sized(min(1.7*size, band.W/20)).Aligned(canvas.Centre))
	u.Centred(words.Text(step.Key+".how"), band, ui.Body.Sized(size).Aligned(canvas.Centre))
}

// exhibit draws the battle, and beside it only what the step is about.
func (s *screen) exhibit(a *shell.App, room canvas.Rect, figures lab.Figures, size float64) {
	u, peers := a.UI, s.sources(0, s.shown)
	below := func(height float64) canvas.Rect {
		defer room.CutBottom(gap)
		return room.CutBottom(height)
	}
	beside := func(share float64) canvas.Rect {
		if room.W < room.H {
			return below(room.H * share)
		}
		defer room.CutRight(gap)
		return room.CutRight(room.W * share)
	}
	if s.lab.Lockstep != nil {
		peers = []source{{s.lab.Lockstep, 0, words.Text("lab.lockstep")}, {s.lab, 0, words.Text("lab.rollback")}}
	}
	if s.shows.Has(lab.Timelines) {
		drawTimelines(u, below(4.4*size), peers, max(size*0.72, 12))
	}
	switch {
	case s.shows.Has(lab.Mesh) && s.shown == 1:
		s.mesh(a, beside(0.45))
	case s.shows.Has(lab.Mesh):
		s.mesh(a, beside(0.22))
	case s.shows.Has(lab.Packet):
		drawPacket(u, beside(0.62), s.lab.SamplePacket, size)
	case s.shows.Has(lab.Invitation) && s.room != nil:
		s.room.DrawCode(a, beside(0.5))
	case s.shows.Has(lab.SourceCode):
		s.film.drawCode(u, beside(0.62), s.lab.Film)
		size *= 0.6 // The film has less room.
	case s.shows.Has(lab.Diagnosis):
		row := below(3.4 * size)
		if u.Button(row.CutLeft(6*size), ui.Button{ID: "lab.flip-a-bit", Primary: true}) {
			s.begin(a, s.step)
		}
		row.CutLeft(gap)
		drawDiagnosis(u, row, figures, size)
	}
	switch {
	case s.shows.Has(lab.Costs):
		drawCosts(u, room, figures, size)
	case s.lab.Film != nil:
		s.film.show(a, room, s.lab.Film, s.lab.Paused, size)
	case s.lab.Lockstep != nil:
		s.panes[0].show(a, s, peers[1], room.Column(1, 2, 4), nil)
		s.panes[1].show(a, s, peers[0], room.Column(0, 2, 4), s.panes[0])
	default:
		s.fields(a, room)
	}
	if s.shows.Has(lab.Opening) {
		drawOpening(u, &s.tour[s.step], room, size)
	}
}

// leave is the turn that ends the tour.
const leave = 2

// tourButtons draws the tour's buttons at the right of head, and returns the way that it was turned.
func (s *screen) tourButtons(u *ui.UI, head *canvas.Rect) (turn int) {
	for _, b := range []struct {
		id   ui.ID
		icon string
		key  ebiten.Key
		turn int
	}{{"tour.leave", "close", ebiten.KeyEscape, leave}, {"tour.next", "right", ebiten.KeyArrowRight, 1}, {"tour.previous", "left", ebiten.KeyArrowLeft, -1}} {
		if u.Button(head.CutRight(44).Middle(40, 36), ui.Button{ID: b.id, Icon: b.icon, IconOnly: true}) || u.In.Take(b.key) {
			turn = b.turn
		}
	}
	return turn
}
