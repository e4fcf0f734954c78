package evening

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/stagetest"
	"wilco/levels"
	"wilco/netcode"
	"wilco/netcode/tick"
)

// until draws frames until a test of the party's screen passes.
func (s *stage) until(what string, test func(*partyScreen) bool) *partyScreen {
	s.T.Helper()
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		s.Step(input.Sample{})
		if c := s.Current().(*partyScreen); test(c) {
			return c
		}
	}
	s.T.Fatal("waited for", what)
	return nil
}

// given starts as the command line does, with a party that is already open.
func (s *stage) given(p *driver.Driver, address string, as driver.Options) {
	s.Show((&Launcher{Party: p, Address: address, JoinedAs: as}).ShowParty(s.App))
}

func inLobby(c *partyScreen) bool { return c.lobby != nil && len(c.state.URLs) > 0 }
func failed(c *partyScreen) bool  { return c.err != nil }

func TestAPasscodeFromTheCommandLineIsShownToTheHostAndAskedOfAGuest(t *testing.T) {
	host := newStage(t)
	settings := lobby.Settings{Spec: match.NewSpec(1, sim.Short)}
	host.given(stagetest.Must(driver.Host(stagetest.Must(levels.Load("outpost")), settings, driver.Options{Listen: "127.0.0.1:0", Passcode: "pigeon"})), "", driver.Options{})
	c := host.until("the lobby", inLobby)
	if c.lobby.passcode != "pigeon" {
		t.Errorf("the host is shown %q", c.lobby.passcode)
	}

	guest, address, as := newStage(t), c.party.State().URLs[0], driver.Options{Listen: "127.0.0.1:0", Watch: true}
	guest.given(stagetest.Must(driver.Join(address, as)), address, as)
	guest.until("a refusal", failed)
	guest.Step(input.Sample{Text: []rune("pigeon")})
	guest.Tap("Try again")
	if self := guest.until("the lobby", inLobby).party.State().Self; guest.HasQuit() || self.Seated() {
		t.Errorf("the window closed: %v; one who asked to watch has seat %d", guest.HasQuit(), self.Seat)
	}
}

func TestAFailedCallAsksForThePasscodeOrSaysWhy(t *testing.T) {
	s := newStage(t)
	for _, failure := range []error{lobby.Refusal{Code: lobby.WrongPasscode}, words.NewError("replay.damaged")} {
		s.Show(new(Launcher).open(s.App, driver.Options{}, func() (*driver.Driver, error) { return nil, failure }))
		s.until("the failure", failed)
		s.CheckLayout(failure.Error(), false)
		if _, asks := s.Widget("Passcode"); asks != party.WantsPasscode(failure) {
			t.Errorf("%v: asks for a passcode: %v", failure, asks)
		}
	}
}

// crowdedScreen is the organiser's screen in a room of so many, with the longest names and lines that there can be.
func crowdedScreen(members int) *partyScreen {
	p := &partyScreen{launcher: &Launcher{}}
	s := &p.state
	s.Connected, s.Level, s.URLs = true, stagetest.Must(levels.Load("")), []string{"http://192.168.100.200:30030/", "http://10.0.0.1:30030/"}
	s.Lobby.Settings, s.Lobby.Host = &lobby.Settings{Spec: match.NewSpec(1, sim.Short), Rotation: lobby.RotateLosers}, 1
	for i := range members {
		m := lobby.Member{ID: lobby.ID(i + 1), Name: strings.Repeat("Ж", 18) + fmt.Sprint(i), Seat: i, Turn: i, Squad: sim.DefaultSquad()}
		if i >= sim.Seats {
			m.Seat = lobby.NoSeat
		}
		s.Lobby.Members, s.Lobby.Scores = append(s.Lobby.Members, m), append(s.Lobby.Scores, lobby.Score{Name: m.Name, Played: 2, Won: i % 3})
		s.Chat = append(s.Chat, lobby.Line{Name: m.Name, Text: "<b>%s</b>\x1b[2J" + strings.Repeat("w", 10000)})
	}
	s.Self, s.Stage, p.left = s.Lobby.Members[0], party.InLobby, make(chan struct{})
	p.lobby = newLobbyView(nil, s)
	return p
}

