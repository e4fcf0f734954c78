package evening

import (
	"fmt"
	"slices"
	"time"

	"wilco/fixedpoint"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// A habit is how a person behaves when the scenario does not say.
type habit uint8

const (
	idle     habit = iota // idle presses nothing.
	eager                 // eager presses whatever leads to a match.
	restless              // restless presses anything that is offered.
)

// A person does something about once in actEvery.
const actEvery = 1500 * time.Millisecond

func habitOf(s step) habit {
	switch {
	case s.has("eager"):
		return eager
	case s.has("restless"):
		return restless
	}
	return idle
}

// A screen is what a person is looking at.
type screen struct {
	party.State
	process *process
	game    *game // game is nil in the lobby.
}

func (p *process) screen() screen {
	s := screen{State: p.party.State(), process: p}
	if s.Stage == party.InMatch {
		s.game = p.game()
	}
	return s
}

func (s screen) inLobby() bool  { return s.Stage == party.InLobby && s.Connected }
func (s screen) inBattle() bool { return s.game != nil && !s.game.done && !s.game.progress.Finished }
func (s screen) inRoom() bool   { return s.Connected && s.Stage != party.Joining }
func (s screen) organises() bool {
	return s.inRoom() && s.Organises()
}

// isIdle reports whether the member is in the room without a seat.
func (s screen) isIdle() bool { return s.inRoom() && !s.Self.Seated() }

// organisesTables is false in a scenario of one table, which then stays one.
func (s screen) organisesTables() bool { return s.organises() && s.process.run.tables > 0 }

func (s screen) ask(message lobby.Message) { s.process.tell(party.Ask{Message: message}) }
func (s screen) wish(wish lobby.Wish)      { s.ask(lobby.Message{Wish: &wish}) }

// A button is pressed with a seat, from 1, or another machine.
type button struct {
	name    string
	offered func(screen) bool
	press   func(s screen, seat int, other lobby.ID)
}

func wishing(name string, offered func(screen) bool, wish lobby.Wish) button {
	return button{name, offered, func(s screen, _ int, _ lobby.ID) { s.wish(wish) }}
}

func controlling(kind lobby.ControlKind) button {
	return button{string(kind), screen.organises, func(s screen, seat int, other lobby.ID) {
		s.ask(lobby.Message{Control: &lobby.Control{Kind: kind, Member: other, Seat: seat, Name: "Renamed"}})
	}}
}

var buttons = []button{
	wishing("ready", screen.offersReady, lobby.Wish{Ready: new(true)}),
	wishing("unready", screen.inLobby, lobby.Wish{Ready: new(false)}),
	wishing("spectate", screen.inLobby, lobby.Wish{Spectator: new(true), Watch: new(true)}),
	wishing("queue", func(s screen) bool { return s.inRoom() && s.Self.Spectator }, lobby.Wish{Spectator: new(false)}),
	wishing("watch", screen.inLobby, lobby.Wish{Watch: new(true)}),
	wishing("look_away", func(s screen) bool { return s.inRoom() && !s.Self.Seated() }, lobby.Wish{Watch: new(false)}),
	{"sit", func(s screen) bool { return s.inRoom() }, func(s screen, seat int, _ lobby.ID) { s.wish(lobby.Wish{Seat: &seat}) }},
	{"table", screen.isIdle, func(s screen, seat int, _ lobby.ID) { s.wish(lobby.Wish{Table: &seat, Watch: new(true)}) }},
	{"pick", screen.isIdle, func(s screen, seat int, _ lobby.ID) { s.wish(lobby.Wish{Pick: &lobby.Side{Table: seat}}) }},
	{"cheer", screen.isIdle, func(s screen, seat int, _ lobby.ID) {
		s.ask(lobby.Message{Cheer: &lobby.Cheer{Side: lobby.Side{Table: seat}}})
	}},
	{"vote", screen.isIdle, func(s screen, seat int, _ lobby.ID) {
		maps := levels.Conquest.Levels()
		s.wish(lobby.Wish{Vote: &maps[seat%len(maps)]})
	}},
	{"friend", screen.inLobby, func(s screen, _ int, other lobby.ID) { s.wish(lobby.Wish{Friends: new(s.Self.Friends.Toggled(other))}) }},
	{"big_screen", func(s screen) bool { return s.inRoom() && s.Self.Spectator }, func(s screen, _ int, _ lobby.ID) {
		s.wish(lobby.Wish{BigScreen: new(!s.Self.BigScreen), Watch: new(true)})
	}},
	{"tables", screen.organisesTables, func(s screen, seat int, _ lobby.ID) {
		s.ask(lobby.Message{Change: &lobby.Change{Tables: new(seat + 1)}})
	}},
	{string(lobby.Final), screen.organisesTables, controlling(lobby.Final).press},
	{"say", screen.inLobby, func(s screen, _ int, _ lobby.ID) { s.ask(lobby.Message{Chat: &lobby.Line{Text: "Hello"}}) }},
	{"name", screen.inLobby, func(s screen, seat int, _ lobby.ID) { s.wish(lobby.Wish{Name: new(fmt.Sprint("Name", seat))}) }},
	{"rematch", func(s screen) bool { return s.game != nil && !s.inBattle() }, func(s screen, _ int, _ lobby.ID) { s.process.tell(party.Rematch{}) }},
	{"alone", screen.isStranded, func(s screen, _ int, _ lobby.ID) { s.game.peer.Session().GoAlone() }},
	{"back", screen.hasWayBack, func(s screen, _ int, _ lobby.ID) { s.game.peer.Session().GoBack() }},
	{"order", screen.inBattle, func(s screen, seat int, _ lobby.ID) {
		to := fixedpoint.Vec{X: fixedpoint.FromInt(10 + 5*seat), Y: fixedpoint.FromInt(20)}
		_, _ = s.game.peer.Order(sim.Order{Unit: sim.UnitOf(s.game.progress.Self.Seat, 0), Kind: sim.OrderMove, Point: to}) // It may have no seat.
	}},
	{"time_out", func(s screen) bool { return s.inBattle() && s.game.peer.Pause().Remaining > 0 }, func(s screen, _ int, _ lobby.ID) { s.game.peer.AskForPause(true) }},
	{"go_on", func(s screen) bool { return s.inBattle() && s.game.peer.Pause().Left > 0 }, func(s screen, _ int, _ lobby.ID) { s.game.peer.AskForPause(false) }},
	{"rotation", screen.organises, func(s screen, seat int, _ lobby.ID) {
		s.ask(lobby.Message{Change: &lobby.Change{Rotation: &lobby.Rotations[seat%len(lobby.Rotations)]}})
	}},
	{"close", screen.organises, func(s screen, seat int, _ lobby.ID) {
		s.ask(lobby.Message{Change: &lobby.Change{Closed: &lobby.SeatClosed{Seat: seat, Closed: !s.Lobby.Settings.Spec.Setup.Closed[seat]}}})
	}},
	{"handicap", screen.organises, func(s screen, seat int, _ lobby.ID) {
		next := (s.Lobby.Handicap(seat) + 1) % sim.HandicapCount
		s.ask(lobby.Message{Change: &lobby.Change{Handicap: &lobby.SeatHandicap{Seat: seat, Handicap: next}}})
	}},
	{"surrender", screen.inBattle, func(s screen, _ int, _ lobby.ID) { s.game.peer.Surrender(true) }},
	{"fight_on", screen.inBattle, func(s screen, _ int, _ lobby.ID) { s.game.peer.Surrender(false) }},
	controlling(lobby.Start), controlling(lobby.CallOff), controlling(lobby.Shuffle), controlling(lobby.Balance), controlling(lobby.Move),
	controlling(lobby.Bench), controlling(lobby.Mute), controlling(lobby.Unmute), controlling(lobby.Rename), controlling(lobby.Remove),
	controlling(lobby.Banish), controlling(lobby.Unban), controlling(lobby.Pause), controlling(lobby.Resume),
}

// isCalled reports whether the room has offered the member a seat, now or at its last turn.
func (s screen) isCalled() bool { return s.Self.Called || s.Self.Passed }

func (s screen) offersReady() bool {
	if s.inLobby() {
		return true
	}
	return s.inRoom() && s.isCalled()
}

func (s screen) isStranded() bool {
	if !s.inBattle() || !s.Self.Seated() {
		return false
	}
	return s.game.peer.Status().Stranded > 0 && !s.hasWayBack()
}

func (s screen) hasWayBack() bool { return s.inBattle() && s.game.peer.Status().WayBack }

func buttonNamed(name string) *button {
	if i := slices.IndexFunc(buttons, func(b button) bool { return b.name == name }); i >= 0 {
		return &buttons[i]
	}
	return nil
}

// press reports whether the button was offered.
func (r *run) press(s screen, b *button, seat int, other lobby.ID) bool {
	if !b.offered(s) {
		return false
	}
	r.pressed(s, b.name)
	b.press(s, seat, other)
	return true
}

// pressByScript takes "press 2 sit 4" for seat 4, and "press 1 move 3 4" for machine 3 to seat 4.
func (r *run) pressByScript(m *machine, s step) {
	last := s.numbers[len(s.numbers)-1]
	other := r.machine(s.numbers[min(1, len(s.numbers)-1)])
	if m.process == nil || m == r.server || !r.press(m.process.screen(), buttonNamed(s.words[0]), (last-1)%sim.Seats, other.id) {
		r.failf("%q: there is no such button on that screen", s.line)
	}
}

// act has the person at a machine do something, now and then.
func (r *run) act(p *process) {
	if p.machine.habit == idle || p.config.Unattended || r.dice.IntN(int(actEvery/stepTime)) != 0 {
		return
	}
	s, seat := p.screen(), r.dice.IntN(sim.Seats)
	r.mayBanHostile(s)
	if p.machine.habit == restless && r.dice.IntN(2) == 0 {
		other := r.machines[r.dice.IntN(len(r.machines))]
		for _, i := range r.dice.Perm(len(buttons)) {
			if r.press(s, &buttons[i], seat, other.id) {
				return
			}
		}
	}
	wanted := []string{"back", "alone", "rematch", "go_on", "order"}
	if s.Lobby.Phase == lobby.Playing && s.Lobby.Hold.Pauses() {
		wanted = append([]string{string(lobby.Resume)}, wanted...)
	}
	awaited := s.inLobby() && !s.Self.Ready && (s.Self.Seated() || s.Lobby.Dealt && s.Self.Queued())
	if awaited || s.isCalled() {
		wanted = []string{"ready"}
	}
	if r.finale.pending() && s.inLobby() {
		wanted = append(r.finaleButtons(s), wanted...)
	}
	for _, name := range wanted {
		if r.press(s, buttonNamed(name), seat, s.Self.ID) {
			return
		}
	}
}
