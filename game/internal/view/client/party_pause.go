package client

import (
	"fmt"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

func canPause(pause match.Pause) bool { return pause.Remaining > 0 && pause.Left == 0 && !pause.Coming }

func (b *battle) setPaused(on bool) { b.match.Use(func(p *match.Peer) { p.SetPaused(on) }) }

// isPaused is of the match as its players have it, which a spectator sees only later.
func isPaused(s *driver.State) (paused bool) {
	if s.Match != nil {
		s.Match.Use(func(p *match.Peer) { paused = p.Pause().Left > match.ResumeFrames || p.Pause().Coming })
	}
	return paused
}

// drawPause says who has paused the match and for how long, and takes the key for that.
func (p *partyScreen) drawPause(a *App, b *battle) {
	u, pause, s := a.UI, b.snapshot.Pause, &p.state
	keyed := a.Takes(binding.Pause)
	own := !b.snapshot.Watching && !pause.Held && pause.Seat == b.snapshot.Seat
	seconds := (pause.Left + tick.Rate - 1) / tick.Rate
	stack := &bannerStack{a, u.Bounds().H * 0.34}
	switch {
	case pause.Coming:
		stack.say("pause", "Pausing…", ui.Lamp)
	case pause.Left == 0:
	case pause.Left <= match.ResumeFrames:
		a.Note("Resuming")
		u.Label(fmt.Sprint(seconds), u.Bounds(), canvas.Style{Size: 96, Bold: true, Align: canvas.Centre, Colour: ui.Lamp, Shadow: true})
		if seconds != p.resumingIn {
			a.Radio.Effect("tick")
		}
	case pause.Held:
		stack.say("pause", "Paused by the organiser", ui.Lamp)
	default:
		stack.say("pause", fmt.Sprintf("Paused by %s, for %d s at most", b.names[pause.Seat], seconds), ui.Lamp)
	}
	p.resumingIn = seconds
	switch standing := pause.Left > match.ResumeFrames; {
	case s.Organises() && isPaused(s):
		if stack.offer("Go on") || keyed {
			p.party.Order(lobby.Order{Kind: lobby.Resume})
		}
	case s.Organises() && keyed:
		p.party.Order(lobby.Order{Kind: lobby.Pause})
	case standing && own:
		if stack.offer("Go on") || keyed {
			b.setPaused(false)
		}
	case keyed && !b.snapshot.Watching && canPause(pause):
		b.setPaused(true)
	}
}
