package radio

import (
	"fmt"

	"wilco/assets/sound"
	"wilco/audio"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/view/render"
	"wilco/netcode/tick"
)

const (
	// swingFrames is how long a lead in flags must last to be worth a headline.
	swingFrames = 2 * tick.Rate
	// clearLead is the lead in tickets at which a team has overtaken the other.
	clearLead = 5
	// finalTickets is when a match is seconds from its end.
	finalTickets = 10
)

// A Tone is whether news is good or bad for whoever hears it.
type Tone uint8

// The tones. To a spectator all news is neutral.
const (
	Neutral Tone = iota
	Good
	Bad
)

// A Headline is a turn of the whole match.
type Headline struct {
	Text, Detail string
	Tone         Tone
	Team         sim.Team // that it favours
	At           float64  // on the channel's clock
}

// TeamName returns a team's name as a sentence would begin with it.
func TeamName(team sim.Team) string { return plain.Capital(team.String()) }

// tone returns how the listener takes something that favours a team.
func (l Listener) tone(favours sim.Team) Tone {
	switch {
	case len(l.Squad) == 0:
		return Neutral
	case l.Squad[0].Team() == favours:
		return Good
	}
	return Bad
}

// of words news of a team for the listener: in the first person if it is his own.
func (l Listener) of(team sim.Team, ours, theirs string) string {
	if l.tone(team) == Good {
		return ours
	}
	return TeamName(team) + " " + theirs
}

func (c *Channel) news(l Listener, e sim.Event) {
	flag := render.FlagLetter(int(e.Amount))
	if flags := l.Scene.Level().Flags; e.Amount >= 0 && int(e.Amount) < len(flags) {
		flag += " (" + flags[e.Amount].Name + ")"
	}
	ours := l.tone(e.Team) == Good
	line := Line{Team: e.Team, Kind: News, Tone: l.tone(e.Team.Enemy())}
	var stinger, situation string
	switch {
	case e.Kind == sim.EventFlagTaken:
		line.Text, line.Tone = l.of(e.Team, "We took ", "took ")+flag, l.tone(e.Team)
		stinger, situation = "gain", "flag-taken"
	case e.Kind == sim.EventFlagLost && ours:
		line.Text, stinger, situation = "We lost "+flag, "loss", "flag-lost"
	case e.Kind == sim.EventFlagAttacked && ours:
		line.Text, stinger = "We are losing "+flag, "tick"
	default:
		return
	}
	c.Write(line)
	if ours {
		c.radio.play(Playing{Name: stinger, Cause: e.Key}, -1, audio.Cue{Gain: 0.4})
		c.remark(e.Key, sim.NoUnit, sim.NoRole, situation, 0)
	}
}

// A standing is how the match was last said to stand.
type standing struct {
	known       bool
	flagLeader  sim.Team
	flagsAgreed tick.Frame // when the view last bore flagLeader out
	ticketsLead sim.Team
	stage       [2]int // of each team's running out of tickets
	planning    bool
	beaten      uint8 // rounds
}

// FlagsHeld counts the flags of each team, and then of nobody.
func FlagsHeld(view *sim.View) (held [sim.NoTeam + 1]int) {
	for _, flag := range view.Flags {
		held[min(flag.Owner, sim.NoTeam)]++
	}
	return held
}

func leader(amber, blue, margin int) sim.Team {
	switch {
	case amber >= blue+margin:
		return sim.Amber
	case blue >= amber+margin:
		return sim.Blue
	}
	return sim.NoTeam
}

func ticketStage(view *sim.View, team sim.Team) int {
	switch left := view.Tickets[team]; {
	case left <= finalTickets:
		return 2
	case left <= view.StartTickets/5:
		return 1
	}
	return 0
}

// headlines announces swings. It goes by the view and not by events, so a rollback cannot repeat one.
func (c *Channel) headlines(l Listener, view *sim.View) {
	s, held := &c.standing, FlagsHeld(view)
	flags := leader(held[sim.Amber], held[sim.Blue], 1)
	tickets := leader(int(view.Tickets[sim.Amber]), int(view.Tickets[sim.Blue]), clearLead)
	stage := [2]int{ticketStage(view, sim.Amber), ticketStage(view, sim.Blue)}
	if !s.known {
		*s = standing{known: true, flagLeader: flags, ticketsLead: tickets, stage: stage}
	}
	announce := func(favours sim.Team, text, detail string) {
		c.Headline = Headline{text, detail, l.tone(favours), favours, c.Now}
	}
	if flags == s.flagLeader || flags == sim.NoTeam {
		s.flagsAgreed = view.Frame
	}
	if view.Frame > s.flagsAgreed+swingFrames {
		s.flagLeader = flags
		announce(flags, l.of(flags, "We hold more flags", "holds more flags"), l.of(flags.Enemy(), "We are losing tickets", "is losing tickets"))
	}
	if tickets != sim.NoTeam && tickets != s.ticketsLead {
		if s.ticketsLead != sim.NoTeam {
			announce(tickets, l.of(tickets, "We take the lead", "takes the lead"), fmt.Sprintf("%d tickets to %d", view.Tickets[tickets], view.Tickets[tickets.Enemy()]))
		}
		s.ticketsLead = tickets
	}
	for team := range sim.NoTeam {
		if stage[team] <= s.stage[team] {
			continue
		}
		s.stage[team] = stage[team]
		left := fmt.Sprintf("%d tickets left", max(view.Tickets[team], 0))
		announce(team.Enemy(), l.of(team, "We have ", "has ")+left, lastAdvice(l.tone(team.Enemy()), flags == team))
		if l.tone(team) == Good {
			c.radio.Effect("loss")
			c.remark(sim.Key{}, sim.NoUnit, sim.NoRole, "tickets-low", 0)
		}
	}
	if s.planning && view.Planning() == 0 && len(l.Squad) > 0 {
		c.waiting = queuedLine{sound.Pilot, phrase(sound.Pilot, "", "move-out"), c.Now + patience}
	}
	s.planning = view.Planning() > 0
}

// lastAdvice is what to do about a team that is running out of tickets, though it may hold more flags.
func lastAdvice(tone Tone, holdsMore bool) string {
	switch {
	case tone == Neutral:
		return ""
	case tone == Bad && holdsMore:
		return "Hold the flags, and lose nobody"
	case tone == Bad || holdsMore:
		return "Take a flag, now"
	}
	return "Hold on to the flags"
}
