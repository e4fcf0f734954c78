package radio

import (
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/render"
)

// A Tone is whether news is good or bad for whoever hears it.
type Tone uint8

// The tones. To a spectator all news is neutral.
const (
	Neutral Tone = iota
	Good
	Bad
)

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
	if flags := l.Scene.Level().Flags; hasIndex(flags, int(e.Amount)) {
		flag += " (" + flags[e.Amount].Name + ")"
	}
	ours := l.tone(e.Team) == Good
	line := Line{Team: e.Team, Kind: News, Tone: l.tone(e.Team.Enemy())}
	var stinger, situation string
	switch {
	case e.Kind == sim.EventFlagTaken:
		line.Text, line.Tone = l.of(e.Team, "We took ", "took ")+flag, l.tone(e.Team)
		stinger, situation = "gain", "flag-taken"
		if line.Tone == Bad && l.Scene.View().Plot.Steps > 0 {
			ours, line.Text, stinger, situation = true, "We lost "+flag, "loss", "flag-lost"
		}
	case e.Kind == sim.EventFlagLost && ours && l.Scene.View().Plot.Steps > 0: // An objective is lost only once the enemy has raised it.
		line.Text, stinger = words.Text("news.flag-falling", "flag", flag), "loss"
	case e.Kind == sim.EventFlagLost && ours:
		line.Text, stinger, situation = "We lost "+flag, "loss", "flag-lost"
	case e.Kind == sim.EventFlagAttacked && ours:
		line.Text, stinger = "We are losing "+flag, "tick"
	default:
		return
	}
	c.Write(line)
	if ours {
		c.radio.signal(stinger, e.Key, interfaceGain)
		c.remark(e.Key, sim.NoUnit, sim.NoRole, situation, 0)
	}
}

// squadNews tells of the squad's veterans, and of its walker's arrival.
func (c *Channel) squadNews(l Listener, e sim.Event) {
	if e.Unit >= sim.Units {
		return
	}
	role, own := l.Scene.View().Units[e.Unit].Role, slices.Contains(l.Squad, e.Unit)
	line := Line{Speaker: c.name(e.Unit), Team: e.Team, Kind: News, Tone: Good}
	switch {
	case !own:
		return
	case e.Kind == sim.EventPromoted:
		line.Text = "earns a stripe. Keep him alive."
		c.radio.signal("stripe", e.Key, warningGain)
	case e.Kind == sim.EventKilled && e.Amount > 0:
		line.Text, line.Kind, line.Tone = "is gone, and his stripes with him.", Casualty, Bad
	case e.Kind == sim.EventReturned && role == sim.Walker:
		line.Text = "has brought up your walker."
		c.radio.signal("gain", e.Key, interfaceGain)
	default:
		return
	}
	c.Write(line)
}
