package sim

import (
	"fmt"
	"strings"
)

// VeteranSeat is the seat whose soldiers may be brought from earlier battles.
const VeteranSeat = 0

// A veteran's name has so many of these letters at most.
const (
	maxVeteranName = 12
	nameLetters    = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-' "
)

// A Veteran is a named soldier who is brought to a match. The zero Veteran is nobody.
// He has one life, and whoever returns in his place is an ordinary soldier.
type Veteran struct {
	Name  string `json:"name,omitzero"`
	Merit uint8  `json:"merit,omitzero"`
	Trait Trait  `json:"trait,omitzero"`
	// Seasoning is the battles that he has come through, up to MostSeasoning. Each is worth a stripe.
	Seasoning uint8 `json:"seasoning,omitzero"`
}

// Edge returns how many stripes' worth of aim and guard he has.
func (v Veteran) Edge() int32 { return StripesFor(v.Merit) + int32(v.Seasoning) }

// Validate says what is wrong with a veteran who is not the zero Veteran.
func (v Veteran) Validate() error {
	isOdd := func(r rune) bool { return !strings.ContainsRune(nameLetters, r) }
	switch {
	case strings.TrimSpace(v.Name) == "" || len(v.Name) > maxVeteranName || strings.ContainsFunc(v.Name, isOdd):
		return fmt.Errorf("the name %.30q is not 1 to %d of the letters A to Z", v.Name, maxVeteranName)
	case v.Merit > MostMerit:
		return fmt.Errorf("%s has %d deeds, and %d is the most", v.Name, v.Merit, MostMerit)
	case v.Seasoning > MostSeasoning:
		return fmt.Errorf("%s has a seasoning of %d, and %d is the most", v.Name, v.Seasoning, MostSeasoning)
	case v.Trait >= TraitCount:
		return fmt.Errorf("%s has the unknown trait %d", v.Name, v.Trait)
	}
	return nil
}

// Veterans are those of VeteranSeat, by slot.
type Veterans [SquadSize]Veteran

// Any reports whether there is a veteran at all, as there is in a campaign's battle.
func (v Veterans) Any() bool { return v != Veterans{} }

// In returns the veteran who has a unit's place in one of its lives, if any has.
func (v *Veterans) In(id UnitID, life uint8) (Veteran, bool) {
	if id.Seat() != VeteranSeat || life > 0 {
		return Veteran{}, false
	}
	return v[id.Slot()], v[id.Slot()].Name != ""
}

// Validate says what is wrong with the veterans of a squad.
func (v Veterans) Validate(squad Squad) error {
	for slot, veteran := range v {
		if veteran == (Veteran{}) {
			continue
		}
		if err := veteran.Validate(); err != nil {
			return fmt.Errorf("veteran %d: %w", slot+1, err)
		}
		if squad[slot] == NoRole {
			return fmt.Errorf("the veteran %s is in no squad", veteran.Name)
		}
	}
	return nil
}

// A Trait is what one veteran does better than others. In JSON it is its name.
type Trait uint8

// These are the traits. The table traits has what each does.
const (
	NoTrait Trait = iota
	Marksman
	Tough
	Steady
	Runner
	Handy
	Stubborn
	TraitCount
)

func (t Trait) String() string {
	return nameOf(t, "none", "marksman", "tough", "steady", "runner", "handy", "stubborn")
}

// MarshalText returns the trait's name.
func (t Trait) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a trait's name.
func (t *Trait) UnmarshalText(text []byte) error {
	for trait := range TraitCount {
		if strings.EqualFold(trait.String(), strings.TrimSpace(string(text))) {
			*t = trait
			return nil
		}
	}
	return fmt.Errorf("unknown trait %.20q", text)
}

// Percent returns by how much the trait changes the one figure that it changes.
func (t Trait) Percent() int32 { return max(traits[t], -traits[t]) }

// withTrait returns a figure of a unit's, as it is if the unit has the trait that changes it.
func withTrait[T ~int16 | ~int32](w *World, id UnitID, trait Trait, figure T) T {
	if w.traits[id] != trait {
		return figure
	}
	return percent(figure, 100+traits[trait])
}

// isVeteran reports whether the unit is still the veteran who was brought to the match.
func (a *actor) isVeteran(m *memory) bool {
	_, is := a.w.veterans.In(a.id, m.Life)
	return is
}

// A Condition is how a veteran comes out of a match.
type Condition uint8

// These are the conditions.
const (
	Fit     Condition = iota
	Wounded           // He lies downed, or has been carried off.
	Killed            // He bled out with no friend near, or his walker was destroyed.
)

// settleVeteran decides whether a veteran who leaves the field lives, and returns the friend who sees to it, or NoUnit.
func (a *actor) settleVeteran(m *memory) (bearer UnitID) {
	m.VeteranCondition, bearer = Killed, NoUnit
	friends := a.w.fighting & a.id.Team().units()
	if near := a.w.near(friends, a.Pos, CarryReach); near != 0 && a.Role != Walker {
		m.VeteranCondition, bearer = Wounded, a.w.nearest(near, a.Pos)
	}
	return bearer
}

// A Service is what a match has made of a veteran so far.
type Service struct {
	Merit     uint8 // It includes what he came with, and is kept when he leaves the field.
	Condition Condition
}

// Services returns what has become of each veteran, by slot.
func (w *World) Services() (all [SquadSize]Service) {
	for slot := range w.veterans {
		a := w.actor(UnitOf(VeteranSeat, slot))
		m := a.memory()
		all[slot] = Service{Merit: m.VeteranMerit, Condition: m.VeteranCondition}
		if a.isVeteran(&m) && a.State == Downed {
			all[slot].Condition = Wounded
		}
	}
	return all
}
