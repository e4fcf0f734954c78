// Package campaign is the war on the border: thirteen battles, and the roster that fights them.
//
// A [Campaign] is a state machine with no clock, which its seed and its results decide. It offers
// battles, makes the setup of one, and takes in the result. A [Book] holds the player's campaigns, and is saved.
package campaign

import (
	"math/rand/v2"
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// A Campaign is one war, from its first battle to its last.
type Campaign struct {
	Seed       uint32     `json:"seed"`
	Difficulty Difficulty `json:"difficulty"`
	// Days is how far the army is ahead of Blue's reserves. Each defeat costs one. The last battle
	// may be fought again while it is not below 0, and is harder for each day that it is.
	Days   int       `json:"days"`
	Roster []Soldier `json:"roster"`
	Fallen []Soldier `json:"fallen,omitzero"`
	Log    []Entry   `json:"log,omitzero"`
	// Begun is the seed of the battle that was last begun, until that ends. Its replay holds the rest.
	Begun uint64 `json:"begun,omitzero"`
}

// An Entry is a battle that has been fought.
type Entry struct {
	Battle
	Place  string     `json:"place"` // It is the map's name.
	Won    bool       `json:"won"`
	Medal  sim.Medal  `json:"medal,omitzero"`
	Frames tick.Frame `json:"frames"`
}

// New returns a campaign before its first battle.
func New(seed uint32, difficulty Difficulty) Campaign {
	c := Campaign{Seed: seed, Difficulty: difficulty, Days: difficulties[difficulty].days}
	for _, role := range posts {
		c.Roster = append(c.Roster, c.enlist(role))
	}
	return c
}

// dice returns the campaign's own for one purpose.
func (c *Campaign) dice(purpose uint64) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(c.Seed), purpose))
}

// Stage returns the number of the next battle, from 0. Only the last is ever fought twice.
func (c *Campaign) Stage() int { return StageOf(len(c.Log)) }

// StageOf returns the stage of an entry of the log.
func StageOf(entry int) int { return min(entry, Stages-1) }

// Last returns the battle that was fought last, if any has been.
func (c *Campaign) Last() (Entry, bool) {
	if len(c.Log) == 0 {
		return Entry{}, false
	}
	return c.Log[len(c.Log)-1], true
}

// IsWon reports whether the last stage has been won.
func (c *Campaign) IsWon() bool { return len(c.Log) >= Stages && c.Log[len(c.Log)-1].Won }

// IsOver reports whether the campaign has come to one of its two ends.
func (c *Campaign) IsOver() bool { return c.IsWon() || len(c.Log) >= Stages && c.Days < 0 }

// Played returns the length of all its battles.
func (c *Campaign) Played() (frames tick.Frame) {
	for _, e := range c.Log {
		frames += e.Frames
	}
	return frames
}

// A Result is how a battle ended.
type Result struct {
	Seed     uint64
	Veterans sim.Veterans
	Services [sim.SquadSize]sim.Service
	Place    string
	Won      bool
	Medal    sim.Medal
	Frames   tick.Frame
}

// ResultOf returns the result of a match that is decided.
func ResultOf(world *sim.World, setup sim.Setup) Result {
	var view sim.View
	world.View(&view)
	return Result{
		Seed: setup.Seed, Veterans: setup.Veterans, Services: world.Services(), Place: world.Level().Name,
		Won: view.Outcome.Winner == sim.Amber, Medal: view.Medal(world.Level()), Frames: view.Elapsed(),
	}
}

// Awaits returns the battle on offer that a seed and some veterans are of, if there is one.
func (c *Campaign) Awaits(seed uint64, veterans sim.Veterans) (Battle, bool) {
	for _, v := range veterans {
		if v.Name != "" && c.find(v.Name) < 0 {
			return Battle{}, false
		}
	}
	for _, b := range c.Offers() {
		if c.SeedOf(b) == seed && veterans.Any() {
			return b, true
		}
	}
	return Battle{}, false
}

// Conclude takes in a result, and reports whether it counted. Since that changes what is on offer, it counts once.
func (c *Campaign) Conclude(r Result) bool {
	b, awaited := c.Awaits(r.Seed, r.Veterans)
	if !awaited {
		return false
	}
	c.Log, c.Begun = append(c.Log, Entry{Battle: b, Place: r.Place, Won: r.Won, Medal: r.Medal, Frames: r.Frames}), 0
	c.takeRoll(r)
	switch {
	case !r.Won:
		c.Days--
	case b.Reward == Day:
		c.Days++
	case b.Reward == Training:
		for i := range c.Roster {
			c.Roster[i].Deeds = min(c.Roster[i].Deeds+TrainingDeeds, sim.MostMerit)
		}
	}
	return true
}

// continues reports whether the campaign is another, or a later state of it.
func (c *Campaign) continues(other *Campaign) bool {
	same := c.Seed == other.Seed && c.Difficulty == other.Difficulty
	return same && len(c.Log) >= len(other.Log) && slices.Equal(c.Log[:len(other.Log)], other.Log)
}
