package sim

import (
	"errors"
	"fmt"
	"strings"

	"wilco/fixedpoint"
	"wilco/netcode/tick"
)

// RulesVersion changes whenever the same commands could give another world.
const RulesVersion = 3

// Length is how long a match is meant to last.
type Length string

// These are the lengths. The empty Length is Standard.
const (
	Standard Length = "standard"
	Short    Length = "short"
)

// A Setup and a level decide the world at frame 0.
type Setup struct {
	Seed   uint64       `json:"seed,string"`
	Length Length       `json:"length"`
	Squads [Seats]Squad `json:"squads"`
	// Closed seats field nobody, whatever their squads are. Each team needs one that is open.
	Closed   [Seats]bool     `json:"closed,omitzero"`
	Handicap [Seats]Handicap `json:"handicap,omitzero"`
	// Placements start some units away from their spawn, for lessons and tests. A walker that is placed need not be bought.
	Placements []Placement `json:"placements,omitempty"`
	// Planning opens the match with a few seconds in which orders are taken, and nobody moves.
	Planning bool `json:"planning,omitempty"`
	// TimeToBeat, unless it is 0, is all the time that Amber has for its objectives.
	TimeToBeat tick.Frame `json:"time_to_beat,omitempty"`
	// TimeLimit, unless it is 0, ends a conquest sooner than its length would. The team with more tickets then wins.
	TimeLimit tick.Frame `json:"time_limit,omitempty"`
	// Without is what each team must do without.
	Without [2]Tools `json:"without,omitzero"`
	// Veterans have the first lives of VeteranSeat's squad. With any, a level does not replace that squad with its own.
	Veterans Veterans `json:"veterans,omitzero"`
	// Supplied starts Amber's meters full, on a level with objectives.
	Supplied bool `json:"supplied,omitempty"`
	// NoReinforcements keeps the fallen from returning.
	NoReinforcements bool `json:"no_reinforcements,omitempty"`
}

// A Placement starts a unit at the centre of a tile, or of the nearest that it can stand on.
type Placement struct {
	Unit   UnitID           `json:"unit"`
	X      int16            `json:"x"`
	Y      int16            `json:"y"`
	Facing fixedpoint.Angle `json:"facing,omitempty"`
	Stance Stance           `json:"stance,omitempty"`
	// Health is a percentage; 0 means unhurt.
	Health uint8 `json:"health,omitempty"`
	// Downed starts a soldier on the ground, waiting for a medic.
	Downed bool `json:"downed,omitempty"`
}

func (p Placement) standing() bool { return p.Stance == Stand && !p.Downed }

// NewSetup returns a match of six default squads.
func NewSetup(seed uint64, length Length) Setup {
	s := Setup{Seed: seed, Length: length}
	for seat := range s.Squads {
		s.Squads[seat] = DefaultSquad()
	}
	return s
}

// Validate says what is wrong with a setup, whatever the level.
func (s Setup) Validate() error {
	if s.Length != "" && s.Length != Standard && s.Length != Short {
		return fmt.Errorf("length %.20q is neither short nor standard", s.Length)
	}
	if s.TimeToBeat < 0 || s.TimeToBeat > longestRace {
		return fmt.Errorf("a time to beat of %d frames is not from 0 to %d", s.TimeToBeat, longestRace)
	}
	if s.TimeLimit < 0 {
		return fmt.Errorf("a time limit of %d frames is negative", s.TimeLimit)
	}
	if teams := s.Teams(); min(teams[Amber], teams[Blue]) == 0 {
		return errors.New("every seat of one team is closed")
	}
	for seat, squad := range s.Squads {
		if s.Handicap[seat] >= HandicapCount {
			return fmt.Errorf("seat %d has the unknown handicap %d", seat, s.Handicap[seat])
		}
		if err := squad.Validate(); err != nil {
			return fmt.Errorf("seat %d: %w", seat, err)
		}
	}
	if err := s.Veterans.Validate(s.Squads[VeteranSeat]); err != nil {
		return err
	}
	var placed [Units]bool
	for _, p := range s.Placements {
		switch {
		case p.Unit >= Units || s.role(p.Unit) == NoRole:
			return fmt.Errorf("unit %d is placed but is in no squad", p.Unit)
		case placed[p.Unit]:
			return fmt.Errorf("unit %d is placed twice", p.Unit)
		case p.Stance > Prone || p.Health > 100:
			return fmt.Errorf("unit %d is placed with an impossible stance or health", p.Unit)
		case s.role(p.Unit) == Walker && !p.standing():
			return fmt.Errorf("unit %d is a walker, which can only stand", p.Unit)
		}
		placed[p.Unit] = true
	}
	return nil
}

func (s Setup) role(u UnitID) Role { return s.Squads[u.Seat()][u.Slot()] }

// Tools are things that a team can be made to do without, to see what they are worth.
type Tools uint8

// These are the tools.
const (
	Calls Tools = 1 << iota
	RoleChanges
	Stripes
)

var toolNames = [...]string{"calls", "roles", "stripes"}

func (t Tools) String() string {
	var names []string
	for i, name := range toolNames {
		if t>>i&1 != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, ",")
}

// ParseTool reads the name of a tool.
func ParseTool(text string) (Tools, error) {
	for i, name := range toolNames {
		if strings.EqualFold(text, name) {
			return 1 << i, nil
		}
	}
	return 0, fmt.Errorf("it must be one of %s", strings.Join(toolNames[:], ", "))
}
