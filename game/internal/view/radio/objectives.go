package radio

import (
	"cmp"
	"strings"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/render"
	"wilco/levels"
)

// A LevelMessage is a message that the level has for Amber.
type LevelMessage struct {
	Text string
	At   float64 // It is on the channel's clock.
}

var tasks = [sim.GoalCount]string{sim.Take: "task.take", sim.Hold: "task.hold", sim.Destroy: "task.destroy", sim.Bring: "task.reach", sim.Survive: "task.stay"}

var outcomes = [sim.GoalCount]string{sim.Hold: "task.held", sim.Destroy: "task.destroyed", sim.Bring: "task.reached", sim.Survive: "task.stayed"}

// Task says in a few words what a team must do now, as in "Take A, B". It is empty if no objective is open.
func Task(view *sim.View, team sim.Team) string {
	var parts, letters []string
	last := ""
	for i, flag := range view.Flags {
		key := tasks[flag.Goal]
		if team == sim.Blue {
			key = "task.defend"
		}
		switch {
		case flag.Stage != sim.Open || flag.Goal == sim.Contest:
			continue
		case key != last:
			parts, letters = append(parts, ""), nil
		}
		last, letters = key, append(letters, render.FlagLetter(i))
		parts[len(parts)-1] = words.Text(key, "flags", words.List(letters))
	}
	return words.List(parts)
}

// places names the objectives of a step, counted from 1, and whoever must be brought to them.
func places(level *levels.Level, step int) string {
	var names []string
	for i, o := range level.Plot.Objectives {
		if o.Step != step {
			continue
		}
		name := words.Authored(level.Flags[i].Name, levels.MaxName)
		if key := "task.with." + o.Role; words.Has(key) {
			name = words.Text(key, "place", name)
		}
		names = append(names, name)
	}
	return strings.Join(names, words.Text("list.and"))
}

// objectiveNews tells of steps, waves and objectives.
func (c *Channel) objectiveNews(l Listener, e sim.Event) {
	level, view, n := l.Scene.Level(), l.Scene.View(), int(e.Amount)
	defending := l.tone(sim.Blue) == Good
	switch {
	case e.Kind == sim.EventStep && defending:
		c.Headline = Headline{Task(view, sim.Blue), words.Text("headline.until-time"), Neutral, sim.Blue, c.Now}
	case e.Kind == sim.EventStep:
		c.Headline = Headline{Task(view, sim.Amber), places(level, n+1), Neutral, sim.Amber, c.Now}
		c.showLevelMessage(messageFor(level, e), "orders")
	case e.Kind == sim.EventWave:
		c.showLevelMessage(messageFor(level, e), "wave")
	case e.Kind == sim.EventObjectiveMet && hasIndex(view.Flags, n):
		if view.Flags[n].Goal == sim.Take {
			return // A flag that is taken is news already.
		}
		c.Write(Line{Text: words.Text(outcomes[view.Flags[n].Goal], "flag", FlagTitle(level, n)), Team: sim.Amber, Kind: News, Tone: l.tone(sim.Amber)})
		if !defending {
			c.radio.signal("gain", e.Key, interfaceGain)
		}
	}
}

func hasIndex[T any](list []T, i int) bool { return i >= 0 && i < len(list) }

// messageFor returns what the level has to say at an event, or "".
func messageFor(level *levels.Level, e sim.Event) (text string) {
	switch n := int(e.Amount); {
	case e.Kind == sim.EventWave && hasIndex(level.Plot.Waves, n):
		text = level.Plot.Waves[n].Say
	case e.Kind == sim.EventStep:
		for _, o := range level.Plot.Objectives {
			if o.Step == n+1 && o.Say != "" {
				text = o.Say
			}
		}
	}
	return words.Authored(text, levels.MaxDescription)
}

func (c *Channel) showLevelMessage(text, situation string) {
	if text != "" {
		c.LevelMessage = LevelMessage{text, c.Now}
		c.announce(situation)
	}
}

// RestoreMessage keeps the level's last message among events from before the match was resumed.
func (c *Channel) RestoreMessage(level *levels.Level, events []sim.Event) {
	for _, e := range events {
		c.LevelMessage.Text = cmp.Or(messageFor(level, e), c.LevelMessage.Text)
	}
}

// objectiveHeadlines announces a round that is beaten, and the last tickets.
func (c *Channel) objectiveHeadlines(l Listener, view *sim.View) {
	s := &c.announced
	if s.known && view.Plot.Beaten > s.roundsBeaten {
		c.Headline = Headline{words.Text("headline.wave-beaten"), words.Text("headline.regroup"), l.tone(sim.Amber), sim.Amber, c.Now}
		c.radio.Effect("gain")
	}
	if untold := s.known && s.ticketStage[sim.Amber] == plentyLeft; untold && isLowOnTickets(view, sim.Amber) {
		s.ticketStage[sim.Amber] = fewLeft
		c.Headline = Headline{l.teamNews(sim.Amber, "headline.last-tickets"), "", l.tone(sim.Blue), sim.Blue, c.Now}
		if l.tone(sim.Amber) == Good {
			c.Headline.Detail = words.Text("headline.lose-nobody-more")
			c.remark(sim.Key{}, sim.NoUnit, sim.NoRole, "tickets-low", 0)
		}
	}
	s.known, s.roundsBeaten = true, view.Plot.Beaten
}
