package sim

import (
	"errors"
	"fmt"
	"strings"

	"wilco/netcode/tick"
)

// These give the size of a match.
const (
	Seats        = 6
	SeatsPerTeam = Seats / 2
	SquadSize    = 5
	Units        = Seats * SquadSize
	unitsPerTeam = Units / 2
)

// A Team is one side of a match.
type Team uint8

// These are the teams. Seats 0-2 are Amber and 3-5 are Blue.
const (
	Amber Team = iota
	Blue
	NoTeam // It owns a neutral flag, and wins a draw.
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

// These are the roles.
const (
	NoRole Role = iota // It marks an empty slot.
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

func nameOf[T ~uint8](value T, names ...string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return "unknown"
}
