package evening

import (
	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/ui"
)

// lobbyStatus says what a member is waiting for.
func lobbyStatus(s *driver.State) (string, canvas.Colour) {
	room := &s.Lobby
	switch {
	case !s.Connected:
		return outageStatus(s)
	case room.Lacks(s.Self):
		return words.Text("party.fetching-past", "percent", s.Self.PastHeld), ui.Lamp
	case s.Self.Called:
		return words.Text("status.called", "count", s.AnswerIn), ui.Lamp
	case s.Self.Queued() && !room.IsOver() && (!room.Dealt || room.Phase == lobby.Playing || !s.Self.Ready):
		return queueText(s), ui.Lamp
	case s.OwnTable().IsOn() && s.Self.Watch && !s.Self.HasPart():
		return words.Text("status.screens-taken", "count", lobby.MaxScreens), ui.Dim
	case room.Phase == lobby.Gathering && s.Organises() && awaitsOrganiser(room):
		return organisersStatus(room), ui.Dim
	}
	return audienceStatus(s)
}

// audienceStatus says what the whole room is waiting for.
func audienceStatus(s *driver.State) (string, canvas.Colour) {
	room := &s.Lobby
	switch unready := unreadyIn(room); {
	case !s.Connected:
		return outageStatus(s)
	case room.IsOver():
		return words.Text("status.evening-is-over"), ui.Lamp
	case room.Phase == lobby.Countdown && room.Dealt:
		return words.Text("status.round-starts", "round", roundTitle(room, room.NextRound()), "count", room.Countdown), ui.Lamp
	case room.Phase == lobby.Countdown:
		return words.Text("status.starting", "count", room.Countdown), ui.Lamp
	case room.Phase == lobby.Playing:
		return words.Text("status.match-is-on"), ui.Dim
	case len(unready) > 0:
		return words.Text("status.not-ready", "names", someOf(unready, sim.SeatsPerTeam)), ui.Dim
	case room.Settings.ManualStart && len(playersIn(room)) > 0:
		return words.Text("status.waiting-for-organiser"), ui.Dim
	case room.Dealt && room.Played > 0 && len(playersIn(room)) > 1:
		return words.Text("status.round-soon", "round", roundTitle(room, room.NextRound())), ui.Dim
	}
	return words.Text("status.waiting-for-players"), ui.Dim
}

// playersIn returns those who would be in a match that began now.
func playersIn(room *lobby.State) []string {
	return namesIn(room.Members, func(m lobby.Member) bool { return m.Seated() && !m.Away || room.Dealt && m.Willing() })
}

func unreadyIn(room *lobby.State) []string {
	return namesIn(room.Members, func(m lobby.Member) bool {
		isAwaited := m.Seated() || room.Dealt && m.Willing() && !room.IsFinal()
		return isAwaited && (!m.Ready || m.Away || room.Lacks(m))
	})
}

// awaitsOrganiser reports whether all who are there are ready, and no match will start by itself.
func awaitsOrganiser(room *lobby.State) bool {
	players := len(playersIn(room))
	startsItself := players > 1 && room.Played > 0 && !room.Settings.ManualStart
	return players > 0 && len(unreadyIn(room)) == 0 && !startsItself && !room.IsOver()
}

func organisersStatus(room *lobby.State) string {
	teams := room.Settings.Spec.Setup.Teams()
	if len(playersIn(room)) < teams[sim.Amber]+teams[sim.Blue] {
		return words.Text("status.wait-or-start")
	}
	return words.Text("status.all-ready")
}

func outageStatus(s *driver.State) (string, canvas.Colour) {
	switch nobodyCanHost := device.InBrowser && len(s.Lobby.Heirs()) == 0; {
	case !s.HostLeft:
		return words.Text("status.reconnecting"), ui.Lamp
	case nobodyCanHost:
		return words.Text("status.host-left"), ui.Alarm
	}
	return words.Text("status.moving"), ui.Lamp
}

// roundText tells a member without a seat, in a room that deals them, when it plays.
func roundText(s *driver.State) string {
	room := &s.Lobby
	switch {
	case room.IsOver():
		return words.Text("status.evening-is-over")
	case room.IsFinal() && room.Phase != lobby.Gathering:
		return words.Text("status.final-is-on")
	case !s.Self.Ready:
		return words.Text("status.press-ready")
	case room.Phase != lobby.Playing:
		return words.Text("status.round-soon", "round", roundTitle(room, room.NextRound()))
	}
	const minute = 60
	left := int((room.FirstMatch().Clock() + room.HeldFor).Seconds()) - s.MatchAge
	return words.Text("status.next-round", "count", max(left, 0)/minute+1)
}
