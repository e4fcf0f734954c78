package hud

import (
	"slices"

	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

// fadeSeconds is how long a line of the log or the feed takes to go.
const fadeSeconds = 0.6

// How long each kind of line stays in the log, in seconds.
var lineSeconds = map[radio.LineKind]float64{radio.Spoken: 4, radio.Refusal: 5, radio.News: 6, radio.Casualty: 8, radio.AllySpeech: 6, radio.Presence: 12, radio.Trouble: 12, radio.Chat: 14}

// Log draws the latest lines of the radio log upward from the bottom of r.
// With all, old chat is shown too. It returns the room that each line took.
func Log(u *ui.UI, f *field.Field, r canvas.Rect, all bool) (used []canvas.Rect) {

	for _, line := range slices.Backward(f.Channel.Log) {
		opacity := canvas.Ramp(lineSeconds[line.Kind], lineSeconds[line.Kind]-fadeSeconds, f.Channel.Now-line.At)
		if all && line.Kind == radio.Chat {
			opacity = 1
		}
		if opacity == 0 {
			continue
		}
		if line.Kind == radio.Spoken { // Its bubble is beside the speaker.
			continue
		}
		box, fits := logLine(u, &r, line, opacity)
		if !fits {
			break
		}
		used = append(used, box)
	}
	return used
}

// logLine draws a line at the bottom of r, if there is room, and takes that room.
func logLine(u *ui.UI, r *canvas.Rect, line radio.Line, opacity float64) (used canvas.Rect, fits bool) {
	name := canvas.Style{Size: 14, Bold: true, Colour: render.TeamColour(line.Team).Fade(opacity)}
	body := canvas.Style{Size: 14, Colour: ui.Bright.Fade(opacity)}
	if u.Compact() {
		name.Size, body.Size = 12, 12
	}
	icon, paper := "radio", ui.Night.Fade(0.72)
	switch line.Kind {
	case radio.Refusal:
		body.Colour = ui.Alarm.Fade(opacity)
	case radio.News:
		icon, body.Colour = "flag", name.Colour
	case radio.Casualty:
		icon = "medic"
	case radio.Presence:
		icon = "person"
	case radio.Trouble:
		icon, body.Colour = "warning", ui.Alarm.Fade(opacity)
	case radio.Chat:
		icon = "chat"
	}
	switch line.Tone {
	case radio.Good:
		paper, body.Colour = goodNews.Fade(0.85), ui.Bright.Fade(opacity)
	case radio.Bad:
		paper, body.Colour, name.Colour = badNews.Fade(0.85), ui.Bright.Fade(opacity), ui.Bright.Fade(opacity)
		if line.Kind == radio.News {
			icon = "warning"
		}
	}
	indent := 0.0
	if line.Speaker != "" {
		indent = min(u.Measure(line.Speaker, name), r.W/2.5) + 7
	}
	width := min(u.Measure(line.Text, body)+1, r.W-indent-36)
	height := u.Height(line.Text, width, body) + 4
	if height > r.H {
		return canvas.Rect{}, false
	}
	used = r.CutBottom(height)
	r.CutBottom(2)
	used.W = indent + width + 36
	u.Round(used, 5, paper.Fade(opacity))
	box := used.Pad(0, 2)
	u.Icon(icon, box.CutLeft(27).Min().Moved(14, body.LineHeight()/2), 13, name.Colour)
	speaker := box.CutLeft(indent)
	u.Label(line.Speaker, canvas.Rect{X: speaker.X, Y: speaker.Y, W: max(indent-6, 0), H: body.LineHeight()}, name)
	box.W = width
	u.Paragraph(line.Text, box, body)
	return used, true
}

// Transcript draws lines upward from the bottom of r, as many as fit.
func Transcript(u *ui.UI, r canvas.Rect, lines []radio.Line) {
	for _, line := range slices.Backward(lines) {
		if _, fits := logLine(u, &r, line, 1); !fits {
			return
		}
	}
}
