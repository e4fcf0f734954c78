package labview

import (
	"math"
	"strings"

	"wilco/game/internal/harness/lab"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/ui"
)

// An agreement is how the peers' checksums compare.
type agreement struct {
	holds  bool
	detail string
}

// A plot is one figure of a peer, over the last ten seconds.
type plot struct {
	title   string
	colour  canvas.Colour
	least   float64 // It is the lowest that the top of the scale may be.
	value   func(lab.Sample) float64
	beside  func(lab.Sample) float64 // It is drawn faintly, to the same scale, unless it is nil.
	summary func(last, peak lab.Sample) string
}

var plots = []plot{{
	title: "plot.ticked", colour: activeColour, least: 30,
	value: func(s lab.Sample) float64 { return float64(s.Ticked) },
	summary: func(last, _ lab.Sample) string {
		return words.Text("plot.objects", "ticked", last.Ticked, "count", last.Objects)
	},
}, {
	title: "plot.history", colour: trailColour, least: 1,
	value:  func(s lab.Sample) float64 { return float64(s.HistoryBytes) },
	beside: func(s lab.Sample) float64 { return float64(s.SnapshotBytes) },
	summary: func(last, _ lab.Sample) string {
		return bytesInWords(last.HistoryBytes) + ", " + bytesInWords(last.SnapshotBytes)
	},
}, {
	title: "plot.deepest-rollback", colour: rollbackColour, least: 30,
	value: func(s lab.Sample) float64 { return float64(s.Depth) },
	summary: func(_, peak lab.Sample) string {
		if peak.Depth == 0 {
			return words.Text("plot.none")
		}
		return words.Text("plot.depth", "count", peak.Depth, "millis", peak.Cost.Seconds()*1000)
	},
}, {
	title: "plot.sent", colour: ui.Bright, least: 30,
	value:   func(s lab.Sample) float64 { return s.Kbit },
	summary: func(last, _ lab.Sample) string { return words.Text("unit.kbit", "number", last.Kbit) },
}, {
	title: "plot.stalled", colour: ui.Lamp, least: 1,
	value: func(s lab.Sample) float64 { return s.Stalled },
	summary: func(last, _ lab.Sample) string {
		return words.Text("plot.share-of-time", "percent", int(math.Round(last.Stalled*100)))
	},
}}

func bytesInWords(bytes int) string {
	if bytes >= 1e6 {
		return words.Text("unit.megabytes", "number", float64(bytes)/1e6)
	}
	return words.Text("unit.kilobytes", "number", bytes/1000)
}

// drawPlots fills r with the plots and the checksums' lamp, in so many columns.
func drawPlots(u *ui.UI, r canvas.Rect, columns int, samples []lab.Sample, checksums agreement) {
	tile := func(i int, title string) canvas.Rect {
		room := u.Well(r.Row(i/columns, (len(plots)+1)/columns, 4).Column(i%columns, columns, 4)).Pad(-1, -3)
		u.Label(strings.ToUpper(title), room.CutTop(15), ui.Caption.Tight())
		return room
	}
	for i, p := range plots {
		if room := tile(i, words.Text(p.title)); len(samples) > 0 {
			p.draw(u, room, samples)
		}
	}
	room, verdict, colour := tile(len(plots), words.Text("plot.checksums")), words.Text("plot.agree"), ui.Phosphor
	if !checksums.holds {
		verdict, colour = words.Text("plot.differ"), ui.Alarm
	}
	line := room.CutTop(20)
	u.Light(line.CutLeft(18).Centre().Moved(-2, 0), colour, true)
	u.Label(verdict, line, ui.Strong.Sized(14).In(colour))
	if room.H >= 14 {
		u.Label(checksums.detail, room.CutTop(18), ui.Small.Sized(12))
	}
}

func (p plot) draw(u *ui.UI, r canvas.Rect, samples []lab.Sample) {
	peak, top := samples[0], p.least
	for _, s := range samples {
		if p.value(s) > p.value(peak) {
			peak = s
		}
		top = max(top, p.value(s))
		if p.beside != nil {
			top = max(top, p.beside(s))
		}
	}
	u.Label(p.summary(samples[len(samples)-1], peak), r.CutTop(20), ui.Strong.Sized(14).In(p.colour))
	if r.H < 12 {
		return
	}
	line := func(value func(lab.Sample) float64, colour canvas.Colour) {
		points := make([]canvas.Point, len(samples))
		for i, s := range samples {
			points[i] = canvas.Pt(r.Max().X-r.W*float64(len(samples)-1-i)/lab.Samples, r.Max().Y-(r.H-2)*value(s)/top)
		}
		u.Polyline(points, 1.5, colour)
	}
	if p.beside != nil {
		line(p.beside, ui.Dim.Fade(0.7))
	}
	line(p.value, p.colour)
}
