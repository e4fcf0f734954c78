// Package script lists who speaks and what they say. The program that records
// the voices and the package that plays them both read it.
package script

// A Speaker is one synthesised voice.
type Speaker struct {
	Name     string
	Flite    string  // It is flite's voice.
	PitchHz  int     // Shouted lines go higher than this mean.
	Formants float64 // It is playback speed, which moves the formants too.
	Engine   bool    // It speaks from inside a walker.
}

// Speakers are the four soldiers, then the walker's pilot.
var Speakers = []Speaker{
	{Name: "ash", Flite: "awb", PitchHz: 135, Formants: 1},
	{Name: "birch", Flite: "rms", PitchHz: 110, Formants: 1.04},
	{Name: "cedar", Flite: "slt", PitchHz: 195, Formants: 1},
	{Name: "dogwood", Flite: "kal16", PitchHz: 120, Formants: 1.06},
	{Name: "pilot", Flite: "rms", PitchHz: 100, Formants: 0.88, Engine: true},
}

// Cast says who records a line.
type Cast uint8

// A line is for everyone unless it says otherwise.
const (
	Everyone Cast = iota
	Soldiers
	Pilot
)

// A Line is one phrase. Lines with the same Situation stand in for each other.
type Line struct {
	Situation string
	File      string
	Text      string
	Cast      Cast
	Shout     bool
}

// SpokenBy reports whether the speaker records the line.
func (l Line) SpokenBy(s Speaker) bool {
	return l.Cast == Everyone || (l.Cast == Pilot) == s.Engine
}

// Lines is the whole script.
var Lines = []Line{
	{Situation: "ack", File: "wilco", Text: "Wilco!"},
	{Situation: "ack", File: "yes-sir", Text: "Yes, sir!"},
	{Situation: "ack", File: "understood", Text: "Order understood!"},
	{Situation: "ack", File: "roger", Text: "Roger!"},
	{Situation: "move", File: "moving", Text: "Moving!", Cast: Soldiers},
	{Situation: "move", File: "on-my-way", Text: "On my way!", Cast: Soldiers},
	{Situation: "move", File: "striding", Text: "Striding!", Cast: Pilot},
	{Situation: "move", File: "full-ahead", Text: "Full ahead!", Cast: Pilot},
	{Situation: "attack", File: "engaging", Text: "Engaging!", Shout: true},
	{Situation: "attack", File: "on-target", Text: "On target!"},
	{Situation: "retreat", File: "falling-back", Text: "Falling back!", Shout: true},
	{Situation: "stop", File: "holding", Text: "Holding!"},
	{Situation: "grenade", File: "grenade-out", Text: "Grenade out!", Cast: Soldiers, Shout: true},
	{Situation: "deploy", File: "setting-up", Text: "Setting up!", Cast: Soldiers},
	{Situation: "aim", File: "taking-aim", Text: "Taking aim!", Cast: Soldiers},
	{Situation: "rocket", File: "rocket-away", Text: "Rocket away!", Cast: Soldiers, Shout: true},
	{Situation: "smoke", File: "smoke-out", Text: "Smoke out!", Cast: Soldiers},
	{Situation: "cannon", File: "cannon", Text: "Loading cannon!", Cast: Pilot},
	{Situation: "no-path", File: "no-path", Text: "Can't get there!"},
	{Situation: "not-ready", File: "not-ready", Text: "Not ready!"},
	{Situation: "no-shot", File: "no-shot", Text: "No clear shot!"},
	{Situation: "armoured", File: "armoured", Text: "Can't hurt that!"},
	{Situation: "lost", File: "lost-him", Text: "Lost him!"},
	{Situation: "too-many", File: "too-many", Text: "Too many orders!"},
	{Situation: "man-down", File: "man-down", Text: "Man down!", Shout: true},
	{Situation: "no-target", File: "no-target", Text: "No target!"},
	{Situation: "negative", File: "negative", Text: "Can't do that!"},
	{Situation: "pinned", File: "pinned", Text: "Pinned down!", Cast: Soldiers, Shout: true},
	{Situation: "down", File: "medic", Text: "Medic!", Cast: Soldiers, Shout: true},
	{Situation: "down", File: "bailing-out", Text: "Bailing out!", Cast: Pilot, Shout: true},
	{Situation: "revived", File: "on-my-feet", Text: "On my feet!", Cast: Soldiers},
	{Situation: "flanked", File: "flanked", Text: "I'm flanked!", Cast: Soldiers, Shout: true},
	{Situation: "plan-attack", File: "going-in", Text: "Going in!"},
	{Situation: "plan-defend", File: "digging-in", Text: "Digging in!"},
	{Situation: "help", File: "need-help", Text: "Need help!", Shout: true},
	{Situation: "move-out", File: "move-out", Text: "Move out!", Cast: Pilot, Shout: true},
	{Situation: "tickets-low", File: "last-tickets", Text: "Last tickets!", Cast: Pilot, Shout: true},
	{Situation: "barrage", File: "barrage", Text: "Fire mission!", Shout: true},
	{Situation: "screen", File: "screen", Text: "Lay smoke!"},
	{Situation: "flare", File: "flare", Text: "Flare up!"},
	{Situation: "shelled", File: "shelled", Text: "Barrage! Move!", Cast: Pilot, Shout: true},
	{Situation: "contact", File: "contact", Text: "Contact!", Shout: true},
	{Situation: "incoming", File: "incoming", Text: "Incoming!", Shout: true},
	{Situation: "ready", File: "reporting", Text: "Reporting!"},
	{Situation: "orders", File: "new-orders", Text: "New orders!", Cast: Pilot},
	{Situation: "wave", File: "stand-to", Text: "Stand to!", Cast: Pilot, Shout: true},
	{Situation: "flag-taken", File: "flag-taken", Text: "Flag secured!", Cast: Pilot},
	{Situation: "flag-lost", File: "flag-lost", Text: "Flag lost!", Cast: Pilot, Shout: true},
}
