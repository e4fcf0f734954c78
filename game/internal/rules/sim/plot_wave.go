package sim

import (
	"math/bits"

	"wilco/fixedpoint"
	"wilco/levels"
	"wilco/netcode/tick"
)

// In a holdout or a mission nobody commands Blue. Its units come in waves, each
// with one duty, and the plot sends them on once a second.

// A duty is what a wave is for.
type duty uint8

const (
	guarding  duty = iota // It guards the place where it appears.
	attacking             // It attacks the nearest open objective.
	hunting               // It goes for the nearest of Amber's units.
	shelling              // It has no units, and is a barrage on its tile.
)

var dutyNames = [...]string{"guard", "attack", "hunt", "barrage"}

// A skill is how well a wave fights. From the second on, its units have a recruit's instincts.
type skill uint8

const green skill = 0

var skillNames = [...]string{"easy", "normal", "hard", "elite"}

// A waveSet has a bit for each of a plot's waves.
type waveSet [levels.MaxWaves / 32]uint32

func (s *waveSet) has(n int) bool { return s[n/32]>>(n%32)&1 != 0 }
func (s *waveSet) add(n int)      { s[n/32] |= 1 << (n % 32) }

// directWaves sends the waves that are due, ends a round that is over, and keeps every unit to its duty.
func (w *World) directWaves(p *plot) {
	var standing waveSet
	for id := range (w.fighting & Blue.units()).all {
		a := w.actor(id)
		n := int(a.memory().Wave)
		standing.add(n)
		if w.frame > w.starts && a.followDuty(w.story.waves[n].duty) {
			a.save()
			w.objects.Wake(objectID(id))
		}
	}
	roundOver := p.Round > 0 && p.Round <= w.story.steps[p.Step].rounds
	for n := range w.story.waves {
		wave := &w.story.waves[n]
		if !wave.current(p) || wave.players > int(w.squads) {
			continue
		}
		if w.waveDue(p, wave, p.Came.has(n)) && !standing.has(n) && w.send(n) {
			p.Came.add(n)
			standing.add(n)
		}
		lingers := standing.has(n) && w.frame < p.RoundAt+roundTime
		unbeaten := lingers || !p.Came.has(n)
		if wave.round > 0 && unbeaten {
			roundOver = false
		}
	}
	if roundOver {
		p.Round, p.Beaten, p.RoundAt = p.Round+1, p.Beaten+1, w.frame+lullTime
	}
}

// current reports whether a wave is of the plot's step, and of its round if it has one.
func (wave *waveRules) current(p *plot) bool {
	if wave.step != p.Step {
		return false
	}
	return wave.round == 0 || wave.round == p.Round
}

func (w *World) waveDue(p *plot, wave *waveRules, came bool) bool {
	first := p.Since + wave.after
	switch {
	case wave.round > 0:
		first = p.RoundAt + wave.after
	case wave.step == 0 && wave.after == 0:
		first = 0 // It is there while Amber plans.
	}
	if came {
		return wave.again > 0 && (w.frame-first)%wave.again < second
	}
	return w.frame >= first
}

// send brings a wave on, unless Blue has no room for all of it.
func (w *World) send(n int) bool {
	wave, news := &w.story.waves[n], Event{Other: NoUnit, Pos: Centre(w.story.waves[n].at), Amount: int16(n)}
	if wave.duty == shelling {
		return w.startWaveBarrage(news)
	}
	var free unitSet
	for id := range Blue.units().all {
		free.set(id, !w.units[id].State.inField())
	}
	if bits.OnesCount32(uint32(free)) < len(wave.roles) {
		return false
	}
	for _, role := range wave.roles {
		news.Unit = UnitID(bits.TrailingZeros32(uint32(free)))
		free.set(news.Unit, false)
		w.field(news.Unit, role, n)
	}
	w.emit(objectID(news.Unit), EventWave, news)
	return true
}

func (w *World) startWaveBarrage(news Event) bool {
	for seat := tick.Seat(SeatsPerTeam); seat < Seats; seat++ {
		if !w.hasCall(seat, Barrage) {
			news.Unit = UnitOf(seat, 0)
			w.startCall(news.Unit, task{Kind: OrderCall, Argument: uint8(Barrage), Spot: spotOf(news.Pos)})
			w.emit(callObject(seat, Barrage), EventWave, news)
			return true
		}
	}
	return false
}

// field puts one unit of a wave near its tile, in cover that faces Amber if there is any.
func (w *World) field(id UnitID, role Role, n int) {
	wave, a := &w.story.waves[n], w.actor(id)
	place := Centre(wave.at)
	facing := bearing(place, Centre(w.nearestSpawn(Amber, place)))
	a.unit = unit{Pos: place, Facing: facing, Turret: facing, Health: roles[role].health, Role: role, State: Idle, Target: NoUnit}
	if free, ok := a.pick(place, footingReach, func(at levels.Tile) (fixedpoint.Scalar, bool) {
		if w.coverAt(at, octant(facing)) == NoCover {
			return openPenalty, true
		}
		return 0, true
	}); ok {
		a.Pos = free
	}
	a.remember(memory{Life: a.memory().Life + 1, Merit: skillMerits[wave.skill], Wave: uint8(n), Skill: wave.skill})
	a.say(EventReturned, Event{Other: NoUnit, Amount: int16(role)})
	a.save()
	w.objects.Wake(objectID(id))
}

// followDuty sends one of a wave where its duty lies, if it is free to go, and reports whether it did.
func (a *actor) followDuty(d duty) bool {
	busy := a.Target != NoUnit || a.busy()
	if d == guarding || busy {
		return false
	}
	goal := a.w.nearestOpen(a.Pos)
	if d == hunting {
		afield := a.w.fighting & Amber.units()
		for id := range afield.all {
			afield.set(id, !a.w.inBase(id))
		}
		if prey := a.w.nearest(afield, a.Pos); prey != NoUnit {
			goal = a.w.units[prey].Pos
		}
	}
	bound := a.Pos
	if a.Task.Kind != NoOrder {
		bound = a.Task.Spot.vec()
	}
	if bound.Within(goal, FlagRadius) {
		return false
	}
	a.begin(task{Kind: OrderAttack, Spot: spotOf(goal)})
	return true
}
