//go:build e2e

package e2e

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const hostPage = "http://10.78.0.1:30030/"

func pastFrame(frame int) func(spied) bool {
	return func(s spied) bool { return s.Picture.Screen == "battle" && s.Picture.Frame > frame }
}

func TestBrowsersPlayOverDataChannelsAndOutliveTheHost(t *testing.T) {
	lan := newLAN(t, 4)
	host := startPeer(t, lan[0], "host --players 4 --frames 900")
	host.says(hostPage)
	tabs := []*tab{newTab(t, lan[2]), newTab(t, lan[3])}
	for _, b := range tabs {
		b.do(chromedp.Navigate(hostPage + "?bot=1&name=Tab"))
		b.await("the lobby", func(s spied) bool { return s.Picture.has("Chat") || s.Picture.has("Say something") })
	}
	desktop := startPeer(t, lan[1], "join")
	tabs[0].await("the middle of the match", pastFrame(400))
	if err := host.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	end := desktop.report()
	agree(t, 900, end, tabs[0].report(), tabs[1].report())
	if len(end.Events) != 1 || end.story(0) != "dropped" {
		t.Errorf("only the host should have dropped: %+v", end.Events)
	}
	for _, b := range tabs {
		s := b.spy()
		t.Logf("%d datagrams by data channel and %d by WebSocket; first frame after %s", s.Channel, s.Socket, b.logged("wilco first frame after "))
		// There has been no WebSocket since the host died.
		if s.Channel < 50 || b.text("String(isSecureContext)") != "false" {
			t.Error("it should have been played over data channels, from a page that is not a secure context")
		}
	}
}

func TestWithWebRTCBlockedTheWebSocketStandsIn(t *testing.T) {
	lan := newLAN(t, 3)
	run(t, lan[2].command("nft", "add table inet wall; add chain inet wall out { type filter hook output priority 0; }; add rule inet wall out meta l4proto udp drop"))
	host := startPeer(t, lan[0], "host --players 3 --frames 450")
	desktop, b := startPeer(t, lan[1], "join 10.78.0.1"), newTab(t, lan[2])
	host.says(hostPage)
	b.do(chromedp.Navigate(hostPage + "?bot=1"))
	end := host.report()
	agree(t, 450, end, desktop.report(), b.report())
	if s := b.spy(); s.Channel != 0 || s.Socket < 100 || len(end.Events) != 0 {
		t.Errorf("%d datagrams by data channel, %d by WebSocket, and events %+v", s.Channel, s.Socket, end.Events)
	}
}

func TestAPhonePlaysByTouchAlone(t *testing.T) {
	lan := newLAN(t, 2)
	startPeer(t, lan[0], "host").says(hostPage)
	phone := newTab(t, lan[1])
	phone.do(chromedp.EmulateViewport(844, 390, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateLandscape), chromedp.Navigate(hostPage+"?name=Ann"))
	phone.await("the lobby", func(s spied) bool { return s.Picture.has("Ready") })
	phone.photograph("phone-lobby")
	phone.press("Ready")

	const seat, squad = 3, 5
	before := phone.await("the battle", pastFrame(30)).Picture.unit(seat * squad)
	phone.tap(before.At)
	phone.text(`spy.peak = 0, ""`)
	phone.tap([2]int{before.At[0] - 130, before.At[1]})
	phone.photograph("phone-order")
	s := phone.await("the soldier to move", func(s spied) bool {
		now := s.Picture.unit(before.ID)
		return math.Hypot(now.X-before.X, now.Y-before.Y) > 2
	})
	if len(s.Orders) != 1 || s.Orders[0].Unit != before.ID || s.Orders[0].Kind != "move" || s.Answers != 1 || s.Peak < 0.05 {
		t.Errorf("orders %+v, %d answers, and a peak of %.3f in the page's sound", s.Orders, s.Answers, s.Peak)
	}
	phone.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulatePortrait))
	phone.await("the controls to follow the rotation", func(s spied) bool { return s.Picture.Widgets["Unit 1"][1] > 500 })
	phone.photograph("phone-upright")
}

