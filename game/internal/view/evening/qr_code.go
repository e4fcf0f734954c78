package evening

import (
	qrcode "github.com/skip2/go-qrcode"

	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/ui"
)

// A qrCode keeps the modules of the text that it last drew.
type qrCode struct {
	text    string
	modules [][]bool // They include the quiet zone.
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
	module := float64(int(min(r.W, r.H)*u.Scale()/count)) / u.Scale() // It scans badly unless it is in whole pixels.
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
