package battle

import (
	"encoding/json"
	"slices"

	"wilco/game/internal/play/analysis"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/game/internal/view/worker"
	"wilco/netcode/tick"
)

// A moment is shown from a little before it, and command is taken from longer before.
const showLead, commandLead = 3 * tick.Rate, 15 * tick.Rate

// A review is a finished match's replay, with its analysis.
type review struct {
	analysis.Analysis
	replay *replay.Replay
}

type analysisRequest struct {
	Replay []byte
	Names  hud.Names
}

// analyse is a job for the worker, because it would hold up a page's drawing for a second or more.
var analyse = worker.Define("analysis", func(request analysisRequest) []byte {
	r, err := replay.Parse(request.Replay)
	if err != nil {
		return nil
	}
	found, _ := analysis.Of(r, request.Names) // A failure leaves no chances.
	answer, _ := json.Marshal(found)
	return answer
})

// awaitReview has the match analysed, away from drawing, once its replay has been saved.
func (e *ending) awaitReview(b *Battle) {
	if path, names := b.Snapshot.Replay, b.Names; e.reviewed == nil && path != "" && analysis.Applies(b.Match.Config().Level) {
		e.reviewed = make(chan *review, 1)
		go func() {
			// If any of this fails, the end screen shows the tickets instead.
			file, _ := replay.Read(path)
			r, err := replay.Parse(file)
			if err != nil {
				return
			}
			task, found := analyse.Start(analysisRequest{file, names}), &review{replay: r}
			<-task.Done()
			if answer, _ := task.Result(); json.Unmarshal(answer, &found.Analysis) == nil && len(found.Chances) > 0 {
				e.reviewed <- found
			}
		}()
	}
	select {
	case e.review = <-e.reviewed:
	default:
	}
}

// drawPages draws a mission's squad, the turning points, the players' figures or the chat, with tabs if there is a choice.
func (e *ending) drawPages(a *shell.App, b *Battle, room canvas.Rect) {
	ids, pages := []ui.ID{"ending.players"}, []func(canvas.Rect){func(r canvas.Rect) { e.drawFigures(a, b, r) }}
	if e.review != nil && len(e.review.TurningPoints) > 0 {
		ids, pages = slices.Insert(ids, 0, "ending.turning-points"), slices.Insert(pages, 0, func(r canvas.Rect) { e.drawTurningPoints(a, b, r) })
	}
	if len(e.squad) > 0 {
		ids, pages = slices.Insert(ids, 0, "ending.squad"), slices.Insert(pages, 0, func(r canvas.Rect) { e.drawSquad(a, r) })
	}
	if b.Chat != nil {
		ids, pages = append(ids, "lobby.chat"), append(pages, b.Chat)
	}
	tab := max(slices.Index(ids, e.page), 0)
	if before := tab; len(ids) > 1 {
		if a.UI.Tabs(room.CutTop(32), &tab, ids...); tab != before {
			e.page = ids[tab]
		}
		room.CutTop(4)
	}
	pages[tab](room)
}

func (e *ending) drawTurningPoints(a *shell.App, b *Battle, r canvas.Rect) {
	u := a.UI
	if e.unsaved == "" && r.H > 250 {
		drawNote(a, &r, "book", e.tip, ui.Lamp)
	}
	height := min(r.H/float64(len(e.review.TurningPoints)), 90)
	for i, point := range e.review.TurningPoints {
		row, text := u.Well(r.CutTop(height).Pad(0, 2)).Pad(0, -6), words.Of(point.Text)
		hud.Numbered(u, row.CutLeft(24).Centre().Moved(-2, 0), i+1)
		if b.Match.Solo() { // In company it would take the player out of the lobby.
			take := ui.Button{ID: phrase.New("ending.retake", "number", i+1), Icon: "attack", IconOnly: true}
			if u.Button(row.CutRight(48).Middle(44, 40), take) {
				Resume(a, e.review.replay, max(point.Frame-commandLead, 1), false)
			}
		}
		if u.Button(row.CutRight(48).Middle(44, 40), ui.Button{ID: phrase.New("ending.show", "number", i+1), Icon: "play", IconOnly: true}) {
			e.showMoment(a, point)
		}
		u.Centred(text, row, ui.Body.Sized(15))
		a.Note(text)
	}
}

func (e *ending) showMoment(a *shell.App, point analysis.TurningPoint) {
	v, err := NewViewer(a, e.review.replay, func(*shell.App) { e.viewer = nil })
	if a.TellError(err); err == nil {
		v.seek(a, point.Frame-showLead)
		v.field.Camera.Centre, v.field.AutomaticCamera, e.viewer = render.Place(point.Where), false, v
	}
}
