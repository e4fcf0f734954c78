//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// slow is how long a browser may take over anything, drawing in software beside five other processes.
const slow = 90 * time.Second

// spy runs before the page's own scripts. It counts what is sent each way, listens
// to the sound, keeps the game's trace, and spares the processor some frames.
const spy = `
window.spy = {channel: 0, socket: 0, peak: 0, picture: {}, pictures: 0, painted: 0, set: "", report: "", answers: 0, orders: []};
for (const [kind, type] of [["channel", window.RTCDataChannel ?? class {}], ["socket", WebSocket]]) {
	const send = type.prototype.send;
	type.prototype.send = function (data) { spy[kind] += typeof data !== "string"; send.call(this, data); };
}
const {fillText} = CanvasRenderingContext2D.prototype, {postMessage} = Worker.prototype, {log} = console;
CanvasRenderingContext2D.prototype.fillText = function (text) { spy.set += text; fillText.apply(this, arguments); };
Worker.prototype.postMessage = function () {
	this.addEventListener("message", () => spy.painted++, {once: true});
	postMessage.apply(this, arguments);
};
console.log = line => { spy.report = String(line).split("wilco report ")[1] ?? spy.report; log(line); };
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (to) {
	if (to instanceof AudioDestinationNode) {
		const ear = connect.call(this, this.context.createAnalyser()), samples = new Float32Array(ear.fftSize);
		setInterval(() => { ear.getFloatTimeDomainData(samples); spy.peak = Math.max(spy.peak, ...samples); }, 30);
	}
	return connect.apply(this, arguments);
};
window.wilcoTrace = line => {
	const entry = JSON.parse(line);
	if (entry.picture && document.getElementById("boot").hidden) { // The first is made behind the loading screen.
		spy.picture = entry.picture;
		spy.pictures++;
	}
	spy.answers += !!entry.sound?.Answer;
	entry.order && spy.orders.push(entry.order);
};
const isLeftAlone = location.search.includes("bot=1") && !navigator.maxTouchPoints;
const nextFrame = requestAnimationFrame, rest = isLeftAlone ? 400 : 120;
window.requestAnimationFrame = draw => setTimeout(() => nextFrame(time => {
	draw(time);
	if (spy.picture.Screen === "battle" && !(spy.colours > 100)) {
		const small = Object.assign(document.createElement("canvas"), {width: 16, height: 16}).getContext("2d");
		small.drawImage(document.querySelector("canvas"), 0, 0, 16, 16);
		spy.colours = new Set(new Uint32Array(small.getImageData(0, 0, 16, 16).data.buffer)).size;
	}
}), rest);
`

type spied struct {
	Channel, Socket, Answers int
	Pictures, Painted        int    // The game drew the first, and its worker the second.
	Set                      string // It is all text that was set in the browser's fonts.
	Colours                  int    // They are counted among 256 places of a battle's picture.
	Report                   string
	Peak                     float64
	Picture                  picture
	Orders                   []order
}

// A tab is a page in a Chromium of its own, on a machine.
type tab struct {
	t   *testing.T
	ctx context.Context

	mutex             sync.Mutex
	console, problems []string
	requests          []string
}

func newTab(t *testing.T, m *machine, flags ...string) *tab {
	t.Helper()
	b := newPlainTab(t, m, flags...)
	b.inject(spy)
	return b
}

// inject has a script run before those of every page that is opened from now on.
func (b *tab) inject(script string) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	b.check(err)
}

