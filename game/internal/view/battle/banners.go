package battle

import (
	"slices"
	"time"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

// strandedAfter is how long a player is out of touch before being offered to go on alone.
const strandedAfter = 3 * time.Second

// levelMessageSeconds is how long a level's message shows.
const levelMessageSeconds = 8

// Banners are stacked down the middle of the screen.
type Banners struct {
	App *shell.App
	Top float64
}

// Say adds a banner.
func (s *Banners) Say(icon, text string, colour canvas.Colour) {
	s.App.Note(text)
	s.Top = hud.Banner(s.App.UI, s.Top, icon, text, colour) + 4
}

// Offer adds a button, and reports whether it was pressed.
func (s *Banners) Offer(id ui.ID) bool {
	u := s.App.UI
	s.Top += 48
	return u.Button(canvas.Around(canvas.Pt(u.Bounds().W/2, s.Top-26), 250, 42), ui.Button{ID: id, Primary: true})
}

func (b *Battle) drawBanners(a *shell.App, top float64) {
	stack := &Banners{a, top}

	b.instructionArea = canvas.Rect{}
	defer func() { a.BannersEnd = stack.Top }()
	b.drawWaiting(stack)
	if b.training {
		return
	}
	if left := b.Snapshot.View.Planning(); left > 0 && b.Snapshot.Net.Started {
		a.Note("Planning")
		stack.Top = hud.Countdown(a.UI, stack.Top, left, !b.Snapshot.Watching) + 4
	}
	stack.Top = hud.Headline(a.UI, b.field, stack.Top)
	b.drawLevelMessage(stack)
	var offering []string
	for seat, offers := range b.Snapshot.View.Surrendering {
		if offers && !b.Snapshot.Watching && sim.TeamOf(tick.Seat(seat)) == b.side().Team {
			offering = append(offering, b.Names[seat])
		}
	}
	if len(offering) > 0 {
		stack.Say("flag", words.Text("battle.surrender-offered", "names", words.List(offering)), ui.Lamp)
	}
	c := b.field.Commander
	if c == nil {
		return
	}
	untouched := len(c.Selected()) == 0 && b.Snapshot.View.Figures[c.Seat()].Orders == 0
	if prompt, armed := hud.Prompt(b.field); armed {
		stack.Say(c.ArmedIcon(), prompt, ui.Bright)
	} else if untouched && b.overlay == nil {
		stack.Say("flag", b.firstInstruction(a), ui.Bright)
		height := stack.Top - top
		b.instructionArea = canvas.Rect{Y: top, W: a.UI.Bounds().W, H: height}.Middle(hud.WidestBanner, height)
	} else if b.Snapshot.View.Recruits[c.Seat()] {
		b.lastAdvice.give(stack, b.field)
	}
}

// drawLevelMessage shows the level's latest message when it comes, and again during a pause.
func (b *Battle) drawLevelMessage(stack *Banners) {
	d := b.field.Channel.LevelMessage
	fresh := b.field.Channel.Now < d.At+levelMessageSeconds
	if wanted := fresh || b.pausedByPlayer; wanted && d.Text != "" {
		stack.Say("radio", d.Text, ui.Phosphor)
	}
}

// firstInstruction tells a player who has done nothing yet where to go. It mentions a signpost only if one is drawn.
func (b *Battle) firstInstruction(a *shell.App) string {
	view, key := &b.Snapshot.View, "first-order.flag"
	open := slices.IndexFunc(view.Flags, func(f sim.FlagView) bool { return f.Stage == sim.Open })
	signposted := len(b.signpostedFlags) > 0
	if view.Plot.Steps > 0 && open >= 0 {
		key, signposted = "first-order.objective", slices.Contains(b.signpostedFlags, open)
	}
	if signposted {
		key += "-signpost"
	}
	return shell.ForDevice(a, key, "flag", render.FlagLetter(open), "key", a.KeyName(binding.WholeSquad))
}

// drawWaiting says what the player is waiting for, and offers the way out if there is one.
func (b *Battle) drawWaiting(stack *Banners) {
	s := &b.Snapshot
	switch lagging := b.lagging(); {
	case s.Desync:
		stack.Say("warning", words.Text("battle.desync"), ui.Alarm)
	case !s.Net.Started && lagging != "":
		stack.Say("radio", words.Text("battle.waiting-for", "names", lagging), ui.Bright)
	case !s.Net.Started:
		stack.Say("radio", words.Text("battle.calling-the-other-players"), ui.Bright)
	case s.Net.CatchingUp && !b.Match.Solo():
		stack.Say("radio", words.Text("battle.catching-up", "time", hud.Clock(s.Net.Present)), ui.Bright)
	case s.Net.WayBack: // It comes first, because Stranded still holds when the way back opens.
		stack.Say("radio", words.Text("battle.way-back"), ui.Phosphor)
		if stack.Offer("battle.rejoin-them") {
			b.Match.GoBack()
		}
	case s.Net.Stranded > strandedAfter && !s.Watching:
		stack.Say("warning", words.Text("battle.stranded"), ui.Alarm)
		if stack.Offer("battle.go-on-against-bots") {
			b.Match.GoAlone()
		}
	case lagging != "" && s.Net.Stalled:
		stack.Say("warning", words.Text("battle.waiting-for", "names", lagging), ui.Alarm)
	case lagging != "":
		stack.Say("warning", words.Text("battle.lagging", "names", lagging), ui.Lamp)
	case b.pausedByPlayer:
		if stack.App.UI.In.Touch {
			stack.Say("pause", words.Text("battle.paused.touch"), ui.Bright)
			if stack.Offer("battle.go-on") {
				b.pausedByPlayer = false
			}
		} else {
			stack.Say("pause", words.Text("battle.paused.mouse", "key", stack.App.KeyName(binding.Pause)), ui.Bright)
		}
	}
}

// A recruit sees a piece of advice for so many seconds, and then no other for a while.
const promptSeconds, promptPause = 7, 60

// A lastAdvice is what a recruit was last told, and when.
type lastAdvice struct {
	text string
	at   float64
}

func (last *lastAdvice) give(stack *Banners, f *field.Field) {
	icon, text := hud.Advice(stack.App.UI, f)
	if text == "" {
		return
	}
	now := f.Channel.Now
	if rested := last.text == "" || now > last.at+promptPause; rested {
		*last = lastAdvice{text, now}
	}
	if text == last.text && now < last.at+promptSeconds {
		stack.Say(icon, text, ui.Lamp)
	}
}
