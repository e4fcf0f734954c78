package client

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/rules/tutorial"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

// A lesson is the tutorial being played.
type lesson struct {
	*solo
	course tutorial.Course
}

func newTutorial(a *App) (Screen, error) {
	spec := match.NewSpec(0, sim.Standard)
	options := match.Options{Unrecorded: true, Idle: [sim.Seats]bool{false, true, true, true, true, true}}
	config := match.Solo(tutorial.Level(), spec, options)
	config.Setup = tutorial.Setup()
	s, err := startSolo(a, config)
	if err != nil {
		return nil, err
	}
	return newBattle(a, s.match, &lesson{solo: s})
}

func (l *lesson) again(a *App) { a.attempt(newTutorial(a)) }

func (l *lesson) attend(a *App, b *battle) {
	view, c := &b.snapshot.View, b.field.Commander
	b.scoreless = true
	if c == nil || b.ending != nil || b.menu != nil {
		return
	}
	advanced := l.course.Advance(view, c.Selected())
	if l.course.Finished() {
		if advanced {
			a.Settings.Trained = true
			a.save()
			a.Radio.Effect("victory")
		}
		b.covered = true
		graduate(a)
		return
	}
	now := tutorial.Lessons[l.course.Step]
	mark := render.Middle(now.Mark)
	if advanced {
		a.Radio.Effect("heal")
		b.field.LookAt(mark.Moved(-4, 0))
	}
	if now.Unit != sim.NoUnit && !slices.Contains(c.Selected(), now.Unit) {
		mark = b.field.Scene.Position(now.Unit).Moved(0, -1.3)
	}
	card := l.card(a, now)
	marker(a, b.field.Camera.ToScreen(mark), card)
	a.trace.marker(a.UI.Pixel(b.field.Camera.ToScreen(render.Middle(now.Mark))))
}

// card draws the lesson's words at the top of the screen, and returns its lower edge.
func (l *lesson) card(a *App, now tutorial.Lesson) float64 {
	u, words, style := a.UI, spell(a, now.Words), ui.Body.Sized(18)
	box := canvas.Rect{Y: 8, W: min(u.Bounds().W-300, 640)}
	if u.Compact() {
		box.Y, style = 4, ui.Body.Sized(15)
	}
	if u.Bounds().W < 700 {
		box.Y, box.W = 56, u.Bounds().W-8
	}
	box.X, box.H = (u.Bounds().W-box.W)/2, 42+float64(len(u.Wrap(words, box.W-30, style)))*style.LineHeight()
	room := u.Slab(box).Pad(10, 2)
	head := room.CutTop(24)
	u.Label(fmt.Sprintf("%d / %d", l.course.Step+1, len(tutorial.Lessons)), head, ui.Caption.Aligned(canvas.Right))
	u.Label(strings.ToUpper(now.Title), head, ui.Caption.Sized(14).In(ui.Lamp))
	u.Paragraph(words, room, style)
	a.Note(now.Title)
	return box.Max().Y
}

// marker points at a place, from the edge of the open screen if it is beyond it.
func marker(a *App, at canvas.Point, top float64) {
	u := a.UI
	open := u.Bounds().Pad(30, 0)
	open.CutTop(top + 6)
	open.CutBottom(70)
	tip, way := open.Nearest(at), math.Pi/2
	if tip != at {
		way = at.Sub(tip).Angle()
	} else {
		spread := math.Mod(u.Time, 1.2) / 1.2
		u.Ring(at, 6+22*spread, 3, ui.Bright.Fade(1-spread))
	}
	tip = tip.Add(canvas.Polar(way, -8-5*math.Sin(u.Time*5)))
	arrow := func(size float64) []canvas.Point {
		back := tip.Add(canvas.Polar(way, -14))
		return []canvas.Point{back.Add(canvas.Polar(way, size)), back.Add(canvas.Polar(way+2.3, size)), back.Add(canvas.Polar(way-2.3, size))}
	}
	u.Polygon(arrow(18), ui.Night.Fade(0.85))
	u.Polygon(arrow(14), ui.Bright)
}

func graduate(a *App) {
	u := a.UI
	u.Inert, u.Pointing = false, false
	u.Veil(0.5)
	u.Cover(u.Bounds())
	a.Note("Training complete")
	room, back := u.Panel("Training complete", 600, 330)
	pressed := buttonRow(u, &room, ui.Button{Label: "Quick battle", Icon: "attack", Primary: true}, ui.Button{Label: "Main menu", Icon: "menu"})
	room = u.Well(room).Pad(6, 4)
	for _, tip := range []string{
		"A battle adds a rocketeer, for walkers, and a walker, for walls.",
		"Send the medic to anyone who is down. The fallen return in waves.",
		"Retreat breaks pinning fire, and a ping calls your allies.",
	} {
		u.Icon("check", room.Min().Moved(8, 11), 14, ui.Phosphor)
		room.CutTop(u.Paragraph(tip, canvas.Rect{X: room.X + 26, Y: room.Y, W: room.W - 26, H: room.H}, ui.Body) + 10)
	}
	switch {
	case pressed == "Quick battle":
		a.Show(newQuickBattle(a))
	case pressed != "" || back:
		a.Menu()
	}
}
