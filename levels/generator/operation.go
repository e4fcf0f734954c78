package generator

import (
	"cmp"
	"image"

	"wilco/levels"
)

// An Operation is a kind of generated mission.
type Operation uint8

// These are the operations. Campaigns store their numbers.
const (
	Capture Operation = iota + 1
	Destroy
	Hold
	BreakOut
)

// Operations returns them all.
func Operations() []Operation { return []Operation{Capture, Destroy, Hold, BreakOut} }

func (o Operation) String() string { return operations[o].name }

// A mission has five places along one road, and a stage at each.
const stagesOfOperation = 5

type operation struct {
	name     string
	briefing string
	stages   [stagesOfOperation]stage
}

type stage struct {
	goal, say string
	seconds   int
	enemies   enemies
}

// The enemies of a stage are a set of these.
type enemies uint8

const (
	guards    enemies = 1 << iota // They stand at the place.
	patrol                        // It hunts the squad, from ahead.
	pursuers                      // They hunt the squad, from behind.
	attackers                     // They come for the place again and again, from two sides.
	shelling                      // A barrage falls on the place.
	armour                        // A walker comes, if the threat has one.
)

var operations = map[Operation]operation{
	Capture: {"capture", "Blue has five posts on this road. Take them in turn, and expect them to want some back.", [...]stage{
		{"take", "Take the first post.", 0, guards | patrol},
		{"survive", "Take the second, and stay there. They will try to win it back.", 90, guards | attackers},
		{"take", "They have had enough. On to the third.", 0, guards | patrol},
		{"survive", "Take the fourth, and keep it while the lorries come up.", 90, guards | attackers},
		{"survive", "One post is left. Take it, and keep it.", 90, guards | attackers | armour},
	}},
	Destroy: {"destroy", "A mast and two guns have been troubling our lines. Break all three, and wait for the lorry.", [...]stage{
		{"survive", "Clear the outpost, and stay while the sappers cut its wires.", 90, guards | attackers},
		{"destroy", "Destroy the mast. A rifleman who stands by it knows what to do.", 0, guards | patrol},
		{"destroy", "The mast is down. Now the first gun.", 0, guards | patrol},
		{"destroy", "One gun is left, and they know where you are going.", 0, guards | patrol | pursuers},
		{"survive", "Get to the pick-up, and wait there.", 135, attackers | pursuers | shelling | armour},
	}},
	Hold: {"hold", "Blue is coming up this road in strength. Stop them at each place in turn.", [...]stage{
		{"survive", "Stand here until their first attack is spent.", 70, attackers},
		{"survive", "Move up, before the second attack comes.", 60, attackers | patrol},
		{"survive", "Move up again. Their guns have the next place, so watch for the red ring.", 70, attackers | shelling},
		{"take", "They are falling back. Take the post that they have left behind.", 0, guards | patrol},
		{"survive", "One more stand, and the road is ours.", 90, attackers | patrol | shelling | armour},
	}},
	BreakOut: {"break-out", "You are cut off. The only way home is through their posts, and they know it.", [...]stage{
		{"take", "Get through the first post. They are close behind you.", 0, guards | pursuers},
		{"survive", "Stop at the next place, until the stretchers catch up.", 125, attackers | pursuers},
		{"take", "Take the next post, and do not stop long.", 0, guards | pursuers},
		{"take", "One more post is in the way.", 0, guards | patrol | pursuers},
		{"survive", "Our lines are near. Hold on until they reach you.", 135, attackers | pursuers | armour},
	}},
}

func operationLines() (lines []string) {
	for _, o := range Operations() {
		lines = append(lines, operations[o].briefing)
		for _, st := range operations[o].stages {
			lines = append(lines, st.say)
		}
	}
	return lines
}

// forces are Blue's groups, by threat. A letter is a unit, by roleLetters. Only guards are ever skilled.
var forces = [MaxThreat + 1]struct{ skill, guards, attackers, armour string }{
	1: {"easy", "rr", "rr", ""},
	2: {"easy", "rrr", "rr", ""},
	3: {"easy", "rrr", "rrr", ""},
	4: {"easy", "rrg", "rrr", ""},
	5: {"normal", "rrs", "rrr", "W"},
}

