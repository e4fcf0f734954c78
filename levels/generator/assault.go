package generator

import (
	"image"

	"wilco/levels"
)

// An assault has three lines, which Amber takes from west to east.
const assaultSteps = 3

var (
	assaultLines = [assaultSteps]string{"Take their first line.", "The first line has fallen. On to the second.", "Only their last post is left."}
	// assaultColumns are those of Amber's start, of each line, and of Blue's rear.
	assaultColumns = [assaultSteps + 2]int{edgeToSpawn, 32, 61, 87, 104}
	assaultLimits  = [assaultSteps]int{165, 155, 135}
	// assaultFlags is how many flags each line has, by the squads of a side.
	assaultFlags = [MaxSquads + 1][assaultSteps]int{1: {1, 1, 1}, 2: {2, 1, 1}, 3: {2, 2, 1}}
)

func (s *sheet) layAssault(squads int) {
	const width, height, flankOffset, tickets, meter = 109, 43, 10, 13, 30
	s.resizeWithSea(width, height)
	s.crossWay((assaultColumns[1] + assaultColumns[2]) / 2)
	start := image.Pt(assaultColumns[0], s.middle.Y)
	from := []image.Point{start}
	var flags []image.Point
	for step, count := range assaultFlags[squads] {
		x := assaultColumns[step+1]
		line := []image.Point{{x, s.middle.Y + s.dice.within(twinSlack)}}
		if count > 1 {
			line = []image.Point{{x + s.dice.within(1), s.middle.Y - flankOffset}, {x + s.dice.within(1), s.middle.Y + flankOffset}}
		}
		for i := range max(len(from), count) {
			s.join(highwayWidth, from[i%len(from)], line[i%count])
		}
		from = nil
		for i, flag := range line {
			from, flags = append(from, flag.Add(toGate)), append(flags, flag)
			objective := levels.Objective{Goal: "take", Step: step + 1}
			if i == 0 {
				objective.Limit, objective.Say = assaultLimits[step], assaultLines[step]
			}
			s.Plot.Objectives = append(s.Plot.Objectives, objective)
		}
	}
	s.road(highwayWidth, from[0], image.Pt(width, from[0].Y))
	for _, flag := range flags {
		s.addFlag(flag, s.nextPlace())
	}
	s.camp(start, 1)
	s.fill(false)

	p := s.newPlotter(levels.Assault, start)
	s.Plot.Tickets, s.Plot.Meter = tickets, meter
	for team := range uint8(2) {
		for step := range assaultSteps {
			for lane := range MaxSquads {
				// Amber starts from the line that it has just taken, and Blue from the one behind that in dispute.
				p.addSpawn(team, step+1, image.Pt(assaultColumns[step+2*int(team)], s.middle.Y+(lane-1)*(spawnPitch-2)))
			}
		}
	}
}
