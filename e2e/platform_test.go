//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// iPhone makes Chromium lack what Safari on an iPhone lacks, and refuse what it refuses.
const iPhone = `
for (const name of ["requestFullscreen", "webkitRequestFullscreen", "webkitRequestFullScreen"]) delete Element.prototype[name];
Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."});
navigator.audioSession = {type: "auto"};
const inGesture = () => ["touchend", "mouseup"].includes(window.event?.type);
window.AudioContext = class extends AudioContext {
	constructor() { super(); window.sound = this; this.suspend(); }
	resume() { return inGesture() ? super.resume() : Promise.resolve(); }
	get currentTime() { return window.frozenAt ?? super.currentTime; }
	suspend() { delete window.frozenAt; return super.suspend(); }
};
HTMLInputElement.prototype.click = () => { window.picking = inGesture(); };
document.execCommand = () => { window.copied = inGesture() && document.querySelector("textarea").value; return inGesture(); };
let lastTap = -Infinity, granted = false;
addEventListener("touchend", () => lastTap = performance.now(), true);
const locksOfSafari = {request: async () => {
	if (document.hidden || !granted && performance.now() - lastTap > 5000) throw new DOMException("Permission was denied", "NotAllowedError");
	granted = true;
	window.locks = (window.locks ?? 0) + 1;
	return {released: false, async release() { this.released || locks--; this.released = true; }};
}};
if (location.search.includes("https")) navigator.wakeLock = locksOfSafari; // Only a secure page has one.
`

// becomes waits until an expression has a value.
func (b *tab) becomes(expression, want string) {
	b.t.Helper()
	eventually(b.t, slow, expression+" to be "+want, func() bool { return b.text("String("+expression+")") == want })
}

func (b *tab) saves(setting string) {
	b.t.Helper()
	b.becomes(fmt.Sprintf("%s.test(localStorage.getItem('wilco/settings.toml'))", setting), "true")
}

func (b *tab) awaitFrames(count int) {
	b.t.Helper()
	goal := b.spy().Pictures + count
	b.await("more frames", func(s spied) bool { return s.Pictures >= goal })
}

func (b *tab) hasNoProblems() {
	b.t.Helper()
	if problems := b.lines(&b.problems); len(problems) > 0 {
		b.t.Errorf("the console has errors: %q", problems)
	}
}

func (b *tab) mouse(kind input.DispatchMouseEventType, at [2]int) {
	b.t.Helper()
	density := b.density()
	event := input.DispatchMouseEventParams{Type: kind, X: float64(at[0]) / density, Y: float64(at[1]) / density, Button: "left", ClickCount: 1}
	_, err := chromedp.Call(b.ctx, input.DispatchMouseEvent, event)
	b.check(err)
	b.awaitFrames(2)
}

// find waits for a widget to be in one place in two frames, since a screen's first may not know of the notches.
func (b *tab) find(widget string) [2]int {
	b.t.Helper()
	var before spied
	return b.await(widget, func(s spied) bool {
		if s.Pictures == before.Pictures {
			return false
		}
		still := s.Picture.has(widget) && s.Picture.Widgets[widget] == before.Picture.Widgets[widget]
		before = s
		return still
	}).Picture.Widgets[widget]
}

func (b *tab) click(widget string) {
	b.t.Helper()
	at := b.find(widget)
	b.mouse("mousePressed", at)
	b.mouse("mouseReleased", at)
}

