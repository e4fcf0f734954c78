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

// A Script is a cheap way to play: every so often it selects everyone, and clicks once.
// None uses a special or looks for cover. The first five play as a newcomer might, and
// the rest are plans that three players could agree on in a sentence.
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
	{"heap", 10 * tick.Rate, sim.OrderAttack, (*scripted).teamsWantedFlag},
	{"spread", 10 * tick.Rate, sim.OrderAttack, (*scripted).ownFlag},
	{"pair", 10 * tick.Rate, sim.OrderAttack, (*scripted).oneOfTwoFlags},
	{"sneak", 10 * tick.Rate, sim.OrderAttack, (*scripted).emptiestFlag},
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
	centre fixedpoint.Vec // It is the middle of those who are on their feet.
	goal   fixedpoint.Vec // It is where the script last clicked.
	dodges bool
	// dodgingUntil says, by slot, when an order to leave a warning will have been obeyed.
	dodgingUntil [sim.SquadSize]tick.Frame
}

// firstClick is how long a script takes to find its bearings.
const firstClick = 2 * tick.Rate

func (s *scripted) Think(intel sim.Intel, delay int) (orders []sim.Order) {
	if s.pick != nil && intel.Frame()%s.every == firstClick {
		orders = s.click(intel)
	}
	if s.dodges && intel.Frame()%dodgeEvery == 0 {
		orders = append(orders, s.dodge(intel, tick.Frame(delay))...)
	}
	return orders
}

func (s *scripted) click(intel sim.Intel) (orders []sim.Order) {
	intel.View(&s.view)
	s.selectSquad()
	click := sim.Order{Kind: s.kind}
	click.Point, click.Target = s.pick(s)
	s.goal = click.Point
	for _, part := range intel.AppendParts(nil, s.seat, s.squad, click) {
		if part.Reason == sim.Accepted && intel.Frame() >= s.dodgingUntil[part.Order.Unit.Slot()] {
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
func (s *scripted) wantedFlag() (fixedpoint.Vec, sim.UnitID) { return s.wantedFlagFrom(s.centre) }

// teamsWantedFlag is the wanted flag as seen from the middle of the whole team, so all three squads choose alike.
func (s *scripted) teamsWantedFlag() (fixedpoint.Vec, sim.UnitID) {
	var centre fixedpoint.Vec
	standing := fixedpoint.Scalar(0)
	for id := range sim.UnitID(sim.Units) {
		if u := &s.view.Units[id]; id.Team() == sim.TeamOf(s.seat) && u.State.Fighting() {
			standing++
			centre = centre.Lerp(u.Pos, fixedpoint.One/standing)
		}
	}
	return s.wantedFlagFrom(centre)
}

// ownFlag gives each seat of the team a flag to itself.
func (s *scripted) ownFlag() (fixedpoint.Vec, sim.UnitID) {
	open := s.openFlags()
	return open[int(s.seat%sim.SeatsPerTeam)*len(open)/sim.SeatsPerTeam].Pos, sim.NoUnit
}

// oneOfTwoFlags keeps the team to the first two flags, which are a majority. The third squad goes to whichever is lost.
func (s *scripted) oneOfTwoFlags() (fixedpoint.Vec, sim.UnitID) {
	open := s.openFlags()
	place := int(s.seat % sim.SeatsPerTeam)
	if isReserve := place == sim.SeatsPerTeam-1; isReserve && open[0].Owner != sim.TeamOf(s.seat) {
		place = 0
	}
	return open[min(place, 1, len(open)-1)].Pos, sim.NoUnit
}

// emptiestFlag is the flag that the team does not hold at which it knows of the fewest enemies. Of equals it is the nearest.
func (s *scripted) emptiestFlag() (fixedpoint.Vec, sim.UnitID) {
	const vicinity, tilesPerEnemy = 12 * fixedpoint.One, 20 * fixedpoint.One
	best, _ := s.middleFlag()
	least := fixedpoint.Max
	for _, f := range s.openFlags() {
		cost := sim.Span(s.centre, f.Pos)
		for id := range sim.UnitID(sim.Units) {
			u := &s.view.Units[id]
			seen, marked := u.State.Fighting() && u.Pos.Within(f.Pos, vicinity), u.LostAt != 0 && u.LastSeen.Within(f.Pos, vicinity)
			if id.Team() != sim.TeamOf(s.seat) && (seen || marked) {
				cost += tilesPerEnemy
			}
		}
		if f.Owner != sim.TeamOf(s.seat) && cost < least {
			best, least = f.Pos, cost
		}
	}
	return best, sim.NoUnit
}

func (s *scripted) wantedFlagFrom(from fixedpoint.Vec) (fixedpoint.Vec, sim.UnitID) {
	best, _ := s.middleFlag()
	least := fixedpoint.Max
	for _, f := range s.view.Flags {
		if distance := sim.Span(from, f.Pos); f.Stage == sim.Open && f.Owner != sim.TeamOf(s.seat) && distance < least {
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