// newPlainTab returns a tab with no spy in it.
func newPlainTab(t *testing.T, m *machine, flags ...string) *tab {
	t.Helper()
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath("chromium"), chromedp.Headless, chromedp.WindowSize(640, 480), chromedp.StartTimeout(slow),
		chromedp.ModifyCmdFunc(func(cmd *exec.Cmd) {
			inside := m.command(cmd.Path, cmd.Args[1:]...)
			cmd.Path, cmd.Args, cmd.SysProcAttr = inside.Path, inside.Args, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
		}),
	}
	// Namespaces need root, and Chromium's sandbox refuses root.
	const always = "no-sandbox no-first-run no-proxy-server enable-unsafe-swiftshader disable-background-networking disable-component-update disable-sync disable-quic"
	for _, flag := range append(strings.Fields(always), flags...) {
		if name, value, hasValue := strings.Cut(flag, "="); hasValue {
			options = append(options, chromedp.Flag(name, value))
		} else {
			options = append(options, chromedp.Flag(flag, true))
		}
	}
	allocator, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	b := &tab{t: t, ctx: ctx}
	t.Cleanup(func() {
		closeTab()
		closeBrowser()
		if t.Failed() {
			t.Logf("the console says:\n%s", strings.Join(b.lines(&b.console), "\n"))
		}
	})
	b.do()
	console, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	go func() {
		for message, err := range console {
			if err != nil {
				return
			}
			b.keep(&b.console, message.Text)
			if message.IsException() || message.Type == "error" {
				b.keep(&b.problems, message.Text)
			}
		}
	}()
	go func() {
		for request, err := range requests {
			if err != nil {
				return
			}
			b.keep(&b.requests, request.Request.URL)
		}
	}()
	return b
}

func (b *tab) keep(list *[]string, line string) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	*list = append(*list, line)
}

func (b *tab) lines(list *[]string) []string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return append([]string(nil), *list...)
}

func (b *tab) check(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.check(chromedp.Do(b.ctx, steps...))
}

func (b *tab) text(expression string) string {
	b.t.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](expression))
	b.check(err)
	return text
}

func (b *tab) spy() (s spied) {
	b.t.Helper()
	b.check(json.Unmarshal([]byte(b.text("JSON.stringify(spy)")), &s))
	return s
}

func (b *tab) await(what string, test func(spied) bool) spied {
	b.t.Helper()
	return awaitSpy(b.t, what, func() string { return b.text("JSON.stringify(spy)") }, test)
}

func awaitSpy(t *testing.T, what string, ask func() string, test func(spied) bool) (last spied) {
	t.Helper()
	for deadline := time.Now().Add(slow); time.Now().Before(deadline); time.Sleep(200 * time.Millisecond) {
		last = spied{}
		if err := json.Unmarshal([]byte(ask()), &last); err != nil {
			t.Fatal(err)
		}
		if test(last) {
			return last
		}
	}
	t.Fatalf("waited for %s; the page has %+v", what, last)
	return last
}

// density returns the canvas's pixels to one of the page's.
func (b *tab) density() float64 {
	b.t.Helper()
	density, err := chromedp.Run(b.ctx, chromedp.Evaluate[float64](`document.querySelector("canvas").width / innerWidth`))
	b.check(err)
	return density
}

// tap touches a pixel of the canvas.
func (b *tab) tap(at [2]int) {
	b.t.Helper()
	density := b.density()
	b.do(chromedp.TapXY(float64(at[0])/density, float64(at[1])/density))
	time.Sleep(time.Second) // Any sooner, the next would be a double tap.
}

func (b *tab) press(widget string) {
	b.t.Helper()
	b.tap(b.find(widget))
}

// logged waits for a line of the console, and returns what follows its beginning.
func (b *tab) logged(beginning string) (rest string) {
	b.t.Helper()
	eventually(b.t, 2*slow, beginning, func() (found bool) {
		for _, line := range b.lines(&b.console) {
			if rest, found = strings.CutPrefix(line, beginning); found {
				break
			}
		}
		return found
	})
	return rest
}

func (b *tab) report() report { return parseReport(b.t, []byte(b.logged("wilco report "))) }

// photograph saves the screen, if WILCO_SHOTS names a folder for it.
func (b *tab) photograph(name string) {
	if folder := os.Getenv("WILCO_SHOTS"); folder != "" {
		png, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		b.check(err)
		b.check(os.WriteFile(filepath.Join(folder, name+".png"), png, 0o644))
	}
}
