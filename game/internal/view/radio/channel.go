package radio

import (
	"slices"
	"strings"

	"wilco/assets/sound"
	"wilco/audio"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
)

const (
	logLines     = 40
	chatterPause = 1.2 // Nobody speaks unasked before these seconds of quiet.
)

// repeatPause is the seconds before the same is said again. Someone is pinned in most seconds of a fight, and his card shows it.
func repeatPause(situation string) float64 {
	const usual, pinned = 8, 45
	if situation == "pinned" {
		return pinned
	}
	return usual
}

// A Line is an entry of the log.
type Line struct {
	Speaker string // It is empty for news.
	Text    string
	Team    sim.Team
	Kind    LineKind
	Tone    Tone
	At      float64 // It is on the channel's clock.
}

// About returns a line for a message about somebody, whose name is its argument "name".
// If the sentence begins with the name, that is shown as a speaker's is.
func About(name, key string, arguments ...any) Line {
	text := words.Text(key, append(arguments, "name", name)...)
	if rest, begins := strings.CutPrefix(text, name+" "); begins {
		return Line{Speaker: name, Text: rest}
	}
	return Line{Text: text}
}

// As returns the line with a team, a kind and a tone.
func (l Line) As(team sim.Team, kind LineKind, tone Tone) Line {
	l.Team, l.Kind, l.Tone = team, kind, tone
	return l
}

// subtitle returns a line of the voices' script in the reader's language.
func subtitle(line string) string { return words.Authored(line, plain.MaxChat) }

// A LineKind is where a line came from.
type LineKind uint8

// The kinds of line.
const (
	Spoken LineKind = iota // It is a subtitle.
	Refusal
	News
	Casualty   // It says what downed one of the squad.
	AllySpeech // It is an ally's plan, answer or cry for help.
	Presence   // It says who has left or come.
	Trouble
	Chat
)

// A Bubble is what a unit said last.
type Bubble struct {
	Text    string
	Refusal bool
	At      float64
}

// A Channel is the sound and the talk of one battle.
type Channel struct {
	// Silent keeps the voices from being heard. They are still written down.
	Silent bool
	// Loudness scales the noise of the battle.
	Loudness float64

	Now          float64 // The unit is seconds.
	Log          []Line  // The oldest is first.
	Bubbles      [sim.Units]Bubble
	Falls        []Fall // The oldest is first.
	Headline     Headline
	LevelMessage LevelMessage

	radio           *Radio
	speech          audio.Handle
	busyUntil       float64
	lastAnswer      string
	lastSaid        map[string]float64
	announced       announced
	awaitingSilence queuedLine // It is said when the air is clear.
	awaitingClip    queuedLine // It has the air, and is said when its clip comes.
	footfalls       [sim.Units]int
	names           [sim.Units]string
}

// Open returns a channel on which nothing has been said.
func (r *Radio) Open() *Channel {
	return &Channel{radio: r, Loudness: 1, lastSaid: map[string]float64{}}
}

// Write adds a line to the log.
func (c *Channel) Write(line Line) {
	line.At = c.Now
	c.Log = append(slices.Delete(c.Log, 0, max(len(c.Log)-logLines+1, 0)), line)
}

var specials = [sim.RoleCount]string{
	sim.Rifleman: "grenade", sim.Gunner: "deploy", sim.Sniper: "aim", sim.Rocketeer: "rocket", sim.Medic: "smoke", sim.Walker: "cannon",
}

// Acknowledge answers an order at once, and not in the words of the last answer.
func (c *Channel) Acknowledge(order sim.Order, role sim.Role) {
	voice, situations := voiceOf(order.Unit, role), []string{order.Kind.String()}
	switch order.Kind {
	case sim.OrderSpecial:
		situations[0] = specials[role]
	case sim.OrderCall:
		situations[0] = callSituations[order.Call]
	}
	apt := pickLine(voice, c.lastAnswer, situations...)
	if stale := apt == "" || apt == c.lastAnswer; stale || order.Kind == sim.OrderMove {
		situations = append(situations, "ack")
	}
	c.lastAnswer = pickLine(voice, c.lastAnswer, situations...)
	c.speak(order.Unit, voice, Playing{Name: c.lastAnswer, Answer: true}, Spoken)
}

