package generator

import (
	"image"
	"slices"
	"strings"

	"wilco/levels"
)

const (
	holdoutOrder = "Hold the flag. They will come in waves."
	allSidesLine = "They are coming from all sides."
)

// comingLines are by direction. Each tells of the larger of a round's groups.
var comingLines = [len(directions)]string{
	"Most are coming from the north.", "Most are coming from the east.", "Most are coming from the south.", "Most are coming from the west.",
}

func holdoutLines() []string { return append([]string{holdoutOrder, allSidesLine}, comingLines[:]...) }

// A round is one wave of a holdout, as three squads meet it.
type round struct {
	skill string
	// groups each come from another side. A letter is a unit, by roleLetters.
	groups   []string
	barrages int
}

var roleLetters = map[rune]string{'r': "rifleman", 'g': "gunner", 'm': "medic", 's': "sniper", 'k': "rocketeer", 'W': "walker"}

var rounds = []round{
	{"easy", []string{"rrrrrrrr"}, 0},
	{"easy", []string{"rgrrrgrrr"}, 0},
	{"normal", []string{"rgrmrr", "rrr"}, 0},
	{"normal", []string{"rsrmrr", "rgrr"}, 0},
	{"normal", []string{"rgrmrr", "Wrrrr"}, 0},
	{"normal", []string{"rrmrrr", "srsrr", "gg"}, 1},
	{"normal", []string{"WrrWmrr", "rgrmrrr"}, 1},
	{"normal", []string{"rrrrr", "sgmsg", "rkrrr"}, 1},
	{"hard", []string{"WrrWr", "rmrrr", "rsrrr"}, 2},
	{"hard", []string{"WrrWmrrr", "Wrsrsrr"}, 2},
	{"hard", []string{"WrrWr", "Wrmrr", "WrrWr"}, 2},
	{"elite", []string{"WrWrmWrr", "WrWrrWr"}, 2},
}

// squadOf spells out some letters as a wave's squad.
func squadOf(letters string) string {
	var roles []string
	for _, letter := range letters {
		roles = append(roles, roleLetters[letter])
	}
	return strings.Join(roles, ", ")
}

func (s *sheet) layHoldout(squads int) {
	const width, height, flagToSpawn, tickets, meter, limit = 73, 51, 17, 15, 30, 1500
	s.resizeWithSea(width, height)
	s.crossWay(s.middle.X + s.dice.sign()*(width/2-placeWidth+twinSlack))
	var entries [len(directions)]image.Point
	for i, way := range directions {
		gate := s.middle.Add(image.Pt(way.X*toGate.X, way.Y*(placeHeight/2+2)))
		across := image.Pt(way.Y, way.X).Mul(s.dice.within(spawnPitch))
		entries[i] = s.middle.Add(image.Pt(way.X*width/2, way.Y*height/2)).Add(across)
		s.road(highwayWidth-way.Y*way.Y, gate, gate.Add(way.Mul(twinSlack)), entries[i].Sub(way.Mul(twinSlack)), entries[i])
	}
	s.addFlag(s.middle, s.nextPlace())
	base := s.middle.Add(image.Pt(s.dice.sign()*spawnPitch, s.dice.sign()*flagToSpawn))
	s.patch(around(base, twinSlack+1), levels.Gravel)
	s.keep(around(base, twinSlack+1))
	s.fill(false)

	p := s.newPlotter(levels.Holdout, s.middle)
	s.Plot.Tickets, s.Plot.Meter = tickets, meter
	s.Plot.Objectives = []levels.Objective{{Goal: "hold", Step: 1, Limit: limit, Say: holdoutOrder}}
	for lane := range MaxSquads {
		p.addSpawn(0, 1, base.Add(image.Pt((lane-1)*twinSlack, 0)))
	}
	// No wave comes from behind the base, where it could be shot at by those who cannot be hurt.
	ways := slices.DeleteFunc([]int{0, 1, 2, 3}, func(way int) bool { return directions[way].Y*(base.Y-s.middle.Y) > 0 })
	for n, r := range rounds {
		p.addRound(n+1, r, squads, entries, shuffled(s.dice, ways))
	}
}

func (p plotter) addRound(number int, r round, squads int, entries [len(directions)]image.Point, ways []int) {
	const firstBarrage, barragePitch = 6, 18
	for i, group := range r.groups {
		size := (len(group)*squads + MaxSquads - 1) / MaxSquads
		wave := levels.Wave{Squad: squadOf(group[:size]), Duty: "attack", Skill: r.skill, Round: number}
		if i == 0 {
			if wave.Say = comingLines[ways[0]]; len(r.groups) == len(ways) {
				wave.Say = allSidesLine
			}
		}
		p.addWave(entries[ways[i]], wave)
	}
	for i := range r.barrages {
		p.addWave(p.dice.near(p.middle, twinSlack), levels.Wave{Duty: "barrage", Round: number, After: firstBarrage + i*barragePitch})
	}
}
