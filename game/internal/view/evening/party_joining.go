package evening

import (
	"cmp"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// After this long without finding or reaching a game, the likely causes are named.
const adviceSeconds = 5

var advice = []string{
	"Many public and guest Wi-Fi networks keep their clients apart. A phone's hotspot, joined by everyone, gets round that.",
	"On Windows, the firewall must allow Wilco, on public networks too.",
	"On macOS, Wilco needs the Local Network permission, under Privacy & Security.",
}

const privateRelay = "iCloud Private Relay can keep Safari from a host on this network. Choose Show IP Address in the page's menu, or turn it off."

func drawAdvice(a *shell.App, r canvas.Rect) {
	u := a.UI
	u.Heading(r.CutTop(22), "If it does not work")
	causes := advice
	if device.IsSafari() {
		causes = append([]string{privateRelay}, advice...)
	}
	for _, cause := range causes {
		a.Note(cause)
		u.Disc(r.Min().Moved(5, 10), 2.5, ui.Lamp)
		r.CutTop(u.Paragraph(cause, canvas.Rect{X: r.X + 16, Y: r.Y, W: r.W - 16, H: r.H}, ui.Small.In(ui.Bright)) + 4)
	}
}

const hostOnLAN = "Host on this network"

// offerRetries draws the ways on from a failure, and returns the label of the one pressed.
func (p *partyScreen) offerRetries(u *ui.UI, room *canvas.Rect) string {
	again := ui.Button{Label: "Try again", Icon: "radio", Primary: true}
	switch {
	case p.err == nil:
		return ""
	case p.hostAgain != nil && p.options.Server != "" && !device.InBrowser:
		return u.ButtonRow(room, ui.Button{Label: hostOnLAN}, again)
	}
	return u.ButtonRow(room, again)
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
	title, text, style := "Joining", "Calling the host…", ui.Body
	switch {
	case locked && p.options.Passcode == "":
		title, text = "Passcode", "This game has a passcode. The host can see it in the lobby."
	case p.err != nil:
		title, text, style = "No contact", shell.Sentence(p.err.Error()), style.In(ui.Alarm)
	case p.hostAgain != nil:
		title, text = "Hosting", "Opening the lobby…"
	}
	height := 270.0
	if advising {
		height = 430
	}
	room, back := a.Panel(title, 660, height)
	if back {
		a.Menu()
	}
	pressed := p.offerRetries(u, &room)
	retry := pressed != ""
	a.Note(text)
	room.CutTop(u.Paragraph(text, room, style) + ui.Gap)
	switch {
	case locked:
		if !p.askedForPasscode && !u.In.Touch {
			u.Edit("Passcode")
		}
		p.askedForPasscode = true
		retry = u.Field(room.CutTop(40), "Passcode", &p.passcode, lobby.MaxPasscode) || retry
	case advising:
		drawAdvice(a, u.Well(room).Pad(4, 0))
	}
	switch {
	case pressed == hostOnLAN:
		p.options.Server = ""
		a.Show(p.hostAgain(p.options))
	case retry && p.hostAgain != nil:
		a.Show(p.hostAgain(p.options))
	case retry:
		p.options.Passcode = cmp.Or(p.passcode, p.options.Passcode)
		a.Show(p.launcher.joinAs(a, p.address, p.options))
	}
}