func TestAnIPhoneKeepsItsSoundSettingsAndReplays(t *testing.T) {
	t.Parallel()
	b := newPhone(t, 844, 390)
	b.inject(iPhone)
	b.do(chromedp.Navigate(staticPage))
	b.press("Settings")
	b.becomes("sound.state", "running")
	b.becomes("navigator.audioSession.type", "playback")
	b.text(`sound.suspend(), ""`)
	b.becomes("sound.state", "suspended")

	b.press("General")
	b.becomes("sound.state", "running")
	b.text(`window.frozenAt = sound.currentTime, ""`) // A switch of apps can leave it running, with a clock that stands still.
	b.becomes("window.frozenAt", "undefined")
	b.press("Your name")
	b.becomes("sound.state", "running")
	b.do(chromedp.KeyEvent("Zoë"))
	b.saves(`/name = "Zoë"/`) // Its box is still open.
	b.do(chromedp.KeyEvent("\r"))
	size := b.find("Interface size")
	b.tap([2]int{size[0] - 60, size[1]})
	b.saves(`/scale = (?!100)/`)
	if b.spy().Picture.has("Fullscreen") {
		t.Error("there is a switch for what an iPhone cannot do")
	}
	b.text(`document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", {code: "F11", key: "F11"})), ""`)
	b.press("Back")
	b.press("Quick battle")
	b.press("Start")
	b.await("the battle", pastFrame(60))
	b.becomes(videoKeepsAwake, "true")
	b.press("Menu")
	b.press("Leave")
	b.find("Stay")
	b.press("Leave")
	b.press("Replays")
	b.find("Replay")

	b.do(chromedp.Navigate(staticPage))
	b.press("Replays")
	b.press("Open a file")
	b.becomes("window.picking", "true")
	b.press("Replay")
	b.find("Seek")
	b.do(chromedp.Navigate(staticPage))
	b.press("Replays")
	b.press("Delete")
	b.photograph("shelf")
	b.press("Delete it")
	b.becomes(countPieces, "0")
	b.hasNoProblems()
}

// videoKeepsAwake is what browsers ask of a video before they stay awake for it: a live picture, playing in view.
const videoKeepsAwake = `[...document.querySelectorAll("video")].some(v => {
	const box = v.getBoundingClientRect();
	return !v.paused && !v.loop && v.srcObject?.active && v.videoWidth > 0 && box.width > 0 && box.top >= 0 && box.left >= 0;
})`

func TestAnIPhoneThatTappedLongAgoStaysAwakeAndPausesWhenHidden(t *testing.T) {
	t.Parallel()
	b := newPhone(t, 844, 390)
	// The game's own first request comes too late after the tap, as it does when a match is slow to start.
	b.inject(iPhone + `addEventListener("load", () => { const ask = wilcoStayAwake; wilcoStayAwake = ms => setTimeout(ask, 6000, ms); });`)
	b.do(chromedp.Navigate(staticPage + "?https"))
	b.press("Quick battle")
	b.becomes(`[...document.querySelectorAll("meta[name=viewport]")].at(-1).content.includes("viewport-fit=cover")`, "true")
	b.press("Start")
	b.await("the battle", pastFrame(240))
	b.becomes("window.locks", "1")

	const setHidden = `Object.defineProperty(document, "hidden", {value: %v, configurable: true}), document.dispatchEvent(new Event("visibilitychange")), ""`
	b.text(`window.drawn = requestAnimationFrame, requestAnimationFrame = draw => window.held = draw, ""`)
	b.text(fmt.Sprintf(setHidden, true))
	left := b.spy().Picture.Frame
	time.Sleep(4 * time.Second)
	b.text(fmt.Sprintf(setHidden, false))
	b.text(`requestAnimationFrame = drawn, window.held && drawn(held), ""`)
	if back := b.await("the pause", func(s spied) bool { return s.Picture.has("Go on") }).Picture.Frame; back > left+45 {
		t.Errorf("it was hidden at frame %d, and comes back at %d", left, back)
	}
	b.press("Go on")
	b.await("the battle to go on", pastFrame(left+90))
	b.hasNoProblems()
}

func TestAPageWhoseGraphicsAreLostSaysSo(t *testing.T) {
	t.Parallel()
	for _, healthyContexts := range []int{0, 1} {
		b := newPhone(t, 844, 390)
		b.inject(fmt.Sprintf(`{
			let healthy = %d;
			const {getContext} = HTMLCanvasElement.prototype;
			HTMLCanvasElement.prototype.getContext = function (kind) {
				const gl = getContext.apply(this, arguments);
				kind === "webgl2" && healthy-- <= 0 && gl.getExtension("WEBGL_lose_context")?.loseContext();
				return gl;
			};
		}`, healthyContexts))
		b.do(chromedp.Navigate(staticPage))
		b.becomes(`document.body.innerText.includes("has taken its graphics away")`, "true")
	}
}

// countPieces is how many pieces of replays the browser had stored when last asked.
const countPieces = `(indexedDB.open("wilco").onsuccess = opened =>
	opened.target.result.transaction("replays").objectStore("replays").count().onsuccess = counted => window.pieces = counted.target.result,
	window.pieces)`

