package hud

import (
	"strings"

	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

// WidestBanner is in points.
const WidestBanner = 672

// Banner draws an announcement in the middle of the screen's width, and returns its lower edge.
func Banner(u *ui.UI, top float64, icon, text string, colour canvas.Colour) float64 {
	style := ui.Strong.In(colour)
	width := min(u.Measure(text, style)+1, u.Bounds().W-80, WidestBanner-52)
	height := u.Height(text, width, style)
	box := canvas.Rect{X: (u.Bounds().W - width - 52) / 2, Y: top, W: width + 52, H: height + 12}
	u.Round(box, 7, ui.Night.Fade(0.85))
	u.Icon(icon, box.CutLeft(38).Centre(), 18, colour)
	u.Paragraph(text, canvas.Rect{X: box.X, Y: box.Y + 6, W: width, H: height}, style)
	return box.Max().Y
}

const headlineSeconds = 4

// The papers of good and bad news.
var (
	goodNews = canvas.RGB(0x1d4a22)
	badNews  = canvas.RGB(0x8c1d12)
)

// Headline shows the match's last swing while it is fresh, and returns the top of what is left below.
func Headline(u *ui.UI, f *field.Field, top float64) float64 {
	h := f.Channel.Headline
	age := f.Channel.Now - h.At
	if h.Text == "" || age > headlineSeconds {
		return top
	}
	paper, ink := [...]canvas.Colour{radio.Neutral: ui.Night, radio.Good: goodNews, radio.Bad: badNews}[h.Tone], ui.Bright
	if h.Tone == radio.Neutral {
		ink = render.TeamColour(h.Team)
	}
	return wideBanner(u, top, h.Text, h.Detail, paper, ink, canvas.Ramp(0, 0.15, age)*canvas.Ramp(headlineSeconds, headlineSeconds-0.5, age)) + 4
}

// Countdown shows the time that is left for planning, and returns its lower edge.
func Countdown(u *ui.UI, top float64, left tick.Frame, playing bool) float64 {
	detail := ""
	if playing {
		detail = words.Text("banner.give-first-orders")
	}
	return wideBanner(u, top, words.Text("banner.countdown", "count", seconds(left)), detail, ui.Night, ui.Lamp, 1)
}

// wideBanner draws a band whose ends fade into the field.
func wideBanner(u *ui.UI, top float64, text, detail string, paper, ink canvas.Colour, opacity float64) float64 {
	const fringe = 40
	title, small := ui.Title.Aligned(canvas.Centre).In(ink.Fade(opacity)), ui.Small.Aligned(canvas.Centre).In(ui.Bright.Fade(opacity))
	if u.Compact() {
		title.Size, title.Tracking, small.Size = 16, 1, 12
	}
	text = strings.ToUpper(text)
	width, height := max(u.Measure(text, title), u.Measure(detail, small))+16, title.LineHeight()+6
	if detail != "" {
		height += small.LineHeight()
	}
	box, solid := canvas.Rect{X: (u.Bounds().W - width) / 2, Y: top, W: width, H: height}, paper.Fade(0.88*opacity)
	below := top + height
	if u.Compact() && !IsPortrait(u) { // A phone on its side has no height to spare, but an empty corner.
		title.Size, title.Tracking = 14, 0
		box.X, box.Y, box.W, below = 0, 4, max(u.Measure(text, title), u.Measure(detail, small))+16, top-4
	}
	u.Shade(box, [4]canvas.Colour{solid, solid, solid, solid})
	u.Shade(canvas.Rect{X: box.X - fringe, Y: box.Y, W: fringe, H: height}, [4]canvas.Colour{{}, solid, solid, {}})
	u.Shade(canvas.Rect{X: box.Max().X, Y: box.Y, W: fringe, H: height}, [4]canvas.Colour{solid, {}, {}, solid})
	box = box.Pad(0, 3)
	u.Label(text, box.CutTop(title.LineHeight()), title)
	u.Label(detail, box, small)
	return below
}
