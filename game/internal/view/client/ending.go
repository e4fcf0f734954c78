package client

import (
	"fmt"
	"strings"

	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

// The verdict has the screen to itself for this long, which also keeps a
// click meant for the battle off the buttons.
const verdictSeconds = 2

// An ending is the last screen of a match.
type ending struct {
	verdict, detail string
	colour          canvas.Colour
	age             float64
	viewer          *viewer // the replay, while it is watched
}

func newEnding(a *App, b *battle) *ending {
	s := &b.snapshot
	outcome, tickets := s.View.Outcome, s.View.Tickets
	e := &ending{colour: ui.Bright, detail: fmt.Sprintf("Amber %d, Blue %d, after %s", max(tickets[sim.Amber], 0), max(tickets[sim.Blue], 0), hud.Clock(s.View.Frame))}
	stinger := "loss"
	switch {
	case s.Err != nil:
		e.verdict, e.detail, e.colour = "Match stopped", sentence(s.Err.Error()), ui.Alarm
	case !outcome.Decided:
		e.verdict = "Time"
	case outcome.Winner == sim.NoTeam:
		e.verdict = "Draw"
	case s.Watching:
		e.verdict, e.colour, stinger = radio.TeamName(outcome.Winner)+" wins", render.TeamColour(outcome.Winner), "victory"
	case outcome.Winner == sim.TeamOf(s.Seat):
		e.verdict, e.colour, stinger = "Victory", render.TeamColour(outcome.Winner), "victory"
	default:
		e.verdict, stinger = "Defeat", "defeat"
	}
	a.Radio.Effect(stinger)
	a.UI.Edit("")
	return e
}

func (e *ending) frame(a *App, b *battle) {
	u, s := a.UI, &b.snapshot
	e.age += u.Dt
	a.Note(e.verdict)
	u.Veil(0.55 * canvas.Ramp(0, verdictSeconds, e.age))
	verdict := canvas.Style{Size: 40, Bold: true, Tracking: 6, Align: canvas.Centre, Colour: e.colour, Shadow: true}
	if e.age < verdictSeconds {
		opacity, band := canvas.Ramp(0, 0.4, e.age), u.Bounds().Middle(u.Bounds().W, 110)
		u.Fill(band, ui.Night.Fade(0.75*opacity))
		u.Label(strings.ToUpper(e.verdict), band, verdict.Sized(min(60, band.W/13)).In(e.colour.Fade(opacity)))
		return
	}
	room := u.Case(u.Bounds().Inset(4).Middle(940, 620))
	e.buttons(a, b, &room)
	if u.Compact() && room.W > room.H {
		side := room.CutLeft(room.W * 0.3)
		room.CutLeft(ui.Gap)
		u.Label(strings.ToUpper(e.verdict), side.CutTop(40), verdict.Sized(26).Tight())
		side.CutTop(u.Paragraph(e.detail, side, ui.Small.Aligned(canvas.Centre)) + ui.Gap)
		if side.H > 60 {
			hud.Chart(u, u.Well(side), &s.View, s.Tickets)
		}
	} else {
		u.Label(strings.ToUpper(e.verdict), room.CutTop(52), verdict.Sized(min(40, room.W/14)))
		room.CutTop(u.Paragraph(e.detail, room, ui.Body.Aligned(canvas.Centre).In(ui.Dim)) + 12)
		hud.Chart(u, u.Well(room.CutTop(room.H*0.42)), &s.View, s.Tickets)
		room.CutTop(ui.Gap)
	}
	own := int(s.Seat)
	if s.Watching {
		own = -1
	}
	hud.Table(u, u.Well(room), &s.View, &b.names, own)
}

func (e *ending) buttons(a *App, b *battle, room *canvas.Rect) {
	path := b.snapshot.Replay
	buttons := []ui.Button{{Label: "Rematch", Icon: "retreat", Primary: true}, {Label: "Watch replay", Icon: "play", Disabled: path == ""}}
	if inBrowser {
		buttons = append(buttons, ui.Button{Label: "Save replay", Icon: "save", Disabled: path == ""})
	}
	switch buttonRow(a.UI, room, append(buttons, ui.Button{Label: "Main menu", Icon: "menu"})...) {
	case "Rematch":
		b.owner.again(a)
	case "Watch replay":
		r, err := replay.Open(path)
		if err == nil {
			e.viewer, err = newViewer(a, r, func(*App) { e.viewer = nil })
		}
		if err != nil {
			a.Tell(err.Error())
		}
	case "Save replay":
		saveReplay(a, path)
	case "Main menu":
		a.Menu()
	}
}
