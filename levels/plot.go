package levels

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Mode is a kind of match. Each level is made for one.
type Mode string

// The modes.
const (
	Conquest Mode = "conquest" // The level has no plot.
	Assault  Mode = "assault"  // Amber has objectives, and Blue's commanders stand in its way.
	Holdout  Mode = "holdout"  // Amber has objectives, and Blue comes in waves. It is played for a score.
	Mission  Mode = "mission"  // It is like a holdout, but is played for medals.
)

// Limits on a plot.
const (
	MaxWaves = 64

	maxSeconds = 3600
	maxRounds  = 99
	maxTickets = 1000
	maxPlayers = 3
)

// A Plot is what a level asks of Amber, step by step. Its words, such as goals and
// roles, are for the rules to judge. A conquest has the zero Plot.
type Plot struct {
	Mode       Mode        `json:"mode,omitzero"`
	Objectives []Objective `json:"objectives,omitzero"`  // Objectives are one for each flag.
	SpawnSteps []int       `json:"spawn_steps,omitzero"` // SpawnSteps have, for each spawn, the step from which it is used.
	Waves      []Wave      `json:"waves,omitzero"`
	Squad      string      `json:"squad,omitzero"`   // Squad is given to each of Amber's players, unless it is empty.
	Tickets    int         `json:"tickets,omitzero"` // Tickets are for each of Amber's squads. 0 is no limit.
	Meter      int         `json:"meter,omitzero"`   // Meter is how full Amber's meters start, in per cent.
	ParSeconds int         `json:"par_seconds,omitzero"`
	ParLosses  int         `json:"par_losses,omitzero"` // ParLosses is in tickets, for each squad.
	Briefing   [3]string   `json:"briefing,omitzero"`
}

// An Objective is what must be done at a flag. Steps count from 1.
type Objective struct {
	Goal    string `json:"goal"`
	Step    int    `json:"step"`
	Seconds int    `json:"seconds,omitzero"` // Seconds is how long to hold or to survive.
	Limit   int    `json:"limit,omitzero"`   // Limit is the seconds that are put on the clock when its step begins.
	Role    string `json:"role,omitzero"`    // Role is the one to bring.
	Say     string `json:"say,omitzero"`     // Say is said on the radio when its step begins.
}

// A Wave is some of Blue's units, which appear at a tile.
type Wave struct {
	Tile    Tile   `json:"tile"`
	Squad   string `json:"squad"`
	Duty    string `json:"duty,omitzero"`
	Skill   string `json:"skill,omitzero"`
	Step    int    `json:"step"`
	Round   int    `json:"round,omitzero"`   // Round counts within its step. Each round waits for the last to be beaten.
	After   int    `json:"after,omitzero"`   // After is the seconds into its step, or into its round.
	Again   int    `json:"again,omitzero"`   // Again is the seconds after it is beaten, or 0 for never.
	Players int    `json:"players,omitzero"` // Players is how many Amber must have, or the wave stays away.
	Say     string `json:"say,omitzero"`
}

// Mode returns the kind of match that the level is made for.
func (l *Level) Mode() Mode { return cmp.Or(l.Plot.Mode, Conquest) }

// words returns the texts that are only shown.
func (p *Plot) words() []*string {
	words := []*string{&p.Briefing[0], &p.Briefing[1], &p.Briefing[2]}
	for i := range p.Objectives {
		words = append(words, &p.Objectives[i].Say)
	}
	for i := range p.Waves {
		words = append(words, &p.Waves[i].Say)
	}
	return words
}

func (l *Level) validatePlot() error {
	p := &l.Plot
	switch {
	case p.Mode == "" && len(p.Objectives)+len(p.SpawnSteps)+len(p.Waves) == 0:
	case !slices.Contains([]Mode{Assault, Holdout, Mission}, p.Mode):
		return fmt.Errorf(`a map with objectives cannot have the mode %.20q; set its property "mode" to assault, holdout or mission`, p.Mode)
	case len(p.Objectives) != len(l.Flags) || len(p.SpawnSteps) != len(l.Spawns):
		return fmt.Errorf("the plot has %d objectives and %d spawns, which is not what the map has", len(p.Objectives), len(p.SpawnSteps))
	case len(p.Waves) > MaxWaves:
		return fmt.Errorf("there are %d waves; keep at most %d", len(p.Waves), MaxWaves)
	}
	err := cmp.Or(
		within("the map", "tickets", p.Tickets, 0, maxTickets), within("the map", "meter", p.Meter, 0, 100),
		within("the map", "par_seconds", p.ParSeconds, 0, maxSeconds), within("the map", "par_losses", p.ParLosses, 0, maxTickets),
		checkTexts(p.Squad),
	)
	for _, text := range p.words() {
		err = cmp.Or(err, checkTexts(*text))
	}
	for i, step := range p.SpawnSteps {
		err = cmp.Or(err, within(fmt.Sprint("the spawn at ", l.Spawns[i].Tile), "step", step, 1, MaxFlags))
	}
	for i, o := range p.Objectives {
		who := fmt.Sprintf("objective %q", l.Flags[i].Name)
		err = cmp.Or(err, checkTexts(o.Goal, o.Role), within(who, "step", o.Step, 1, MaxFlags),
			within(who, "seconds", o.Seconds, 0, maxSeconds), within(who, "limit", o.Limit, 0, maxSeconds))
	}
	for _, w := range p.Waves {
		err = cmp.Or(err, l.validateWave(w))
	}
	return err
}

func (l *Level) validateWave(w Wave) error {
	who := fmt.Sprint("the wave at ", w.Tile)
	if !l.Contains(int(w.Tile.X), int(w.Tile.Y)) {
		return fmt.Errorf("%s is off the map", who)
	}
	return cmp.Or(
		checkTexts(w.Squad, w.Duty, w.Skill), within(who, "step", w.Step, 1, MaxFlags), within(who, "round", w.Round, 0, maxRounds),
		within(who, "after", w.After, 0, maxSeconds), within(who, "again", w.Again, 0, maxSeconds), within(who, "players", w.Players, 0, maxPlayers),
	)
}

func within(who, property string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s has %s = %d; make it from %d to %d", who, property, value, least, most)
	}
	return nil
}

func checkTexts(texts ...string) error {
	for _, text := range texts {
		if !printable(text, MaxDescription) {
			return fmt.Errorf("the text %.30q has %d bytes; make it one line of at most %d", strings.ToValidUTF8(text, ""), len(text), MaxDescription)
		}
	}
	return nil
}
