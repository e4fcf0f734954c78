package campaign

import (
	"slices"
	"strings"

	"wilco/game/internal/rules/sim"
)

// A Soldier is one of the roster, or of its fallen.
type Soldier struct {
	Name    string    `json:"name"`
	Role    sim.Role  `json:"role"`
	Deeds   uint8     `json:"deeds,omitzero"`
	Trait   sim.Trait `json:"trait,omitzero"`
	Battles int       `json:"battles,omitzero"`
	Wounds  int       `json:"wounds,omitzero"`
	// Wounded is set while he sits a battle out.
	Wounded bool `json:"wounded,omitzero"`
	// FellIn is the number of the battle in which he died, from 1. It is 0 while he lives.
	FellIn int `json:"fell_in,omitzero"`
}

// Stripes returns how many he has.
func (s Soldier) Stripes() int { return int(sim.StripesFor(s.Deeds)) }

// Veteran returns him as he goes into a battle.
func (s Soldier) Veteran() sim.Veteran {
	return sim.Veteran{Name: s.Name, Merit: s.Deeds, Trait: s.Trait, Seasoning: uint8(min(max(s.Battles, 0), sim.MostSeasoning))}
}

// Names returns those that the roster's soldiers are given. No soldier of any other match has one of them.
func Names() []string {
	return strings.Fields(`Adair Alvey Arkin Ashby Baird Balek Barlow Beck Benno Blythe Borin Brandt Calder Carver Casimir Chalk
		Conroy Dalby Danek Dermot Devlin Dorn Eckart Eldon Emmet Falk Farrow Ferris Galt Gerrit Gorse Hallam
		Harker Havel Heller Innes Ivo Janek Jessop Kamen Keane Kester Kovar Lanner Larkin Lind Lowe Maddox
		Marek Mercer Milos Navarro Niven Novak Oakes Osric Pavel Penn Petrov Radek Reeve Renn Rourke Salter
		Sandor Selby Soren Stahl Tallis Tarrant Tibor Toller Ulm Varley Vesely Wendel Whitlock Wolfe Yorke Zeman`)
}

// enlist returns a green soldier. His name is one that nobody has had, as long as there is such a name.
func (c *Campaign) enlist(role sim.Role) Soldier {
	const purpose = 1 << 8
	names := Names()
	c.dice(purpose).Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	names = slices.DeleteFunc(names, func(name string) bool { return c.find(name) >= 0 })
	unused := slices.IndexFunc(names, func(name string) bool {
		return !slices.ContainsFunc(c.Fallen, func(s Soldier) bool { return s.Name == name })
	})
	return Soldier{Name: names[max(unused, 0)], Role: role}
}

// find returns a soldier's place in the roster, or -1.
func (c *Campaign) find(name string) int {
	return slices.IndexFunc(c.Roster, func(s Soldier) bool { return s.Name == name })
}

// takeRoll brings back those who sat the battle out, writes the record of those who went, and replaces the dead.
func (c *Campaign) takeRoll(r Result) {
	for i := range c.Roster {
		c.Roster[i].Wounded = false
	}
	for slot, v := range r.Veterans {
		i := c.find(v.Name)
		if i < 0 {
			continue
		}
		s, service := &c.Roster[i], r.Services[slot]
		s.Battles, s.Deeds = s.Battles+1, max(s.Deeds, service.Merit)
		switch service.Condition {
		case sim.Wounded:
			s.Wounded, s.Wounds = true, s.Wounds+1
		case sim.Killed:
			s.FellIn = len(c.Log)
			c.Fallen = append(c.Fallen, *s)
			*s = c.enlist(s.Role)
		}
	}
}

// A Promotion is a soldier's choice of a trait.
type Promotion struct {
	Soldier Soldier
	Traits  [2]sim.Trait
}

// Promotion returns a soldier who has earned a trait and has none yet, with the two that he is offered.
func (c *Campaign) Promotion() (Promotion, bool) {
	i := slices.IndexFunc(c.Roster, func(s Soldier) bool { return s.Stripes() >= TraitStripes && s.Trait == sim.NoTrait })
	if i < 0 || c.IsOver() {
		return Promotion{}, false
	}
	s := c.Roster[i]
	var traits []sim.Trait
	for trait := sim.NoTrait + 1; trait < sim.TraitCount; trait++ {
		if trait != sim.Handy || s.Role.Recharge() > 0 {
			traits = append(traits, trait)
		}
	}
	const purpose = 1 << 9
	order := c.dice(purpose + uint64(slices.Index(Names(), s.Name)+1)).Perm(len(traits))
	return Promotion{s, [2]sim.Trait{traits[order[0]], traits[order[1]]}}, true
}

// Promote gives the soldier of [Campaign.Promotion] one of the traits that he is offered. It ignores any other name or trait.
func (c *Campaign) Promote(name string, trait sim.Trait) {
	if p, due := c.Promotion(); due && p.Soldier.Name == name && slices.Contains(p.Traits[:], trait) {
		c.Roster[c.find(name)].Trait = trait
	}
}
