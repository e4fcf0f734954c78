package bot

import (
	"math"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// A PingKind is what a ping asks of the allies.
type PingKind uint8

// These are the kinds of ping.
const (
	PingAttack PingKind = iota // Go there, and fight for it.
	PingDefend                 // Go there, and hold it.
	PingDanger                 // Keep away.
	PingKinds
)

var pings = [PingKinds]struct {
	name  string
	lasts tick.Frame
}{
	PingAttack: {"attack", 35 * second},
	PingDefend: {"defend", 60 * second},
	PingDanger: {"danger", 20 * second},
}

func (k PingKind) String() string { return pings[k%PingKinds].name }

// These make a squad a worse choice for a ping, in tiles of extra walking.
const (
	fallenHandicap    = 12 // This is added for each unit that is down.
	engagedHandicap   = 3  // This is added for each unit that is under fire.
	otherPingHandicap = 40 // This is added if the squad is answering a ping elsewhere.
	refusalHandicap   = math.MaxInt16
)

const dangerRadius = 4 * tile // A ping of danger covers this much.

// An Answer is what a bot's squad says to a ping.
type Answer struct {
	Kind   PingKind
	Unit   sim.UnitID // This unit speaks.
	Reason sim.Reason // It is Accepted if the squad does as it is asked.
}

// Ping puts a ping to some bots of one team, at least one. The one that is best
// placed answers at once, and it alone goes. All of them heed a danger.
func Ping(bots []*Bot, intel sim.Intel, kind PingKind, point fixedpoint.Vec) Answer {
	var best *Bot
	var answer Answer
	least := math.MaxInt
	for _, b := range bots {
		b.see(intel)
		if kind == PingDanger {
			b.avoid(point)
		}
		offer, handicap := b.offer(kind, point), b.handicap(point)
		if offer.Reason != sim.Accepted {
			handicap += refusalHandicap
		}
		if handicap < least {
			best, answer, least = b, offer, handicap
		}
	}
	if answer.Reason == sim.Accepted && kind != PingDanger {
		best.pursue(objective{flag: noFlag, point: point, until: intel.Frame() + pings[kind].lasts, hold: kind == PingDefend})
		best.nextLook = intel.Frame()
	}
	return answer
}

// offer returns what the bot would answer.
func (b *Bot) offer(kind PingKind, point fixedpoint.Vec) Answer {
	answer := Answer{Kind: kind, Unit: sim.UnitOf(b.seat, 0), Reason: sim.UnitDown}
	for slot := range sim.SquadSize {
		s := b.soldier(slot)
		if !s.State.Fighting() {
			continue
		}
		answer.Unit, answer.Reason = s.id, sim.Accepted
		if kind != PingDanger {
			answer.Reason = b.intel.Check(b.seat, sim.Order{Unit: s.id, Kind: sim.OrderMove, Point: point})
		}
		if answer.Reason == sim.Accepted {
			break
		}
	}
	return answer
}

func (b *Bot) handicap(point fixedpoint.Vec) int {
	handicap := tiles(b.squadCentre(), point)
	for slot := range sim.SquadSize {
		if s := b.soldier(slot); !s.State.Fighting() {
			handicap += fallenHandicap
		} else if s.Suppression > 0 {
			handicap += engagedHandicap
		}
	}
	if o := b.objective; o.pinged() && b.view.Frame < o.until && tiles(o.point, point) > vicinity {
		handicap += otherPingHandicap
	}
	return handicap
}

// avoid keeps the squad from a place for a while, and has it think again if it was bound there.
func (b *Bot) avoid(point fixedpoint.Vec) {
	b.avoided = sim.Warning{Pos: point, Radius: dangerRadius, Until: b.view.Frame + pings[PingDanger].lasts}
	if b.avoids(b.objective.point) {
		b.objective.until, b.nextLook = 0, b.view.Frame
	}
}

func (b *Bot) avoids(point fixedpoint.Vec) bool {
	return b.view.Frame < b.avoided.Until && point.Within(b.avoided.Pos, dangerRadius+sim.FlagRadius)
}
