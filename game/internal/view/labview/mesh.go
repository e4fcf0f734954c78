package labview

import (
	"fmt"
	"math"
	"time"

	"wilco/game/internal/harness/lab"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/netcode/netsim"
)

const (
	// A packet on a LAN would be gone between two pictures, so none is shown for less than this.
	briefestFlight = 120 * time.Millisecond
	lossTime       = 400 * time.Millisecond
	overflowedAt   = 0.15 // These two are shares of the way.
	lostAt         = 0.5
)

// mesh draws the peers, their links, and every packet that is in the air or was just lost.
func (s *screen) mesh(a *shell.App, r canvas.Rect) {
	u, l := a.UI, s.lab
	r = u.Well(r)
	radius := canvas.Clamp(min(r.W, r.H)/12, 15, 24)
	var nodes [lab.Peers]canvas.Point
	for n := range nodes {
		way := canvas.Polar(math.Pi+float64(n)*2*math.Pi/lab.Peers, 1)
		nodes[n] = r.Centre().Moved(way.X*(min(r.W, 1.5*r.H)/2-radius-2), way.Y*(min(r.H, r.W)/2-radius-2)/math.Sin(math.Pi/3))
	}
	for from := range nodes {
		for to := range from {
			if l.IsCut(from, to) {
				u.Line(nodes[from], nodes[from].Lerp(nodes[to], 0.4), 2, ui.Alarm.Fade(0.7))
				u.Line(nodes[to], nodes[to].Lerp(nodes[from], 0.4), 2, ui.Alarm.Fade(0.7))
			} else {
				u.Line(nodes[from], nodes[to], 1, ui.Dim.Fade(0.35))
			}
		}
	}
	for _, flight := range l.Flights {
		drawFlight(u, flight, nodes[flight.From], nodes[flight.To], l.Now(), radius/7)
	}
	for n, at := range nodes {
		if u.Interact(canvas.Around(at, 2*radius, 2*radius), peerID(n)).Clicked {
			s.focus = n
		}
		colour := peerColour(n)
		if l.Peer(n) == nil {
			colour = ui.Dim.Times(0.45)
		}
		u.Disc(at, radius, colour)
		if n == s.focus && !s.touring() {
			u.Ring(at, radius+3, 2, ui.Bright)
		}
		u.Text(fmt.Sprint(n+1), at, canvas.Style{Size: math.Round(radius * 1.2), Bold: true, Align: canvas.Centre, Colour: ui.Night})
	}
}

func drawFlight(u *ui.UI, flight netsim.Flight, from, to canvas.Point, now time.Duration, size float64) {
	lane := canvas.Polar(to.Sub(from).Angle()+math.Pi/2, size) // Each way has its own side of the link.
	from, to = from.Add(lane), to.Add(lane)
	takes := max(flight.Arrives-flight.Sent, briefestFlight)
	gone, end := float64(now-flight.Sent)/float64(takes), 1.0
	switch flight.Fate {
	case netsim.Lost:
		end = lostAt
	case netsim.Overflowed:
		end = overflowedAt
	}
	if gone < end {
		u.Fill(canvas.Around(from.Lerp(to, gone), 1.6*size, 1.6*size), peerColour(int(flight.From)))
	} else if since := (gone - end) * float64(takes) / float64(lossTime); end < 1 && since < 1 {
		u.Icon("close", from.Lerp(to, end+0.15*math.Sin(float64(flight.Sent))*end), math.Round(5*size), ui.Alarm.Fade(1-since))
	}
}