// refusals has, for each reason, its key and its situation in the voices' script.
var refusals = [sim.ReasonCount]string{
	sim.Accepted: "ack", sim.NotYourUnit: "not-yours", sim.CannotDo: "negative", sim.MatchOver: "over",
	sim.UnitDown: "man-down", sim.NoPath: "no-path", sim.PinnedDown: "pinned", sim.Recharging: "not-ready", sim.NoTarget: "no-target",
	sim.TargetLost: "lost", sim.NoLineOfFire: "no-shot", sim.Armoured: "armoured", sim.QueueFull: "too-many", sim.FallingBack: "retreat",
}

// ReasonText says why an order is refused.
func ReasonText(reason sim.Reason) string {
	return words.Text("reason." + refusals[reason%sim.ReasonCount])
}

func refusalLine(voice int, reason sim.Reason) string {
	if line := pickLine(voice, "", refusals[reason%sim.ReasonCount]); line != "" {
		return line
	}
	return pickLine(voice, "", "negative")
}

// Refuse says at once why an order will not be carried out.
func (c *Channel) Refuse(unit sim.UnitID, role sim.Role, reason sim.Reason) {
	voice := voiceOf(unit, role)
	c.speak(unit, voice, Playing{Name: refusalLine(voice, reason), Answer: true}, Refusal)
}

// RefuseAfter shows at once why one of a group will not do as the rest. He says it after their answer.
func (c *Channel) RefuseAfter(unit sim.UnitID, role sim.Role, reason sim.Reason) {
	voice := voiceOf(unit, role)
	line := refusalLine(voice, reason)
	c.Bubbles[unit] = Bubble{subtitle(line), true, c.Now}
	c.Write(Line{Speaker: c.name(unit), Text: subtitle(line), Team: unit.Team(), Kind: Refusal})
	c.queue(voice, line)
}

// A Gist is what an ally has to tell.
type Gist string

// The sayings, by the situations that the script has for them.
const (
	Attacking Gist = "plan-attack"
	Defending Gist = "plan-defend"
	NeedHelp  Gist = "help"
	Coming    Gist = "move"
	Heeding   Gist = "ack"
	Unable    Gist = "negative"
)

// AllySays writes what an ally's commander says, and has one of the squad give the gist aloud.
func (c *Channel) AllySays(commander string, unit sim.UnitID, role sim.Role, gist Gist, text string) {
	c.Log = slices.DeleteFunc(c.Log, func(l Line) bool { return l.Kind == AllySpeech && l.Speaker == commander }) // It is out of date.
	c.Write(Line{Speaker: commander, Text: text, Team: unit.Team(), Kind: AllySpeech})
	voice := voiceOf(unit, role)
	if c.Now >= c.awaitingSilence.until {
		c.queue(voice, pickLine(voice, "", string(gist)))
	}
}

// announce has headquarters speak when the air is clear.
func (c *Channel) announce(situation string) {
	c.queue(sound.Pilot, pickLine(sound.Pilot, "", situation))
}

// speak lets one voice be heard at a time. An answer cuts in; anything else is
// only written down if somebody is talking.
func (c *Channel) speak(unit sim.UnitID, voice int, p Playing, kind LineKind) {
	if unit < sim.Units {
		last, text := c.Bubbles[unit], subtitle(p.Name)
		if justSaid := last.Text == text && c.Now < last.At+chatterPause; justSaid && !p.Answer {
			return // It happens when he is pinned, and so fails an order.
		}
		c.Bubbles[unit] = Bubble{text, kind == Refusal, c.Now}
		c.Write(Line{Speaker: c.name(unit), Text: text, Team: unit.Team(), Kind: kind})
	}
	if p.Answer || c.Now >= c.busyUntil {
		c.voice(voice, p)
	}
}

// remark has a unit speak unasked, if it has not all been said lately.
func (c *Channel) remark(cause sim.Key, unit sim.UnitID, role sim.Role, situation string, pause float64) {
	if last, said := c.lastSaid[situation]; said && c.Now < last+repeatPause(situation) {
		return
	}
	if c.Now < c.busyUntil+pause {
		return
	}
	voice := sound.Pilot // The pilot also speaks for headquarters.
	if unit < sim.Units {
		voice = voiceOf(unit, role)
	}
	if line := pickLine(voice, "", situation); line != "" {
		c.lastSaid[situation] = c.Now
		c.speak(unit, voice, Playing{Name: line, Cause: cause}, Spoken)
	}
}
