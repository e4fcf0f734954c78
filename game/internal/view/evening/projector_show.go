package evening

import (
	"cmp"
	"slices"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/broadcast"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// After the best moment, the winners and then the standings each have this share of a round's ceremony.
var ceremonyPart = (lobby.Ceremony / 4).Seconds()

// An act is a part of a show.
type act uint8

const (
	matchesAct act = iota
	bestMomentAct
	winnersAct
	standingsAct
	showIsOver
)

// A show is one round on the big screen: its matches, and then how it ended. It runs to its
// end whatever the room has begun since.
type show struct {
	*broadcast.Broadcast
	round lobby.MatchID
	// room is the last state in which the round was the room's.
	room lobby.State
	act  act
	age  float64 // age is that of the act, in seconds.
}

func roundTitle(room *lobby.State, number int) string {
	switch {
	case number == room.Settings.Final:
		return words.Text("round.final")
	case room.Settings.Final > 0:
		return words.Text("round.number-of", "number", number, "all", room.Settings.Final-1)
	}
	return words.Text("round.number", "number", number)
}

// followShow begins a show when there is a new round to see, and gives it its matches.
func (p *partyScreen) followShow(a *shell.App) {
	s, v := &p.state, &p.projector
	if v.show == nil {
		p.beginShow(a)
	}
	fresh := s.Cheers[max(len(s.Cheers)-(s.CheerCount-v.cheersSeen), 0):]
	if v.cheersSeen = s.CheerCount; v.show == nil {
		return
	}
	w := v.show
	isRoomsRound := s.Lobby.TableOf(w.round) == 0
	if isRoomsRound {
		w.room = s.Lobby
		for index, t := range s.Lobby.Tables {
			if m := s.Matches[t.Match.ID]; m != nil {
				w.Follow(index, m, t.Names())
			}
		}
		for _, c := range fresh {
			w.Cheer(c.Table, c.Team, c.Name)
		}
	}
	w.Advance(a.UI.Dt)
	w.age += a.UI.Dt
	switch isOn := isRoomsRound && s.Lobby.Phase == lobby.Playing; {
	case w.act == matchesAct && !isOn && w.HasEnded():
		if w.next(); !slices.ContainsFunc(w.room.Tables, func(t lobby.Table) bool { return t.Ending == lobby.Finished }) {
			w.act, v.lastRound = showIsOver, 0
		}
	case w.act == winnersAct && w.room.IsOver():
		w.act = showIsOver // The podium has the winners.
	case w.act >= winnersAct && w.age > ceremonyPart:
		w.next()
	}
	if w.act == showIsOver {
		v.show = nil
	}
}

func (p *partyScreen) beginShow(a *shell.App) {
	s, v := &p.state, &p.projector
	first := s.Lobby.FirstMatch()
	if first == nil || first.ID == v.lastRound {
		return
	}
	var m *match.Match
	for _, t := range s.Lobby.Tables {
		if t.IsOn() || t.Ending == lobby.Finished && v.lastRound != 0 {
			m = cmp.Or(m, s.Matches[t.Match.ID])
		}
	}
	if m == nil {
		return
	}
	b, err := broadcast.New(a, m.Config().Level)
	if v.lastRound = first.ID; err != nil {
		a.TellError(err)
		return
	}
	b.Title = roundTitle(&s.Lobby, first.Number)
	v.show = &show{Broadcast: b, round: first.ID}
	a.Radio.Effect("start")
}

func (w *show) next() { w.act, w.age = w.act+1, 0 }

func (p *partyScreen) drawShow(a *shell.App, area canvas.Rect, withControls bool) {
	u, w := a.UI, p.projector.show
	if w.act == bestMomentAct && !w.ShowBestMoment(a, area) {
		w.next()
	}
	switch inside := area.Inset(20 * broadcast.Scale(u)); w.act {
	case matchesAct:
		w.Draw(a, area, withControls)
		p.drawHold(a, area)
	case winnersAct:
		u.Fill(area, ui.Night)
		a.Tune = radio.Victory
		drawWinners(a, inside, &w.room, w.age)
	case standingsAct:
		a.Tune = radio.Victory
		drawLargeStandings(a, inside, &w.room)
	}
}

// drawHold says that the organiser has paused the round, and takes the key for that.
func (p *partyScreen) drawHold(a *shell.App, area canvas.Rect) {
	u, s := a.UI, &p.state
	isHeld := s.Lobby.Phase == lobby.Playing && s.Lobby.Hold.Pauses()
	if s.Organises() && a.Takes(binding.Pause) {
		kind := lobby.Pause
		if isHeld {
			kind = lobby.Resume
		}
		p.party.Control(lobby.Control{Kind: kind})
	}
	if isHeld {
		text, band := words.Text("pause.paused-by-the-organiser"), area.Middle(area.W, 90*broadcast.Scale(u))
		u.Fill(band, ui.Night.Fade(0.85))
		u.Label(text, band, broadcast.Style(u, 44).Aligned(canvas.Centre).In(ui.Lamp))
		a.Note(text)
	}
}
