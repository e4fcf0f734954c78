//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// serveOverHTTPS is a plain file server, with the certificate in the folder that it serves.
const serveOverHTTPS = `
import http.server, os, ssl, sys
os.chdir(sys.argv[1])
server = http.server.ThreadingHTTPServer(("", 443), http.server.SimpleHTTPRequestHandler)
context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
context.load_cert_chain("cert.pem", "key.pem")
server.socket = context.wrap_socket(server.socket, server_side=True)
print("serving", flush=True)
server.serve_forever()`

// awaitKept waits until the service worker is in charge, and keeps one version of the site.
func (b *tab) awaitKept(version string) {
	b.t.Helper()
	const ask = `navigator.serviceWorker.ready.then(async ({active}) => window.kept = active.state + " " + await caches.keys()), String(window.kept)`
	eventually(b.t, slow, "version "+version+" to be kept", func() bool { return b.text(ask) == "activated wilco "+siteURL+"/wilco/ "+version })
}

func (b *tab) startMission() {
	b.t.Helper()
	for _, widget := range []string{"Campaign", "Missions", "Start"} {
		b.press(widget)
	}
	b.await("the mission", pastFrame(30))
}

func TestTheSiteInstallsUpdatesBetweenMatchesAndPlaysOffline(t *testing.T) {
	t.Parallel()
	lan, root := newLAN(t, 2), t.TempDir()
	if err := os.CopyFS(filepath.Join(root, "wilco"), os.DirFS(os.Getenv("WILCO_WEB"))); err != nil {
		t.Fatal(err)
	}
	trusted := writeCertificate(t, root)
	server := start(t, lan[0].command("python3", "-c", serveOverHTTPS, root))
	eventually(t, patience, "the file server", func() bool { return server.output() != "" })
	b := newTab(t, lan[1], "ignore-certificate-errors-spki-list="+trusted)
	b.do(chromedp.EmulateViewport(844, 390, chromedp.EmulateTouch), chromedp.Navigate(siteURL+"/wilco/"))
	first := b.text("built.version")
	b.awaitKept(first)
	verdict, err := chromedp.Call(b.ctx, page.GetInstallabilityErrors, cdp.Empty{})
	if b.check(err); len(verdict.InstallabilityErrors) > 0 {
		t.Errorf("the browser would not install it: %+v", verdict.InstallabilityErrors[0])
	}

	b.startMission()
	built := filepath.Join(root, "wilco", "built.js")
	script, _ := os.ReadFile(built)
	writeFile(t, built, strings.Replace(string(script), first, "second", 1), 0o644)
	b.text(`navigator.serviceWorker.ready.then(worker => worker.update()), ""`)
	b.awaitKept("second")
	if b.await("the mission to go on", pastFrame(b.spy().Picture.Frame)); b.text("built.version") != first {
		t.Error("the page was replaced in a match")
	}

	server.stop()
	b.do(chromedp.Navigate(siteURL + "/wilco/?name=Ann"))
	if b.startMission(); b.text("built.version") != "second" {
		t.Error("the new version has not replaced the old")
	}
	if b.await("the worker's pictures", func(s spied) bool { return s.Painted > 0 && s.Colours > 100 }); t.Failed() {
		b.photograph("offline")
	}
}

func TestARussianDesktopAndAChinesePageShareALobbyAndAMatch(t *testing.T) {
	t.Parallel()
	lan := newLAN(t, 2)
	lan[0].env = []string{"LC_ALL=ru_RU.UTF-8", "LANGUAGE="}
	desktop := openWindow(t, lan[0], smallWidth, smallHeight, "host", "--name", "Аня", "--mute")
	phone := newTab(t, lan[1])
	phone.inject(`Object.defineProperty(navigator, "languages", {value: ["zh-CN", "en"]})`)
	phone.do(chromedp.EmulateViewport(844, 390, chromedp.EmulateTouch), chromedp.Navigate(hostPage+"?name=Li"))
	phone.find("Ready")

	// On a second visit, only the answers that nothing has changed cross the network.
	phone.do(chromedp.Navigate(hostPage + "?name=Li"))
	phone.press("Seat 2")
	const downloads = `String(performance.getEntries().filter(entry => entry.transferSize > 300 && !entry.name.includes("icon")).map(entry => entry.name))`
	if fetched := phone.text(downloads); fetched != "" || phone.text("document.documentElement.lang") != "zh" {
		t.Errorf("the second visit downloads %q, or is not in Chinese", fetched)
	}

	phone.press("Ready")
	desktop.press("Ready")
	desktop.await("the countdown in Russian", patience, saying("Начинаем через"))
	phone.await("the battle", pastFrame(30))
	phone.press("Radio")
	phone.photograph("chinese-radio")
	phone.press("Follow me!")
	desktop.await("the page's phrase in Russian", patience, saying("Li: За мной!"))
	desktop.key("g")
	desktop.press("Well done!")
	s := phone.await("the desktop's phrase in Chinese", func(s spied) bool { return s.Picture.says("Аня: 干得好！") })
	if !regexp.MustCompile(`\p{Han}`).MatchString(s.Set) {
		t.Error("the page has set no Chinese")
	}
	phone.hasNoProblems()
}
