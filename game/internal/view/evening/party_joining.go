package evening

import (
	"cmp"
	"slices"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// After this long without finding or reaching a game, the likely causes are named.
const adviceSeconds = 5

func drawAdvice(a *shell.App, r canvas.Rect) {
	u := a.UI
	u.Heading(r.CutTop(22), words.Text("joining.advice-heading"))
	causes := []phrase.Phrase{"advice.isolation", "advice.windows", "advice.macos"}
	if device.IsSafari() {
		causes = slices.Insert(causes, 0, "advice.private-relay")
	}
	for _, cause := range causes {
		a.Note(words.Of(cause))
		u.Disc(r.Min().Moved(5, 10), 2.5, ui.Lamp)
		r.CutTop(u.Paragraph(words.Of(cause), canvas.Rect{X: r.X + 16, Y: r.Y, W: r.W - 16, H: r.H}, ui.Small.In(ui.Bright)) + 4)
	}
}

// offerRetries draws the ways on from a failure.
func (p *partyScreen) offerRetries(a *shell.App, room *canvas.Rect) {
	buttons := []ui.Button{{ID: "joining.try-again", Icon: "radio", Primary: true, Do: func() { p.retry(a) }}}
	if p.hostAgain != nil && p.options.Server != "" && !device.InBrowser {
		buttons = slices.Insert(buttons, 0, ui.Button{ID: "joining.host-on-this-network", Do: func() {
			p.options.Server = ""
			p.retry(a)
		}})
	}
	a.UI.ButtonRow(room, buttons...)
}

func (p *partyScreen) retry(a *shell.App) {
	if p.hostAgain != nil {
		a.Show(p.hostAgain(p.options))
		return
	}
	p.options.Passcode = cmp.Or(p.passcode, p.options.Passcode)
	a.Show(p.launcher.joinAs(a, p.address, p.options))
}

// needsAdvice reports whether a host on this network has been out of reach for long enough to name the likely causes.
func (p *partyScreen) needsAdvice() bool {
	if p.hostAgain != nil {
		return false
	}
	if reached := p.lobby != nil || party.WantsPasscode(p.err); reached {
		return false
	}
	invitation, _ := driver.ParseInvitation(p.address, p.options.Server)
	onLAN := invitation.Link.Server == ""
	return onLAN && p.age > adviceSeconds
}

// drawJoining draws the wait for a lobby, or why there is none.
func (p *partyScreen) drawJoining(a *shell.App) {
	u := a.UI
	locked := party.WantsPasscode(p.err)
	advising := p.needsAdvice()
	title, text, style := words.Text("joining.joining"), words.Text("joining.calling-the-host"), ui.Body
	switch {
	case locked && p.options.Passcode == "":
		title, text = words.Text("joining.passcode"), words.Text("joining.passcode-note")
	case p.err != nil:
		title, text, style = words.Text("joining.no-contact"), shell.Explain(p.err), style.In(ui.Alarm)
	case p.hostAgain != nil:
		title, text = words.Text("joining.hosting"), words.Text("joining.opening-the-lobby")
	}
	height := 270.0
	if advising {
		height = 430
	}
	room, back := a.Panel(title, 660, height)
	if back {
		a.Menu()
	}
	if p.err != nil {
		p.offerRetries(a, &room)
	}
	a.Note(text)
	room.CutTop(u.Paragraph(text, room, style) + ui.Gap)
	switch {
	case locked:
		if !p.askedForPasscode && !u.In.Touch {
			u.Edit("joining.passcode")
		}
		p.askedForPasscode = true
		if u.Field(room.CutTop(40), "joining.passcode", &p.passcode, lobby.MaxPasscode) {
			p.retry(a)
		}
	case advising:
		drawAdvice(a, u.Well(room).Pad(4, 0))
	}

}
