package client

import (
	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/user/crash"
	"wilco/game/internal/view/device"
	"wilco/netcode/tick"
)

// A partyScreen is the screen of a party, from joining to leaving. It shows
// whichever of the lobby, the battle and the rest the party is at.
type partyScreen struct {
	opened  chan opening
	left    chan struct{}
	party   *driver.Driver // nil until it has opened
	state   driver.State
	err     error
	address string         // that was joined, if one was
	options driver.Options // that it was joined with
	hosting bool
	leaving bool
	age     float64
	inRoom  func(lobby.Link) // Options.InRoom, once it has been told

	passcode   string
	asked      bool // for a passcode
	naming     *namePrompt
	resumingIn tick.Frame // seconds, as of the last frame
	lobby      *lobbyView
	battle     *battle
	evening    *eveningPanel // while it is open
	poster     poster
	soloScreen Screen // the tutorial, or what it leads to, while the player waits
}

type opening struct {
	party *driver.Driver
	err   error
}

// newPartyScreen opens a party, once the last has let go of its ports.
func newPartyScreen(a *App, options driver.Options, open func() (*driver.Driver, error)) *partyScreen {
	p := &partyScreen{opened: make(chan opening, 1), left: make(chan struct{}), options: options}
	p.poster.open = options.Watch
	before, gone := a.partyGone, make(chan struct{})
	a.partyGone = gone
	sound := a.Radio.Alert("start")
	alerts := alerter{ring: func() {
		sound()
		device.Buzz()
	}}
	a.endings.Go(func() {
		defer crash.Catch()
		defer close(gone)
		if before != nil {
			<-before
		}
		d, err := open()
		p.opened <- opening{d, err}
		if err == nil {
			alerts.watch(d, p.left)
			d.Leave()
		}
	})
	return p
}

func (p *partyScreen) Close() {
	p.endSolo()
	if p.inRoom != nil {
		p.inRoom(lobby.Link{})
	}
	close(p.left)
}

// refresh takes in what the party has done since the last frame.
func (p *partyScreen) refresh(a *App) {
	select {
	case o := <-p.opened:
		p.party, p.err = o.party, o.err
	default:
	}
	p.age += a.UI.Dt
	if p.party != nil {
		p.state = p.party.State()
		p.follow(a)
	}
}

func (p *partyScreen) Frame(a *App) {
	p.refresh(a)
	switch s := &p.state; {
	case p.failsTheCommand(a):
		a.quit, a.failure = true, p.err
	case p.err != nil || s.Stage == party.Joining:
		p.drawJoining(a)
	case p.isBeingCalled():
		p.drawTurn(a)
	case p.leaving:
		p.askBeforeLeaving(a)
		return
	case p.soloScreen != nil:
		p.drawSolo(a)
	case p.evening != nil:
		if p.evening.frame(a, p.party, s) {
			p.evening = nil
		}
	case p.battle != nil:
		a.trace.shown.Screen = "battle"
		p.drawBattle(a)
	case p.naming != nil:
		p.drawNaming(a)
	case p.poster.open:
		p.drawPoster(a)
	default:
		a.trace.shown.Screen = "lobby"
		p.lobby.frame(a, p)
	}
	if p.costOfLeaving() != "" && a.keepScreen() {
		p.leaving = true
		a.UI.Forget()
	}
}

// failsTheCommand reports whether the party that the command line asked for could not be had.
func (p *partyScreen) failsTheCommand(a *App) bool {
	switch {
	case p.err == nil:
		return false
	case inBrowser: // a page has no terminal to go back to
		return false
	case party.WantsPasscode(p.err): // which the window asks for
		return false
	}
	fromCommandLine := p.party != nil && p.party == a.options.Party
	return fromCommandLine && p.lobby == nil
}

// follow keeps the screen in step with the party.
func (p *partyScreen) follow(a *App) {
	s := &p.state
	switch s.Stage {
	case party.Failed:
		p.err = s.Err
		return
	case party.Joining, party.Done:
		return
	}
	if p.lobby == nil {
		p.lobby = newLobbyView(p.party, s)
		p.askForName(a)
		if s.Link.Server != "" && a.options.InRoom != nil {
			p.inRoom = a.options.InRoom
			p.inRoom(s.Link)
		}
	}
	if recruit := p.isRecruit(a); s.Connected && recruit != p.lobby.recruit {
		p.lobby.recruit = recruit
		p.party.Wish(lobby.Wish{Recruit: &recruit})
	}
	switch showing := p.battle != nil && p.battle.match == s.Match; {
	case p.owesResult():
	case s.Stage != party.InMatch:
		p.battle = nil
	case !showing:
		p.endSolo()
		s.Match.SetRecruit(p.lobby.recruit) // the match may have begun before the room heard
		p.battle, p.err = newBattle(a, s.Match, p)
		p.evening, p.poster.overBattle = nil, false
		a.UI.Forget()
	}
}

// isRecruit is what the settings say, unless the seat is not played by hand or the command line has spoken.
func (p *partyScreen) isRecruit(a *App) bool {
	if isAutomatic(p.options.Options) {
		return p.options.Recruit
	}
	if p.party == a.options.Party && p.options.RecruitChosen {
		return p.options.Recruit
	}
	return a.Settings.IsRecruit()
}

func (p *partyScreen) drawBattle(a *App) {
	b := p.battle
	b.covered = p.poster.overBattle
	b.Frame(a)
	if b.ending != nil && b.ending.viewer == nil {
		p.drawSeatNews(a, b)
	}
}

// A partyScreen is the owner of its battles.

func (p *partyScreen) drawOver(a *App, b *battle) {
	if b.ending != nil {
		return
	}
	p.drawPause(a, b)
	if b.snapshot.Watching {
		p.drawSpectating(a, b)
	}
	if p.state.Organises() && !p.poster.overBattle {
		p.offerEvening(a)
	}
}

func (p *partyScreen) rematch(a *App) {
	p.party.Do(party.Rematch{})
	p.poster.dismissed = p.battle
	a.UI.Forget()
}

func (p *partyScreen) release() {}
