package radio

import (
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/render"
	"wilco/levels"
)

// A Tone is whether news is good or bad for whoever hears it.
type Tone uint8

// The tones. To a spectator all news is neutral.
const (
	Neutral Tone = iota
	Good
	Bad
)

// TeamName returns a team's name on the screen.
func TeamName(team sim.Team) string { return words.Text("team." + team.String()) }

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

// teamNews words news of a team. Its message has two forms: ours, in the first person, and theirs.
func (l Listener) teamNews(team sim.Team, key string, arguments ...any) string {
	if l.tone(team) == Good {
		return words.Text(key+".ours", arguments...)
	}
	return words.Text(key+".theirs", append(arguments, "team", TeamName(team))...)
}

// FlagTitle returns a flag's letter and its name.
func FlagTitle(level *levels.Level, index int) string {
	if !hasIndex(level.Flags, index) {
		return render.FlagLetter(index)
	}
	return words.Text("news.flag", "letter", render.FlagLetter(index), "name", words.Authored(level.Flags[index].Name, levels.MaxName))
}

func (c *Channel) news(l Listener, e sim.Event) {
	flag := FlagTitle(l.Scene.Level(), int(e.Amount))
	ours := l.tone(e.Team) == Good
	line := Line{Team: e.Team, Kind: News, Tone: l.tone(e.Team.Enemy())}
	var stinger, situation string
	switch {
	case e.Kind == sim.EventFlagTaken:
		line.Text, line.Tone = l.teamNews(e.Team, "news.took", "flag", flag), l.tone(e.Team)
		stinger, situation = "gain", "flag-taken"
		if line.Tone == Bad && l.Scene.View().Plot.Steps > 0 {
			ours, line.Text, stinger, situation = true, words.Text("news.lost", "flag", flag), "loss", "flag-lost"
		}
	case e.Kind == sim.EventFlagLost && ours && l.Scene.View().Plot.Steps > 0: // An objective is lost only once the enemy has raised it.
		line.Text, stinger = words.Text("news.flag-falling", "flag", flag), "loss"
	case e.Kind == sim.EventFlagLost && ours:
		line.Text, stinger, situation = words.Text("news.lost", "flag", flag), "loss", "flag-lost"
	case e.Kind == sim.EventFlagAttacked && ours:
		line.Text, stinger = words.Text("news.losing", "flag", flag), "tick"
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
	view := l.Scene.View()
	role, own := view.Units[e.Unit].Role, slices.Contains(l.Squad, e.Unit)
	_, isNamed := view.Veterans.In(e.Unit, view.Units[e.Unit].Life)
	switch name := c.name(e.Unit); {
	case !own:
	case e.Kind == sim.EventPromoted:
		c.Write(About(name, "news.stripe").As(e.Team, News, Good))
		c.radio.signal("stripe", e.Key, warningGain)
	case e.Kind == sim.EventDowned && isNamed:
		c.Write(About(name, "news.stay-with-him").As(e.Team, Casualty, Bad))
	case e.Kind == sim.EventKilled && isNamed && e.Other != sim.NoUnit && role != sim.Walker:
		c.Write(About(name, "news.carried-off").As(e.Team, Casualty, Good))
	case e.Kind == sim.EventKilled && isNamed:
		c.Write(About(name, "news.died").As(e.Team, Casualty, Bad))
	case e.Kind == sim.EventKilled && e.Amount > 0:
		c.Write(About(name, "news.veteran-lost").As(e.Team, Casualty, Bad))
	case e.Kind == sim.EventReturned && role == sim.Walker:
		c.Write(About(name, "news.walker").As(e.Team, News, Good))
		c.radio.signal("gain", e.Key, interfaceGain)
	}
}
