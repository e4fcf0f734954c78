package client

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"wilco/game/internal/play/match"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

func (b *battle) drawHUD(a *App) {
	u, s := a.UI, &b.snapshot
	top, corner := 4.0, 8.0
	switch {
	case s.Watching && b.overlay != nil: // the overlay needs the scoreboard's corners
		top = hud.Score(u, &s.View, 1).Max().Y
		b.drawGallery(a)
	case s.Watching:
		top = hud.Scoreboard(u, &s.View, &b.names)
		if !u.Compact() {
			corner = 138
		}
		b.drawGallery(a)
	case b.field.Commander != nil:
		if !b.scoreless {
			top = hud.Score(u, &s.View, 1).Max().Y
			hud.Signposts(u, b.field, b.logged)
		}
		hud.Controls(u, b.field)
	}
	if u.Bounds().W < 700 {
		corner, top = top+6, top+50
	}
	b.drawCorner(a, corner)
	log := logArea(u)
	if b.chat.open {
		b.chat.frame(a, b.match, log.CutBottom(38))
		log.CutBottom(4)
	}
	b.logged = hud.Log(u, b.field, log, b.chat.open)
	b.drawBanners(a, top+ui.Gap)
}

// logArea is above the minimap.
func logArea(u *ui.UI) canvas.Rect {
	screen := u.Bounds()
	switch {
	case screen.W < 700:
		return canvas.Rect{X: 4, Y: screen.H - 290, W: 320, H: 110}
	case u.Compact():
		return canvas.Rect{X: 4, Y: screen.H - 218, W: 300, H: 102}
	}
	return canvas.Rect{X: 8, Y: screen.H - 350, W: 380, H: 168}
}

// drawCorner draws the menu and chat buttons, and the network strip.
func (b *battle) drawCorner(a *App, top float64) {
	u, s := a.UI, &b.snapshot
	row := canvas.Rect{Y: top, W: u.Bounds().W - 8, H: 40}
	if u.Button(row.CutRight(44), ui.Button{Name: "Menu", Icon: "menu"}) {
		b.menu = &battleMenu{}
	}
	row.CutRight(4)
	if !b.match.Solo() && !s.Watching {
		button := row.CutRight(44)
		row.CutRight(4)
		u.OfferKeyboard(button, chatField, "", plain.MaxChat)
		keyed := !u.Inert && !u.Editing() && u.In.Take(input.Key(a.Settings.Keys[binding.Chat]))
		if u.Button(button, ui.Button{Name: "Chat", Icon: "chat", On: b.chat.open}) || keyed {
			b.chat = chatBox{open: true, everyone: u.In.Shift()}
			u.Edit(chatField)
			u.In.Text = nil // the key that opens the box is not for it
		}
	}

	slowest := slices.MaxFunc(s.Seats[:], func(a, b match.Seat) int { return cmp.Compare(a.RoundTrip, b.RoundTrip) }).RoundTrip
	text, lamp := fmt.Sprintf("%d ms", slowest.Milliseconds()), ui.Phosphor
	switch {
	case s.Net.Stalled || b.laggards() != "":
		lamp = ui.Alarm
	case slowest > 2*time.Duration(s.Delay)*time.Second/tick.Rate:
		lamp = ui.Lamp
	}
	switch {
	case b.match.Solo():
		text = "Solo"
	case u.Bounds().W > 1150:
		text += fmt.Sprintf(" · %d rollbacks", s.Net.Rollbacks)
	}
	style := ui.Small.Sized(13)
	strip := row.CutRight(u.Measure(text, style)+38).Pad(0, 6)
	u.Round(strip, 6, ui.Night.Fade(0.75))
	u.Light(strip.CutLeft(28).Centre(), lamp, true)
	u.Label(text, strip, style)
}

// drawBanners says what the player is waiting for, and offers the way out if there is one.
func (b *battle) drawBanners(a *App, top float64) {
	u, s := a.UI, &b.snapshot
	say := func(icon, text string, colour canvas.Colour) {
		a.Note(text)
		top = hud.Banner(u, top, icon, text, colour) + 4
	}
	offer := func(label string) bool {
		top += 48
		return u.Button(canvas.Around(canvas.Pt(u.Bounds().W/2, top-26), 250, 42), ui.Button{Label: label, Primary: true})
	}
	switch keys, laggards := &a.Settings.Keys, b.laggards(); {
	case s.Desync:
		say("warning", "The players' worlds differ. Finding out where…", ui.Alarm)
	case !s.Net.Started:
		say("radio", "Calling the other players…", ui.Bright)
	case s.Net.CatchingUp && !b.match.Solo():
		say("radio", "Catching up: "+hud.Clock(s.Net.Present), ui.Bright)
	case s.Net.WayBack: // before Stranded, which still holds when the way back opens
		say("radio", "The others can be heard again.", ui.Phosphor)
		if offer("Rejoin them") {
			b.match.GoBack()
		}
	case s.Net.Stranded > 3*time.Second && !s.Watching:
		say("warning", "Out of touch with the others. You will rejoin as soon as they answer.", ui.Alarm)
		if offer("Go on against bots") {
			b.match.GoAlone()
		}
	case laggards != "" && s.Net.Stalled:
		say("warning", "Waiting for "+laggards, ui.Alarm)
	case laggards != "":
		say("warning", "Lagging: "+laggards, ui.Lamp)
	case b.paused:
		say("pause", fmt.Sprintf("Paused at frame %d. %s steps, %s goes on.", s.View.Frame, keyName(keys, binding.Step), keyName(keys, binding.Pause)), ui.Bright)
	}
	if c := b.field.Commander; c != nil && !b.scoreless {
		if prompt, armed := hud.Prompt(b.field); armed {
			say(c.ArmedIcon(), prompt, ui.Bright)
		} else if len(c.Selected()) == 0 && s.View.Figures[s.Seat].Orders == 0 && b.overlay == nil {
			say("flag", spell(a, "Take the flags. {select} a soldier, then {order} where he should go."), ui.Bright)
		}
	}
}
