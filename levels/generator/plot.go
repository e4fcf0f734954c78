package generator

import (
	"cmp"
	"image"

	"wilco/levels"
)

// A plotter adds spawns and waves to a sheet that is fully drawn, each on the nearest open ground.
type plotter struct {
	*sheet
	open []image.Point
}

func (s *sheet) newPlotter(mode levels.Mode, start image.Point) plotter {
	s.Plot.Mode = mode
	return plotter{s, s.openGround(start)}
}

// addSpawn must be called for Amber before Blue, then step by step, and then from north to south.
func (p plotter) addSpawn(team uint8, step int, near image.Point) {
	p.Spawns = append(p.Spawns, levels.Spawn{Team: team, Tile: tileOf(nearest(p.open, near))})
	p.Plot.SpawnSteps = append(p.Plot.SpawnSteps, step)
}

func (p plotter) addWave(near image.Point, wave levels.Wave) {
	wave.Tile, wave.Step = tileOf(nearest(p.open, near)), cmp.Or(wave.Step, 1)
	p.Plot.Waves = append(p.Plot.Waves, wave)
}

// crossWay lays the landscape's river or railway, if it has one, from north to south at a column.
func (s *sheet) crossWay(x int) {
	switch pick(s.dice, s.land.features...) {
	case riverFeature:
		var course []image.Point
		for _, y := range [...]int{-seaDepth, s.Height / 3, 2 * s.Height / 3, s.Height + seaDepth} {
			course = append(course, image.Pt(x+s.dice.within(1), y))
		}
		s.river([]int{s.middle.Y - placeHeight - 2, s.middle.Y + placeHeight + 2}, course...)
	case railFeature:
		s.railway(image.Pt(x, 0), image.Pt(x, s.Height-1))
	}
}

// join lays a road from a point to the west gate of a place.
func (s *sheet) join(width int, from, flag image.Point) {
	gate := flag.Sub(toGate)
	step := image.Pt((gate.X-from.X)/3, 0)
	line := s.road(width, from, from.Add(step), gate.Sub(step), gate)
	if s.dice.oneIn(2) {
		s.wreck(line[len(line)*2/3])
	}
}
