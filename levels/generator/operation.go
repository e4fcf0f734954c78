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

// A mission has three places along one road, and a stage at each.
const stagesOfOperation = 3

type operation struct {
	name     string
	briefing string
	stages   [stagesOfOperation]stage
}

type stage struct {
	goal, say string
	seconds   int
}

var operations = map[Operation]operation{
	Capture: {"capture", "Blue has three posts on this road. Take two, and keep the third when they come back for it.", [...]stage{
		{"take", "Take the first post.", 0}, {"take", "Good. Now the second.", 0}, {"hold", "Take the last post, and hold it.", 50},
	}},
	Destroy: {"destroy", "A mast and a gun have been shelling our lines. Break both, and wait for the lorry.", [...]stage{
		{"destroy", "Destroy the mast. A rifleman who stands by it knows what to do.", 0}, {"destroy", "The mast is down. Now the gun.", 0},
		{"survive", "Get to the pick-up, and wait there.", 40},
	}},
	Hold: {"hold", "Blue is coming up this road in strength. Stop them at each place in turn.", [...]stage{
		{"survive", "Stand here until their first attack is spent.", 50}, {"survive", "Move up, before the second attack comes.", 50},
		{"survive", "One more stand, and the road is ours.", 50},
	}},
	BreakOut: {"break-out", "You are cut off. The only way home is through their posts, and they know it.", [...]stage{
		{"bring", "Get through the first post. They are close behind you.", 0}, {"take", "Take the next post, and do not stop long.", 0},
		{"survive", "Our lines are near. Hold on until they reach you.", 45},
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

// forces are Blue's groups, by threat. A letter is a unit, by roleLetters.
var forces = [MaxThreat + 1]struct{ skill, guards, attackers string }{
	1: {"easy", "rr", "rr"},
	2: {"easy", "rrr", "rrr"},
	3: {"easy", "rrg", "rrrr"},
	4: {"normal", "rrg", "rrrr"},
	5: {"normal", "rrgs", "rrgr"},
}

func (s *sheet) layOperation(kind Operation, threat int) {
	const width, height, firstColumn, pitch, wander = 97, 39, 27, 27, 9
	const tickets, meter, limit, parSeconds, parLosses = 12, 50, 150, 210, 1
	o, known := operations[kind]
	if chosen := pick(s.dice, Operations()...); !known {
		o = operations[chosen]
	}
	threat = min(max(cmp.Or(threat, s.dice.between(2, MaxThreat-1)), 1), MaxThreat)

	s.resizeWithSea(width, height)
	s.crossWay(firstColumn + pitch/2 + pitch*s.dice.below(2))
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

	for i, st := range o.stages {
		if st.goal == "destroy" {
			s.put(flags[i], [...]levels.Prop{levels.Mast, levels.Gun}[i%2])
		}
	}
	p := s.newPlotter(levels.Mission, start)
	s.Plot.Tickets, s.Plot.Meter, s.Plot.ParSeconds, s.Plot.ParLosses = tickets, meter, parSeconds, parLosses
	s.Plot.Briefing[0] = o.briefing
	from = start
	for i, st := range o.stages {
		s.Plot.Objectives = append(s.Plot.Objectives, levels.Objective{Goal: st.goal, Step: i + 1, Seconds: st.seconds, Limit: limit, Say: st.say})
		p.addSpawn(0, i+1, from)
		p.addForces(i+1, st, flags[i], threat)
		from = flags[i]
	}
}

// addForces adds the guards of a place that is to be reached, and the attackers of one that is to be kept.
func (p plotter) addForces(step int, st stage, flag image.Point, threat int) {
	const sight, attackAfter, attackAgain = 20, 20, 35
	force := forces[threat]
	for players := 1; players <= MaxSquads; players++ {
		if st.goal != "survive" {
			p.addWave(p.dice.near(flag, twinSlack), levels.Wave{Squad: squadOf(force.guards), Skill: force.skill, Step: step, Players: players})
		}
		wave := levels.Wave{Squad: squadOf(force.attackers), Duty: "hunt", Skill: force.skill, Step: step, Players: players, After: attackAfter}
		if st.seconds > 0 {
			wave.Duty, wave.After, wave.Again = "attack", attackAfter/2, attackAgain
		}
		p.addWave(flag.Add(image.Pt(sight, p.dice.sign()*placeHeight)), wave)
	}
}
