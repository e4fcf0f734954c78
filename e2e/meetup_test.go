//go:build e2e

package e2e

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func (b *tab) setLifecycle(state page.SetWebLifecycleStateState) {
	_, err := chromedp.Call(b.ctx, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: state})
	b.check(err)
	// Freezing hides a page, and only this shows it again.
	_, err = chromedp.Call(b.ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: state == "active"})
	b.check(err)
}

func tabSays(text string) func(spied) bool { return func(s spied) bool { return s.Picture.says(text) } }

func TestAHostWhoseOnlyGuestIsABrowserComesBackToItsMatch(t *testing.T) {
	lan := newLAN(t, 2)
	const hosting = "host --players 2 --frames 1200 --name Host"
	host := startPeer(t, lan[0], hosting)
	host.says(hostPage)
	b := newTab(t, lan[1])
	b.do(chromedp.Navigate(hostPage + "?bot=1&name=Tab"))
	b.await("the battle", pastFrame(90))
	host.kill()
	time.Sleep(9 * time.Second)
	host = startPeer(t, lan[0], hosting)
	end, tabEnd := host.report(), b.report()
	if end.Frames != 1200 || end.Checksum != tabEnd.Checksum || end.story(0) != "dropped rejoined" {
		t.Errorf("the host has %+v, and the tab %+v", end, tabEnd)
	}
}

func TestAPhoneGivesItsNameQueuesIsLockedAndIsCalled(t *testing.T) {
	lan := newLAN(t, 3)
	host := startPeer(t, lan[0], "host --players 6 --name Host")
	var players []*peer
	for range 5 {
		players = append(players, startPeer(t, lan[1].withNewHome(t), "join 10.78.0.1"))
	}
	host.says("Playing")
	phone := newTab(t, lan[2])
	phone.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulatePortrait), chromedp.Navigate(hostPage))
	phone.await("the question", tabSays("Who are you?"))
	phone.text(`navigator.vibrate = () => window.buzzed = "yes", ""`)
	phone.press("Your name")
	phone.do(chromedp.KeyEvent("Zoe\r"))
	phone.await("its place", tabSays("number 1 in the queue"))
	phone.photograph("phone-queue")

	phone.setLifecycle("frozen")
	startPeer(t, lan[1], "join 10.78.0.1 --name Later").says("Number 2 in the queue")
	time.Sleep(12 * time.Second)
	phone.setLifecycle("active")
	time.Sleep(3 * time.Second)
	phone.await("its place again", tabSays("number 1 in the queue"))

	players[0].stop()
	phone.await("the call", tabSays("Your turn"))
	phone.photograph("phone-call")
	phone.press("Ready")
	host.says("Zoe has taken seat")
	phone.await("its squad", func(s spied) bool { return s.Picture.has("Unit 1") })
	if phone.text("String(window.buzzed)") != "yes" {
		t.Error("it did not buzz")
	}
}

// scan returns what a QR reader makes of the screen, at some percentage of its size.
func (w *window) scan(name, size string) string {
	w.t.Helper()
	w.settle()
	path := filepath.Join(cmp.Or(os.Getenv("WILCO_SHOTS"), w.t.TempDir()), name+".png")
	run(w.t, exec.Command("import", "-display", w.display, "-window", "root", "-resize", size, path))
	text, _ := exec.Command("zbarimg", "--quiet", "--raw", "--nodbus", path).Output() // It fails if it finds no code.
	return strings.TrimSpace(string(text))
}

func TestTheProjectorsCodeCanAlwaysBeRead(t *testing.T) {
	t.Parallel()
	lan := newLAN(t, 2)
	lan[0].frameRate = waitingFrameRate
	projector := openWindow(t, lan[0], 1280, 720, "host", "--watch", "--players", "9", "--frames", "450", "--matches", "2", "--rotate", "all", "--mute")
	check := func(name, size string) {
		t.Helper()
		if text := projector.scan(name, size); text != hostPage {
			t.Errorf("%s reads %q", name, text)
		}
	}
	projector.await("the invitation", patience, saying(hostPage))
	check("projector-before", "100%")
	check("projector-before-small", "25%")
	for _, name := range strings.Fields("Ann Bo Cy Dee Eli Fay Gus Hal") {
		startPeer(t, lan[1].withNewHome(t), "join 10.78.0.1 --name "+name)
	}
	projector.await("the line-ups", patience, saying("Line-ups"))
	check("projector-line-ups", "100%")
	projector.await("the battle", 2*patience, func(p picture) bool { return p.Frame > 240 })
	check("projector-match", "100%")
	projector.key("Return")
	check("projector-on-a-key", "25%")
	projector.key("Return")

	// The second match began long ago, and the first has its whole ending all the same.
	shown := projector.await("the winners", patience, saying("Round 1: the winners")).Millis
	check("projector-result", "100%")
	projector.await("the standings", patience, saying("Standings"))
	if gone := projector.await("the next match", patience, func(p picture) bool { return p.Frame > 0 || p.says(hostPage) && !p.says("Standings") }).Millis; gone-shown < 10000 {
		t.Errorf("the ending was up for %.0f ms", gone-shown)
	}
	projector.point([2]int{600, 400})
	projector.await("the controls", patience, func(p picture) bool { return p.has("Lobby") })
	projector.await("no controls", patience, func(p picture) bool { return len(p.Widgets) == 0 })
}
