package client

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/input"
	"wilco/levels"
	"wilco/netcode"
)

// until draws frames until a test of the party's screen passes.
func (s *stage) until(what string, test func(*partyScreen) bool) *partyScreen {
	s.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		s.step(input.Sample{})
		if c := s.screen.(*partyScreen); test(c) {
			return c
		}
	}
	s.t.Fatal("waited for", what)
	return nil
}

// given starts as the command line does, with a party that is already open.
func (s *stage) given(p *driver.Driver, address string, as driver.Options) {
	s.options.Party, s.options.Address, s.options.JoinedAs = p, address, as
	s.attempt(s.options.first(s.App))
}

func inLobby(c *partyScreen) bool { return c.lobby != nil && len(c.state.URLs) > 0 }
func failed(c *partyScreen) bool  { return c.err != nil }

func TestAPasscodeFromTheCommandLineIsShownToTheHostAndAskedOfAGuest(t *testing.T) {
	host := newStage(t)
	settings := lobby.Settings{Spec: match.NewSpec(1, sim.Short)}
	host.given(must(driver.Host(must(levels.Load("outpost")), settings, driver.Options{Listen: "127.0.0.1:0", Passcode: "pigeon"})), "", driver.Options{})
	c := host.until("the lobby", inLobby)
	if c.lobby.passcode != "pigeon" {
		t.Errorf("the host is shown %q", c.lobby.passcode)
	}

	guest, address, as := newStage(t), c.party.State().URLs[0], driver.Options{Listen: "127.0.0.1:0", Watch: true}
	guest.given(must(driver.Join(address, as)), address, as)
	guest.until("a refusal", failed)
	guest.step(input.Sample{Text: []rune("pigeon")})
	guest.tap("Try again")
	if self := guest.until("the lobby", inLobby).party.State().Self; guest.quit || self.Seated() {
		t.Errorf("the window closed: %v; one who asked to watch has seat %d", guest.quit, self.Seat)
	}
}

func TestAFailedCallAsksForThePasscodeOrSaysWhy(t *testing.T) {
	s := newStage(t)
	for _, failure := range []error{party.Refused{Code: lobby.WrongPasscode}, errors.New("no answer")} {
		s.Show(newPartyScreen(s.App, driver.Options{}, func() (*driver.Driver, error) { return nil, failure }))
		s.until("the failure", failed)
		s.checkLayout(failure.Error(), false)
		if _, asks := s.widget("Passcode"); asks != party.WantsPasscode(failure) {
			t.Errorf("%v: asks for a passcode: %v", failure, asks)
		}
	}
}

// crowdedScreen is the organiser's screen in a room of so many, with the longest names and lines that there can be.
func crowdedScreen(members int) *partyScreen {
	p := &partyScreen{}
	s := &p.state
	s.Connected, s.Level, s.URLs = true, must(levels.Load("")), []string{"http://192.168.100.200:30030/", "http://10.0.0.1:30030/"}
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
		s.tap(tab)
		s.checkLayout("the lobby's "+tab, false)
	}
	s.tap("Evening")
	for _, tab := range []string{"Standings", "Organise", "People"} {
		s.tap(tab)
		s.checkLayout("the evening's "+tab, true)
	}
	s.tap(p.state.Lobby.Members[1].Name)
	s.checkLayout("a member's controls", false)
	p.evening, p.state.Self = nil, p.state.Lobby.Members[12]
	s.checkLayout("the queue", false)
	if got := queueText(&p.state); got != "You are number 7 in the queue: about 18 min." {
		t.Error(got)
	}
	p.state.Self.Called = true
	s.checkLayout("a call", false)
	p.state.Self.Called, p.poster.open = false, true
	s.checkLayout("the poster", false)
	p.naming = &namePrompt{}
	s.checkLayout("the name", false)
	p.naming, p.poster.open, p.state.Link = nil, false, lobby.Link{Server: "https://wilco.example/", Code: "BCDFGHJK"}
	s.tap("Invite")
	s.checkLayout("a link", false)
	s.Show(&joinScreen{err: errors.New("no network")})
	s.checkLayout("joining", false)
}

func TestFriendsSeeNothingOfTheQueue(t *testing.T) {
	s, p := newStage(t), crowdedScreen(sim.Seats)
	p.state.Self = p.state.Lobby.Members[1]
	s.Show(p)
	s.step(input.Sample{})
	for _, name := range []string{"Evening", "Tutorial", "Start now"} {
		if _, offered := s.widget(name); offered {
			t.Error("a friend is offered", name)
		}
	}
}

func TestTheTutorialKeepsAPlaceAndGivesWayToACall(t *testing.T) {
	s, p := newStage(t), crowdedScreen(8)
	p.state.Self = p.state.Lobby.Members[7]
	s.Show(p)
	s.tap("Tutorial")
	s.tap("Menu")
	s.tap("Leave")
	s.tap("Leave")
	s.tap("Tutorial")
	if s.screen != p || p.soloScreen == nil {
		t.Fatalf("the screen is %T, with the soloScreen %T", s.screen, p.soloScreen)
	}
	p.state.Self.Called, p.state.Self.Seat = true, 2
	s.step(input.Sample{})
	if _, offered := s.widget("Not now"); !offered || p.soloScreen != nil {
		t.Error("the call is not shown")
	}
}

func TestALobbyShowsTheSquadsThatTheMatchWillField(t *testing.T) {
	s, p := newStage(t), crowdedScreen(1)
	s.Show(p)
	s.tap("You")
	for _, name := range []string{"village", "abbey", "patrol", "bridge"} {
		p.state.Level = must(levels.Load(name))
		config := match.Solo(p.state.Level, p.state.Lobby.Settings.Spec, match.Options{Unrecorded: true})
		var view sim.View
		must(match.NewPeer(config)).World().View(&view)
		var fielded sim.Squad
		for slot := range fielded {
			fielded[slot] = view.Units[slot].Wanted
		}
		if shown := squadInSeat(&p.state, 0); shown != fielded || fieldedSquad(config, 0) != fielded {
			t.Errorf("%s fields %v; its lobby shows %v, and its line-ups %v", name, fielded, shown, fieldedSquad(config, 0))
		}
		s.step(input.Sample{})
		if _, offered := s.widget("Role"); offered != (p.state.Level.Plot.Squad == "") {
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
	s.tap("Back")
	s.checkLayout("the question", false)
	s.tap("Stay")
	if s.tap("Back"); s.screen != p {
		t.Fatal("it did not ask")
	}
	if s.tap("Leave"); s.screen == p {
		t.Error("it did not leave")
	}
}

func TestWhatASpectatorSeesFits(t *testing.T) {
	s, p := newStage(t), crowdedScreen(8)
	p.state.Self = p.state.Lobby.Members[7]
	p.state.Self.Spectator = true
	founders := []netcode.Player{{Peer: 1}}
	m := must(match.Start(match.Config{Level: p.state.Level, Spec: match.NewSpec(1, sim.Short), Founders: founders, Self: netcode.Player{Peer: 2}, Watch: true, Options: match.Options{Unrecorded: true}}, nil))
	defer m.Leave()
	p.battle = must(newBattle(s.App, m, p))
	s.Show(p)
	s.checkLayout("the line-ups", true)
	s.tap("Menu")
	s.checkLayout("a spectator's menu", false)
}
