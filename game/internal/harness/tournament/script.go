package tournament

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// A Script plays as a newcomer might: every so often it selects everyone, and
// clicks once. None dodges, uses a special or looks for cover. The rules are
// meant to be kind to all of them, so never tune to one.
type Script struct {
	Name  string
	every tick.Frame
	kind  sim.OrderKind
	// pick returns where to click, and on whom.
	pick func(*scripted) (fixedpoint.Vec, sim.UnitID)
}

var scripts = []Script{
	{"flag", 10 * tick.Rate, sim.OrderAttack, (*scripted).wantedFlag},
	{"march", 10 * tick.Rate, sim.OrderMove, (*scripted).wantedFlag},
	{"brawl", 7 * tick.Rate, sim.OrderAttack, (*scripted).nearestEnemy},
	{"camp", 10 * tick.Rate, sim.OrderAttack, (*scripted).middleFlag},
	{"wander", 25 * tick.Rate, sim.OrderAttack, (*scripted).anyFlag},
	{Name: "idle", every: tick.Never},
}

// ScriptNames lists the scripts.
func ScriptNames() string {
	var names []string
	for _, s := range scripts {
		names = append(names, s.Name)
	}
	return strings.Join(names, ", ")
}

// ScriptNamed returns one of the scripts.
func ScriptNamed(name string) (*Script, error) {
	i := slices.IndexFunc(scripts, func(s Script) bool { return strings.EqualFold(s.Name, name) })
	if i < 0 {
		return nil, fmt.Errorf("it must be one of %s", ScriptNames())
	}
	return &scripts[i], nil
}

// A scripted is a script in a seat.
type scripted struct {
	*Script
	seat   tick.Seat
	dice   *rand.Rand
	view   sim.View
	squad  []sim.UnitID
	centre fixedpoint.Vec // of those on their feet
}

// firstClick is how long a script takes to find its bearings.
const firstClick = 2 * tick.Rate

func (s *scripted) Think(intel sim.Intel, _ int) (orders []sim.Order) {
	if s.pick == nil || intel.Frame()%s.every != firstClick {
		return nil
	}
	intel.View(&s.view)
	s.selectSquad()
	click := sim.Order{Kind: s.kind}
	click.Point, click.Target = s.pick(s)
	for _, part := range intel.AppendParts(nil, s.seat, s.squad, click) {
		if part.Reason == sim.Accepted {
			orders = append(orders, part.Order)
		}
	}
	return orders
}

func (*scripted) Close(sim.Outcome) {}

func (s *scripted) selectSquad() {
	s.squad = s.squad[:0]
	standing := fixedpoint.Scalar(0)
	for slot := range sim.SquadSize {
		id := sim.UnitOf(s.seat, slot)
		s.squad = append(s.squad, id)
		if u := &s.view.Units[id]; u.State.Fighting() {
			standing++
			s.centre = s.centre.Lerp(u.Pos, fixedpoint.One/standing)
		}
	}
}

// wantedFlag is the nearest flag that the team does not hold, or else the middle one.
func (s *scripted) wantedFlag() (fixedpoint.Vec, sim.UnitID) {
	best, _ := s.middleFlag()
	least := fixedpoint.Max
	for _, f := range s.view.Flags {
		if distance := sim.Span(s.centre, f.Pos); f.Stage == sim.Open && f.Owner != sim.TeamOf(s.seat) && distance < least {
			best, least = f.Pos, distance
		}
	}
	return best, sim.NoUnit
}

func (s *scripted) middleFlag() (fixedpoint.Vec, sim.UnitID) {
	open := s.openFlags()
	return open[len(open)/2].Pos, sim.NoUnit
}

func (s *scripted) anyFlag() (fixedpoint.Vec, sim.UnitID) {
	open := s.openFlags()
	return open[s.dice.Uint32N(uint32(len(open)))].Pos, sim.NoUnit
}

// openFlags are those whose turn it is, or all of them once every one is met.
func (s *scripted) openFlags() []sim.FlagView {
	if open := slices.DeleteFunc(slices.Clone(s.view.Flags), func(f sim.FlagView) bool { return f.Stage != sim.Open }); len(open) > 0 {
		return open
	}
	return s.view.Flags
}

// nearestEnemy is the nearest soldier within the squad's sight, or else the wanted flag.
func (s *scripted) nearestEnemy() (fixedpoint.Vec, sim.UnitID) {
	point, target := s.wantedFlag()
	least := fixedpoint.FromInt(sim.Rifleman.Sight())
	for id := range sim.UnitID(sim.Units) {
		u := &s.view.Units[id]
		prey := id.Team() != sim.TeamOf(s.seat) && u.State.Fighting() && u.Role != sim.Walker
		if distance := sim.Span(s.centre, u.Pos); prey && distance < least {
			point, target, least = u.Pos, id, distance
		}
	}
	return point, target
}
