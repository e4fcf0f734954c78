package labview

import (
	"fmt"
	"strings"

	"wilco/game/internal/harness/lab"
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
	title  string
	colour canvas.Colour
	least  float64 // the lowest that the top of the scale may be
	value  func(lab.Sample) float64
	beside func(lab.Sample) float64 // drawn faintly, to the same scale; may be nil
	words  func(last, peak lab.Sample) string
}

var plots = []plot{{
	title: "Ticked", colour: activeColour, least: 30,
	value: func(s lab.Sample) float64 { return float64(s.Ticked) },
	words: func(last, _ lab.Sample) string { return fmt.Sprintf("%d of %d objects", last.Ticked, last.Objects) },
}, {
	title: "History, snapshots", colour: trailColour, least: 1,
	value:  func(s lab.Sample) float64 { return float64(s.HistoryBytes) },
	beside: func(s lab.Sample) float64 { return float64(s.SnapshotBytes) },
	words: func(last, _ lab.Sample) string {
		return bytesInWords(last.HistoryBytes) + ", " + bytesInWords(last.SnapshotBytes)
	},
}, {
	title: "Deepest rollback", colour: rollbackColour, least: 30,
	value: func(s lab.Sample) float64 { return float64(s.Depth) },
	words: func(_, peak lab.Sample) string {
		if peak.Depth == 0 {
			return "none"
		}
		return fmt.Sprintf("%s, %.1f ms", count(peak.Depth, "frames"), peak.Cost.Seconds()*1000)
	},
}, {
	title: "Sent", colour: ui.Bright, least: 30,
	value: func(s lab.Sample) float64 { return s.Kbit },
	words: func(last, _ lab.Sample) string { return fmt.Sprintf("%.1f kbit/s", last.Kbit) },
}, {
	title: "Stalled", colour: ui.Lamp, least: 1,
	value: func(s lab.Sample) float64 { return s.Stalled },
	words: func(last, _ lab.Sample) string { return fmt.Sprintf("%.0f%% of the time", last.Stalled*100) },
}}

func bytesInWords(bytes int) string {
	if bytes >= 1e6 {
		return fmt.Sprintf("%.1f MB", float64(bytes)/1e6)
	}
	return fmt.Sprintf("%d kB", bytes/1000)
}

// drawPlots fills r with the plots and the checksums' lamp, in so many columns.
func drawPlots(u *ui.UI, r canvas.Rect, columns int, samples []lab.Sample, checksums agreement) {
	tile := func(i int, title string) canvas.Rect {
		room := u.Well(r.Row(i/columns, (len(plots)+1)/columns, 4).Column(i%columns, columns, 4)).Pad(-1, -3)
		u.Label(strings.ToUpper(title), room.CutTop(15), ui.Caption.Tight())
		return room
	}
	for i, p := range plots {
		if room := tile(i, p.title); len(samples) > 0 {
			p.draw(u, room, samples)
		}
	}
	room, verdict, colour := tile(len(plots), "Checksums"), "agree", ui.Phosphor
	if !checksums.holds {
		verdict, colour = "differ", ui.Alarm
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
	u.Label(p.words(samples[len(samples)-1], peak), r.CutTop(20), ui.Strong.Sized(14).In(p.colour))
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
