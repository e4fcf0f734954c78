package radio

import (
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/render"
)

const fallsKept = 8

// A Fall is an entry of the feed: who downed whom.
type Fall struct {
	Key  sim.Key
	Unit sim.UnitID
	sim.Fate
	At float64 // It is on the channel's clock.
}

// FallOf returns the fall that an event tells of, if it tells of one. A soldier who bleeds out fell earlier.
func FallOf(e sim.Event, view *sim.View) (Fall, bool) {
	if e.Unit >= sim.Units {
		return Fall{}, false
	}
	wrecked := e.Kind == sim.EventKilled && view.Units[e.Unit].Role == sim.Walker
	return Fall{Key: e.Key, Unit: e.Unit, Fate: sim.Fate{By: e.Other, Weapon: e.Weapon, Cause: e.Cause}}, wrecked || e.Kind == sim.EventDowned
}

// noteFalls keeps the feed. Unlike a sound, an entry can be taken back.
func (c *Channel) noteFalls(l Listener, m render.Moment) {
	for _, e := range m.Cancelled {
		c.Falls = slices.DeleteFunc(c.Falls, func(f Fall) bool { return f.Key == e.Key })
	}
	for _, e := range m.Events {
		fall, fell := FallOf(e, m.View)
		if !fell {
			continue
		}
		ourDoing := fall.By < sim.Units && fall.By.Team() == m.Viewer
		if ourDoing || l.Scene.Sees(fall.Unit) {
			fall.At = c.Now
			c.Falls = append(slices.Delete(c.Falls, 0, max(len(c.Falls)-fallsKept+1, 0)), fall)
		}
	}
}

var killers = [sim.WeaponCount]string{
	sim.NoWeapon: "shot", sim.Rifle: "rifleman", sim.MachineGun: "gunner", sim.SniperRifle: "sniper", sim.Pistol: "medic",
	sim.WalkerGun: "walker", sim.AimedShot: "sniper", sim.Grenade: "grenade", sim.Rocket: "rocket", sim.Cannon: "cannon",
	sim.SmokeGrenade: "smoke", sim.Fuel: "drum", sim.Shell: "barrage", sim.HeavyRifle: "rocketeer",
}

var causes = [sim.CauseCount]string{
	sim.NoCause: "none", sim.InTheOpen: "open", sim.Flanked: "flanked", sim.Outgunned: "outgunned", sim.InWarning: "ring", sim.Fleeing: "fleeing",
}

func killerKey(fate sim.Fate) string { return "killer." + killers[min(fate.Weapon, sim.WeaponCount-1)] }

// ShortCause returns what downed a unit and why, each in a word or three.
func ShortCause(fate sim.Fate) (killer, cause string) {
	return words.Text(killerKey(fate) + ".by"), words.Text("fall." + causes[fate.Cause%sim.CauseCount] + ".brief")
}

// FullCause says what downed a unit, and what would have saved it.
func FullCause(name string, role sim.Role, fate sim.Fate) Line {
	cause := causes[fate.Cause%sim.CauseCount]
	if role == sim.Walker && (fate.Cause == sim.Flanked || fate.Cause == sim.Outgunned) {
		cause = "walker-" + cause
	}
	return About(name, "fall."+cause+".story", "killer", words.Text(killerKey(fate)+".a"))
}
