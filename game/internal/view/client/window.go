package client

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"os"
	"runtime"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/assets/art"
	"wilco/audio"
	"wilco/game/internal/user/crash"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/worker"
)

const inBrowser = runtime.GOOS == "js"

// The sizes of a window, in points.
const (
	usualWidth, usualHeight = 1280, 720
	leastWidth, leastHeight = 380, 340
)

// Run opens the window and returns when it is closed. It must be called from
// the main goroutine, and only once.
func Run(options Options) error {
	a := NewApp(options)
	output, err := audio.Open(a.mixer, options.Mute, os.Getenv("WILCO_WAV"))
	if err != nil {
		return err
	}
	if a.trace, err = openTrace(output.Elapsed); err == nil {
		a.Radio.Observe = a.trace.sound
		a.Radio.WarmUp()
		err = runWindow(a, output)
		a.Close()
		err = errors.Join(err, a.failure, a.trace.close())
	}
	return errors.Join(err, output.Close())
}

func runWindow(a *App, output *audio.Output) error {
	surface, err := newSurface()
	if err != nil {
		return err
	}
	w := &window{app: a, output: output, surface: surface, opened: time.Now(), last: time.Now()}
	if text := os.Getenv("WILCO_FPS"); text != "" {
		rate, err := strconv.Atoi(text)
		if err != nil || rate < 1 {
			return fmt.Errorf("WILCO_FPS is %.20q, which is not a number of frames a second", text)
		}
		w.period = time.Second / time.Duration(rate)
	}
	width, height := windowSize()
	a.UI.Begin(width, height, 1, input.Sample{}, 0) // so that the first screen can tell how much room it has
	first, err := a.options.first(a)
	if err != nil {
		return err
	}
	a.Show(first)
	defer a.save()
	device.WhenHidden(a.hide)
	if !inBrowser {
		ebiten.SetWindowTitle("Wilco")
		ebiten.SetWindowIcon([]image.Image{windowIcon()})
		ebiten.SetWindowSize(width, height)
		ebiten.SetWindowSizeLimits(leastWidth, leastHeight, -1, -1)
		ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
		ebiten.SetFullscreen(a.Settings.Fullscreen)
	}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{DisableHiDPI: inBrowser}); err != nil {
		return fmt.Errorf("cannot show a window: %w", err)
	}
	return nil
}

// windowSize is the usual, or all of a smaller screen.
func windowSize() (width, height int) {
	width, height = usualWidth, usualHeight
	if monitor := ebiten.Monitor(); monitor != nil {
		across, down := monitor.Size()
		width, height = min(width, across), min(height, down)
	}
	return width, height
}

func windowIcon() image.Image {
	icon := image.NewRGBA(image.Rect(-50, -48, 50, 52))
	draw.Draw(icon, icon.Rect, art.Paint("portrait", 0, 2), icon.Rect.Min, draw.Src)
	icon.Rect = icon.Rect.Sub(icon.Rect.Min)
	return icon
}

func (a *App) toggleFullscreen() {
	a.Settings.Fullscreen = !device.IsFullscreen()
	device.SetFullscreen(a.Settings.Fullscreen)
}

// A window is the App as Ebitengine wants it. Update does everything, once for
// each drawn frame, so that a click shows on the frame in which it is read.
type window struct {
	app          *App
	output       *audio.Output
	surface      *surface
	pace         pace
	period       time.Duration // the least between two frames
	opened, last time.Time
	fresh        bool // the frame has not been drawn yet
}

func (w *window) Layout(width, height int) (int, int) {
	resized := w.surface.fit(width, height)
	w.pace.forced = w.pace.forced || resized
	return w.surface.layout()
}

func (w *window) Update() error {
	defer crash.Catch()
	select {
	case <-w.app.options.Done:
		w.app.quit = true
	default:
	}
	if w.app.quit {
		return ebiten.Termination
	}
	if err := w.output.Problem(); err != nil && !w.app.Radio.Unheard {
		w.app.Radio.Unheard = true
		w.app.Tell("No sound device: playing with subtitles.")
	}
	if device.IsHidden() {
		w.app.hide()
	}
	now := time.Now()
	if _, inParty := w.app.screen.(*partyScreen); inParty || !w.app.inMenus {
		device.KeepAwake()
	}
	sample, resting := input.Poll(), w.app.resting()
	if !w.pace.due(now, sample, resting) {
		return nil
	}
	if !resting {
		w.surface.noteFrame(now.Sub(w.last))
	}
	w.app.RunFrame(w.surface.width, w.surface.height, w.surface.density, sample.InPoints, now.Sub(w.last))
	input.Grant(w.app.UI.Wishes)
	w.last, w.fresh = now, true
	return nil
}

// longestLoading is how long a page's loading screen may wait for the first picture to be whole.
const longestLoading = 1500 * time.Millisecond

func (w *window) hasLoaded() bool { return worker.Idle() || time.Since(w.opened) > longestLoading }

func (w *window) Draw(screen *ebiten.Image) {
	defer crash.Catch()
	if !w.fresh {
		return
	}
	w.fresh = false
	w.app.UI.Submit(screen)
	if drawn := w.app.options.Drawn; drawn != nil && w.hasLoaded() {
		w.app.options.Drawn = nil
		drawn()
	}
	if rest := w.period - time.Since(w.last); rest > 0 {
		time.Sleep(rest)
	}
}
