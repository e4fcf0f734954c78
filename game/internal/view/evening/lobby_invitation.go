package evening

import (
	"strings"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// invitation draws the lobby's address and its code. If it has several, they can be gone through.
func (v *lobbyView) invitation(a *shell.App, s *driver.State, r canvas.Rect) {
	u := a.UI
	if len(s.URLs) == 0 {
		u.Paragraph(words.Text("invitation.guest-note"), u.Well(r), ui.Small)
		return
	}
	if s.Link.Server != "" {
		v.link(a, s.Link, r)
		return
	}
	r = r.Middle(420, r.H)
	url := plain.Text(s.URLs[v.addressIndex%len(s.URLs)], maxInvitation)
	a.Note(url)
	row := r.CutBottom(38)
	u.Button(row.CutRight(42), a.CopyButton(url))
	row.CutRight(4)
	v.addressIndex += len(s.URLs) + u.Choice(row, "invitation.address", shortURL(url), len(s.URLs) > 1)
	v.addressIndex %= len(s.URLs)
	u.Heading(r.CutTop(22), words.Text("invitation.scan-join-browser"))
	r.CutBottom(4)
	v.qr.draw(u, r, url)
}

// link draws the invitation to a room on a server: to scan, to read aloud, and to send.
func (v *lobbyView) link(a *shell.App, link lobby.Link, r canvas.Rect) {
	u, url := a.UI, link.String()
	a.Note(url)
	r = r.Middle(640, min(r.H, 520))
	const captionHeight = 112
	caption := r
	if r.W > 2*r.H {
		r = caption.CutLeft(r.H + ui.Gap)
		caption = caption.Middle(caption.W, captionHeight)
	} else {
		caption = r.CutBottom(captionHeight)
	}
	v.qr.draw(u, r, url)
	u.Label(link.Code.Spoken(), caption.CutTop(44), ui.Title.Sized(30).Aligned(canvas.Centre).In(ui.Lamp))
	u.Label(shortURL(url), caption.CutTop(24), ui.Small.Aligned(canvas.Centre))
	offerToSend(a, caption.CutBottom(40), url)
}

// offerToSend has Copy, and Share where the device can.
func offerToSend(a *shell.App, r canvas.Rect, url string) {
	const width = 124
	copying := a.CopyButton(url)
	copying.IconOnly = false
	if !device.CanShare() {
		a.UI.Button(r.Middle(width, r.H), copying)
		return
	}
	r = r.Middle(min(2*width+ui.Gap, r.W), r.H)
	each := (r.W - ui.Gap) / 2
	a.UI.Button(r.CutLeft(each), copying)
	a.UI.Button(r.CutRight(each), ui.Button{ID: "invitation.share", Icon: "share", InGesture: func() { device.Share(url) }})
}

func shortURL(url string) string {
	_, rest, _ := strings.Cut(url, "://")
	return strings.TrimSuffix(rest, "/")
}
