package evening

import (
	"fmt"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/pickers"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// tableChoices are what the panel offers. The command line takes any number.
var tableChoices = []int{1, lobby.MaxTables, 2, 3, 4, 5, 6, 8, 10, 15, 20}

// drawEvening has the organiser's choices for the whole evening: its tables, its rounds and its invitation.
func (e *roomPanel) drawEvening(a *shell.App, d *driver.Driver, s *driver.State, r canvas.Rect) {
	const rows, pitch = 4, 44
	u := a.UI
	if r.W > 2*r.H {
		e.drawPoster(u, d, s, r.Column(1, 2, 20))
		drawRounds(u, d, s, r.Column(0, 2, 20))
		return
	}
	drawRounds(u, d, s, r.CutTop(rows*pitch+ui.Gap))
	e.drawPoster(u, d, s, r)
}

func drawRounds(u *ui.UI, d *driver.Driver, s *driver.State, r canvas.Rect) {
	room, settings := &s.Lobby, s.Lobby.Settings
	tables := fmt.Sprint(max(settings.Tables, 1))
	if settings.Tables == lobby.MaxTables {
		tables = words.Text("evening.tables-auto")
	}
	if by := u.Choice(u.Labelled(&r, "evening.tables"), "evening.tables", tables, !settings.Spec.Setup.Veterans.Any()); by != 0 {
		d.Change(lobby.Change{Tables: new(pickers.Turned(tableChoices, settings.Tables, by))})
	}
	rounds := words.Text("evening.rounds-open")
	if settings.Final > 0 {
		rounds = words.Text("evening.rounds-and-final", "count", settings.Final-1)
	}
	earliest := max(room.NextRound(), 2)
	switch by := u.Choice(u.Labelled(&r, "evening.rounds"), "evening.rounds", rounds, !room.IsOver() && (!room.IsFinal() || room.Phase != lobby.Playing)); {
	case by > 0:
		d.Change(lobby.Change{Final: new(max(settings.Final+1, earliest))})
	case by < 0 && settings.Final > earliest:
		d.Change(lobby.Change{Final: new(settings.Final - 1)})
	case by < 0:
		d.Change(lobby.Change{Final: new(0)})
	}
	if rotates := !settings.KeepMap; u.Toggle(r.CutTop(41), "evening.maps-rotate", &rotates) {
		d.Change(lobby.Change{KeepMap: new(!rotates)})
	}
	r.CutTop(3)
	final := ui.Button{ID: "evening.final", Icon: "star", On: room.IsFinal(), Disabled: room.IsOver() || len(room.Scores) == 0 && room.Phase != lobby.Playing}
	if u.Button(r.CutTop(40), final) {
		d.Control(lobby.Control{Kind: lobby.Final})
	}
}

func (e *roomPanel) drawPoster(u *ui.UI, d *driver.Driver, s *driver.State, r canvas.Rect) {
	if e.poster == nil {
		e.poster = new(s.Lobby.Settings.Poster)
	}
	before := *e.poster
	u.Heading(r.CutTop(headingRow), words.Text("evening.poster-heading"))
	field := func(id ui.ID, text *string, limit int) {
		u.Field(r.CutTop(38), id, text, limit)
		r.CutTop(6)
	}
	field("evening.event", &e.poster.Event, lobby.MaxEvent)
	field("evening.wifi-name", &e.poster.WiFiName, lobby.MaxWiFiName)
	field("evening.wifi-password", &e.poster.WiFiPassword, lobby.MaxWiFiPassword)
	if *e.poster != before {
		d.Change(lobby.Change{Poster: new(*e.poster)})
	}
}
