package battle

import (
	"fmt"
	"strings"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/rules/tutorial"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

const (
	// drillPause is how long the end of a drill is left on the screen, and twice that if it was lost.
	drillPause  = 1.5
	fadeSeconds = 0.4
)

// A lesson is one drill of the tutorial being played.
type lesson struct {
	*solo
	course            tutorial.Course
	cameraTarget      cameraTarget
	secondsSinceStart float64
	secondsSinceEnd   float64
}

// NewTutorial returns the screen of the first lesson.
func NewTutorial(a *shell.App) (shell.Screen, error) { return newDrill(a, tutorial.Course{}) }

func newDrill(a *shell.App, course tutorial.Course) (shell.Screen, error) {
	options := match.Options{Unrecorded: true, Idle: [sim.Seats]bool{false, true, true, true, true, true}}
	config := match.Solo(tutorial.Level(), match.NewSpec(0, sim.Standard), options)
	config.Setup = course.Drill().Setup()
	m, err := a.StartSolo(config)
	if err != nil {
		return nil, err
	}
	b, err := New(a, m, &lesson{solo: &solo{match: m}, course: course})
	if err != nil {
		return nil, err
	}
	b.training = true
	return b, nil
}

func (l *lesson) Rematch(a *shell.App) { a.ShowOrTell(NewTutorial(a)) }

func (l *lesson) DrawOver(a *shell.App, b *Battle) {
	u, view, c := a.UI, &b.Snapshot.View, b.field.Commander
	if c == nil || b.ending != nil || b.menu != nil {
		return
	}
	if l.secondsSinceStart == 0 {
		l.giveEnemyOrders()
	}
	l.secondsSinceStart += u.Dt
	if l.course.Advance(view, c) {
		l.markDone(a)
	}
	if l.course.Finished() {
		b.Covered, a.Tune = true, radio.Victory
		drawCompletion(a)
		return
	}
	b.heldByOwner = l.course.Waits(view, c)
	b.headroom = l.card(a, b)
	if order, wanted := l.course.Next(view, c); wanted && !l.course.Failed(view) {
		l.point(a, b.field, order)
	}
	if l.course.Passed() || l.course.Failed(view) {
		l.leaveDrill(a)
	}
	if l.secondsSinceStart < fadeSeconds {
		u.Veil(1 - l.secondsSinceStart/fadeSeconds)
	}
}

// giveEnemyOrders has the enemy give the orders with which the drill begins.
func (l *lesson) giveEnemyOrders() {
	for _, order := range l.course.Drill().EnemyOrders {
		l.match.Use(func(p *match.Peer) { p.SetController(order.Unit.Seat(), &sim.FixedOrders{order}) })
	}
}

func (l *lesson) markDone(a *shell.App) {
	if !l.course.Finished() {
		a.Radio.Effect("heal")
		return
	}
	a.Settings.Trained = true
}

// leaveDrill goes on to the next drill, or to another try at this one, after a pause.
func (l *lesson) leaveDrill(a *shell.App) {
	pause := drillPause
	if !l.course.Passed() {
		pause *= 2
	}
	l.secondsSinceEnd += a.UI.Dt
	a.UI.Veil(canvas.Ramp(pause-fadeSeconds, pause, l.secondsSinceEnd))
	if l.secondsSinceEnd > pause {
		next := l.course
		next.NextDrill()
		a.ShowOrTell(newDrill(a, next))
	}
}

// card draws the lesson's words at the top of the screen, and returns its lower edge.
func (l *lesson) card(a *shell.App, b *Battle) float64 {
	u, now := a.UI, l.course.Lesson()

	title, colour := words.Text(now.Key+".title"), ui.Lamp
	text := shell.ForDevice(a, now.Key, "special", a.KeyName(binding.Special), "retreat", a.KeyName(binding.Retreat))
	switch {
	case l.course.Passed():
		title, colour = words.Text("lesson.done", "title", title), ui.Phosphor
	case l.course.Failed(&b.Snapshot.View):
		title, text, colour = words.Text("lesson.try-again"), words.Text("lesson.lost-note"), ui.Alarm
	case b.heldByOwner:
		title = words.Text("lesson.waits", "title", title)
	}
	style, head := ui.Body.Sized(18), 24.0
	box := u.Bounds().Middle(720, u.Bounds().H).Moved(0, ui.Gap)
	if u.Compact() {
		box, style, head = canvas.Rect{X: 4, Y: 4, W: u.Bounds().W - 60}, ui.Body.Sized(14), 17
	}
	box.H = head + 12 + u.Height(text, box.W-22, style)
	room := u.Slab(box).Pad(6, 0)
	top := room.CutTop(head)
	done, all := l.course.Progress()
	top.CutRight(u.Label(fmt.Sprintf("%d / %d", min(done+1, all), all), top, ui.Caption.Aligned(canvas.Right)))
	u.Label(strings.ToUpper(title), top, ui.Caption.Sized(style.Size*0.8+1).Tight().In(colour))
	u.Paragraph(text, room, style)
	a.Note(text)
	return box.Max().Y
}

func drawCompletion(a *shell.App) {
	u := a.UI
	u.Inert, u.PointerOnly = false, false
	u.Veil(0.5)
	u.Cover(u.Whole())
	a.Note("Training complete")
	room, back := u.Panel(words.Text("lesson.training-complete"), 600, 310)
	u.ButtonRow(&room,
		ui.Button{ID: "lesson.quick-battle", Icon: "attack", Primary: true, Do: func() { a.Show(a.Routes.QuickBattle()) }},
		ui.Button{ID: "lesson.missions", Icon: "star", Do: func() { a.Show(a.Routes.Missions("")) }},
		ui.Button{ID: "lesson.main-menu", Icon: "menu", Do: a.Menu})
	room = u.Well(room).Pad(6, 4)
	for _, tip := range []string{
		words.Text("lesson.tip-all"),
		words.Text("lesson.tip-fallen"),
		words.Text("lesson.tip-ping"),
	} {
		u.Icon("check", room.Min().Moved(8, 11), 14, ui.Phosphor)
		room.CutTop(u.Paragraph(tip, canvas.Rect{X: room.X + 26, Y: room.Y, W: room.W - 26, H: room.H}, ui.Body) + 10)
	}
	if back {
		a.Menu()
	}
}
