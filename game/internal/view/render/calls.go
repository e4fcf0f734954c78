package render

import (
	"math"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
)

var (
	// Gold is the colour of a veteran's stripes.
	Gold       = canvas.RGB(0xffd75e)
	flareLight = canvas.RGB(0xfff4d6)
)

// supportCalls shows each call to both teams, through the fog.
func (p *painter) supportCalls() {
	for _, call := range p.view.Calls {
		centre, radius, coming := Place(call.Pos), call.Call.Radius().Float(), p.progress(call.Since, call.Starts)
		if !p.near(centre, 3*radius) {
			continue
		}
		colour := TeamColour(call.Unit.Team())
		switch {
		case call.Call == sim.Barrage:
			colour = p.alarm(call.Unit)
			p.danger(centre, radius, math.Mod(coming, 1), colour)
		case coming < 1:
			for place := range call.Places {
				p.dashedRing(Place(place), radius, colour.Mix(Chalk, 0.5))
			}
		case call.Call == sim.Flare:
			p.flare(call)
		}
		if coming < 1 {
			at := p.camera.ToScreen(centre)
			p.Disc(at, 17, Ink.Fade(0.6))
			p.Dial(at, 16, 1-coming, 3, colour)
			p.Icon(call.Call.String(), at, 20, colour)
		}
	}
}

func (p *painter) dashedRing(centre canvas.Point, radius float64, colour canvas.Colour) {
	const dashes = 20
	for i := range dashes {
		p.Arc(p.camera.ToScreen(centre), radius*p.camera.Tile(), float64(i)*2*math.Pi/dashes-p.time*0.2, math.Pi/dashes, 2, colour.Fade(0.8))
	}
}

// flare is a star that sinks on the wind, over the pool of light that the rules count.
func (p *painter) flare(call sim.CallView) {
	burnt, radius := p.progress(call.Starts, call.Until), call.Call.Radius().Float()
	bright := canvas.Ramp(0, 0.02, burnt) * canvas.Ramp(1, 0.9, burnt) * (0.92 + 0.08*math.Sin(p.time*23))
	at, size := p.camera.ToScreen(Place(call.Pos)), radius*p.camera.Tile()
	pool := flareLight.Light().Fade(bright * p.flareStrength())
	p.Band(at, 0, size, 0, 2*math.Pi, pool.Fade(0.3), pool.Fade(0.08))
	p.Ring(at, size, 1.5, TeamColour(call.Unit.Team()).Mix(flareLight, 0.4).Fade(0.7*bright))
	star := Place(call.Pos).Add(wind.Times(3*burnt)).Moved(0.3*math.Sin(p.time*1.5), 3*burnt-4)
	for i := range 6 {
		trail := float64(i + 1)
		p.put("puff", i%4, star.Moved(0.08*trail*math.Sin(p.time+trail), -0.4*trail), trail, 0.25+0.1*trail, Chalk.Fade(0.4*bright/math.Sqrt(trail)))
	}
	p.put("glow", 0, star, 0, 4, flareLight.Light().Fade(0.8*bright))
	p.put("glow", 0, star, 0, 1.2, canvas.White.Fade(bright))
}

// flareStrength is 1 at night. By day it is less, or the light would bleach what it is there to show.
func (p *painter) flareStrength() float64 {
	const daylight, night, byDay = 1, 0.6, 0.3
	return byDay + (1-byDay)*canvas.Ramp(daylight, night, float64(p.light.G))
}

// callRings shows the calls on the minimap.
func (p *painter) callRings() {
	for _, call := range p.view.Calls {
		colour := TeamColour(call.Unit.Team())
		if call.Call == sim.Barrage {
			colour = p.alarm(call.Unit)
		}
		p.Ring(p.camera.ToScreen(Place(call.Pos)), call.Call.Radius().Float()*p.camera.Tile(), 1.5, colour)
	}
}

// Stripes draws a veteran's stripes, each so many points wide, downward from a point.
func Stripes(c *canvas.Canvas, merit uint8, top canvas.Point, width, opacity float64) {
	for n := range sim.StripesFor(merit) {
		bar := canvas.Around(top.Moved(0, float64(n)*width/2), width, math.Round(width/3.5))
		c.Fill(bar.Inset(-1), Ink.Fade(opacity))
		c.Fill(bar, Gold.Fade(opacity))
	}
}
