//go:build e2e

package e2e

import (
	"encoding/json"
	"math"
	"testing"
)

// A visitor is a page in a browser other than Chromium.
type visitor struct {
	t     *testing.T
	drive driver
}

func (v visitor) call(command driverCommand, arguments object) json.RawMessage {
	v.t.Helper()
	value, err := v.drive(command, arguments)
	if err != nil {
		v.t.Fatal(err)
	}
	return value
}

// run runs the body of a function among the page's own scripts, and returns the text that it returns.
func (v visitor) run(script string) (text string) {
	v.t.Helper()
	_ = json.Unmarshal(v.call(execute, object{"script": script, "args": []string{}, "sandbox": nil}), &text) // Null is no text.
	return text
}

// open opens a page with the spy in it. These drivers cannot run a script before the page's own, so
// the spy slips in while the game downloads; and should the game be first, the page is opened again.
func (v visitor) open(url string) {
	v.t.Helper()
	v.call(resize, object{"x": 0, "y": 0, "width": 720, "height": 480})
	eventually(v.t, slow, "the spy to be in time", func() bool {
		v.call(navigate, object{"url": url})
		return v.run(`if (document.querySelector("canvas")) return "late";`+spy+`return "in time"`) == "in time"
	})
}

func (v visitor) await(what string, test func(spied) bool) spied {
	v.t.Helper()
	return awaitSpy(v.t, what, func() string { return v.run("return JSON.stringify(window.spy)") }, test)
}

// click clicks a pixel of the canvas, and waits for that to show. It is with the left
// button, since WebKit's driver lets go of that one whichever it has pressed.
func (v visitor) click(at [2]int) {
	v.t.Helper()
	v.call(perform, object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": at[0], "y": at[1]}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}}}})
	before := v.await("the page", func(spied) bool { return true }).Pictures
	v.await("more frames", func(s spied) bool { return s.Pictures > before+1 })
}

func (v visitor) press(widget string) {
	v.t.Helper()
	v.click(v.await(widget, func(s spied) bool { return s.Picture.has(widget) }).Picture.Widgets[widget])
}

func TestFirefoxAndWebKitPlayAMatch(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(*testing.T, *machine) driver{"firefox": startFirefox, "webkit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const frames, seat, squad = 1200, 3, 5
			lan := newLAN(t, 2)
			host := startPeer(t, lan[0], "host --frames 1200")
			host.says(hostPage)
			v := visitor{t, start(t, lan[1])}
			v.open(hostPage + "?name=Ann")
			v.press("Ready")

			before := v.await("the battle", pastFrame(30)).Picture.unit(seat * squad)
			v.click(before.At)
			v.press("Move")
			v.click([2]int{before.At[0] - 130, before.At[1]})
			v.await("the soldier to move", func(s spied) bool {
				now := s.Picture.unit(before.ID)
				return now.ID == before.ID && math.Hypot(now.X-before.X, now.Y-before.Y) > 2
			})
			end := host.report()
			s := v.await("the report", func(s spied) bool { return s.Report != "" })
			agree(t, frames, end, parseReport(t, []byte(s.Report)))
			t.Logf("%d datagrams by data channel and %d by WebSocket; the sound peaked at %.2f", s.Channel, s.Socket, s.Peak)
			if len(s.Orders) != 1 || s.Orders[0].Unit != before.ID || s.Orders[0].Kind != "move" {
				t.Errorf("the orders were %+v", s.Orders)
			}
			if s.Painted == 0 || s.Colours < 100 {
				t.Errorf("the worker has painted %d things, and the battle has %d colours", s.Painted, s.Colours)
			}
		})
	}
}