func (s *sheet) layOperation(kind Operation, threat int) {
	const height, firstColumn, pitch, lastMargin, wander = 39, 27, 27, 24, 9
	const width = firstColumn + (stagesOfOperation-1)*pitch + lastMargin
	// Each stage puts its own seconds on the clock, and spare ones for getting there.
	const tickets, meter, spareSeconds, parSeconds, parLosses = 16, 50, 90, 430, 2
	o, known := operations[kind]
	if chosen := pick(s.dice, Operations()...); !known {
		o = operations[chosen]
	}
	threat = min(max(cmp.Or(threat, s.dice.between(2, MaxThreat-1)), 1), MaxThreat)

	s.resizeWithSea(width, height)
	s.crossWay(firstColumn + pitch/2 + pitch*s.dice.below(stagesOfOperation-1))
	start := image.Pt(edgeToSpawn, s.middle.Y+s.dice.within(wander))
	var flags [stagesOfOperation]image.Point
	from := start
	for i := range flags {
		flags[i] = image.Pt(firstColumn+i*pitch, (from.Y+s.middle.Y)/2+s.dice.within(wander/2+1))
		s.join(highwayWidth, from, flags[i])
		from = flags[i].Add(toGate)
	}
	s.road(highwayWidth, from, image.Pt(width, from.Y))
	for _, flag := range flags {
		s.addFlag(flag, s.nextPlace())
	}
	s.camp(start, 1)
	s.fill(false)

	target := levels.Mast
	for i, st := range o.stages {
		if st.goal == "destroy" {
			s.put(flags[i], target)
			target = levels.Gun
		}
	}
	p := s.newPlotter(levels.Mission, start)
	s.Plot.Tickets, s.Plot.Meter, s.Plot.ParSeconds, s.Plot.ParLosses = tickets, meter, parSeconds, parLosses
	s.Plot.Briefing[0] = o.briefing
	from = start
	for i, st := range o.stages {
		s.Plot.Objectives = append(s.Plot.Objectives, levels.Objective{Goal: st.goal, Step: i + 1, Seconds: st.seconds, Limit: st.seconds + spareSeconds, Say: st.say})
		p.addSpawn(0, i+1, from)
		p.addForces(i+1, st.enemies, from, flags[i], threat)
		from = flags[i]
	}
}

// addForces adds the enemies of a step, in which Amber goes from one place to a flag. Each further player brings more.
func (p plotter) addForces(step int, all enemies, from, flag image.Point, threat int) {
	const sight, soon, later, again, shellsAfter, shellsAgain = 20, 20, 45, 50, 40, 45
	force, side := forces[threat], p.dice.sign()*placeHeight
	ahead, otherSide, behind := flag.Add(image.Pt(sight, side)), flag.Add(image.Pt(sight, -side)), from.Add(image.Pt(-sight, -side))
	for _, group := range []struct {
		kind       enemies
		at         image.Point
		mostSquads int // It comes once for each of Amber's squads, up to so many.
		wave       levels.Wave
	}{
		{guards, p.dice.near(flag, twinSlack), MaxSquads, levels.Wave{Squad: force.guards, Skill: force.skill}},
		{patrol, ahead, MaxSquads, levels.Wave{Squad: force.attackers, Duty: "hunt", After: soon}},
		{pursuers, behind, 1, levels.Wave{Squad: force.attackers, Duty: "hunt", After: soon}},
		{attackers, ahead, MaxSquads, levels.Wave{Squad: force.attackers, Duty: "attack", After: soon, Again: again}},
		{attackers, otherSide, MaxSquads, levels.Wave{Squad: force.attackers, Duty: "attack", After: later, Again: again}},
		{shelling, flag, 1, levels.Wave{Duty: "barrage", After: shellsAfter, Again: shellsAgain}},
		{armour, flag.Add(image.Pt(sight, 0)), min(len(force.armour), 1), levels.Wave{Squad: force.armour, Duty: "attack", After: later}},
	} {
		wave := group.wave
		wave.Squad, wave.Step = squadOf(wave.Squad), step
		for wave.Players = 1; all&group.kind != 0 && wave.Players <= group.mostSquads; wave.Players++ {
			p.addWave(group.at, wave)
		}
	}
}
