package radio

import (
	"math/rand/v2"
	"slices"

	"wilco/audio"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/netcode/tick"
)

// A bang that a rollback reveals later than this would belong to nothing on the screen.
const lateFrames = 20

const (
	// staleFrames is how old an event may be and still be told.
	staleFrames = 5 * tick.Rate
	// fastestHeard is the speed of a replay above which the battle is silent.
	fastestHeard = 2
	// faintestGain is that under which a sound is not played.
	faintestGain = 0.015
)

// A Listener is who hears a battle, and from where.
type Listener struct {
	Scene  *render.Scene
	Camera render.Camera
	Squad  []sim.UnitID // The talk of these units is heard.
}

// Hear plays what has happened in the dt seconds since it was last called.
func (c *Channel) Hear(l Listener, m render.Moment, dt float64) {
	c.Now += dt
	if m.Jumped {
		c.Log, c.Falls, c.announced = nil, nil, announced{}
	}
	for id := range c.names {
		c.names[id] = NameNow(m.View, sim.UnitID(id))
	}
	c.noteFalls(l, m)
	if m.View.Plot.Steps > 0 {
		c.objectiveHeadlines(l, m.View)
	} else {
		c.headlines(l, m.View)
	}
	c.playQueued()
	c.sayFlanked(l)
	for _, e := range m.Events {
		if m.View.Frame-e.Frame <= lateFrames && m.Speed <= fastestHeard {
			c.battleSound(l, e)
		}
		if m.View.Frame-e.Frame <= staleFrames {
			c.squadTalk(l, e)
			c.news(l, e)
			c.squadNews(l, e)
			c.objectiveNews(l, e)
		}
	}
	for id := range sim.UnitID(sim.Units) {
		steps := l.Scene.Footfalls(id)
		switch {
		case steps <= c.footfalls[id]:
		case !l.Scene.Sees(id):
		case m.Speed > fastestHeard:
		case m.View.Units[id].Role == sim.Walker:
			c.playAt(l, sim.Key{}, "stomp", l.Scene.Position(id), 0.2)
		case slices.Contains(l.Squad, id):
			c.playAt(l, sim.Key{}, "step", l.Scene.Position(id), 0.05)
		}
		c.footfalls[id] = steps
	}
}

// playAt plays an effect as it sounds from the camera.
func (c *Channel) playAt(l Listener, cause sim.Key, name string, at canvas.Point, gain float64) {
	reach := max(l.Camera.Sees().W/2, 12)
	offset := at.Sub(l.Camera.Centre).Times(1 / reach)
	distance := max(offset.Len()-0.4, 0)
	gain *= c.Loudness / (1 + 2.5*distance*distance)
	if gain > faintestGain {
		cue := audio.Cue{Gain: float32(gain), Pan: float32(canvas.Clamp(offset.X, -1, 1) * 0.8), Speed: 0.94 + 0.12*rand.Float32()}
		c.radio.play(Playing{Name: name, Cause: cause}, noVoice, cue)
	}
}

var weaponSounds = map[sim.Weapon]string{
	sim.Rifle: "rifle", sim.MachineGun: "gun", sim.SniperRifle: "sniper", sim.Pistol: "pistol", sim.WalkerGun: "heavy-gun",
	sim.HeavyRifle: "heavy-gun", sim.AimedShot: "sniper", sim.Grenade: "throw", sim.Rocket: "rocket", sim.Cannon: "cannon", sim.SmokeGrenade: "throw",
}

func (c *Channel) battleSound(l Listener, e sim.Event) {
	at := render.Place(e.Pos)
	play := func(name string, gain float64) { c.playAt(l, e.Key, name, at, gain) }
	shotIntoSight := e.Kind == sim.EventShot && l.Scene.Lit(render.Place(e.To))
	switch {
	case e.Kind == sim.EventBlast && e.Weapon == sim.Fuel:
		play("big-blast", 0.9)
	case e.Kind == sim.EventBlast && e.Weapon != sim.AimedShot && e.Weapon != sim.SmokeGrenade:
		play("blast", 0.8)
	case !l.Scene.Lit(at) && !shotIntoSight:
	case e.Kind == sim.EventShot:
		play(weaponSounds[e.Weapon], 0.24)
	case e.Kind == sim.EventLaunch:
		play(weaponSounds[e.Weapon], 0.55)
	case e.Kind == sim.EventHit:
		play("hit", 0.22)
	case e.Kind == sim.EventRicochet:
		play("ricochet", 0.13)
	case e.Kind == sim.EventSmoke:
		play("smoke", 0.35)
	case e.Kind == sim.EventBroken:
		play("crumble", 0.3)
	case e.Kind == sim.EventRevived:
		play("heal", 0.3)
	case e.Kind == sim.EventKilled && e.Unit < sim.Units && l.Scene.View().Units[e.Unit].Role == sim.Walker:
		play("big-blast", 0.9)
	}
}
