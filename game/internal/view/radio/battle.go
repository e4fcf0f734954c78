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

// A Listener is who hears a battle, and from where.
type Listener struct {
	Scene  *render.Scene
	Camera render.Camera
	Squad  []sim.UnitID // whose talk is heard
}

// Hear plays what has happened in the dt seconds since it was last called.
func (c *Channel) Hear(l Listener, m render.Moment, dt float64) {
	c.Now += dt
	if m.Jumped {
		c.Log, c.Falls, c.standing = nil, nil, standing{}
	}
	for id := range c.lives {
		c.lives[id] = m.View.Units[id].Life
	}
	c.noteFalls(l, m)
	if m.View.Plot.Steps > 0 {
		c.plotHeadlines(l, m.View)
	} else {
		c.headlines(l, m.View)
	}
	c.playQueued()
	c.sayFlanked(l)
	for _, e := range m.Events {
		if m.View.Frame-e.Frame <= lateFrames && m.Speed <= 2 {
			c.noise(l, e)
		}
		if m.View.Frame-e.Frame <= 5*tick.Rate {
			c.talk(l, e)
			c.news(l, e)
			c.honours(l, e)
			c.plot(l, e)
		}
	}
	for id := range sim.UnitID(sim.Units) {
		steps := l.Scene.Footfalls(id)
		switch {
		case steps <= c.footfalls[id] || !l.Scene.Sees(id) || m.Speed > 2:
		case m.View.Units[id].Role == sim.Walker:
			c.place(l, sim.Key{}, "stomp", l.Scene.Position(id), 0.2)
		case slices.Contains(l.Squad, id):
			c.place(l, sim.Key{}, "step", l.Scene.Position(id), 0.05)
		}
		c.footfalls[id] = steps
	}
}

// place plays an effect as it sounds from the camera.
func (c *Channel) place(l Listener, cause sim.Key, name string, at canvas.Point, gain float64) {
	reach := max(l.Camera.Sees().W/2, 12)
	offset := at.Sub(l.Camera.Centre).Times(1 / reach)
	distance := max(offset.Len()-0.4, 0)
	gain *= c.Loudness / (1 + 2.5*distance*distance)
	if gain > 0.015 {
		cue := audio.Cue{Gain: float32(gain), Pan: float32(canvas.Clamp(offset.X, -1, 1) * 0.8), Speed: 0.94 + 0.12*rand.Float32()}
		c.radio.play(Playing{Name: name, Cause: cause}, -1, cue)
	}
}

var weaponSounds = map[sim.Weapon]string{
	sim.Rifle: "rifle", sim.MachineGun: "gun", sim.SniperRifle: "sniper", sim.Pistol: "pistol", sim.WalkerGun: "heavy-gun",
	sim.HeavyRifle: "heavy-gun", sim.AimedShot: "sniper", sim.Grenade: "throw", sim.Rocket: "rocket", sim.Cannon: "cannon", sim.SmokeGrenade: "throw",
}

func (c *Channel) noise(l Listener, e sim.Event) {
	at := render.Place(e.Pos)
	play := func(name string, gain float64) { c.place(l, e.Key, name, at, gain) }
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

var remarks = map[sim.EventKind]struct {
	situation string
	pause     float64
}{
	sim.EventPinned: {"pinned", 0}, sim.EventDowned: {"down", 0}, sim.EventRevived: {"revived", chatterPause},
	sim.EventSpotted: {"contact", chatterPause}, sim.EventReturned: {"ready", 0},
}

func (c *Channel) talk(l Listener, e sim.Event) {
	units := &l.Scene.View().Units
	aimedAtUs := e.Kind == sim.EventAim && e.Team != l.Scene.Viewer() && e.Weapon != sim.SmokeGrenade
	if aimedAtUs || e.Kind == sim.EventIgnited {
		c.warn(l, e)
	}
	if e.Kind == sim.EventCalled {
		c.called(l, e)
	}
	if !slices.Contains(l.Squad, e.Unit) {
		return
	}
	role := units[e.Unit].Role
	if fall, fell := FallOf(e, l.Scene.View()); fell {
		c.Write(Line{Speaker: c.name(e.Unit), Text: FullCause(role, fall.Fate), Team: e.Team, Kind: Casualty, Tone: Bad})
	}
	switch remark, ok := remarks[e.Kind]; {
	case ok:
		c.remark(e.Key, e.Unit, role, remark.situation, remark.pause)
	case e.Kind == sim.EventKilled && role == sim.Walker:
		c.remark(e.Key, e.Unit, role, "down", 0)
	case e.Kind == sim.EventInitiative:
		c.explain(e, role)
	case e.Kind == sim.EventFailed && e.Reason == sim.PinnedDown:
		c.Bubbles[e.Unit] = Bubble{e.Reason.String(), true, c.Now} // why he stopped must show, but need not be heard again
	case e.Kind == sim.EventFailed && e.Reason != sim.UnitDown:
		voice := voiceOf(e.Unit, role)
		c.busyUntil = 0
		c.speak(e.Unit, voice, Playing{Name: refusalWords(voice, e.Reason), Cause: e.Key}, Refusal)
	}
}

// explain has a unit who acts by himself say so, lest it look like an order gone astray.
func (c *Channel) explain(e sim.Event, role sim.Role) {
	switch sim.Initiative(e.Amount) {
	case sim.Dodging:
		c.Bubbles[e.Unit] = Bubble{Text: "Dodging!", At: c.Now}
	case sim.Improvising:
		c.remark(e.Key, e.Unit, role, specials[role], 0)
	case sim.Withdrawing:
		c.remark(e.Key, e.Unit, role, "retreat", 0)
	}
}

// sayFlanked has a soldier say so when his cover no longer faces the fire.
func (c *Channel) sayFlanked(l Listener) {
	for _, id := range l.Squad {
		if u := &l.Scene.View().Units[id]; l.Scene.Threat(id).Flanked && u.State != sim.Moving {
			c.remark(sim.Key{}, id, u.Role, "flanked", chatterPause)
		}
	}
}

// warn calls out if one of the squad stands where something is about to strike.
func (c *Channel) warn(l Listener, e sim.Event) {
	centre, radius := e.To, e.Weapon.Radius()
	if e.Kind == sim.EventIgnited {
		centre, radius = e.Pos, sim.Fuel.Radius()
	}
	for _, id := range l.Squad {
		if u := &l.Scene.View().Units[id]; u.State.Fighting() && (e.Other == id || u.Pos.Within(centre, radius)) {
			c.radio.play(Playing{Name: "warning", Cause: e.Key}, -1, audio.Cue{Gain: 0.35})
			c.remark(e.Key, id, u.Role, "incoming", 0)
			return
		}
	}
}
