package render

import (
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
)

// The saturated colours, which mean the same on the field and in the interface.
var (
	Good   = canvas.RGB(0x7fe08a)
	Danger = canvas.RGB(0xff4d3d)
	Chalk  = canvas.RGB(0xf4f0e2)
	Ink    = canvas.RGB(0x12130f)
)

// TeamColour returns the colour of a team, or of nobody's.
func TeamColour(team sim.Team) canvas.Colour {
	return [...]canvas.Colour{canvas.RGB(0xffbb38), canvas.RGB(0x5c9dff), canvas.RGB(0xdedacb)}[min(team, sim.NoTeam)]
}

// Emblem draws a team's badge, size points across: a diamond for Amber, a
// square for Blue and a disc for nobody. It returns the colour to write on it in.
func Emblem(c *canvas.Canvas, team sim.Team, at canvas.Point, size, opacity float64) canvas.Colour {
	if team >= sim.NoTeam {
		c.Disc(at, size/2+1, Ink.Fade(0.85*opacity))
		c.Disc(at, size/2, TeamColour(team).Fade(opacity))
		return Ink.Fade(opacity)
	}
	c.Picture("badge", int(team), at, size/20, canvas.White.Fade(opacity))
	return [2]canvas.Colour{Ink, canvas.White}[team].Fade(opacity)
}
