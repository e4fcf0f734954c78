package client

import (
	"strings"

	qrcode "github.com/skip2/go-qrcode"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/ui"
)

// invitation draws the lobby's address and its code. If it has several, they can be gone through.
func (v *lobbyView) invitation(a *App, s *driver.State, r canvas.Rect) {
	u := a.UI
	if len(s.URLs) == 0 {
		u.Paragraph("Others join from their own menu, or by scanning the code on the host's screen.", u.Well(r), ui.Small)
		return
	}
	r = r.Middle(420, r.H)
	url := plain.Text(s.URLs[v.url%len(s.URLs)], 100)
	a.Note(url)
	row := r.CutBottom(38)
	u.Button(row.CutRight(42), a.copyButton(url))
	row.CutRight(4)
	v.url += len(s.URLs) + u.Choice(row, "Address", shortURL(url), len(s.URLs) > 1)
	v.url %= len(s.URLs)
	u.Heading(r.CutTop(22), "Scan to join in a browser")
	r.CutBottom(4)
	v.qr.draw(u, r, url)
}

func shortURL(url string) string { return strings.Trim(strings.TrimPrefix(url, "http:"), "/") }

// A qrCode keeps the modules of the text that it last drew.
type qrCode struct {
	text    string
	modules [][]bool // with the quiet zone
}

func (q *qrCode) draw(u *ui.UI, r canvas.Rect, text string) {
	if text != q.text {
		q.text, q.modules = text, nil
		if code, err := qrcode.New(text, qrcode.Low); err == nil {
			q.modules = code.Bitmap()
		}
	}
	if q.modules == nil {
		return
	}
	count := float64(len(q.modules))
	module := float64(int(min(r.W, r.H)*u.Scale()/count)) / u.Scale() // whole pixels, or it scans badly
	corner := u.Snap(r.Centre().Moved(-module*count/2, -module*count/2))
	u.Round(canvas.Rect{X: corner.X, Y: corner.Y, W: module * count, H: module * count}, 6, canvas.White)
	for y, row := range q.modules {
		for x, dark := range row {
			if dark {
				u.Fill(canvas.Rect{X: corner.X + float64(x)*module, Y: corner.Y + float64(y)*module, W: module, H: module}, canvas.Black)
			}
		}
	}
}
