// Package bot plays a seat. A bot lives outside the simulation: it reads what
// its team knows, through a [sim.Intel], and gives ordinary orders that suffer
// the ordinary delay.
//
// At each look it picks a flag for the squad, alone (objective.go) or as part of a plan
// for the team (plan.go, tracks.go). It then asks of each unit in turn whether it must
// dodge or fall back (danger.go), use its special (specials.go), or stand somewhere
// better (position.go, post.go). It answers its allies (ping.go), and tells them what it is
// doing (announcement.go). It spends its meter (calls.go), and picks roles for its fallen (roles.go).
// What differs between the difficulties is in habits.go.
package bot

import (
	"math/rand/v2"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

const (
	second = tick.Rate
	tile   = fixedpoint.One

	orderSlack = 2          // An order is taken to have run so many frames after its delay.
	diceStream = 0xb07 << 8 // The seat is added to it, so that each seat has its own dice.
)

// A Bot commands one seat. The same seed and the same sights give the same orders.
type Bot struct {
	level *levels.Level
	seat  tick.Seat
	team  sim.Team
	habits
	dice *rand.PCG
	home fixedpoint.Vec

	objective  objective
	sentryFlag int // The squad's sentry guards this flag, unless it is noFlag.
	tracks     [sim.Units]track
	recent     recentOrders
	nextLook   tick.Frame
	memories   [sim.SquadSize]memory
	pace       pace
	voice      voice
	radioLog   radioLog
	avoided    sim.Warning // It is the place of an ally's ping of danger.

	// These hold for one look.
	intel   sim.Intel
	view    sim.View
	delay   tick.Frame
	enemies []sim.UnitID // These are in sight and on their feet.
	dangers []sim.Warning
	orders  []sim.Order
}

// A memory is what the bot remembers about one of its units.
type memory struct {
	busyUntil     tick.Frame // Its last order is on the radio until then.
	rethinkAt     tick.Frame
	stance        sim.Stance // This is the stance that it was last told to take.
	stanceShowsAt tick.Frame
	post          fixedpoint.Vec // It was last sent here.
	sent          bool           // It is set if its last order was a move to post.
	pickedFor     tick.Frame     // A role has been chosen for the return at this frame.
	judged        sim.Warning    // It is the last warning that it noticed, or failed to notice.
}

// New returns a bot for a seat. It may join a match at any frame.
func New(level *levels.Level, seat tick.Seat, difficulty Difficulty, seed uint64) *Bot {
	b := &Bot{
		level: level, seat: seat, team: sim.TeamOf(seat), habits: difficulty.habits(),
		dice: rand.NewPCG(seed, diceStream|uint64(seat)), objective: objective{flag: noFlag}, sentryFlag: noFlag, voice: voice{told: noFlag},
	}
	b.nextLook = tick.Frame(b.roll(int(b.lookEvery)))
	return b
}

// Think implements [sim.Controller].
func (b *Bot) Think(intel sim.Intel, delay int) []sim.Order {
	b.intel, b.delay, b.orders = intel, tick.Frame(delay), b.orders[:0]
	if !sim.Commanded(b.level, b.team) || intel.Closed(b.seat) {
		return nil
	}
	if now := intel.Frame(); now >= b.nextLook {
		b.nextLook = now + b.lookEvery
		b.look()
	}
	if b.pace.perMinute > 0 {
		b.keepPace()
	}
	return b.orders
}

// Close implements [sim.Controller]. A bot holds nothing that needs closing.
func (*Bot) Close(sim.Outcome) {}

func (b *Bot) see(intel sim.Intel) {
	b.intel, b.home = intel, intel.Home()
	intel.View(&b.view)
}

func (b *Bot) look() {
	b.see(b.intel)
	if b.view.Outcome.Decided {
		return
	}
	b.enemies = b.enemies[:0]
	for id := range sim.UnitID(sim.Units) {
		if u := &b.view.Units[id]; id.Team() != b.team && u.State.Fighting() && !u.InBase {
			b.enemies = append(b.enemies, id)
		}
	}
	if b.remembers {
		b.updateTracks()
	}
	b.findDangers()
	b.chooseObjective()
	b.useRadio()
	for slot := range sim.SquadSize {
		if s := b.soldier(slot); s.State.Fighting() {
			s.decide()
			s.adjustStance()
		} else {
			s.counterPick()
		}
	}
}

// A soldier is one of the bot's own units, during a look.
type soldier struct {
	*sim.UnitView
	*memory
	id  sim.UnitID
	bot *Bot
	// objective is the squad's, unless the unit is its sentry.
	objective objective
}

func (b *Bot) soldier(slot int) soldier {
	id := sim.UnitOf(b.seat, slot)
	s := soldier{&b.view.Units[id], &b.memories[slot], id, b, b.objective}
	if b.sentryFlag != noFlag && !b.objective.pinged() && id == b.sentry() {
		s.objective = objective{flag: b.sentryFlag, point: b.view.Flags[b.sentryFlag].Pos}
	}
	return s
}

func (s soldier) decide() {
	switch {
	case s.Retreating && !s.InBase:
	case s.dodge():
	case s.awaitsOrder(), s.Until != 0:
	case s.fallBack():
	case s.useSpecial():
	default:
		s.position()
	}
}

// awaitsOrder reports whether the unit's last order is still on the radio.
func (s soldier) awaitsOrder() bool { return s.bot.view.Frame < s.busyUntil }

// doing reports whether the unit's current order is of a kind.
func (s soldier) doing(kind sim.OrderKind) bool { return s.Orders[0].Kind == kind }

// showsAt returns the frame by which an order that is given now shows in the view.
func (b *Bot) showsAt() tick.Frame { return b.view.Frame + b.delay + orderSlack }

// give gives an order, unless it would be refused, or the bot has given too many lately.
func (b *Bot) give(o sim.Order) bool {
	if b.intel.Check(b.seat, o) != sim.Accepted || !b.recent.add(b.view.Frame) {
		return false
	}
	b.orders = append(b.orders, o)
	return true
}

// order gives the unit an order that replaces its last one.
func (s soldier) order(o sim.Order) bool {
	b := s.bot
	o.Unit = s.id
	if !b.give(o) {
		return false
	}
	s.busyUntil, s.sent = b.showsAt(), false
	return true
}

func (s soldier) send(kind sim.OrderKind, to fixedpoint.Vec) bool {
	if !s.order(sim.Order{Kind: kind, Point: to, Target: sim.NoUnit}) {
		return false
	}
	s.post, s.sent = to, kind == sim.OrderMove
	s.takeStance(sim.Stand)
	return true
}

// adjustStance has a soldier lie down to fire, since he then aims better, and get up to walk.
func (s soldier) adjustStance() {
	switch {
	case s.Role == sim.Walker, s.Pinned, s.awaitsOrder(), s.bot.view.Frame < s.stanceShowsAt:
	case s.State == sim.Moving:
		s.stance = s.Stance // He may have been left lying down by whoever had the seat before.
		s.takeStance(sim.Stand)
	case s.Target != sim.NoUnit && s.bot.liesLow:
		s.takeStance(sim.Prone)
	}
}

func (s soldier) takeStance(stance sim.Stance) {
	if stance != s.stance && s.bot.give(sim.Order{Unit: s.id, Kind: sim.OrderStance, Stance: stance}) {
		s.stance, s.stanceShowsAt = stance, s.bot.showsAt()
	}
}

// roll returns a number from 0 to sides-1, the same on every processor.
func (b *Bot) roll(sides int) int { return int(b.dice.Uint64() >> 32 * uint64(sides) >> 32) }

func (b *Bot) chance(percent int) bool { return b.roll(100) < percent }

// tiles returns the distance between two points in whole tiles.
func tiles(a, b fixedpoint.Vec) int { return sim.Span(a, b).Floor() }

func bearing(from, to fixedpoint.Vec) fixedpoint.Angle { return to.Sub(from).Angle() }
