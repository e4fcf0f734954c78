package render

import (
	"math"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
)

// The heights of a flag's pole and of its cloth, and the cloth's length, in tiles.
const pole, hoist, fly = 2.1, 0.9, 1.5

// FlagLetter returns what a flag is called on the radio.
func FlagLetter(index int) string { return string(rune('A' + index)) }

// FlagLetterAt returns about where in the world a raised flag shows its letter.
func FlagLetterAt(flag sim.FlagView) canvas.Point { return Place(flag.Pos).Moved(fly/2, -pole+hoist/2) }

// captureProgress returns the team that a flag is going to, and how far it has got.
func captureProgress(flag sim.FlagView) (sim.Team, float64) {
	if flag.Progress < 0 {
		return sim.Amber, float64(flag.Progress) / -100
	}
	return sim.Blue, float64(flag.Progress) / 100
}

// ObjectiveEmblem is FlagEmblem as a team sees it: an objective that Amber has met is crossed out for Blue.
func ObjectiveEmblem(c *canvas.Canvas, index int, flag sim.FlagView, team sim.Team, at canvas.Point, size float64) {
	if flag.Stage == sim.Met && team == sim.Blue {
		c.Icon("close", at, size*0.6, Emblem(c, sim.Amber, at, size*0.85, 0.8))
		return
	}
	FlagEmblem(c, index, flag, at, size)
}

// FlagEmblem draws a flag as its owner's badge, with its letter and how far it is raised.
func FlagEmblem(c *canvas.Canvas, index int, flag sim.FlagView, at canvas.Point, size float64) {
	switch flag.Stage {
	case sim.Later:
		c.Disc(at, size/2, Ink.Fade(0.6))
		c.Text(FlagLetter(index), at, canvas.Style{Size: size * 0.66, Bold: true, Align: canvas.Centre, Colour: Chalk.Fade(0.5)})
		return
	case sim.Met:
		c.Icon("check", at, size*0.6, Emblem(c, sim.Amber, at, size*0.85, 0.8))
		return
	}
	if team, raised := captureProgress(flag); raised > 0 && raised < 1 {
		c.Ring(at, size*0.8, 4.5, Ink.Fade(0.7))
		c.Dial(at, size*0.8, raised, 3, TeamColour(team))
	}
	ink := Emblem(c, flag.Owner, at, size, 1)
	c.Text(FlagLetter(index), at, canvas.Style{Size: size * 0.72, Bold: true, Align: canvas.Centre, Colour: ink})
}

func (p *painter) flagGrounds() {
	const dashes = 28
	for _, flag := range p.view.Flags {
		if flag.Stage != sim.Open || !p.near(Place(flag.Pos), sim.FlagRadius.Float()+1) {
			continue
		}
		at, radius := p.camera.ToScreen(Place(flag.Pos)), sim.FlagRadius.Float()*p.camera.Tile()
		colour := TeamColour(flag.Owner)
		if flag.Contested {
			colour = colour.Mix(canvas.White, 0.5+0.5*math.Sin(p.time*6))
		}
		p.Band(at, radius*0.8, radius, 0, 2*math.Pi, canvas.Colour{}, colour.Fade(0.24))
		for i := range dashes {
			p.Arc(at, radius, float64(i)*2*math.Pi/dashes+p.time*0.04, 1.2*math.Pi/dashes, 2.5, colour.Fade(0.85))
		}
		if team, raised := captureProgress(flag); raised < 1 {
			p.Dial(at, radius, raised, 5, TeamColour(team))
		}
		if hasCloth(flag) {
			p.put("flag-base", 0, Place(flag.Pos), 0, 1.15, canvas.White)
		}
	}
}

// hasCloth reports whether a flag is one of cloth, and not only the place of an objective.
func hasCloth(flag sim.FlagView) bool { return flag.Goal <= sim.Hold }

var goalIcons = [sim.GoalCount]string{sim.Destroy: "grenade", sim.Bring: "move", sim.Survive: "shield"}

// goalSign hangs over an objective that has no cloth.
func (p *painter) goalSign(index int, flag sim.FlagView) {
	at := p.camera.ToScreen(Place(flag.Pos).Moved(0, -1.5+0.08*math.Sin(p.time*3)))
	p.Round(canvas.Around(at, 58, 30), 15, Ink.Fade(0.75))
	FlagEmblem(p.Canvas, index, flag, at.Moved(-13, 0), 19)
	p.Icon(goalIcons[flag.Goal], at.Moved(13, 0), 17, Chalk)
}

func (p *painter) flags() {
	const folds = 12
	for i, flag := range p.view.Flags {
		foot := Place(flag.Pos)
		if !p.near(foot, 4) || flag.Stage == sim.Later {
			continue
		}
		if !hasCloth(flag) {
			if flag.Stage == sim.Open {
				p.goalSign(i, flag)
			}
			continue
		}
		team, raised := captureProgress(flag)
		if raised == 0 {
			team, raised = sim.NoTeam, 1
		}
		tile, cloth := p.camera.Tile(), TeamColour(team).Fade(p.opacityOver(FlagLetterAt(flag)))
		screen := func(x, y float64) canvas.Point { return p.camera.ToScreen(foot.Moved(x, y)) }
		top := -hoist - 0.2 - (pole-hoist-0.25)*raised
		wave := func(fold int) (x, y, light float64) {
			t := float64(fold) / folds
			phase := 7*t - 5*p.time + float64(i)
			return fly * t, top + 0.11*math.Sqrt(t)*math.Sin(phase), 0.92 + 0.16*math.Cos(phase)
		}
		p.Line(screen(0, 0), screen(1, 1.2), 0.1*tile, shade.Fade(0.3))
		p.stretch("glow", 0, foot.Moved(1.45, 1), 0, canvas.Pt(2.2, 1.2), shade.Fade(0.5))
		for fold := range folds {
			x0, y0, light0 := wave(fold)
			x1, y1, light1 := wave(fold + 1)
			a, b := cloth.Times(light0), cloth.Times(light1)
			p.Line(screen(x0, y0), screen(x1, y1), 2, Ink.Fade(0.8))
			p.Line(screen(x0, y0+hoist), screen(x1, y1+hoist), 2, Ink.Fade(0.8))
			p.Quad([4]canvas.Point{screen(x0, y0), screen(x1, y1), screen(x1, y1+hoist), screen(x0, y0+hoist)}, [4]canvas.Colour{a, b, b.Times(0.82), a.Times(0.82)})
		}
		x, y, _ := wave(folds)
		p.Line(screen(x, y), screen(x, y+hoist), 1, Ink.Fade(0.8))
		x, y, _ = wave(folds / 2)
		ink := [...]canvas.Colour{sim.Amber: Ink, sim.Blue: Chalk, sim.NoTeam: Ink}[team].Fade(float64(cloth.A))
		p.Text(FlagLetter(i), screen(x, y+hoist/2), canvas.Style{Size: 2 * math.Round(0.33*tile), Bold: true, Align: canvas.Centre, Colour: ink})
		p.Line(screen(0, 0), screen(0, -pole), 0.14*tile, Ink)
		p.Line(screen(-0.01, 0), screen(-0.01, -pole), 0.07*tile, Chalk.Times(0.85))
		p.Disc(screen(0, -pole), 0.11*tile, canvas.RGB(0xe0bc62))
	}
}
