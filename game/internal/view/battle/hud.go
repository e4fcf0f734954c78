package battle

import (
	"cmp"
	"slices"
	"time"

	"wilco/game/internal/play/analysis"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

func (b *Battle) drawHUD(a *shell.App) {
	u, s := a.UI, &b.Snapshot
	top, corner, log := b.headroom, 4.0, logArea(u)
	switch {
	case s.Watching && b.overlay != nil: // The overlay needs the scoreboard's corners.
		top = hud.Score(u, &s.View, b.side(), 1).Max().Y
		b.drawViewpoint(a)
	case s.Watching:
		top = hud.Scoreboard(u, &s.View, b.side(), &b.Names)
		if analysis.Applies(b.field.Scene.Level()) {
			top = hud.ChanceBar(u, top, &s.View)
		}
		if !u.Compact() {
			corner = 138
		}
		b.drawViewpoint(a)
	case b.field.Commander != nil:
		if !b.training {
			top = hud.Score(u, &s.View, b.side(), 1).Max().Y
		}
		sides, middle, pings := hud.Controls(u, b.field)
		if pings.W > 0 && !b.Match.Solo() {
			b.offerPhrases(a, pings)
		}
		b.field.ClearArea = canvas.Rect{Y: top, W: u.Bounds().W, H: (sides+middle)/2 - top}
		log.Y = sides - log.H - 4
	}
	if hud.IsPortrait(u) && !b.training {
		corner, top = top+4, top+44
	}
	b.drawCorner(a, corner)
	if b.chat.open {
		b.chat.frame(a, b.Match, log.CutBottom(38))
		log.CutBottom(4)
	}
	logged, feed := hud.Log(u, b.field, log, b.chat.open), canvas.Rect{}
	if !b.training && b.overlay == nil {
		feed = hud.Feed(u, b.field, feedArea(u, corner+44), &b.Names)
	}
	if b.field.Commander != nil && b.hasDrawnHUD {
		b.signpostedFlags = hud.Signposts(u, b.field, !b.training, append(logged, feed, b.instructionArea)...)
	}
	b.drawBanners(a, top+4)
	b.hasDrawnHUD = true
}

// side is the player's. A spectator follows Amber's.
func (b *Battle) side() hud.Side {
	part := hud.Side{Mode: b.field.Scene.Level().Mode(), Team: sim.Amber}
	if c := b.field.Commander; c != nil {
		part.Team = sim.TeamOf(c.Seat())
	}
	return part
}

// logArea is above the minimap.
func logArea(u *ui.UI) canvas.Rect {
	screen := u.Bounds()
	switch {
	case hud.IsPortrait(u):
		return canvas.Rect{X: 4, Y: screen.H - 264, W: min(screen.W-8, 380), H: 84}
	case u.Compact():
		return canvas.Rect{X: 4, Y: screen.H - 178, W: 290, H: 68}
	}
	return canvas.Rect{X: 8, Y: screen.H - 322, W: 340, H: 140}
}

// feedArea is under the corner's buttons.
func feedArea(u *ui.UI, top float64) canvas.Rect {
	area := canvas.Rect{Y: top, W: u.Bounds().W - 8, H: 120}
	if u.Compact() {
		area.H = 48
	}
	return area
}

// drawCorner draws the menu and chat buttons, and the network strip.
func (b *Battle) drawCorner(a *shell.App, top float64) {
	u, s := a.UI, &b.Snapshot
	row := canvas.Rect{Y: top, W: u.Bounds().W - 8, H: 40}
	if u.Button(row.CutRight(44), ui.Button{ID: "battle.menu", IconOnly: true, Icon: "menu"}) {
		b.menu = &battleMenu{}
	}
	row.CutRight(4)
	if b.training {
		return
	}
	if !b.Match.Solo() && !s.Watching {
		button := row.CutRight(44)
		row.CutRight(4)
		u.OfferKeyboard(button, shell.ChatField, "")
		keyed := a.Takes(binding.Chat)
		if u.Button(button, ui.Button{ID: "battle.chat", IconOnly: true, Icon: "chat", On: b.chat.open}) || keyed {
			b.chat = chatBox{open: true, everyone: u.In.Shift()}
			u.Edit(shell.ChatField)
			u.In.Text = nil // The key that opens the box is not for it.
		}
	}

	slowest := slices.MaxFunc(s.Seats[:], func(a, b match.Seat) int { return cmp.Compare(a.RoundTrip, b.RoundTrip) }).RoundTrip
	text, lamp := words.Text("unit.milliseconds", "count", slowest.Milliseconds()), ui.Phosphor
	switch {
	case s.Net.Stalled || b.lagging() != "":
		lamp = ui.Alarm
	case slowest > 2*time.Duration(s.Delay)*time.Second/tick.Rate:
		lamp = ui.Lamp
	}
	switch {
	case b.Match.Solo() && s.View.Recruits[s.Seat]:
		text = words.Text("battle.recruit")
	case b.Match.Solo():
		text = words.Text("battle.solo")
	case u.Bounds().W > 1150:
		text += " · " + words.Text("battle.rollbacks", "count", s.Net.Rollbacks)
	}
	style := ui.Small.Sized(13)
	strip := row.CutRight(u.Measure(text, style)+38).Pad(0, 6)
	u.Cover(strip)
	u.Round(strip, 6, ui.Night.Fade(0.75))
	u.Light(strip.CutLeft(28).Centre(), lamp, true)
	u.Label(text, strip, style)
}
