package hud

import (
	"fmt"
	"math"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

const (
	trayHeight  = 52
	meterHeight = 7
	trayKey     = 58
)

// radioArmed reports whether a ping or a call waits for its place.
func radioArmed(c *field.Commander) bool {
	_, pinging := field.PingOf(c.Armed)
	_, calling := field.CallOf(c.Armed)
	return pinging || calling
}

// radioTray draws what lies over the orders, and returns its top, and the room of the pings while they are shown.
// A large screen always has the calls there. A small one has them with the pings, and only while one is armed.
func radioTray(u *ui.UI, f *field.Field, pad canvas.Rect) (top float64, pings canvas.Rect) {
	_, pinging := field.PingOf(f.Commander.Armed)
	above := canvas.Rect{X: pad.X, W: pad.W, H: pad.Y - 4}
	switch {
	case !u.Compact():
		calls := above.CutBottom(trayHeight + meterHeight + 2)
		room := u.Slab(calls)
		meter(u, f, room.CutBottom(meterHeight))
		room.CutBottom(2)
		callKeys(u, f, room)
		if pinging {
			pings = above.CutBottom(trayHeight)
			pingKeys(u, f, u.Slab(pings))
		}
		return calls.Y, pings
	case radioArmed(f.Commander):
		above.X, above.W = 0, pad.Max().X
		row := above.CutBottom(trayHeight + meterHeight + 2)
		pings = row.CutRight(min(row.W-4, trayKey*float64(int(sim.CallCount)+int(bot.PingKinds))))
		room := u.Slab(pings)
		calls := room.Column(0, 2, 6)
		meter(u, f, calls.CutBottom(meterHeight))
		calls.CutBottom(2)
		callKeys(u, f, calls)
		pingKeys(u, f, room.Column(1, 2, 6))
	}
	return pad.Y, pings
}

// meter has a notch at the price of each call.
func meter(u *ui.UI, f *field.Field, r canvas.Rect) {
	charge, colour := f.Commander.Meter(), ui.Phosphor
	if charge >= sim.Barrage.Price() {
		colour = ui.Lamp.Times(0.9 + 0.1*math.Sin(u.Time*4))
	}
	u.Meter(r, float64(charge)/sim.FullMeter, colour)
	for call := range sim.CallCount {
		u.Fill(canvas.Rect{X: r.X + r.W*float64(call.Price())/sim.FullMeter, Y: r.Y, W: 1.5, H: r.H}, ui.Bright.Fade(0.6))
	}
}

func callKeys(u *ui.UI, f *field.Field, r canvas.Rect) {
	c := f.Commander
	for call := range sim.CallCount {
		action, label := binding.Barrage+binding.Action(call), words.Text("call."+call.String())
		b := ui.Button{ID: action.Title(), Hint: words.Text("order-hint." + action.String()), On: c.Armed == action, Disabled: c.Meter() < call.Price()}
		charged := ""
		if b.Disabled {
			charged = fmt.Sprintf("%d%%", int(c.Meter())*100/int(call.Price()))
		}
		face, ink, pressed := u.BlankButton(r.Column(int(call), int(sim.CallCount), 2), b)
		keyFace(u, face, ink, label, call.String(), input.KeyLabel(f.Settings().Keys[action]), charged)
		if pressed {
			c.Do(action, false)
		}
	}
}

func pingKeys(u *ui.UI, f *field.Field, r canvas.Rect) {
	c := f.Commander
	for kind := range bot.PingKinds {
		action := binding.Ping + binding.Action(kind)
		face, ink, pressed := u.BlankButton(r.Column(int(kind), int(bot.PingKinds), 2), ui.Button{ID: action.Title(), On: c.Armed == action})
		keyFace(u, face, ink, words.Text("ping."+kind.String()), render.PingIcon(kind), input.KeyLabel(f.Settings().Keys[action]), "")
		if pressed {
			c.Armed = action
		}
	}
}
