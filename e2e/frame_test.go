//go:build e2e

package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/io"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
)

const (
	settling = 12 * time.Second // The match is joined and its armies set out in this time.
	measured = 30 * time.Second
)

// A sitting is one way of being at a match.
type sitting struct {
	name, query string
	players     int
	density     float64
	script      string
}

// scrolling stands in for the automatic camera, which a seat does not have.
const scrolling = `
let turn = 0;
setInterval(() => {
	const code = turn & 4 ? "ArrowRight" : "ArrowLeft", type = turn & 1 ? "keyup" : "keydown";
	document.querySelector("canvas")?.dispatchEvent(new KeyboardEvent(type, {code, key: code}));
	turn++;
}, 1000);`

// markFirstFrame puts the page's line about its first frame into the trace.
const markFirstFrame = `
const log = console.log;
console.log = line => { String(line).startsWith("wilco first frame") && console.timeStamp("first frame"); log(line); };`

var sittings = []sitting{
	{name: "watching", query: "watch=1", players: 1, density: 1},
	{name: "hud", query: "bot=1", players: 2, density: 1, script: scrolling},
	{name: "dense", query: "watch=1", players: 1, density: 2},
}

// A frameCost is the processor time of a page's main thread, in milliseconds.
type frameCost struct {
	median, ninetieth float64 // These are of the tasks that draw a frame.
	readBack          float64 // It is the median of what costOf leaves out of those.
	between           float64 // It is the sum of all other tasks in a second.
	longest           float64 // It is the longest task that began after the first frame.
	starting          float64 // It is the longest task until then.
	frames            int
}

// TestFrameCost is a benchmark: it prints figures, and judges none. It is a test
// only because its machines are. Run it with `make bench-page`.
func TestFrameCost(t *testing.T) {
	other := os.Getenv("WILCO_OTHER")
	if other == "" {
		t.Skip("a benchmark; run `make bench-page`")
	}
	for _, s := range sittings {
		t.Run(s.name, func(t *testing.T) {
			var was, is frameCost
			t.Run("other", func(t *testing.T) { was = s.measure(t, other) })
			t.Run("this", func(t *testing.T) { is = s.measure(t, os.Getenv("WILCO_BIN")) })
			row := func(figure string, was, is float64) {
				fmt.Printf("%-9s %-28s %7.1f %7.1f %6.2f\n", s.name, figure, was, is, is/was)
			}
			fmt.Printf("%-38s %7s %7s %6s\n", "", "other", "this", "ratio")
			row("median frame, ms", was.median, is.median)
			row("90th percentile, ms", was.ninetieth, is.ninetieth)
			row("between frames, ms a second", was.between, is.between)
			row("longest task, ms", was.longest, is.longest)
			row("longest task at start, ms", was.starting, is.starting)
			row("median read-back, ms", was.readBack, is.readBack)
			row("frames a second", float64(was.frames)/measured.Seconds(), float64(is.frames)/measured.Seconds())
		})
	}
}

// measure has a build host a match and serve its own page, since two releases do not play together.
func (s sitting) measure(t *testing.T, program string) frameCost {
	lan := newLAN(t, 2)
	host := start(t, lan[0].command(program, strings.Fields(fmt.Sprint("host --headless --bot --live --seed 1 --players ", s.players))...))
	b := newPlainTab(t, lan[1])
	b.inject(markFirstFrame + s.script)
	eventually(t, patience, "the host", func() bool { return strings.Contains(host.output(), hostPage) })
	b.do(chromedp.EmulateViewport(844, 390, chromedp.EmulateScale(s.density)))
	stop := b.trace()
	b.do(chromedp.Navigate(hostPage + "?name=Ann&" + s.query))
	b.logged("wilco first frame after ")
	b.do(chromedp.KeyEvent("0")) // Sound waits for a key.
	time.Sleep(settling + measured)
	events := stop()
	b.photograph(strings.ReplaceAll(t.Name(), "/", "-"))
	b.hasNoProblems()
	return costOf(t, events)
}

