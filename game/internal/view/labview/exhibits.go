package labview

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"wilco/game/internal/harness/lab"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/ui"
	"wilco/netcode/netsim"
	"wilco/netcode/tick"
)

// drawPacket lays one datagram out, a line for each part.
func drawPacket(u *ui.UI, r canvas.Rect, specimen lab.SamplePacket, size float64) {
	r = u.Well(r)
	if specimen.Parts == nil {
		u.Label(words.Text("lab.waiting-for-an-order"), r, signStyle(size, ui.Dim))
		return
	}
	widest := 0
	for _, part := range specimen.Parts {
		widest = max(widest, len(part.Bytes))
	}
	const linesForTheOrder = 3 // They are its bytes, the order, and the promise.
	pitch := r.H / float64(len(specimen.Parts)+linesForTheOrder-1)
	cell := min(pitch-4, (r.W-4.6*size)/float64(widest))
	for _, part := range specimen.Parts {
		colour, row := ui.Dim, r.CutTop(pitch)
		if len(part.Commands) > 0 {
			colour = ui.Lamp
		}
		u.Label(words.Text("packet."+part.Name+".name"), row.CutLeft(4.6*size), ui.Strong.Sized(0.8*size).In(colour))
		beneath := row.X
		for _, b := range part.Bytes {
			box := row.CutLeft(cell).Middle(cell-3, cell-3)
			u.Round(box, 3, colour)
			u.Label(fmt.Sprintf("%02x", b), box, canvas.Style{Size: float64(int(cell * 0.52)), Bold: true, Align: canvas.Centre, Colour: ui.Night})
		}
		if len(part.Commands) == 0 {
			u.Label(meaningOf(part), row.Pad(8, 0), fitted(u, meaningOf(part), row.W-16, ui.Body.Sized(0.8*size)))
			continue
		}
		for _, line := range orderInWords(specimen, part) {
			row = r.CutTop(pitch)
			row.CutLeft(beneath - row.X)
			u.Label(line, row, fitted(u, line, row.W, ui.Strong.Sized(size).In(colour)))
		}
	}
}

var numbers = regexp.MustCompile(`\d+`)

// meaningOf words a part of a packet. The library says it in English, and the catalogue's message takes the numbers from there.
func meaningOf(part netsim.Part) string {
	found := append(numbers.FindAllString(part.Meaning, 2), "", "")
	if n, err := strconv.Atoi(found[0]); err == nil && part.Name == "sender" {
		found[0] = strconv.Itoa(n + 1) // The wire counts peers from 0, and the screen from 1.
	}
	return words.Text("packet."+part.Name+".meaning", "first", found[0], "second", found[1])
}

func orderInWords(specimen lab.SamplePacket, part netsim.Part) []string {
	order := specimen.Order
	return []string{words.Text("packet.soldier", "number", int(order.Unit), "order", words.Text("order."+order.Kind.String()), "frame", part.Commands[0].Frame), meaningOf(part)}
}

// drawDiagnosis follows a peer whose world differs, from its being caught to its playing again.
func drawDiagnosis(u *ui.UI, r canvas.Rect, f lab.Figures, size float64) {
	named := ""
	if len(f.Finding.Differences) > 0 {
		d := f.Finding.Differences[0]
		named = words.Text("lab.difference", "object", d.Object, "field", d.Field, "ours", d.Ours, "theirs", d.Theirs)
	}
	stages := []struct {
		title, detail string
		reached       bool
		share         float64 // It is a share of the width.
	}{
		{words.Text("lab.caught"), words.Text("lab.at-frame", "frame", f.Finding.Frame), f.Finding.Frame > 0, 0.25},
		{words.Text("lab.named"), named, named != "", 0.45},
		{words.Text("lab.healed"), words.Text("lab.rebuilt-from-the-orders"), f.Healed, 0.3},
	}
	width := r.W + gap
	for _, stage := range stages {
		room, colour := u.Well(r.CutLeft(stage.share*width-gap)), ui.Dim.Fade(0.5)
		r.CutLeft(gap)
		if stage.reached {
			colour = differenceColour
			u.Label(stage.detail, room.Row(1, 2, 0), fitted(u, stage.detail, room.W, ui.Strong.Sized(size)))
		}
		u.Label(strings.ToUpper(stage.title), room.Row(0, 2, 0), ui.Title.Sized(size).In(colour))
	}
}

// A bar is one quantity of a comparison.
type bar struct {
	label string
	value float64
}

// drawCosts sets what the history store takes beside what it is to be compared with.
func drawCosts(u *ui.UI, r canvas.Rect, f lab.Figures, size float64) {
	const frame = time.Second / tick.Rate
	comparisons := []struct {
		title        string
		ours, theirs bar
	}{
		{words.Text("lab.memory"),
			bar{words.Text("lab.history-size", "size", bytesInWords(f.Last.HistoryBytes)), float64(f.Last.HistoryBytes)},
			bar{words.Text("lab.snapshot-size", "size", bytesInWords(f.Last.SnapshotBytes)), float64(f.Last.SnapshotBytes)}},
		{words.Text("lab.time"),
			bar{words.Text("lab.rollback-time", "millis", f.Cost.Seconds()*1000), f.Cost.Seconds()},
			bar{words.Text("lab.frame-time", "millis", frame.Milliseconds()), frame.Seconds()}},
	}
	for i, c := range comparisons {
		room := u.Well(r.Row(i, len(comparisons), gap)).Pad(size/2, 0)
		u.Label(strings.ToUpper(c.title), room.CutTop(1.4*size), ui.Caption.Sized(0.75*size))
		longest := max(c.ours.value, c.theirs.value, 1e-9)
		c.ours.draw(u, room.Row(0, 2, 4), longest, ui.Phosphor, size)
		c.theirs.draw(u, room.Row(1, 2, 4), longest, ui.Dim, size)
	}
}

func (b bar) draw(u *ui.UI, r canvas.Rect, longest float64, colour canvas.Colour, size float64) {
	u.Label(b.label, r.CutTop(min(1.6*size, 0.6*r.H)), fitted(u, b.label, r.W, ui.Strong.Sized(1.15*size).In(colour)))
	r = r.CutTop(min(r.H-4, 1.4*size))
	r.W = max(r.W*b.value/longest, 3)
	u.Fill(r, colour)
}
