package evening

import (
	"fmt"
	"slices"
	"testing"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/stagetest"
	"wilco/netcode"
)

// roundScreen is the screen of the last of 61 members, while the others play at ten tables. Half of those have finished.
func roundScreen() *partyScreen {
	p := crowdedScreen(61)
	room := &p.state.Lobby
	room.Dealt, room.Phase, room.Settings.Level, room.Settings.Final = true, lobby.Playing, p.state.Level.Fingerprint(), 4
	room.Settings.Poster = lobby.Poster{Event: "ЖЖЖЖЖЖЖЖЖЖ", WiFiName: "ЖЖЖЖЖЖ", WiFiPassword: "ЖЖЖЖЖЖЖЖЖЖЖЖ"}
	for index, players := range slices.Collect(slices.Chunk(room.Members[:60], sim.Seats)) {
		t := lobby.Table{Match: &lobby.Match{ID: lobby.MatchID(index + 1), Number: 1, Level: room.Settings.Level}}
		for seat := range players {
			m := &players[seat]
			m.Table, m.Seat, m.Vote = index, seat, "outpost"
			t.Lineup = append(t.Lineup, lobby.Entrant{ID: m.ID, Name: m.Name, Seat: seat, Peer: netcode.Peer(seat)})
		}
		if index%2 == 0 {
			t.Ending = lobby.Finished
		}
		room.Tables = append(room.Tables, t)
	}
	p.state.Self = room.Members[60]
	return p
}

// checkThePagesOfARound and checkTheBigScreen run only in the pseudo-language, which asks more of a layout than English does.
func checkThePagesOfARound(t *testing.T) {
	s, p := newStage(t), roundScreen()
	s.Show(p)
	s.CheckLayout("the tables", true)
	for _, name := range []string{"Fight bots", "Watch table 2", "Vote for outpost", "Ready"} {
		if _, offered := s.Widget(name); !offered {
			t.Error("one who waits is not offered", name)
		}
	}
	s.Tap("Friends")
	s.CheckLayout("the friends", true)
	s.Tap("Back")
	p.state.Self, p.state.Lobby.Phase = p.state.Lobby.Members[0], lobby.Countdown
	s.CheckLayout("a dealt table", false)
	p.openRoomPanel(s.App, 2)
	s.CheckLayout("a dealt member's controls", false)
	p.roomPanel, p.state.Self.Seat, p.state.Lobby.Phase, p.state.Lobby.Played = nil, lobby.NoSeat, lobby.Gathering, 4
	s.CheckLayout("the honours", true)
}

func checkTheBigScreen(t *testing.T) {
	s, p := newStage(t), roundScreen()
	room := &p.state.Lobby
	check := func(name string, draw func(*shell.App)) {
		s.Show(stagetest.Drawing(draw))
		for _, size := range [][2]int{{1280, 720}, {640, 360}} {
			s.Width, s.Height = size[0], size[1]
			s.CheckWords(fmt.Sprint(name, " at ", size))
		}
	}
	s.Foreign = append(s.Foreign, "WILCO")
	check("the end of a round", func(a *shell.App) {
		area := a.UI.Bounds()
		p.drawSidebar(a, area.CutRight(area.W*sidebarWidth/shell.UsualWidth))
		drawWinners(a, area, room, 0)
		drawLargeStandings(a, area, room)
	})
	room.Phase = lobby.Gathering
	check("the invitation", p.drawProjector)
	room.Dealt, room.Members[3].Called, room.Settings.Locked = false, true, true
	check("a call", p.drawProjector)
	room.Played = 4
	check("the podium", p.drawProjector)
}

func TestTheBigScreensControlsHideUntilThePointerMoves(t *testing.T) {
	s, p := newStage(t), crowdedScreen(sim.Seats)
	p.state.Self.Spectator, p.projector.open = true, true
	s.Show(p)
	s.Step(input.Sample{})
	before := len(s.UI.Widgets())
	s.Step(input.Sample{Mouse: canvas.Pt(300, 300)})
	_, offered := s.Widget("Start now")
	s.UI.Time += controlsLast
	if s.Step(input.Sample{Mouse: canvas.Pt(300, 300)}); before != 0 || !offered || len(s.UI.Widgets()) != 0 {
		t.Errorf("%d at first; Start now is offered: %v; and %d at last", before, offered, len(s.UI.Widgets()))
	}
}

func TestAFullRoomIsNotToldToWaitForMore(t *testing.T) {
	s := &crowdedScreen(sim.Seats).state
	s.Lobby.Phase, s.Lobby.Settings.ManualStart = lobby.Gathering, true
	for i := range s.Lobby.Members {
		s.Lobby.Members[i].Ready = true
	}
	organisers, _ := lobbyStatus(s)
	if rooms, _ := audienceStatus(s); organisers != words.Text("status.all-ready") || rooms != words.Text("status.waiting-for-organiser") {
		t.Errorf("the organiser is told %q, and the room %q", organisers, rooms)
	}
}

func TestFightingBotsKeepsAPlace(t *testing.T) {
	s, p := newStage(t), roundScreen()
	s.Show(p)
	for _, name := range []string{"Fight bots", "Menu", "Leave", "Leave", "Scores"} {
		s.Tap(name)
	}
	if s.Current() != p || s.LastSolo == nil || p.roomPanel == nil {
		t.Errorf("the screen is %T", s.Current())
	}
}
