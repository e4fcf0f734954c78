package shell

import (
	"math/rand/v2"
	"time"

	"wilco/game/internal/harness/tournament"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
	"wilco/levels"
	"wilco/netcode/tick"
)

// The menus open on a battle that is this far along.
const backdropLead = 28 * tick.Rate

const backdropLoudness = 0.22

// A page gets there a slice at a time, and then fades the battle in.
const leadSlice, fadeInSeconds = 4 * time.Millisecond, 0.8

// A backdrop is six bots fighting behind the menus.
type backdrop struct {
	bout         *tournament.Bout
	field        *field.Field
	view         sim.View
	events       []sim.Event
	framesOwed   float64
	secondsShown float64
}

func newBackdrop(a *App) (*backdrop, error) {
	level, err := levels.Load("")
	if err != nil {
		return nil, err
	}
	b := &backdrop{}
	if b.bout, err = (tournament.Fixture{Level: level, Seed: rand.Uint64()}).Start(); err != nil {
		return nil, err
	}
	if b.field, err = field.New(a.Terrain(level), a.Radio, a.Settings); err != nil {
		return nil, err
	}
	b.field.AutomaticCamera, b.field.Marks.NoBadges, b.field.Channel.Loudness = true, true, backdropLoudness
	return b, nil
}

// leadIn plays the battle's opening unseen, and reports whether that is over.
func (b *backdrop) leadIn() bool {
	for began := time.Now(); b.bout.World.Frame() < backdropLead; b.bout.Step() {
		if device.InBrowser && time.Since(began) > leadSlice {
			return false
		}
	}
	return true
}

func (b *backdrop) play(seconds float64) []sim.Event {
	b.events = b.events[:0]
	for b.framesOwed += seconds * tick.Rate; b.framesOwed >= 1; b.framesOwed-- {
		b.bout.Step()
		b.events = append(b.events, b.bout.World.Events(b.bout.World.Frame())...)
	}
	return b.events
}

// PrepareBackdrop starts the menus' battle, unless one is under way.
func (a *App) PrepareBackdrop() {
	if a.backdrop == nil || a.backdrop.view.Outcome.Decided {
		a.backdrop, _ = newBackdrop(a) // If it fails, the menus have a plain ground.
	}
}

// DrawBackdrop draws the battle, with its middle moved aside by a step on the screen.
func (a *App) DrawBackdrop(aside float64) {
	u := a.UI
	a.hasBackdrop = true
	a.PrepareBackdrop()
	b := a.backdrop
	if b == nil {
		u.Fill(u.Whole(), ui.Night)
		return
	}
	moment := render.Moment{View: &b.view, Speed: 1, Viewer: sim.NoTeam}
	switch {
	case a.Resting():
		moment.Speed = 0
	case !b.leadIn():
		u.Fill(u.Whole(), ui.Night)
		return
	default:
		moment.Events = b.play(u.Dt)
	}
	b.bout.World.View(&b.view)
	frame := u.Whole()
	frame.W += 2 * aside
	u.Inert = true
	b.field.Show(u, frame, moment)
	u.Inert = false
	if b.secondsShown += u.Dt; device.InBrowser && b.secondsShown < fadeInSeconds {
		u.Fill(u.Whole(), ui.Night.Fade(canvas.Ramp(fadeInSeconds, 0, b.secondsShown)))
	}
	dusk := ui.Night.Fade(0.55)
	u.Shade(canvas.Rect{X: frame.X, Y: frame.Y, W: 4 * aside, H: frame.H}, [4]canvas.Colour{dusk, {}, {}, dusk})
	a.Radio.Ambience()
}

// Panel draws a titled panel over the dimmed battle.
func (a *App) Panel(title string, w, h float64) (room canvas.Rect, back bool) {
	a.DrawBackdrop(0)
	a.UI.Veil(0.35)
	return a.UI.Panel(title, w, h)
}

// DropBackdrop frees the menus' battle. The next menu starts a new one.
func (a *App) DropBackdrop() { a.backdrop = nil }
