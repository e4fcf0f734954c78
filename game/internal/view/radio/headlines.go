package radio

import (
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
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

// A Headline is a turn of the whole match.
type Headline struct {
	Text, Detail string
	Tone         Tone
	Team         sim.Team // The news favours this team.
	At           float64  // It is on the channel's clock.
}

// The type announced has how the match was last said to stand.
type announced struct {
	known        bool
	flagLeader   sim.Team
	flagsAgreed  tick.Frame // The view last agreed with flagLeader at this frame.
	ticketsLead  sim.Team
	ticketStage  [2]int // It says how near each team is to running out of tickets.
	planning     bool
	roundsBeaten uint8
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

// isLowOnTickets reports whether a team is down to its last fifth, in a match that has tickets.
func isLowOnTickets(view *sim.View, team sim.Team) bool {
	return view.StartTickets > 0 && view.Tickets[team] <= view.StartTickets/5
}

// The stages of running out of tickets.
const plentyLeft, fewLeft, lastLeft = 0, 1, 2

func ticketStage(view *sim.View, team sim.Team) int {
	switch left := view.Tickets[team]; {
	case left <= finalTickets:
		return lastLeft
	case isLowOnTickets(view, team):
		return fewLeft
	}
	return plentyLeft
}

// headlines announces swings. It goes by the view and not by events, so a rollback cannot repeat one.
func (c *Channel) headlines(l Listener, view *sim.View) {
	s, held := &c.announced, FlagsHeld(view)
	flags := leader(held[sim.Amber], held[sim.Blue], 1)
	tickets := leader(int(view.Tickets[sim.Amber]), int(view.Tickets[sim.Blue]), clearLead)
	stage := [2]int{ticketStage(view, sim.Amber), ticketStage(view, sim.Blue)}
	if !s.known {
		*s = announced{known: true, flagLeader: flags, ticketsLead: tickets, ticketStage: stage}
	}
	announce := func(favours sim.Team, text, detail string) {
		c.Headline = Headline{text, detail, l.tone(favours), favours, c.Now}
	}
	if flags == s.flagLeader || flags == sim.NoTeam {
		s.flagsAgreed = view.Frame
	}
	if view.Frame > s.flagsAgreed+swingFrames {
		s.flagLeader = flags
		announce(flags, l.teamNews(flags, "headline.more-flags"), l.teamNews(flags.Enemy(), "headline.losing-tickets"))
	}
	if tickets != sim.NoTeam && tickets != s.ticketsLead {
		if s.ticketsLead != sim.NoTeam {
			announce(tickets, l.teamNews(tickets, "headline.lead"), words.Text("headline.tickets-to", "count", view.Tickets[tickets], "theirs", view.Tickets[tickets.Enemy()]))
		}
		s.ticketsLead = tickets
	}
	for team := range sim.NoTeam {
		if stage[team] <= s.ticketStage[team] {
			continue
		}
		s.ticketStage[team] = stage[team]
		announce(team.Enemy(), l.teamNews(team, "headline.tickets-left", "count", max(view.Tickets[team], 0)), lastAdvice(l.tone(team.Enemy()), flags == team))
		if l.tone(team) == Good {
			c.radio.Effect("loss")
			c.remark(sim.Key{}, sim.NoUnit, sim.NoRole, "tickets-low", 0)
		}
	}
	if s.planning && view.Planning() == 0 && len(l.Squad) > 0 {
		c.announce("move-out")
	}
	s.planning = view.Planning() > 0
}

// lastAdvice is what to do about a team that is running out of tickets, though it may hold more flags.
func lastAdvice(tone Tone, holdsMore bool) string {
	switch {
	case tone == Neutral:
		return ""
	case tone == Bad && holdsMore:
		return words.Text("headline.hold-and-lose-nobody")
	case tone == Bad || holdsMore:
		return words.Text("headline.take-a-flag-now")
	}
	return words.Text("headline.hold-flags")
}