func TestEveryScreenOfAFullRoomFits(t *testing.T) {
	s, p := newStage(t), crowdedScreen(60)
	s.Show(p)
	for _, tab := range []string{"Seats", "You", "Match", "Chat", "Invite"} {
		s.Tap(tab)
		s.CheckLayout("the lobby's "+tab, false)
	}
	s.Tap("Room")
	for _, tab := range []string{"Standings", "Organise", "Evening", "People"} {
		s.Tap(tab)
		s.CheckLayout("the evening's "+tab, true)
	}
	s.Tap(p.state.Lobby.Members[1].Name)
	s.CheckLayout("a member's controls", false)
	p.roomPanel, p.state.Self = nil, p.state.Lobby.Members[12]
	s.CheckLayout("the queue", false)
	if got := queueText(&p.state); got != words.Text("queue.place-and-wait", "place", 7, "count", 18) {
		t.Error(got)
	}
	p.state.Self.Called = true
	s.CheckLayout("a call", false)
	p.state.Self.Called, p.naming = false, &namePrompt{}
	s.CheckLayout("the name", false)
	p.naming, p.state.Link = nil, lobby.Link{Server: "https://wilco.example/", Code: "BCDFGHJK"}
	s.Foreign = append(s.Foreign, "BCDF", "GHJK")
	s.Tap("Invite")
	s.CheckLayout("a link", false)
	s.Show(&joinScreen{err: words.NewError("replay.damaged")})
	s.CheckLayout("joining", false)
}

func TestFriendsSeeNothingOfTheQueue(t *testing.T) {
	s, p := newStage(t), crowdedScreen(sim.Seats)
	p.state.Self = p.state.Lobby.Members[1]
	s.Show(p)
	s.Step(input.Sample{})
	for _, name := range []string{"Room", "Tutorial", "Start now"} {
		if _, offered := s.Widget(name); offered {
			t.Error("a friend is offered", name)
		}
	}
}

func TestTheTutorialKeepsAPlaceAndGivesWayToACall(t *testing.T) {
	s, p := newStage(t), crowdedScreen(8)
	p.state.Self = p.state.Lobby.Members[7]
	s.Show(p)
	s.Tap("Tutorial")
	s.Tap("Menu")
	s.Tap("Leave")
	s.Tap("Leave")
	s.Tap("Tutorial")
	if s.Current() != p || p.soloScreen == nil {
		t.Fatalf("the screen is %T, with the soloScreen %T", s.Current(), p.soloScreen)
	}
	p.state.Self.Called, p.state.Self.Seat = true, 2
	s.Step(input.Sample{})
	if _, offered := s.Widget("Not now"); !offered || p.soloScreen != nil {
		t.Error("the call is not shown")
	}
}

func TestALobbyShowsTheSquadsThatTheMatchWillField(t *testing.T) {
	s, p := newStage(t), crowdedScreen(1)
	s.Show(p)
	s.Tap("You")
	for _, name := range []string{"village", "abbey", "patrol", "bridge"} {
		p.state.Level = stagetest.Must(levels.Load(name))
		config := match.Solo(p.state.Level, p.state.Lobby.Settings.Spec, match.Options{Unrecorded: true})
		var view sim.View
		stagetest.Must(match.NewPeer(config)).World().View(&view)
		var fielded sim.Squad
		for slot := range fielded {
			fielded[slot] = view.Units[slot].Wanted
		}
		if shown := squadInSeat(&p.state, 0); shown != fielded || fieldedSquad(config, 0) != fielded {
			t.Errorf("%s fields %v; its lobby shows %v, and its line-ups %v", name, fielded, shown, fieldedSquad(config, 0))
		}
		s.Step(input.Sample{})
		if _, offered := s.Widget("Role"); offered != (p.state.Level.Plot.Squad == "") {
			t.Errorf("%s offers a choice of squad: %v", name, offered)
		}
	}
}

