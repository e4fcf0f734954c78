package bot

import (
	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

const (
	callReach    = 24 // A fight within so many tiles of the squad may get a call.
	screenWorth  = 3  // So much trouble is worth a screen; see screenPlace.
	screenStand  = 8  // An enemy within so many tiles cannot be screened off.
	flareWorth   = 4  // So many enemies in a fight are worth a flare.
	barrageWorth = 6  // A barrage needs targets that are worth so much in all.

	stillWorth    = 2 // An enemy who stands still is worth this to a barrage.
	onFlagWorth   = 3 // He is worth this if he does so on the squad's flag.
	pinnedTrouble = 2 // One who is pinned is this much trouble. One who is down, or under fire in the open, counts for 1.
)

// A radioLog is what a bot remembers of its own calls.
type radioLog struct {
	busyUntil tick.Frame
	spentOn   [sim.CallCount]bool // These calls have been made since its last barrage.
}

// useRadio makes a call, if the meter pays for one that is worth it. A squad that waits for a walker saves for that.
func (b *Bot) useRadio() {
	meter := b.view.Resources[b.seat].Meter
	if b.view.Frame < b.radioLog.busyUntil {
		return
	}
	if saving := meter < sim.Flare.Price() || b.awaitsWalker(); saving || !b.chance(b.radio) {
		return
	}
	if meter >= sim.Barrage.Price() && b.call(sim.Barrage, b.barragePlace) {
		b.radioLog.spentOn = [sim.CallCount]bool{}
		return
	}
	if !b.steady {
		return
	}
	if b.canSpare(sim.Screen) && b.call(sim.Screen, b.screenPlace) {
		return
	}
	if b.canSpare(sim.Flare) {
		b.call(sim.Flare, b.flarePlace)
	}
}

// canSpare reports whether the meter can go on a small call. Those would leave
// nothing for a barrage, so short of a full meter it makes each once between two barrages.
func (b *Bot) canSpare(c sim.Call) bool {
	meter := b.view.Resources[b.seat].Meter
	if meter == sim.FullMeter {
		return true
	}
	return !b.radioLog.spentOn[c] && meter >= c.Price()
}

func (b *Bot) call(kind sim.Call, place func() (fixedpoint.Vec, bool)) bool {
	point, worthIt := place()
	o := sim.Order{Unit: b.intel.Caller(b.seat), Kind: sim.OrderCall, Call: kind, Point: point}
	if !worthIt || b.calledAlready(kind, point) || !b.give(o) {
		return false
	}
	b.radioLog.busyUntil, b.radioLog.spentOn[kind] = b.showsAt(), true
	return true
}

func (b *Bot) calledAlready(kind sim.Call, point fixedpoint.Vec) bool {
	for _, c := range b.view.Calls {
		if c.Call == kind && c.Unit.Team() == b.team && c.Pos.Within(point, 2*sim.FlagRadius) {
			return true
		}
	}
	return false
}

// bestCluster returns the middle of the knot of nearby enemies that counts for most.
func (b *Bot) bestCluster(radius fixedpoint.Scalar, count func(*sim.UnitView) int) (place fixedpoint.Vec, most int) {
	centre := b.squadCentre()
	for _, id := range b.enemies {
		around := b.view.Units[id].Pos
		if tiles(around, centre) > callReach {
			continue
		}
		middle, worth, members := around, 0, fixedpoint.Scalar(0)
		for _, other := range b.enemies {
			if u := &b.view.Units[other]; u.Pos.Within(around, radius) {
				worth, members = worth+count(u), members+1
				middle = middle.Lerp(u.Pos, fixedpoint.One/members)
			}
		}
		if worth > most {
			place, most = middle, worth
		}
	}
	return place, most
}

// barragePlace looks for enemies who stand still, and best of all on the squad's flag.
func (b *Bot) barragePlace() (fixedpoint.Vec, bool) {
	place, worth := b.bestCluster(sim.Barrage.Radius()-tile, func(u *sim.UnitView) int {
		switch {
		case u.State == sim.Moving:
			return 0
		case u.Pos.Within(b.objective.point, sim.FlagRadius+tile):
			return onFlagWorth
		}
		return stillWorth
	})
	return place, worth >= barrageWorth
}

// screenPlace looks for the squad being outshot from afar, and for a line between.
func (b *Bot) screenPlace() (place fixedpoint.Vec, worthIt bool) {
	trouble := 0
	for slot := range sim.SquadSize {
		s := b.soldier(slot)
		threat := b.view.Threat(s.id)
		switch {
		case s.State == sim.Downed:
			trouble++
		case threat.Shooters > 0 && tiles(s.Pos, b.view.Units[threat.Worst].Pos) >= screenStand:
			place, worthIt = s.Pos.Lerp(b.view.Units[threat.Worst].Pos, fixedpoint.Half), true
			if s.Pinned {
				trouble += pinnedTrouble
			} else if threat.Cover == sim.NoCover {
				trouble++
			}
		}
	}
	return place, worthIt && trouble >= screenWorth
}

// flarePlace looks for a big exchange of fire.
func (b *Bot) flarePlace() (fixedpoint.Vec, bool) {
	place, worth := b.bestCluster(sim.Flare.Radius()-tile, func(u *sim.UnitView) int {
		if u.Target == sim.NoUnit || u.Role == sim.Walker {
			return 0
		}
		return 1
	})
	return place, worth >= flareWorth
}
