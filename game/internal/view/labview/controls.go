package labview

import (
	"fmt"
	"math"
	"slices"
	"time"

	"wilco/game/internal/harness/lab"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/netcode"
	"wilco/netcode/netsim"
)

var (
	presets = []string{"lan", "wifi", "gprs", "awful"}
	uplinks = []int{0, 8000, 12000, 24000, 64000, 256000} // The unit is bits a second.
)

const controlsHeight = 412

// controls draws what the speaker can turn.
func (s *screen) controls(a *shell.App, r canvas.Rect) {
	u, c := a.UI, s.lab.Controls()
	u.Scroll("controls", u.Slab(r).Inset(3), controlsHeight, func(room canvas.Rect) {
		networkControls(u, &room, &c.Net)
		u.Heading(room.CutTop(24), words.Text("lab.netcode"))
		slider(u, &room, "lab.order-delay", "unit.frames", &c.Delay, lab.MaxDelay, 1)
		lockstep := ui.Button{ID: "lab.lockstep", On: c.Window == 0, Do: func() {
			if c.Window == 0 {
				c.Window = netcode.HistoryWindow
			} else {
				c.Window = 0
			}
		}}
		drawPair(u, &room, lockstep, latch("lab.redundancy", &c.Redundancy))
		drawPair(u, &room, latch("lab.voices", &s.voices), latch("lab.outlines", &s.showsHistory))
		s.peerControls(a, &room)
	})
	if c != s.lab.Controls() {
		a.TellError(s.lab.SetControls(c))
	}
}

func networkControls(u *ui.UI, room *canvas.Rect, net *netsim.Profile) {
	row := room.CutTop(34)
	room.CutTop(4)
	for i, name := range presets {
		preset, _ := netsim.ParseProfile(name) // All are known.
		if u.Button(row.Column(i, len(presets), 3), ui.Button{ID: phrase.New("network." + name), On: *net == preset}) {
			*net = preset
		}
	}
	millis := func(id ui.ID, d *time.Duration, most, step int) {
		if value := int(d.Milliseconds()); slider(u, room, id, "unit.milliseconds", &value, most, step) {
			*d = time.Duration(value) * time.Millisecond
		}
	}
	millis("lab.one-way", &net.Delay, 2000, 50)
	millis("lab.jitter", &net.Jitter, 500, 10)
	net.Jitter = min(net.Jitter, net.Delay)
	if percent := int(math.Round(net.Loss * 100)); slider(u, room, "lab.loss", "unit.percent", &percent, 60, 1) {
		net.Loss = float64(percent) / 100
	}
	row = room.CutTop(34)
	u.Label(words.Text("lab.uplink"), row.CutLeft(86), ui.Small.In(ui.Bright))
	uplink := words.Text("lab.unlimited")
	if net.Rate > 0 {
		uplink = words.Text("unit.kbit", "number", net.Rate/1000)
	}
	if turn := u.Choice(row.Pad(0, 1), "lab.uplink", uplink, true); turn != 0 {
		net.Rate = uplinks[(slices.Index(uplinks, net.Rate)+turn+len(uplinks))%len(uplinks)]
	}
}

func slider(u *ui.UI, room *canvas.Rect, id ui.ID, unitKey string, value *int, most, step int) bool {
	row := room.CutTop(32)
	u.Label(words.Of(id), row.CutLeft(86), ui.Small.In(ui.Bright))
	u.Label(words.Text(unitKey, "count", *value), row.CutRight(70), ui.Small.Sized(13).Aligned(canvas.Right).In(ui.Phosphor))
	return u.Slider(row, id, value, 0, most, step)
}

// latch returns a button that stays down.
func latch(id ui.ID, on *bool) ui.Button {
	return ui.Button{ID: id, On: *on, Do: func() { *on = !*on }}
}

// drawPair takes a row off the top of room for two buttons.
func drawPair(u *ui.UI, room *canvas.Rect, left, right ui.Button) {
	row := room.CutTop(36).Pad(0, 1)
	u.Button(row.Column(0, 2, 3), left)
	u.Button(row.Column(1, 2, 3), right)
}

// peerControls act on the peer that has the focus.
func (s *screen) peerControls(a *shell.App, room *canvas.Rect) {
	u, l, n := a.UI, s.lab, s.focus
	u.Heading(room.CutTop(24), words.Of(peerID(n)))
	actions, dead := room.CutTop(36).Pad(0, 1), l.Peer(n) == nil
	if u.Button(actions.Column(0, 3, 3), ui.Button{ID: "lab.command", Disabled: dead}) {
		l.Command(n)
	}
	if u.Button(actions.Column(1, 3, 3), ui.Button{ID: "lab.flip-a-bit", Disabled: dead}) {
		l.FlipBit(n)
	}
	switch pressed := u.Button(actions.Column(2, 3, 3), ui.Button{ID: "lab.kill", On: dead}); {
	case pressed && dead:
		a.TellError(l.Revive(n))
	case pressed:
		l.Kill(n)
	}
	row := room.CutTop(36).Pad(0, 1)
	u.Label(words.Text("lab.cut-link-to"), row.CutLeft(86), ui.Small.In(ui.Bright))
	for i := range lab.Peers - 1 {
		other := i
		if i >= n {
			other++
		}
		button := ui.Button{ID: phrase.New("lab.link-to", "number", other+1), Label: fmt.Sprint(other + 1), On: l.IsCut(n, other)}
		if u.Button(row.Column(i, lab.Peers-1, 3), button) {
			l.SetCut(n, other, !button.On)
		}
	}
}
