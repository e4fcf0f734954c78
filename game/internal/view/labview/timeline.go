package labview

import (
	"math"
	"time"

	"wilco/game/internal/harness/lab"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

const (
	pastFrames, futureFrames = 170, lab.MaxDelay + 5
	arcTime                  = 4 * time.Second
)

var (
	confirmedColour = canvas.RGB(0x4f9a58)
	predictedColour = canvas.RGB(0xb9b08a)
)

// An axis lays frames out from left to right, round the one that is now.
type axis struct {
	left, width float64
	now         tick.Frame
}

func (x axis) at(frame tick.Frame) float64 {
	return x.left + x.width*canvas.Clamp(float64(frame-x.now+pastFrames)/(pastFrames+futureFrames), 0, 1)
}

// drawTimelines draws a lane for each peer, with text of the given size.
func drawTimelines(u *ui.UI, r canvas.Rect, lanes []source, size float64) {
	r = u.Well(r).Pad(0, -3)
	key := r.CutTop(size + 6)
	style := ui.Strong.Sized(min(size, float64(int(r.H/float64(len(lanes))-1))))
	var x axis
	for _, lane := range lanes {
		x.left = max(x.left, r.X+u.Measure(lane.name, style)+size)
		if peer := lane.peer(); peer != nil {
			x.now = max(x.now, peer.Status().Present)
		}
	}
	x.width = r.Max().X - x.left
	drawKey(u, key, x, size)
	for i, lane := range lanes {
		row := r.Row(i, len(lanes), 1)
		y := min(trackOf(row), row.Max().Y-style.Size/2)
		u.Text(lane.name, canvas.Pt(row.X, y), style.In(peerColour(lane.n)))
		if peer := lane.peer(); peer != nil {
			drawTimeline(u, row, x, peer)
		}
	}
}

func thicknessOf(row canvas.Rect) float64 { return canvas.Clamp(row.H/4, 3, 10) }

// trackOf returns the height of a lane's line. Rollbacks arch above it.
func trackOf(row canvas.Rect) float64 { return row.Max().Y - thicknessOf(row)/2 - 2 }

// drawKey names the parts of a timeline.
func drawKey(u *ui.UI, r canvas.Rect, x axis, size float64) {
	style, now := ui.Strong.Sized(size), x.at(x.now)
	r.CutLeft(x.left - r.X)
	for _, part := range []struct {
		name   string
		colour canvas.Colour
	}{{words.Text("timeline.confirmed"), confirmedColour.Times(1.4)}, {words.Text("timeline.unconfirmed"), predictedColour}, {words.Text("timeline.rollback"), rollbackColour}} {
		if r.X+u.Measure(part.name, style) < now-1.6*size {
			r.CutLeft(u.Label(part.name, r, style.In(part.colour)) + size)
		}
	}
	u.Text(words.Text("timeline.now"), canvas.Pt(now, r.Centre().Y), style.Aligned(canvas.Centre))
	queue := words.Text("timeline.queued-orders")
	if u.Measure(queue, style) > r.Max().X-now-1.6*size {
		queue = words.Text("timeline.queue")
	}
	u.Label(queue, r, style.Aligned(canvas.Right).In(ui.Dim))
}

func drawTimeline(u *ui.UI, row canvas.Rect, x axis, peer *match.Peer) {
	status, thickness := peer.Status(), thicknessOf(row)
	y := trackOf(row)
	span := func(from, to tick.Frame, height float64, colour canvas.Colour) {
		u.Fill(canvas.Rect{X: x.at(from), Y: y - height/2, W: x.at(to) - x.at(from), H: height}, colour)
	}
	span(x.now-pastFrames, x.now+futureFrames, 1, ui.Dim.Fade(0.3))
	span(x.now-pastFrames, status.Confirmed, thickness, confirmedColour)
	span(status.Confirmed, status.Present, thickness, predictedColour.Fade(0.6))
	for _, command := range peer.Session().Log(x.now-pastFrames, x.now+futureFrames) {
		size := thickness * (0.7 + 0.8*oneIf(command.Frame > status.Present))
		if order, ok := sim.Decode(command.Seat, command.Data); ok {
			u.Fill(canvas.Around(canvas.Pt(x.at(command.Frame), y), size*0.7, size*1.3), render.TeamColour(order.Unit.Team()))
		}
	}
	for _, r := range peer.Rollbacks() {
		if age := peer.Now() - r.At; age < arcTime {
			drawArc(u, canvas.Pt(x.at(r.From), y), x.at(r.To), row.H*0.72, rollbackColour.Fade(1-float64(age)/float64(arcTime)))
		}
	}
	head := ui.Bright
	if status.Stalled {
		head = ui.Lamp
	}
	u.Fill(canvas.Rect{X: x.at(status.Present) - 1.5, Y: row.Y, W: 3, H: row.H}, head)
}

// drawArc draws a leap from a point back to another on the same line.
func drawArc(u *ui.UI, from canvas.Point, to, height float64, colour canvas.Colour) {
	var points [13]canvas.Point
	for i := range points {
		turn := math.Pi * float64(i) / float64(len(points)-1)
		points[i] = canvas.Pt(from.X+(to-from.X)*(1-math.Cos(turn))/2, from.Y-height*math.Sin(turn))
	}
	u.Polyline(points[:], 2, colour)
	u.Disc(points[len(points)-1], 3, colour)
}
