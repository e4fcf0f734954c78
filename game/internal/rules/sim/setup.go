package sim

import (
	"errors"
	"fmt"
	"strings"

	"wilco/fixedpoint"
	"wilco/netcode/tick"
)

// RulesVersion changes whenever the same commands could give another world.
const RulesVersion = 2

// The size of a match.
const (
	Seats        = 6
	SeatsPerTeam = Seats / 2
	SquadSize    = 5
	Units        = Seats * SquadSize
	unitsPerTeam = Units / 2
)

// A Team is one side of a match.
type Team uint8

// The teams. Seats 0-2 are Amber and 3-5 are Blue.
const (
	Amber Team = iota
	Blue
	NoTeam // of a neutral flag, or of a draw
)

// TeamOf returns the team that a seat plays for.
func TeamOf(seat tick.Seat) Team { return Team(seat / SeatsPerTeam) }

// Enemy returns the other team.
func (t Team) Enemy() Team { return t ^ 1 }

func (t Team) String() string { return nameOf(t, "amber", "blue", "nobody") }

// A UnitID is seat×SquadSize + slot. It is also the unit's object number.
type UnitID uint8

// NoUnit stands where there is no unit to name.
const NoUnit UnitID = 255

// UnitOf returns the unit in a slot, 0 to 4, of a seat's squad.
func UnitOf(seat tick.Seat, slot int) UnitID { return UnitID(int(seat)*SquadSize + slot) }

// Seat returns the seat that commands u.
func (u UnitID) Seat() tick.Seat { return tick.Seat(u / SquadSize) }

// Slot returns u's place in its squad.
func (u UnitID) Slot() int { return int(u % SquadSize) }

// Team returns the team that u fights for.
func (u UnitID) Team() Team {
	if u < unitsPerTeam {
		return Amber
	}
	return Blue
}

// A Role is a kind of unit. In JSON it is its name.
type Role uint8

// The roles.
const (
	NoRole Role = iota // an empty slot
	Rifleman
	Gunner
	Sniper
	Rocketeer
	Medic
	Walker
	RoleCount
)

func (r Role) String() string {
	return nameOf(r, "none", "rifleman", "gunner", "sniper", "rocketeer", "medic", "walker")
}

// MarshalText returns the role's name.
func (r Role) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a role's name.
func (r *Role) UnmarshalText(text []byte) error {
	for role := range RoleCount {
		if role.String() == string(text) {
			*r = role
			return nil
		}
	}
	return fmt.Errorf("unknown role %.20q", text)
}

// A Squad is the roles of one seat's units.
type Squad [SquadSize]Role

// DefaultSquad is what a player commands unless they choose otherwise.
func DefaultSquad() Squad { return Squad{Rifleman, Gunner, Rocketeer, Medic, Walker} }

// Validate says why a squad may not take the field, if it may not.
func (s Squad) Validate() error {
	walkers := 0
	for _, role := range s {
		if role >= RoleCount {
			return fmt.Errorf("unknown role %d", role)
		}
		if role == Walker {
			walkers++
		}
	}
	if walkers > 1 {
		return errors.New("a squad may have one walker at most")
	}
	return nil
}

// ParseSquad reads one to five roles with commas between them.
func ParseSquad(text string) (squad Squad, err error) {
	names := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == ',' || r == ' ' })
	if len(names) == 0 || len(names) > SquadSize {
		return squad, fmt.Errorf("a squad has 1 to %d roles, not %d", SquadSize, len(names))
	}
	for slot, name := range names {
		if squad[slot].UnmarshalText([]byte(name)) != nil || squad[slot] == NoRole {
			return Squad{}, fmt.Errorf("%.20q is not a role: choose from %s", name, RoleNames())
		}
	}
	return squad, squad.Validate()
}

// RoleNames lists the roles, for a message.
func RoleNames() string {
	var names []string
	for role := Rifleman; role < RoleCount; role++ {
		names = append(names, role.String())
	}
	return strings.Join(names, ", ")
}

// Length is how long a match is meant to last.
type Length string

// The lengths. The empty Length is Standard.
const (
	Standard Length = "standard"
	Short    Length = "short"
)

// A Setup and a level decide the world at frame 0.
type Setup struct {
	Seed   uint64       `json:"seed,string"`
	Length Length       `json:"length"`
	Squads [Seats]Squad `json:"squads"`
	// Placements start some units away from their spawn, for lessons and tests. A walker that is placed need not be bought.
	Placements []Placement `json:"placements,omitempty"`
	// Planning opens the match with a few seconds in which orders are taken, and nobody moves.
	Planning bool `json:"planning,omitempty"`
	// TimeToBeat, unless it is 0, is all the time that Amber has for its objectives.
	TimeToBeat tick.Frame `json:"time_to_beat,omitempty"`
	// Without is what each team must do without.
	Without [2]Tools `json:"without,omitzero"`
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
	for seat, squad := range s.Squads {
		if err := squad.Validate(); err != nil {
			return fmt.Errorf("seat %d: %w", seat, err)
		}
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
		case s.role(p.Unit) == Walker && (p.Stance != Stand || p.Downed):
			return fmt.Errorf("unit %d is a walker, which can only stand", p.Unit)
		}
		placed[p.Unit] = true
	}
	return nil
}

func (s Setup) role(u UnitID) Role { return s.Squads[u.Seat()][u.Slot()] }

func nameOf[T ~uint8](value T, names ...string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return "unknown"
}
