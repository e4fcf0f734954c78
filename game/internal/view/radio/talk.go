package radio

import (
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
)

var remarks = map[sim.EventKind]struct {
	situation string
	pause     float64
}{
	sim.EventPinned: {"pinned", 0}, sim.EventDowned: {"down", 0}, sim.EventRevived: {"revived", chatterPause},
	sim.EventSpotted: {"contact", chatterPause}, sim.EventReturned: {"ready", 0},
}

func (c *Channel) squadTalk(l Listener, e sim.Event) {
	units := &l.Scene.View().Units
	aimedAtUs := e.Kind == sim.EventAim && e.Team != l.Scene.Viewer() && e.Weapon != sim.SmokeGrenade
	if aimedAtUs || e.Kind == sim.EventIgnited {
		c.warn(l, e)
	}
	if e.Kind == sim.EventCalled {
		c.supportNews(l, e)
	}
	if !slices.Contains(l.Squad, e.Unit) {
		return
	}
	role := units[e.Unit].Role

	switch remark, ok := remarks[e.Kind]; {
	case ok:
		c.remark(e.Key, e.Unit, role, remark.situation, remark.pause)
	case e.Kind == sim.EventKilled && role == sim.Walker:
		c.remark(e.Key, e.Unit, role, "down", 0)
	case e.Kind == sim.EventInitiative:
		c.explain(e, role)
	case e.Kind == sim.EventFailed && e.Reason == sim.PinnedDown:
		c.Bubbles[e.Unit] = Bubble{ReasonText(e.Reason), true, c.Now} // Why he stopped must show, but need not be heard again.
	case e.Kind == sim.EventFailed && e.Reason != sim.UnitDown:
		voice := voiceOf(e.Unit, role)
		c.busyUntil = 0
		c.speak(e.Unit, voice, Playing{Name: refusalLine(voice, e.Reason), Cause: e.Key}, Refusal)
	}
}

// explain has a unit who acts by himself say so, lest it look like an order gone astray.
func (c *Channel) explain(e sim.Event, role sim.Role) {
	switch sim.Initiative(e.Amount) {
	case sim.Dodging:
		c.Bubbles[e.Unit] = Bubble{Text: words.Text("news.dodging"), At: c.Now}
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
		u := &l.Scene.View().Units[id]
		endangered := e.Other == id || u.Pos.Within(centre, radius)
		if endangered && u.State.Fighting() {
			c.radio.signal("warning", e.Key, warningGain)
			c.remark(e.Key, id, u.Role, "incoming", 0)
			return
		}
	}
}
