package broadcast

import (
	"cmp"
	"slices"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

const (
	// A moment is shown from leadIn before it until leadOut after.
	leadIn, leadOut = 7 * tick.Rate, 2 * tick.Rate
	// seekFrames is how far the way to it is run in one drawn frame.
	seekFrames = 20 * tick.Rate
)

// A replay is the best moment of a round, being shown again.
type replay struct {
	feed   *feed
	rerun  *match.Rerun
	view   sim.View
	events []sim.Event
	// clock is in frames. It runs once the rerun has reached the moment's start.
	clock     float64
	isRunning bool
}

// ShowBestMoment draws a frame of the round's best moment, and reports whether there is more of it.
func (b *Broadcast) ShowBestMoment(a *shell.App, area canvas.Rect) (more bool) {
	if b.replay == nil {
		feeds := b.present()
		if len(feeds) == 0 {
			return false
		}
		best := slices.MaxFunc(feeds, func(a, b *feed) int { return cmp.Compare(a.best.worth, b.best.worth) })
		if best.best.text == "" {
			return false
		}
		b.replay = &replay{feed: best, rerun: best.match.Rerun(), clock: float64(max(best.best.frame-leadIn, 1))}
	}
	u, r, moment := a.UI, b.replay, b.replay.feed.best
	u.Fill(area, ui.Night)
	title := words.Text("broadcast.best-moment")
	u.Label(title, area.CutTop(70*Scale(u)), Style(u, 42).Aligned(canvas.Centre).In(ui.Lamp))
	a.Note(title)
	before, wasRunning := r.view.Frame, r.isRunning
	if wasRunning {
		r.clock += u.Dt * tick.Rate
	}
	r.events = r.rerun.Advance(min(tick.Frame(r.clock), before+seekFrames), &r.view, r.events[:0])
	if r.isRunning = r.view.Frame < before+seekFrames; !r.isRunning {
		return true
	}
	shown := render.Moment{View: &r.view, Speed: 1, Viewer: sim.NoTeam, Jumped: !wasRunning}
	if wasRunning {
		shown.Events = r.events
	}
	const margin = 7 // So many tiles are shown round the deed.
	seen, camera := moment.place.Inset(-margin), &b.field.Camera
	b.field.AutomaticCamera, camera.Centre = false, seen.Centre()
	camera.Zoom = min(area.W/seen.W, area.H/seen.H) / render.TileSize
	b.showField(a, area, shown, r.feed)
	if len(b.feeds) > 1 {
		drawLabel(a, area, r.feed.title)
	}
	drawCaption(a, area, moment)
	return tick.Frame(r.clock) < moment.frame+leadOut
}
