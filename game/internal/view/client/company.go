package client

import (
	"errors"
	"math/rand/v2"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/crash"
)

// A company is the screen of a party, from joining to leaving. It shows
// whichever of the call, the lobby and the battle the party is at.
type company struct {
	opened  chan opening
	left    chan struct{}
	party   *party.Party // nil until it has opened
	err     error
	address string        // that was joined, if one was
	options party.Options // that it was joined with
	hosting bool
	age     float64

	passcode string
	asked    bool // for a passcode
	lobby    *lobbyView
	battle   *battle
}

type opening struct {
	party *party.Party
	err   error
}

// newCompany opens a party, once the last has let go of its ports.
func newCompany(a *App, open func() (*party.Party, error)) *company {
	c := &company{opened: make(chan opening, 1), left: make(chan struct{})}
	before, gone := a.partyGone, make(chan struct{})
	a.partyGone = gone
	a.endings.Go(func() {
		defer crash.Catch()
		defer close(gone)
		if before != nil {
			<-before
		}
		p, err := open()
		c.opened <- opening{p, err}
		if err == nil {
			c.awaitMatches(a, p)
			p.Leave()
		}
	})
	return c
}

// awaitMatches sees to the end of each of a party's matches, until the company
// is left. It does not wait for drawn frames, of which a hidden tab has none.
func (c *company) awaitMatches(a *App, p *party.Party) {
	var last *match.Match
	for staying := true; staying; {
		select {
		case <-c.left:
			staying = false
		case <-time.After(200 * time.Millisecond):
		}
		if m := p.State().Match; m != last {
			last = m
			a.awaitEnd(m)
		}
	}
}

func (a *App) partyOptions() party.Options {
	options := a.options.Peer
	options.Name, options.OrWatch = a.name(), true
	return options
}

func (a *App) host() {
	level, err := loadLevel("")
	if err != nil {
		a.Tell(err.Error())
		return
	}
	choices, options := lobby.Settings{Level: level, Spec: match.NewSpec(rand.Uint64(), sim.Standard)}, a.partyOptions()
	c := newCompany(a, func() (*party.Party, error) { return party.Host(choices, options) })
	c.hosting = true
	a.Show(c)
}

// join joins the game at an address. With none it goes back to the last match.
func (a *App) join(address string) { a.joinAs(address, a.partyOptions()) }

func (a *App) joinAs(address string, options party.Options) {
	c := newCompany(a, func() (*party.Party, error) { return party.Join(address, options) })
	c.address, c.options = address, options
	a.Show(c)
}

func (c *company) Close() { close(c.left) }

func (c *company) Frame(a *App) {
	select {
	case o := <-c.opened:
		c.party, c.err = o.party, o.err
	default:
	}
	c.age += a.UI.Dt
	if c.party == nil {
		c.call(a)
		return
	}
	state := c.party.State()
	if state.Stage == party.InMatch && c.err == nil && (c.battle == nil || c.battle.match != state.Match) {
		c.battle, c.err = newBattle(a, state.Match, c)
		a.UI.Forget()
	}
	if state.Stage == party.Failed {
		c.err = state.Err
	}
	switch {
	case c.err != nil && c.party == a.options.Party && c.lobby == nil && c.battle == nil && !inBrowser && !errors.Is(c.err, party.ErrPasscode):
		a.quit, a.failure = true, c.err
	case c.err != nil || state.Stage == party.Joining:
		c.call(a)
	case state.Stage == party.InMatch:
		a.trace.shown.Screen = "battle"
		c.battle.Frame(a)
	default:
		if c.lobby == nil {
			c.lobby = newLobbyView(a, c.party, &state)
		}
		a.trace.shown.Screen = "lobby"
		c.lobby.frame(a, &state)
	}
}

// The company is the occasion of its battles.

func (c *company) attend(*App, *battle) {}

func (c *company) again(a *App) {
	c.party.Rematch()
	a.UI.Forget()
}

func (c *company) release() {}
