// Package career keeps what came of each match that the player has played, and sums that up with the medals and the campaigns.
package career

import (
	"fmt"
	"slices"
	"strings"

	"wilco/game/internal/user/stored"
)

// FormatVersion is that of the file.
const FormatVersion = 1

// MaxMatches is the most that a career holds. Later ones are not counted.
const MaxMatches = 50_000

// File is where the player's career is kept.
var File = stored.File[Career]{Name: "career.json", Empty: func() Career { return Career{FormatVersion, map[uint64]Outcome{}} }, Parse: Parse}

// A Career has each match by its seed. So one that is continued counts once, and two careers merge with none counted twice.
type Career struct {
	Version int                `json:"version"`
	Matches map[uint64]Outcome `json:"matches"`
}

// An Outcome is the best that has come of a match. In JSON it is its name.
type Outcome uint8

// These are the outcomes.
const (
	Unknown Outcome = iota
	Begun           // The player had a seat at its start. A replay does not say whose it is.
	Played
	Won
)

var outcomeNames = []string{"unknown", "begun", "played", "won"}

// MarshalText returns the outcome's name.
func (o Outcome) MarshalText() ([]byte, error) { return []byte(outcomeNames[o]), nil }

// UnmarshalText reads an outcome's name.
func (o *Outcome) UnmarshalText(text []byte) error {
	i := slices.Index(outcomeNames, strings.ToLower(strings.TrimSpace(string(text))))
	if i <= int(Unknown) {
		return fmt.Errorf("%.20q is not begun, played or won", text)
	}
	*o = Outcome(i)
	return nil
}

// Parse reads a career as its file has it.
func Parse(content []byte) (Career, error) {
	var written Career
	if err := stored.Decode(content, FormatVersion, &written); err != nil {
		return written, err
	}
	if len(written.Matches) > MaxMatches {
		return written, fmt.Errorf("it has %d matches, and %d is the most", len(written.Matches), MaxMatches)
	}
	c := Career{FormatVersion, map[uint64]Outcome{}}
	c.Merge(written)
	return c, nil
}

// Note keeps the outcome of a match, unless a better one has come of it.
func (c *Career) Note(seed uint64, outcome Outcome) {
	if known := c.Matches[seed]; outcome > known && (known != Unknown || len(c.Matches) < MaxMatches) {
		c.Matches[seed] = outcome
	}
}

// Merge takes in another career.
func (c *Career) Merge(other Career) {
	for seed, outcome := range other.Matches {
		c.Note(seed, outcome)
	}
}
