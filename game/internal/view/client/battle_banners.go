package client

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
	"wilco/game/internal/view/ui"
)

// strandedAfter is how long a player is out of touch before being offered to go on alone.
const strandedAfter = 3 * time.Second

// dispatchSeconds is how long a level's message shows.
const dispatchSeconds = 8

// A bannerStack is the banners down the middle of the screen.
type bannerStack struct {
	a   *App
	top float64
}

func (s *bannerStack) say(icon, text string, colour canvas.Colour) {
	s.a.Note(text)
	s.top = hud.Banner(s.a.UI, s.top, icon, text, colour) + 4
}

func (s *bannerStack) offer(label string) bool {
	u := s.a.UI
	s.top += 48
	return u.Button(canvas.Around(canvas.Pt(u.Bounds().W/2, s.top-26), 250, 42), ui.Button{Label: label, Primary: true})
}

func (b *battle) drawBanners(a *App, top float64) {
	stack := &bannerStack{a, top}
	covered := b.opening.H
	b.opening = canvas.Rect{}
	defer func() { a.bannersEnd = stack.top }()
	b.drawWaiting(stack)
	if b.training {
		return
	}
	if left := b.snapshot.View.Planning(); left > 0 && b.snapshot.Net.Started {
		a.Note("Planning")
		stack.top = hud.Countdown(a.UI, stack.top, left, !b.snapshot.Watching) + 4
	}
	stack.top = hud.Headline(a.UI, b.field, stack.top)
	b.drawDispatch(stack)
	c := b.field.Commander
	if c == nil {
		return
	}
	untouched := len(c.Selected()) == 0 && b.snapshot.View.Figures[c.Seat()].Orders == 0
	if prompt, armed := hud.Prompt(b.field); armed {
		stack.say(c.ArmedIcon(), prompt, ui.Bright)
	} else if untouched && b.overlay == nil {
		stack.say("flag", b.firstInstruction(a), ui.Bright)
		height := max(stack.top-top, covered) // If it shrank, the signpost and the words about it could come and go in turn.
		b.opening = canvas.Rect{Y: top, W: a.UI.Bounds().W, H: height}.Middle(hud.WidestBanner, height)
	} else if b.snapshot.View.Recruits[c.Seat()] {
		b.prompter.give(stack, b.field)
	}
}

// drawDispatch shows the level's latest message when it comes, and again during a pause.
func (b *battle) drawDispatch(stack *bannerStack) {
	d := b.field.Channel.Dispatch
	fresh := b.field.Channel.Now < d.At+dispatchSeconds
	if wanted := fresh || b.paused; wanted && d.Text != "" {
		stack.say("radio", d.Text, ui.Phosphor)
	}
}

// firstInstruction tells a player who has done nothing yet where to go. It mentions a signpost only if one is drawn.
func (b *battle) firstInstruction(a *App) string {
	view, key := &b.snapshot.View, "first-order.flag"
	open := slices.IndexFunc(view.Flags, func(f sim.FlagView) bool { return f.Stage == sim.Open })
	signposted := len(b.signposted) > 0
	if view.Plot.Steps > 0 && open >= 0 {
		key, signposted = "first-order.objective", slices.Contains(b.signposted, open)
	}
	if signposted {
		key += "-signpost"
	}
	return forDevice(a, key, "flag", render.FlagLetter(open), "key", keyName(&a.Settings.Keys, binding.WholeSquad))
}

// drawWaiting says what the player is waiting for, and offers the way out if there is one.
func (b *battle) drawWaiting(stack *bannerStack) {
	s := &b.snapshot
	switch lagging := b.lagging(); {
	case s.Desync:
		stack.say("warning", "The players' worlds differ. Finding out where…", ui.Alarm)
	case !s.Net.Started && lagging != "":
		stack.say("radio", "Waiting for "+lagging, ui.Bright)
	case !s.Net.Started:
		stack.say("radio", "Calling the other players…", ui.Bright)
	case s.Net.CatchingUp && !b.match.Solo():
		stack.say("radio", "Catching up: "+hud.Clock(s.Net.Present), ui.Bright)
	case s.Net.WayBack: // before Stranded, which still holds when the way back opens
		stack.say("radio", "The others can be heard again.", ui.Phosphor)
		if stack.offer("Rejoin them") {
			b.match.GoBack()
		}
	case s.Net.Stranded > strandedAfter && !s.Watching:
		stack.say("warning", "Out of touch with the others. You will rejoin as soon as they answer.", ui.Alarm)
		if stack.offer("Go on against bots") {
			b.match.GoAlone()
		}
	case lagging != "" && s.Net.Stalled:
		stack.say("warning", "Waiting for "+lagging, ui.Alarm)
	case lagging != "":
		stack.say("warning", "Lagging: "+lagging, ui.Lamp)
	case b.paused:
		if stack.a.UI.In.Touch {
			stack.say("pause", words.Text("battle.paused.touch"), ui.Bright)
			if stack.offer("Go on") {
				b.paused = false
			}
		} else {
			stack.say("pause", words.Text("battle.paused.mouse", "key", keyName(&stack.a.Settings.Keys, binding.Pause)), ui.Bright)
		}
	}
}

// A recruit sees a piece of advice for so many seconds, and then no other for a while.
const promptSeconds, promptPause = 7, 60

// A prompter remembers the last advice that a recruit was given.
type prompter struct {
	text string
	at   float64
}

func (last *prompter) give(stack *bannerStack, f *field.Field) {
	icon, text := hud.Advice(stack.a.UI, f)
	if text == "" {
		return
	}
	now := f.Channel.Now
	if rested := last.text == "" || now > last.at+promptPause; rested {
		*last = prompter{text, now}
	}
	if text == last.text && now < last.at+promptSeconds {
		stack.say(icon, text, ui.Lamp)
	}
}
