package labview

import (
	"math"

	"wilco/game/internal/harness/lab"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

// A filmStage is one part of a rollback, as it is shown.
type filmStage int

const (
	guessing filmStage = iota
	arriving
	goingBack
	slottingIn
	catchingUp
	caughtUp
)

// filmStages says how long each lasts, and where the playhead starts and ends: 0 is the rollback's oldest frame and 1 its newest.
var filmStages = [...]struct{ seconds, from, to float64 }{
	guessing: {3, 0, 1}, arriving: {2, 1, 1}, goingBack: {3, 1, 0}, slottingIn: {2, 0, 0}, catchingUp: {3, 0, 1}, caughtUp: {3, 1, 1},
}

// A filmPlayer shows a film of one rollback, again and again.
type filmPlayer struct {
	field *field.Field
	stage filmStage
	age   float64
}

func (p *filmPlayer) rewind() { p.stage, p.age = guessing, 0 }

func (p *filmPlayer) advance(dt float64) {
	if p.age += dt; p.age > filmStages[p.stage].seconds {
		p.stage, p.age = (p.stage+1)%filmStage(len(filmStages)), 0
	}
}

func (p *filmPlayer) progress() float64 { return p.age / filmStages[p.stage].seconds }

// playhead returns the index of the still that is on the screen.
func (p *filmPlayer) playhead(film *lab.Film) int {
	now := filmStages[p.stage]
	return int(math.Round((now.from + (now.to-now.from)*p.progress()) * float64(len(film.Guessed)-1)))
}

func (p *filmPlayer) caption(film *lab.Film) (string, canvas.Colour) {
	switch p.stage {
	case guessing:
		return words.Text("film.guessing"), predictedColour
	case arriving:
		return words.Text("film.arrives", "count", film.From-film.To), ui.Lamp
	case goingBack:
		return words.Text("film.objects", "count", film.Restored, "rest", film.Objects-film.Restored), rollbackColour
	case slottingIn:
		return words.Text("film.slotting-in"), ui.Lamp
	case catchingUp:
		return words.Text("film.catching-up"), activeColour
	default:
		return words.Text("film.caught-up"), activeColour
	}
}

func (p *filmPlayer) show(a *shell.App, r canvas.Rect, film *lab.Film, paused bool, size float64) {
	u, f := a.UI, p.field
	if !paused {
		p.advance(u.Dt)
	}
	at := p.playhead(film)
	p.drawStrip(u, u.Well(r.CutBottom(4.4*size)), film, at, size)
	r.CutBottom(gap)

	still, guess := &film.Guessed[at], render.Place(film.Guessed[at].View.Units[film.Subject].Pos)
	if p.stage >= slottingIn {
		still = &film.Corrected[at]
	}
	starAt := func(stills []lab.FilmFrame) canvas.Point {
		return render.Place(stills[len(stills)-1].View.Units[film.Subject].Pos)
	}
	const tilesHigh = 11
	f.AutomaticCamera, f.Channel.Silent, f.Marks.Squad = false, true, []sim.UnitID{film.Subject}
	f.Camera.Centre, f.Camera.Zoom = starAt(film.Guessed).Lerp(starAt(film.Corrected), 0.5), r.H/tilesHigh/render.TileSize
	u.Inert = true
	f.Show(u, r, render.Moment{View: &still.View, Jumped: true, Viewer: sim.NoTeam})
	u.Inert = false

	defer u.Clip(r)()
	if p.stage == goingBack || p.stage == slottingIn {
		u.Fill(r, ui.Night.Fade(0.3))
		for _, o := range still.Restored {
			drawBox(u, f, o, rollbackColour)
		}
	}
	if p.stage >= catchingUp {
		ghost{unit: film.Subject, at: guess}.draw(u, f)
		u.Text(words.Text("film.the-guess"), f.Camera.ToScreen(guess).Moved(0, 1.1*f.Camera.Tile()), signStyle(size, rollbackColour))
	}
	if p.stage >= arriving {
		p.drawLateOrder(u, film, size)
	}
	text, colour := p.caption(film)
	drawSign(u, canvas.Pt(r.Centre().X, r.Y+1.5*size), text, 1.25*size, colour)
}

// drawLateOrder shows where the subject was told to go.
func (p *filmPlayer) drawLateOrder(u *ui.UI, film *lab.Film, size float64) {
	star := p.field.Camera.ToScreen(p.field.Scene.Position(film.Subject))
	u.Ring(star, 0.9*p.field.Camera.Tile(), 4, ui.Lamp)
	for _, command := range film.Late {
		if order, ok := sim.Decode(command.Seat, command.Data); ok && order.Unit == film.Subject {
			drawSign(u, star.Moved(0, -1.7*p.field.Camera.Tile()), words.Text("order."+order.Kind.String()), size, ui.Lamp)
			return
		}
	}
}

// drawStrip draws the frames of the rollback, with the late orders flying to theirs.
func (p *filmPlayer) drawStrip(u *ui.UI, r canvas.Rect, film *lab.Film, at int, size float64) {
	r = r.Pad(size, 0)
	labels, cells := r.CutBottom(size), r.CutBottom(1.1*size)
	style := ui.Strong.Sized(0.8 * size).In(ui.Dim)
	u.Label(words.Text("lab.frame", "frame", film.To), labels, style)
	u.Label(words.Text("film.frame-now", "frame", film.From), labels, style.Aligned(canvas.Right))
	cell := func(i int) canvas.Rect { return cells.Column(i, len(film.Guessed), 2) }
	for i := range film.Guessed {
		colour := predictedColour
		if p.stage >= catchingUp {
			colour = confirmedColour.Times(1.3)
		}
		if i > at {
			colour = ui.Dim.Fade(0.15)
		}
		u.Fill(cell(i), colour)
	}
	u.Fill(canvas.Around(cell(at).Centre(), 5, 1.7*size), ui.Bright)
	if p.stage < arriving {
		return
	}
	for _, command := range film.Late {
		slot := cell(int(min(command.Frame-film.To, tick.Frame(len(film.Guessed)-1)))).Centre()
		above, place := slot.Moved(0, -1.6*size), slot
		switch p.stage {
		case arriving:
			place = canvas.Pt(r.Max().X, above.Y).Lerp(above, canvas.Ramp(0, 0.6, p.progress()))
		case goingBack:
			place = above
		case slottingIn:
			place = above.Lerp(slot, canvas.Ramp(0, 0.5, p.progress()))
		default:
		}
		u.Disc(place, 0.62*size, ui.Night)
		u.Disc(place, 0.5*size, ui.Lamp)
	}
}
