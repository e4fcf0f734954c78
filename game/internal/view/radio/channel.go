package radio

import (
	"slices"

	"wilco/assets/sound"
	"wilco/audio"
	"wilco/game/internal/rules/sim"
)

const (
	logLines     = 40
	chatterPause = 1.2 // seconds of quiet before anyone speaks unasked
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
	Speaker string // empty for news
	Text    string
	Team    sim.Team
	Kind    LineKind
	Tone    Tone
	At      float64 // on the channel's clock
}

// A LineKind is where a line came from.
type LineKind uint8

// The kinds of line.
const (
	Spoken LineKind = iota // a subtitle
	Refusal
	News
	Casualty // what downed one of the squad
	Call     // an ally's plan, answer or cry for help
	Roster   // who has left or come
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

	Now      float64 // seconds
	Log      []Line  // oldest first
	Bubbles  [sim.Units]Bubble
	Falls    []Fall // oldest first
	Headline Headline
	Dispatch Dispatch

	radio      *Radio
	speech     audio.Handle
	busyUntil  float64
	lastAnswer string
	lastSaid   map[string]float64 // by situation
	standing   standing
	waiting    queuedLine // to be said when the air is clear
	unmade     queuedLine // has the air, and is said when its clip comes
	footfalls  [sim.Units]int
	lives      [sim.Units]uint8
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
	apt := phrase(voice, c.lastAnswer, situations...)
	if stale := apt == "" || apt == c.lastAnswer; stale || order.Kind == sim.OrderMove {
		situations = append(situations, "ack")
	}
	c.lastAnswer = phrase(voice, c.lastAnswer, situations...)
	c.speak(order.Unit, voice, Playing{Name: c.lastAnswer, Answer: true}, Spoken)
}

var refusalSituations = map[sim.Reason]string{
	sim.UnitDown: "man-down", sim.NoPath: "no-path", sim.PinnedDown: "pinned", sim.Recharging: "not-ready", sim.NoTarget: "no-target",
	sim.TargetLost: "lost", sim.NoLineOfFire: "no-shot", sim.Armoured: "armoured", sim.QueueFull: "too-many", sim.FallingBack: "retreat",
}

func refusalWords(voice int, reason sim.Reason) string {
	if words := phrase(voice, "", refusalSituations[reason]); words != "" {
		return words
	}
	return phrase(voice, "", "negative")
}

// Refuse says at once why an order will not be carried out.
func (c *Channel) Refuse(unit sim.UnitID, role sim.Role, reason sim.Reason) {
	voice := voiceOf(unit, role)
	c.speak(unit, voice, Playing{Name: refusalWords(voice, reason), Answer: true}, Refusal)
}

// RefuseAfter shows at once why one of a group will not do as the rest. He says it after their answer.
func (c *Channel) RefuseAfter(unit sim.UnitID, role sim.Role, reason sim.Reason) {
	voice := voiceOf(unit, role)
	words := refusalWords(voice, reason)
	c.Bubbles[unit] = Bubble{words, true, c.Now}
	c.Write(Line{Speaker: c.name(unit), Text: words, Team: unit.Team(), Kind: Refusal})
	c.queue(voice, words)
}

// A Saying is what an ally has to tell.
type Saying string

// The sayings, by the situations that the script has for them.
const (
	Attacking Saying = "plan-attack"
	Defending Saying = "plan-defend"
	NeedHelp  Saying = "help"
	Coming    Saying = "move"
	Heeding   Saying = "ack"
	Unable    Saying = "negative"
)

// Call writes what an ally's commander says, and has one of the squad give the gist aloud.
func (c *Channel) Call(commander string, unit sim.UnitID, role sim.Role, gist Saying, text string) {
	c.Log = slices.DeleteFunc(c.Log, func(l Line) bool { return l.Kind == Call && l.Speaker == commander }) // it is out of date
	c.Write(Line{Speaker: commander, Text: text, Team: unit.Team(), Kind: Call})
	voice := voiceOf(unit, role)
	if c.Now >= c.waiting.until {
		c.queue(voice, phrase(voice, "", string(gist)))
	}
}

// announce has headquarters speak when the air is clear.
func (c *Channel) announce(situation string) {
	c.queue(sound.Pilot, phrase(sound.Pilot, "", situation))
}

// speak lets one voice be heard at a time. An answer cuts in; anything else is
// only written down if somebody is talking.
func (c *Channel) speak(unit sim.UnitID, voice int, p Playing, kind LineKind) {
	if unit < sim.Units {
		last := c.Bubbles[unit]
		if justSaid := last.Text == p.Name && c.Now < last.At+chatterPause; justSaid && !p.Answer {
			return // as when he is pinned, and so fails an order
		}
		c.Bubbles[unit] = Bubble{p.Name, kind == Refusal, c.Now}
		c.Write(Line{Speaker: c.name(unit), Text: p.Name, Team: unit.Team(), Kind: kind})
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
	voice := sound.Pilot // who also speaks for headquarters
	if unit < sim.Units {
		voice = voiceOf(unit, role)
	}
	if words := phrase(voice, "", situation); words != "" {
		c.lastSaid[situation] = c.Now
		c.speak(unit, voice, Playing{Name: words, Cause: cause}, Spoken)
	}
}
