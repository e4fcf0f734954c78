package labview

import (
	"fmt"
	"math"
	"slices"
	"time"

	"wilco/game/internal/harness/lab"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/netcode"
	"wilco/netcode/netsim"
)

var (
	presets = []string{"lan", "wifi", "gprs", "awful"}
	uplinks = []int{0, 8000, 12000, 24000, 64000, 256000} // bits a second
)

const controlsHeight = 412

// controls draws what the speaker can turn.
func (s *screen) controls(a *shell.App, r canvas.Rect) {
	u, c := a.UI, s.lab.Controls()
	u.Scroll("Controls", u.Slab(r).Inset(3), controlsHeight, func(room canvas.Rect) {
		networkControls(u, &room, &c.Net)
		u.Heading(room.CutTop(24), "Netcode")
		slider(u, &room, "Order delay", "frames", &c.Delay, lab.MaxDelay, 1)
		lockstep := c.Window == 0
		if latches(u, &room, latch{"Lockstep", &lockstep}, latch{"Redundancy", &c.Redundancy}) == "Lockstep" {
			c.Window = netcode.HistoryWindow
			if lockstep {
				c.Window = 0
			}
		}
		latches(u, &room, latch{"Voices", &s.voices}, latch{"Outlines", &s.xray})
		s.peerControls(a, &room)
	})
	if c != s.lab.Controls() {
		report(a, s.lab.SetControls(c))
	}
}

func networkControls(u *ui.UI, room *canvas.Rect, net *netsim.Profile) {
	row := room.CutTop(34)
	room.CutTop(4)
	for i, name := range presets {
		preset, _ := netsim.ParseProfile(name) // all are known
		if u.Button(row.Column(i, len(presets), 3), ui.Button{Label: name, On: *net == preset}) {
			*net = preset
		}
	}
	millis := func(label string, d *time.Duration, most, step int) {
		if value := int(d.Milliseconds()); slider(u, room, label, "ms", &value, most, step) {
			*d = time.Duration(value) * time.Millisecond
		}
	}
	millis("One way", &net.Delay, 2000, 50)
	millis("Jitter", &net.Jitter, 500, 10)
	net.Jitter = min(net.Jitter, net.Delay)
	if percent := int(math.Round(net.Loss * 100)); slider(u, room, "Loss", "%", &percent, 60, 1) {
		net.Loss = float64(percent) / 100
	}
	row = room.CutTop(34)
	u.Label("Uplink", row.CutLeft(86), ui.Small.In(ui.Bright))
	uplink := "unlimited"
	if net.Rate > 0 {
		uplink = fmt.Sprintf("%d kbit/s", net.Rate/1000)
	}
	if turn := u.Choice(row.Pad(0, 1), "Uplink", uplink, true); turn != 0 {
		net.Rate = uplinks[(slices.Index(uplinks, net.Rate)+turn+len(uplinks))%len(uplinks)]
	}
}

func slider(u *ui.UI, room *canvas.Rect, label, unit string, value *int, most, step int) bool {
	row := room.CutTop(32)
	u.Label(label, row.CutLeft(86), ui.Small.In(ui.Bright))
	u.Label(count(*value, unit), row.CutRight(70), ui.Small.Sized(13).Aligned(canvas.Right).In(ui.Phosphor))
	return u.Slider(row, label, value, 0, most, step)
}

// count returns a number with its unit, of which only frames have a singular.
func count(n int, unit string) string {
	if n == 1 && unit == "frames" {
		unit = "frame"
	}
	return fmt.Sprint(n, " ", unit)
}

type latch struct {
	label string
	on    *bool
}

// latches draws a row of buttons that stay down, and returns the label of the one pressed.
func latches(u *ui.UI, room *canvas.Rect, all ...latch) (pressed string) {
	row := room.CutTop(36).Pad(0, 1)
	for i, l := range all {
		if u.Button(row.Column(i, len(all), 3), ui.Button{Label: l.label, On: *l.on}) {
			*l.on, pressed = !*l.on, l.label
		}
	}
	return pressed
}

// peerControls act on the peer that has the focus.
func (s *screen) peerControls(a *shell.App, room *canvas.Rect) {
	u, l, n := a.UI, s.lab, s.focus
	u.Heading(room.CutTop(24), fmt.Sprint("Peer ", n+1))
	actions, dead := room.CutTop(36).Pad(0, 1), l.Peer(n) == nil
	if u.Button(actions.Column(0, 3, 3), ui.Button{Label: "Command", Disabled: dead}) {
		l.Command(n)
	}
	if u.Button(actions.Column(1, 3, 3), ui.Button{Label: "Flip a bit", Disabled: dead}) {
		l.FlipBit(n)
	}
	switch pressed := u.Button(actions.Column(2, 3, 3), ui.Button{Label: "Kill", On: dead}); {
	case pressed && dead:
		report(a, l.Revive(n))
	case pressed:
		l.Kill(n)
	}
	row := room.CutTop(36).Pad(0, 1)
	u.Label("Cut link to", row.CutLeft(86), ui.Small.In(ui.Bright))
	for i := range lab.Peers - 1 {
		other := i
		if i >= n {
			other++
		}
		button := ui.Button{Name: fmt.Sprint("Link to ", other+1), Label: fmt.Sprint(other + 1), On: l.IsCut(n, other)}
		if u.Button(row.Column(i, lab.Peers-1, 3), button) {
			l.SetCut(n, other, !button.On)
		}
	}
}