func TestAFrozenTabAndAReloadedOneGetTheirSeatBack(t *testing.T) {
	lan := newLAN(t, 2)
	host := startPeer(t, lan[0], "host --players 2 --frames 1800 --length standard")
	host.says(hostPage)
	b := newTab(t, lan[1])
	b.do(chromedp.Navigate(hostPage + "?bot=1&name=Tab"))
	b.await("the battle", pastFrame(30))
	for _, state := range []page.SetWebLifecycleStateState{"frozen", "active"} {
		_, err := chromedp.Call(b.ctx, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: state})
		b.check(err)
		if state == "frozen" {
			time.Sleep(15 * time.Second)
		}
	}
	host.says("Tab is back")
	b.do(chromedp.Reload())

	end, tabEnd := host.report(), b.report()
	agree(t, 1800, end, tabEnd)
	if story := end.story(tabEnd.Seat); story != "dropped rejoined dropped rejoined" || end.StallMS > 1000 {
		t.Errorf("the tab's seat was %s, and the host stalled for %d ms", story, end.StallMS)
	}
}

// countBarMoves finds how often the progress bar moves while one script runs, since an observer is called only between scripts.
const countBarMoves = `
window.mostBarMoves = 0;
new MutationObserver(changes => {
	mostBarMoves = Math.max(mostBarMoves, changes.filter(change => change.target.id === "progress").length);
}).observe(document, {subtree: true, attributeFilter: ["value"]});`

func TestTheStaticFolderPlaysFromASubPath(t *testing.T) {
	folder := os.Getenv("WILCO_WEB")
	size := int64(0)
	files, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal("WILCO_WEB must name the static folder; run `make e2e`:", err)
	}
	for _, file := range files {
		info, _ := file.Info()
		size += info.Size()
	}
	if size > 7_500_000 {
		t.Errorf("the download is %d bytes", size)
	}
	lan, root := newLAN(t, 2), t.TempDir()
	for _, copied := range []string{"games/wilco", "games/broken"} {
		if err := os.CopyFS(filepath.Join(root, copied), os.DirFS(folder)); err != nil {
			t.Fatal(err)
		}
	}
	os.Remove(filepath.Join(root, "games/broken/wilco.wasm.gz"))
	server := start(t, lan[0].command("python3", "-u", "-m", "http.server", "--directory", root, "8000"))
	eventually(t, patience, "the file server", func() bool { return server.output() != "" })

	const site = "http://10.78.0.1:8000/games/"
	b := newTab(t, lan[1])
	b.inject(countBarMoves)
	b.do(chromedp.EmulateViewport(844, 390, chromedp.EmulateTouch), chromedp.Navigate(site+"wilco/"))
	t.Logf("%.2f MB; first frame after %s", float64(size)/1e6, b.logged("wilco first frame after "))
	if most := b.text("String(mostBarMoves)"); most != "1" {
		t.Errorf("the progress bar has moved %s times without the browser having its thread back", most)
	}
	b.await("the menu", func(s spied) bool { return s.Picture.has("Tutorial") && s.Picture.has("Netcode lab") })
	b.photograph("static-menu")
	b.press("Quick battle")
	if s := b.await("the next screen", func(s spied) bool { return !s.Picture.has("Tutorial") }); s.Picture.has("Start") {
		b.press("Start")
	}
	if s := b.await("ten seconds of battle", pastFrame(300)); s.Colours < 100 {
		t.Errorf("the battle has %d colours", s.Colours)
	}
	foreign := slices.DeleteFunc(b.lines(&b.requests), func(url string) bool { return strings.HasPrefix(url, site+"wilco/") })
	if problems := b.lines(&b.problems); len(problems) > 0 || len(foreign) > 0 || len(b.lines(&b.requests)) < 4 {
		t.Errorf("errors %q, and requests elsewhere %q", problems, foreign)
	}

	says := func(b *tab, text string) {
		eventually(t, patience, text, func() bool { return strings.Contains(b.text("document.body.innerText"), text) })
	}
	b.do(chromedp.Navigate(site + "broken/"))
	says(b, "The game did not arrive (the server answered 404)")
	b.photograph("static-failed")
	blind := newTab(t, lan[1], "disable-3d-apis")
	blind.do(chromedp.Navigate(site + "wilco/"))
	says(blind, "Wilco needs WebGL 2")
}
