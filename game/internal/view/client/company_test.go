package client

import (
	"errors"
	"testing"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/input"
	"wilco/levels"
)

// until draws frames until a test of the party's screen passes.
func (s *stage) until(what string, test func(*company) bool) *company {
	s.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		s.step(input.Sample{})
		if c := s.screen.(*company); test(c) {
			return c
		}
	}
	s.t.Fatal("waited for", what)
	return nil
}

// given starts as the command line does, with a party that is already open.
func (s *stage) given(p *party.Party, address string, as party.Options) {
	s.options.Party, s.options.Address, s.options.JoinedAs = p, address, as
	s.attempt(s.options.first(s.App))
}

func inLobby(c *company) bool { return c.lobby != nil }
func failed(c *company) bool  { return c.err != nil }

func TestAPasscodeFromTheCommandLineIsShownToTheHostAndAskedOfAGuest(t *testing.T) {
	host := newStage(t)
	settings := lobby.Settings{Level: must(levels.Load("outpost")), Spec: match.NewSpec(1, sim.Short)}
	host.given(must(party.Host(settings, party.Options{Listen: "127.0.0.1:0", Passcode: "pigeon"})), "", party.Options{})
	c := host.until("the lobby", inLobby)
	if c.lobby.passcode != "pigeon" {
		t.Errorf("the host is shown %q", c.lobby.passcode)
	}

	guest, address, as := newStage(t), c.party.State().URLs[0], party.Options{Listen: "127.0.0.1:0", Watch: true}
	guest.given(must(party.Join(address, as)), address, as)
	guest.until("a refusal", failed)
	guest.step(input.Sample{Text: []rune("pigeon")})
	guest.tap("Try again")
	if self := guest.until("the lobby", inLobby).party.State().Self; guest.quit || self.Seat != lobby.Watching {
		t.Errorf("the window closed: %v; one who asked to watch has seat %d", guest.quit, self.Seat)
	}
}

func TestAFailedCallAsksForThePasscodeOrSaysWhy(t *testing.T) {
	s := newStage(t)
	for _, failure := range []error{party.ErrPasscode, errors.New("no answer")} {
		s.Show(newCompany(s.App, func() (*party.Party, error) { return nil, failure }))
		s.until("the failure", failed)
		s.checkLayout(failure.Error(), false)
		if _, asks := s.widget("Passcode"); asks != errors.Is(failure, party.ErrPasscode) {
			t.Errorf("%v: asks for a passcode: %v", failure, asks)
		}
	}
}
