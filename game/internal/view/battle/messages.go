package battle

import (
	"slices"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
)

// takeMessages passes the match's messages to the radio log and the map.
func (b *Battle) takeMessages(a *shell.App) {
	f := b.field
	for i := range f.Marks.Pings {
		f.Marks.Pings[i].Age += a.UI.Dt
	}
	f.Marks.Pings = slices.DeleteFunc(f.Marks.Pings, func(p render.Ping) bool { return p.Age > render.PingSeconds })
	for _, m := range b.Snapshot.Messages {
		switch m.Kind {
		case match.Ping:
			b.showPing(m, m.PingKind, false)
			f.Channel.Write(radio.Line{Speaker: b.Names[m.Seat], Text: b.pingWords(m), Team: sim.TeamOf(m.Seat), Kind: radio.AllySpeech})
			a.Radio.Effect("ping")
		case match.Help:
			b.showPing(m, bot.PingDefend, false)
			b.allySays(m, radio.NeedHelp)
		case match.Plan:
			b.showPing(m, m.PingKind, true)
			b.allySays(m, planSaying(m))
		case match.Answer:
			b.allySays(m, answerSaying(m))
		default:
			if m.Kind == match.Trouble && b.ending != nil { // The end screen hides the log.
				a.Tell(logLine(m).Text)
			}
			f.Channel.Write(logLine(m))
			a.Radio.Effect("chat")
		}
	}
}

// showPing shows a message's place, instead of the last that its seat pointed at.
func (b *Battle) showPing(m match.Message, kind bot.PingKind, quiet bool) {
	ping, marks := render.Ping{Kind: kind, At: render.Place(m.Point), Name: b.Names[m.Seat], Quiet: quiet}, &b.field.Marks
	marks.Pings = append(slices.DeleteFunc(marks.Pings, func(p render.Ping) bool { return p.Name == ping.Name }), ping)
}

func (b *Battle) allySays(m match.Message, gist radio.Gist) {
	if m.Unit < sim.Units {
		b.field.Channel.AllySays(b.Names[m.Seat], m.Unit, b.Snapshot.View.Units[m.Unit].Role, gist, b.botWords(m))
	}
}

// botWords words what an allied bot has to say. The message carries only its kind, its flag and its reason.
func (b *Battle) botWords(m match.Message) string {
	key, flags := "bot.attack", b.field.Scene.Level().Flags
	switch {
	case m.Kind == match.Answer && m.Reason != sim.Accepted:
		return radio.ReasonText(m.Reason)
	case m.Kind == match.Answer || int(m.Flag) >= len(flags):
		return words.Text("bot.answer." + m.PingKind.String())
	case m.Kind == match.Help:
		key = "bot.help"
	case m.PingKind == bot.PingDefend:
		key = "bot.defend"
	}
	return words.Text(key, "flag", radio.FlagTitle(b.field.Scene.Level(), int(m.Flag)))
}

func planSaying(m match.Message) radio.Gist {
	if m.PingKind == bot.PingDefend {
		return radio.Defending
	}
	return radio.Attacking
}

func answerSaying(m match.Message) radio.Gist {
	switch {
	case m.Reason != sim.Accepted:
		return radio.Unable
	case m.PingKind == bot.PingDanger:
		return radio.Heeding
	}
	return radio.Coming
}

// pingWords names the flag that a ping is near, if it is near one.
func (b *Battle) pingWords(m match.Message) string {

	for i, flag := range b.Snapshot.View.Flags {
		if flag.Stage == sim.Open && flag.Pos.Within(m.Point, radio.NearFlag) {
			return words.Text("ping-at."+m.PingKind.String(), "flag", render.FlagLetter(i))
		}
	}
	return words.Text("ping-here." + m.PingKind.String())
}

func logLine(m match.Message) radio.Line {
	line := radio.Line{Speaker: m.Name, Team: sim.TeamOf(m.Seat), Kind: radio.Presence, Text: m.Text}
	switch m.Kind {
	case match.Chat:
		if line.Kind = radio.Chat; m.Phrase != 0 {
			line.Text = words.Of(m.Phrase.Phrase())
		}
		if !m.TeamOnly {
			line.Speaker = words.Text("battle.to-all", "name", m.Name)
		}
	case match.SeatLost:
		line = radio.About(m.Name, "battle.dropped").As(line.Team, radio.Presence, radio.Neutral)
	case match.SeatTaken:
		line = radio.About(m.Name, "battle.took-over").As(line.Team, radio.Presence, radio.Neutral)
	case match.SeatRegained:
		line = radio.About(m.Name, "battle.is-back").As(line.Team, radio.Presence, radio.Neutral)
	case match.Trouble:
		line = radio.Line{Text: shell.Explain(m.Err), Team: sim.NoTeam, Kind: radio.Trouble}
	}
	return line
}
