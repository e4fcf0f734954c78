// Package evening has the screens of playing in company: joining, the lobby, the tables, the queue and the projector.
// They draw the driver's latest State, and send it the player's wishes.
package evening

import (
	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/user/crash"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/shell"
	"wilco/netcode/tick"
)

// A partyScreen is the screen of a party, from joining to leaving. It shows
// whichever of the lobby, the battle and the rest the party is at.
type partyScreen struct {
	launcher  *Launcher
	opened    chan opening
	left      chan struct{}
	party     *driver.Driver // It is nil until it has opened.
	state     driver.State
	err       error
	address   string                            // It is empty for a host.
	options   driver.Options                    // The party was opened with these.
	hostAgain func(driver.Options) shell.Screen // It is nil for a guest.
	leaving   bool
	age       float64
	inRoom    func(lobby.Link) // It is Launcher.InRoom, once that has been told.

	passcode         string
	askedForPasscode bool
	naming           *namePrompt
	resumingIn       tick.Frame // It is the countdown's seconds in the last frame.
	lobby            *lobbyView
	battle           *battle.Battle
	dismissed        *battle.Battle // Its result has been shown for long enough.
	roomPanel        *roomPanel
	projector        projector
	soloScreen       shell.Screen // It is the tutorial or a match against bots, while the player waits.
}

type opening struct {
	party *driver.Driver
	err   error
}

// open opens a party, once the last has let go of its ports.
func (l *Launcher) open(a *shell.App, options driver.Options, open func() (*driver.Driver, error)) *partyScreen {
	p := &partyScreen{launcher: l, opened: make(chan opening, 1), left: make(chan struct{}), options: options}
	p.projector.open = options.Watch
	before, gone := l.lastPartyLeft, make(chan struct{})
	l.lastPartyLeft = gone
	sound := a.Radio.Alert("start")
	alerts := alerter{ring: func() {
		sound()
		device.Buzz()
	}}
	a.Background.Go(func() {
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
func (p *partyScreen) refresh(a *shell.App) {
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

func (p *partyScreen) Frame(a *shell.App) {
	p.refresh(a)
	a.InParty = true
	switch s := &p.state; {
	case p.failsTheCommand(a):
		a.Quit(p.err)
	case p.err != nil || s.Stage == party.Joining:
		p.drawJoining(a)
	case p.isSummoned():
		p.drawSummons(a)
	case p.leaving:
		p.askBeforeLeaving(a)
		return
	case p.soloScreen != nil:
		p.drawSolo(a)
	case p.roomPanel != nil:
		if p.roomPanel.frame(a, p.party, s) {
			p.roomPanel = nil
		}
	case p.isBigScreen(a):
		p.drawProjector(a)
	case p.battle != nil:
		a.Trace.Screen("battle")
		p.drawBattle(a)
	case p.naming != nil:
		p.drawNaming(a)
	default:
		a.Trace.Screen("lobby")
		p.lobby.frame(a, p)
	}
	if p.costOfLeaving() != "" && a.KeepScreen() {
		p.leaving = true
		a.UI.ResetFocus()
	}
}

// failsTheCommand reports whether the party that the command line asked for could not be had.
func (p *partyScreen) failsTheCommand(a *shell.App) bool {
	switch {
	case p.err == nil:
		return false
	case device.InBrowser: // A page has no terminal to go back to.
		return false
	case party.WantsPasscode(p.err): // The window asks for it.
		return false
	}
	fromCommandLine := p.party != nil && p.party == p.launcher.Party
	return fromCommandLine && p.lobby == nil
}

// follow keeps the screen in step with the party.
func (p *partyScreen) follow(a *shell.App) {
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
		if s.Link.Server != "" && p.launcher.InRoom != nil {
			p.inRoom = p.launcher.InRoom
			p.inRoom(s.Link)
		}
	}
	if recruit := p.isRecruit(a); s.Connected && recruit != p.lobby.wishedRecruit {
		p.lobby.wishedRecruit = recruit
		p.party.Wish(lobby.Wish{Recruit: &recruit})
	}
	p.askToPlay()
	p.followAsProjector(a)
	switch showing := p.battle != nil && p.battle.Match == s.Match; {
	case p.isBigScreen(a):
		p.battle = nil
	case p.hasResultToShow():
	case s.Stage != party.InMatch:
		p.battle = nil
	case !showing:
		p.endSolo()
		s.Match.SetRecruit(p.lobby.wishedRecruit) // The match may have begun before the room heard.
		p.battle, p.err = battle.New(a, s.Match, p)
		p.roomPanel = nil
		a.UI.ResetFocus()
	}
}

// askToPlay makes a guest ready when it has come to a room that deals its seats, or has left off watching one.
func (p *partyScreen) askToPlay() {
	s, v := &p.state, p.lobby
	v.hasAskedToPlay = v.hasAskedToPlay && !s.Self.Spectator
	if s.Connected && s.Lobby.Dealt && s.Self.Queued() && p.naming == nil && !v.hasAskedToPlay && !s.Organises() {
		v.hasAskedToPlay = true
		p.party.Wish(lobby.Wish{Ready: new(true)})
	}
}

// isRecruit is what the settings say, unless the seat is not played by hand or the command line has spoken.
func (p *partyScreen) isRecruit(a *shell.App) bool {
	if shell.IsAutomatic(p.options.Options) {
		return p.options.Recruit
	}
	if p.party == p.launcher.Party && p.options.RecruitChosen {
		return p.options.Recruit
	}
	return a.Settings.IsRecruit()
}

func (p *partyScreen) drawBattle(a *shell.App) {
	b := p.battle
	b.Chat, b.Series = func(r canvas.Rect) { p.lobby.drawChat(a, &p.state, r) }, p.state.Lobby.Series()
	if b.HasEnded() && !b.Snapshot.Watching {
		b.Next = whatComesNext(&p.state)
	}
	b.Frame(a)
	if _, showing := b.ResultAge(); showing && b.Snapshot.Watching {
		p.leaveResult(a, b)
	}
}

// DrawOver is the first of the methods that make a partyScreen the Owner of its battles.

func (p *partyScreen) DrawOver(a *shell.App, b *battle.Battle) {
	if b.HasEnded() {
		return
	}
	p.drawPause(a, b)
	if b.Snapshot.Watching {
		p.drawSpectating(a, b)
	}
	if p.state.Organises() {
		p.offerRoomPanel(a)
	}
}

func (p *partyScreen) Rematch(a *shell.App) {
	p.party.Do(party.Rematch{})
	p.dismissed = p.battle
	a.UI.ResetFocus()
}

func (p *partyScreen) Release() {}
