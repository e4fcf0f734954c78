package bot

import (
	"slices"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

const (
	minute      = 60 * second
	longestLeap = 2 * second // A leap of more frames is a catch-up, in which nobody gives orders.
	fillerStep  = tile / 2
)

// MostOrders is how many orders a bot thinks of in any minute, at most. A quick player gives about as many.
const MostOrders = 150

// recentOrders holds, for each of a bot's last orders, the frame from which it no longer counts.
type recentOrders struct {
	expiry [MostOrders]tick.Frame
	oldest int
}

// add counts an order, unless there have been too many in the last minute.
func (r *recentOrders) add(now tick.Frame) bool {
	if left := r.expiry[r.oldest] - now; left > 0 && left <= minute { // More is left only if the match has gone back in time.
		return false
	}
	r.expiry[r.oldest], r.oldest = now+minute, (r.oldest+1)%MostOrders
	return true
}

// A pace makes a bot give a set number of orders a minute.
type pace struct {
	perMinute int
	counted   tick.Frame // It is the last frame that earned orders, or -1 before the first.
	earned    int        // It is counted in orders times the frames of a minute.
	waiting   []sim.Order
	turn      int
}

// SetPace has the bot give exactly so many orders a minute, evenly spaced, for
// load tests. What it thinks of beyond that waits; and when it has nothing to
// say it gives filler orders, as an impatient player does. A pace of 0 is its own.
func (b *Bot) SetPace(perMinute int) {
	headStart := minute * int(b.seat) / sim.Seats // This keeps the seats from giving their orders together.
	b.pace = pace{perMinute: perMinute, counted: -1, earned: headStart}
}

func (b *Bot) keepPace() {
	p, now := &b.pace, b.intel.Frame()
	for _, fresh := range b.orders {
		p.waiting = append(slices.DeleteFunc(p.waiting, func(o sim.Order) bool {
			return o.Unit == fresh.Unit && (o.Kind == sim.OrderCall) == (fresh.Kind == sim.OrderCall)
		}), fresh)
	}
	b.orders = b.orders[:0]
	if p.counted >= 0 && now > p.counted {
		p.earned += p.perMinute * int(min(now-p.counted, longestLeap))
	}
	p.counted = max(p.counted, now)
	for ; p.earned >= minute; p.earned -= minute {
		if len(p.waiting) == 0 {
			p.waiting = append(p.waiting, b.fillerOrder())
		}
		b.orders = append(b.orders, p.waiting[0])
		p.waiting = slices.Delete(p.waiting, 0, 1)
	}
}

// fillerOrder repeats a moving unit's order, or has a waiting one shift its ground.
func (b *Bot) fillerOrder() sim.Order {
	b.intel.View(&b.view)
	for range sim.SquadSize {
		b.pace.turn = (b.pace.turn + 1) % sim.SquadSize
		s := b.soldier(b.pace.turn)
		mustStay := s.Until != 0 || s.State == sim.Deployed || s.awaitsOrder()
		switch {
		case !s.State.Fighting():
		case s.Role != sim.Walker && mustStay:
			return sim.Order{Unit: s.id, Kind: sim.OrderStance, Stance: sim.Stand}
		case s.awaitsOrder():
		case s.Orders[0].Kind != sim.NoOrder:
			return s.Orders[0]
		default:
			step := fixedpoint.Polar(fixedpoint.Angle(b.roll(2*int(fixedpoint.HalfTurn))), fillerStep)
			return sim.Order{Unit: s.id, Kind: sim.OrderMove, Point: s.Pos.Add(step)}
		}
	}
	return sim.Order{Unit: sim.UnitOf(b.seat, b.pace.turn), Kind: sim.OrderStop}
}
