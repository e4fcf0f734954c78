package evening

import (
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/broadcast"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// controlsLast is for how many seconds the projector's controls show after the pointer has moved.
const controlsLast = 3

// sidebarWidth is that of the invitation beside a broadcast, on a screen of the usual size.
const sidebarWidth = 290

// A projector is the state of the big screen.
type projector struct {
	open bool // It takes the place of the lobby and the battle.
	// isWished is what the room was last told about this being a big screen.
	isWished bool
	// overBroadcast is set while the invitation fills the screen during a round.
	overBroadcast bool
	controlsUntil float64
	code, wifi    qrCode
	cheersSeen    int

	// show is of the round that is on the screen, which may be well behind the room. It is nil between rounds.
	show      *show
	lastRound lobby.MatchID
}

// isBigScreen reports whether this screen is for an audience. A phone never is.
func (p *partyScreen) isBigScreen(a *shell.App) bool {
	return p.projector.open && p.state.Self.Spectator && suitsAnAudience(a.UI)
}

func suitsAnAudience(u *ui.UI) bool {
	return u.Bounds().W > u.Bounds().H && (!device.InBrowser || !u.Compact())
}

// followAsProjector keeps the big screen in step with the room, whatever lies over it.
func (p *partyScreen) followAsProjector(a *shell.App) {
	s, v := &p.state, &p.projector
	if isBig := p.isBigScreen(a); s.Connected && isBig != v.isWished {
		v.isWished = isBig
		p.party.Wish(lobby.Wish{BigScreen: &isBig, Watch: new(isBig || s.Self.Watch && v.open)})
	}
	if !p.isBigScreen(a) {
		v.show, v.lastRound = nil, 0
		return
	}
	if s.Stage == party.InMatch && !s.OwnTable().IsOn() {
		p.party.Do(party.Rematch{}) // The show has its own end.
	}
	p.followShow(a)
}

func (p *partyScreen) drawProjector(a *shell.App) {
	u, v := a.UI, &p.projector
	a.Trace.Screen("projector")
	if u.In.Moved != (canvas.Point{}) || u.In.Left.Down {
		v.controlsUntil = u.Time + controlsLast
	}
	withControls := u.Time < v.controlsUntil
	u.PointerOnly = true
	if v.overBroadcast = v.show != nil && v.overBroadcast != a.Takes(binding.Chat); v.show == nil || v.overBroadcast {
		p.drawBetweenRounds(a)
	} else {
		area := u.Bounds()
		u.Fill(u.Whole(), ui.Night)
		sidebar := area.CutRight(sidebarWidth * broadcast.Scale(u))
		p.drawShow(a, area, withControls)
		p.drawSidebar(a, sidebar)
	}
	if withControls {
		p.drawProjectorControls(a)
	}
	switch {
	case !u.Back():
	case v.overBroadcast:
		v.overBroadcast = false
	default:
		p.closeProjector(a)
	}
}

func (p *partyScreen) closeProjector(a *shell.App) {
	p.projector.open = false
	a.UI.ResetFocus()
}

// drawProjectorControls draws the operator's buttons, along the top.
func (p *partyScreen) drawProjectorControls(a *shell.App) {
	const width, height = 132, 40
	u, s := a.UI, &p.state
	control := func(kind lobby.ControlKind) func() { return func() { p.party.Control(lobby.Control{Kind: kind}) } }
	buttons := []ui.Button{{ID: "projector.lobby", Do: func() { p.closeProjector(a) }}, {ID: "lobby.room", Do: func() { p.openRoomPanel(a, 0) }}}
	if p.projector.show != nil {
		buttons = append(buttons, ui.Button{ID: "projector.invitation", On: p.projector.overBroadcast, Do: func() { p.projector.overBroadcast = !p.projector.overBroadcast }})
	}
	if s.Organises() && s.Lobby.Phase != lobby.Playing {
		buttons = append(buttons, ui.Button{ID: startID(&s.Lobby), Do: control(lobby.Start)})
	}
	if s.Organises() && s.Lobby.Hold.Pauses() && s.Lobby.Phase == lobby.Playing {
		buttons = append(buttons, ui.Button{ID: "organiser.resume", Primary: true, Do: control(lobby.Resume)})
	}
	row := u.Bounds().Inset(4)
	row = row.CutTop(height + 10)
	row = u.Slab(row.CutLeft(float64(len(buttons))*(width+4) + 6))
	for i, b := range buttons {
		b.Disabled = !s.Connected && i > 0
		u.Button(row.Column(i, len(buttons), 4), b)
	}
}

// startID names the button that starts a round. After the podium it lets the evening go on.
func startID(room *lobby.State) ui.ID {
	if room.IsOver() {
		return "lobby.play-on"
	}
	return "lobby.start-now"
}

func (p *partyScreen) url() string { return p.state.URLs[p.lobby.addressIndex%len(p.state.URLs)] }