// laptop has no worker, counts the questions about its keyboard, and like Chromium takes Alt for no gesture.
const laptop = `
window.Worker = undefined;
window.asked = 0;
Object.defineProperty(navigator, "keyboard", {value: {getLayoutMap: async () => (asked++, new Map())}});
window.AudioContext = class extends AudioContext {
	constructor() { super(); window.sound = this; this.suspend(); }
	resume() { return window.event?.key === "Alt" ? Promise.resolve() : super.resume(); }
};
`

func TestALaptopsMouseKeysAndScreens(t *testing.T) {
	t.Parallel()
	b := newPhone(t, 843, 391)
	b.inject(laptop)
	b.do(chromedp.EmulateViewport(843, 391, chromedp.EmulateScale(0.75)), chromedp.Navigate(staticPage))
	b.find("Settings")
	b.text(`document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", {code: "AltLeft", key: "Alt"})),
		document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keyup", {code: "AltLeft", key: "Alt"})), ""`)
	b.becomes("sound.state", "suspended")
	for key, isBrowsers := range map[string]bool{`key: "r", ctrlKey: true`: true, `key: "l", metaKey: true`: true, `key: "F5"`: true, `key: "r"`: false} {
		b.becomes(`document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", {cancelable: true, `+key+`}))`, fmt.Sprint(isBrowsers))
	}
	b.click("Settings")
	b.becomes("sound.state", "running")

	const canvasSize = `document.querySelector("canvas").width + "x" + document.querySelector("canvas").height`
	b.becomes(canvasSize, "632x293")
	b.do(chromedp.EmulateViewport(843, 391, chromedp.EmulateScale(1)))
	b.becomes(canvasSize, "843x391")
	b.awaitFrames(2)

	// Settings are saved only when the button is up.
	b.mouse("mousePressed", b.find("Volume"))
	b.text(`document.documentElement.dispatchEvent(new MouseEvent("mouseup", {bubbles: true})), ""`)
	b.saves(`/\nvolume = [1-6]\d\b/`)
	b.mouse("mouseReleased", b.find("Volume"))

	b.click("Your name")
	_, err := chromedp.Call(b.ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "hana", SelectionStart: 4, SelectionEnd: 4})
	b.check(err)
	_, err = chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: "花子"})
	b.check(err)
	b.do(chromedp.KeyEvent("\r"))
	b.saves(`/name = "花子"/`)

	b.click("Fullscreen")
	b.becomes("document.fullscreenElement?.tagName", "HTML")
	b.click("Keys")
	b.awaitFrames(5)
	asked := b.text("String(asked)")
	if b.awaitFrames(10); b.text("String(asked)") != asked {
		t.Errorf("the keyboard's layout was fetched %s times, and then again", asked)
	}
	b.hasNoProblems()
}

func TestAnIPhoneInALobbyOfFiveScripts(t *testing.T) {
	t.Parallel()
	lan := newLAN(t, 3)
	startPeer(t, lan[0], "host --passcode abc --players 6 --name Жанна").says(hostPage)
	for _, name := range []string{"王小明", "さくら🌸", "محمد"} {
		startPeer(t, lan[1].withNewHome(t), "join 10.78.0.1 --passcode abc --name "+name)
	}
	b := newTab(t, lan[2])
	b.inject(iPhone + `delete window.DecompressionStream; // iOS has it from 16.4.
if (location.search === "?relayed") window.WebSocket = class extends WebSocket { constructor() { super("ws://" + location.host + "/none"); } };`)
	b.do(chromedp.EmulateViewport(844, 390, chromedp.EmulateTouch), chromedp.Navigate(hostPage+"?relayed"))
	b.await("word of Private Relay", func(s spied) bool { return s.Picture.says("Private Relay") })
	b.photograph("private-relay")

	b.do(chromedp.Navigate(hostPage + "?name=Zoë&passcode=abc"))
	b.await("word of the fragment", func(s spied) bool { return s.Picture.says("after a #") })
	b.press("Passcode")
	b.becomes(`document.activeElement.getAttribute("autocapitalize")`, "none")
	b.do(chromedp.KeyEvent("abc\r"))
	b.find("Ready")
	for _, name := range []string{"王小明", "さくら", "🌸", "محمد"} {
		b.await(name+" in the browser's font", func(s spied) bool { return strings.Contains(s.Set, name) })
	}
	b.photograph("five-scripts")
	b.becomes(videoKeepsAwake, "true")
	b.press("Invite")
	b.press("Copy")
	b.becomes("window.copied", hostPage)
	b.do(chromedp.Navigate(hostPage + "#name=Zoë&passcode=abc"))
	b.find("Ready")
}
