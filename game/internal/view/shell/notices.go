package shell

import (
	"slices"

	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/ui"
)

// A notice shows for so many seconds, and for as long again as it takes to read.
const noticeSeconds, lettersPerSecond = 3, 20

type notice struct {
	icon, text string
	seconds    float64
}

// Tell shows a warning for a few seconds, on whatever screen is up.
func (a *App) Tell(text string) { a.notify("warning", text) }

// TellError is Tell for an error. It does nothing with nil.
func (a *App) TellError(err error) {
	if err != nil {
		a.Tell(words.OfError(err))
	}
}

// Confirm is Tell for what went well.
func (a *App) Confirm(text string) { a.notify("check", text) }

func (a *App) notify(icon, text string) {
	text = Sentence(text)
	if !slices.ContainsFunc(a.notices, func(n notice) bool { return n.text == text }) {
		a.notices = append(a.notices, notice{icon, text, noticeSeconds + float64(plain.Letters(text))/lettersPerSecond})
	}
}

// drawNotice shows the oldest: above a menu's widgets, or below a match's score and banners.
func (a *App) drawNotice() {
	if len(a.notices) == 0 {
		return
	}
	n, top := &a.notices[0], max(a.UI.Bounds().H*0.14, a.BannersEnd)
	if a.hasBackdrop {
		top = 4
	}
	a.Trace.note(n.text)
	hud.Banner(a.UI, top, n.icon, n.text, ui.Lamp)
	n.seconds -= a.UI.Dt
	if n.seconds < 0 {
		a.notices = a.notices[1:]
	}
}

// Notices returns the texts that are waiting to be read.
func (a *App) Notices() (texts []string) {
	for _, n := range a.notices {
		texts = append(texts, n.text)
	}
	return texts
}