// A traceEvent is a span of one thread. Its times are in microseconds.
type traceEvent struct {
	Name      string
	Pid, Tid  int
	Start     float64 `json:"ts"`
	Length    float64 `json:"dur"`
	Processor float64 `json:"tdur"`
}

// trace starts the browser's trace. If WILCO_PROFILES names a folder, the trace
// also samples the stack, and is left there for the browser's own tools to open.
func (b *tab) trace() (stop func() []traceEvent) {
	config := tracing.TraceConfig{IncludedCategories: []string{"devtools.timeline", "disabled-by-default-devtools.timeline"}}
	folder := os.Getenv("WILCO_PROFILES")
	if folder != "" {
		config.IncludedCategories = append(config.IncludedCategories, "disabled-by-default-v8.cpu_profiler")
	}
	_, err := chromedp.Call(b.ctx, tracing.Start, tracing.StartParams{TraceConfig: &config, TransferMode: tracing.StartTransferModeReturnAsStream})
	b.check(err)
	return func() []traceEvent {
		complete := chromedp.Events(b.ctx, tracing.TracingComplete)
		_, err := chromedp.Call(b.ctx, tracing.End, cdp.Empty{})
		b.check(err)
		var file []byte
		for end, err := range complete {
			b.check(err)
			file = b.readStream(end.Stream)
			break
		}
		if folder != "" {
			b.check(os.WriteFile(filepath.Join(folder, strings.ReplaceAll(b.t.Name(), "/", "-")+".json"), file, 0o644))
		}
		var trace struct{ TraceEvents []traceEvent }
		b.check(json.Unmarshal(file, &trace))
		return trace.TraceEvents
	}
}

func (b *tab) readStream(stream io.StreamHandle) (all []byte) {
	for {
		part, err := chromedp.Call(b.ctx, io.Read, io.ReadParams{Handle: stream})
		b.check(err)
		if all = append(all, part.Data...); part.EOF {
			return all
		}
	}
}

// costOf leaves the browser's Commit out of a frame, and gives it apart. With no
// graphics card, that is where the whole canvas is read back on the main thread.
func costOf(t *testing.T, events []traceEvent) (cost frameCost) {
	slices.SortFunc(events, func(a, b traceEvent) int { return cmp.Compare(a.Start, b.Start) })
	mark := slices.IndexFunc(events, func(e traceEvent) bool { return e.Name == "TimeStamp" })
	if mark < 0 {
		t.Fatal("the trace has no first frame")
	}
	first := events[mark]
	events = slices.DeleteFunc(events, func(e traceEvent) bool { return e.Pid != first.Pid || e.Tid != first.Tid })
	from := first.Start + float64(settling.Microseconds())
	until := from + float64(measured.Microseconds())
	var frames, readBacks []float64
	for i, task := range events {
		if task.Name != "RunTask" {
			continue
		}
		millis, readBack, draws := task.Processor/1000, 0.0, false
		for _, part := range events[i:] {
			if part.Start >= task.Start+task.Length {
				break
			}
			if draws = draws || part.Name == "FireAnimationFrame"; part.Name == "Commit" {
				readBack += part.Processor / 1000
			}
		}
		if task.Start < first.Start {
			cost.starting = max(cost.starting, millis)
			continue
		}
		cost.longest = max(cost.longest, millis)
		switch {
		case task.Start < from || task.Start > until:
		case draws:
			frames, readBacks = append(frames, millis-readBack), append(readBacks, readBack)
		default:
			cost.between += millis / measured.Seconds()
		}
	}
	if len(frames) == 0 {
		t.Fatal("the page has stopped drawing")
	}
	slices.Sort(frames)
	slices.Sort(readBacks)
	cost.median, cost.ninetieth, cost.readBack, cost.frames = frames[len(frames)/2], frames[len(frames)*9/10], readBacks[len(frames)/2], len(frames)
	return cost
}