func TestATurnRingsOnceAndSoDoesAMatchThatStartsUnseen(t *testing.T) {
	rings := 0
	alerts := alerter{ring: func() { rings++ }}
	var s driver.State
	expect := func(what string, hidden bool, want int) {
		t.Helper()
		rings = 0
		alerts.look(s, hidden)
		if alerts.look(s, true); rings != want {
			t.Errorf("%s rang %d times", what, rings)
		}
	}
	expect("waiting", true, 0)
	s.Self.Called = true
	expect("a turn", true, 1)
	s.Self.Called, s.Stage, s.Match = false, party.InMatch, &match.Match{}
	expect("a match that starts in view", false, 0)
	s.Match = &match.Match{}
	expect("a match that starts unseen", true, 1)
	s.Match, s.Self.Seat = &match.Match{}, lobby.NoSeat
	expect("a match of other people", true, 0)
}

func TestGoingBackAsksBeforeAPlaceIsGivenUp(t *testing.T) {
	s, p := newStage(t), crowdedScreen(8)
	p.state.Self = p.state.Lobby.Members[7]
	s.Show(p)
	s.Tap("Back")
	s.CheckLayout("the question", false)
	s.Tap("Stay")
	if s.Tap("Back"); s.Current() != p {
		t.Fatal("it did not ask")
	}
	if s.Tap("Leave"); s.Current() == p {
		t.Error("it did not leave")
	}
}

func TestWhatASpectatorSeesFits(t *testing.T) {
	s, p := newStage(t), crowdedScreen(8)
	p.state.Self = p.state.Lobby.Members[7]
	p.state.Self.Spectator = true
	founders := []netcode.Player{{Peer: 1}}
	m := stagetest.Must(match.Start(match.Config{Level: p.state.Level, Spec: match.NewSpec(1, sim.Short), Founders: founders, Self: netcode.Player{Peer: 2}, Watch: true, Options: match.Options{Unrecorded: true}}, nil))
	defer m.Leave()
	p.battle = stagetest.Must(battle.New(s.App, m, p))
	s.Show(p)
	s.CheckLayout("the line-ups", true)
	s.Tap("Menu")
	s.CheckLayout("a spectator's menu", false)
}

type stage struct{ *stagetest.Stage }

func newStage(t *testing.T) *stage { return &stage{stagetest.New(t)} }

func TestInThePseudoLanguage(t *testing.T) {
	stagetest.InPseudoLanguage(t, TestAFailedCallAsksForThePasscodeOrSaysWhy, TestEveryScreenOfAFullRoomFits, TestGoingBackAsksBeforeAPlaceIsGivenUp,
		TestWhatASpectatorSeesFits, checkThePagesOfARound, checkTheBigScreen, TestALobbyIsPlayedThrough)
}

func TestALobbyIsPlayedThrough(t *testing.T) {
	s := newStage(t)
	spec := match.NewSpec(1, sim.Short)
	launcher := &Launcher{Peer: driver.Options{Listen: "127.0.0.1:0"}, Frames: tick.Rate}
	s.Show(launcher.Host(s.App, stagetest.Must(levels.Load("outpost")), spec))
	s.until("the lobby", inLobby)
	s.Tap("Chat")
	s.CheckLayout("a real lobby", false)
	for _, widget := range []string{"Match", "Teams", "Open 6", "Handicap 1", "Back", "Seats"} {
		s.Tap(widget)
	}
	s.until("the room's answer", func(p *partyScreen) bool {
		return p.state.Lobby.Settings.Spec.Setup.Closed[5] && p.state.Lobby.Handicap(0) == sim.LightHandicap
	})
	s.CheckLayout("a closed seat", false)
	s.Tap("Start now")
	s.Tap("Players")
	s.Tap("Chat")
	s.CheckLayout("the chat after a match", false)
	s.Tap("Rematch")
	s.until("the lobby again", func(p *partyScreen) bool { return p.battle == nil })
	s.CheckLayout("the lobby after a match", false)
}
