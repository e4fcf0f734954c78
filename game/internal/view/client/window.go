package client

import (
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/assets/art"
	"wilco/audio"
	"wilco/game/internal/user/crash"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/worker"
)

// These are shares of the start of a page. The browser has its thread back at each, so that the page never seems to hang.
const afterReadingAddress, afterReadingWords, afterOpeningSound, afterMakingScreen, afterMakingBackdrop = 0.2, 0.4, 0.5, 0.7, 0.9

// Run opens the window and returns when it is closed. It must be called from
// the main goroutine, and only once.
func Run(options Options) error {
	device.ShowLoading(afterReadingAddress)
	a := NewApp(&options)
	a.AddTranslations()
	a.UseLanguage()
	device.ShowLoading(afterReadingWords)
	output, err := audio.Open(a.Mixer, options.Mute, os.Getenv("WILCO_WAV"))
	if err != nil {
		return err
	}
	if a.Trace, err = shell.OpenTrace(output.Elapsed); err == nil {
		a.Radio.Observe = a.Trace.Sound
		a.Radio.WarmUp()
		device.ShowLoading(afterOpeningSound)
		err = runWindow(a, &options, output)
		err = errors.Join(err, a.Close(), a.Trace.Close())
	}
	return errors.Join(err, output.Close())
}

func runWindow(a *shell.App, options *Options, output *audio.Output) error {
	surface, err := newSurface()
	if err != nil {
		return err
	}
	w := &window{app: a, options: options, output: output, surface: surface, opened: time.Now(), last: time.Now()}
	if text := os.Getenv("WILCO_FPS"); text != "" {
		rate, err := strconv.Atoi(text)
		if err != nil || rate < 1 {
			return fmt.Errorf("WILCO_FPS is %.20q, which is not a number of frames a second", text)
		}
		w.leastFrameTime = time.Second / time.Duration(rate)
	}
	width, height := windowSize()
	a.UI.Begin(width, height, 1, input.Sample{}, 0) // The first screen needs to know how much room it has.
	first, err := options.firstScreen(a)
	if err != nil {
		return err
	}
	a.Show(first)
	device.ShowLoading(afterMakingScreen)

	device.WhenHidden(a.Hide)
	if device.InBrowser {
		a.PrepareBackdrop()
		device.ShowLoading(afterMakingBackdrop)
	} else {
		const iconSide = 128
		ebiten.SetWindowTitle("Wilco")
		ebiten.SetWindowIcon([]image.Image{art.AppIcon(iconSide)})
		ebiten.SetWindowSize(width, height)
		ebiten.SetWindowSizeLimits(shell.LeastWidth, shell.LeastHeight, -1, -1)
		ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
		ebiten.SetFullscreen(a.Settings.Fullscreen)
		if runtime.GOOS == "windows" && isCramped() {
			ebiten.MaximizeWindow()
		}
	}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{DisableHiDPI: device.InBrowser}); err != nil {
		return fmt.Errorf("cannot show a window: %w", err)
	}
	return nil
}

// windowSize is the usual, or all of a smaller screen.
func windowSize() (width, height int) {
	width, height = shell.UsualWidth, shell.UsualHeight
	if monitor := ebiten.Monitor(); monitor != nil {
		across, down := monitor.Size()
		width, height = min(width, across), min(height, down)
	}
	return width, height
}

// isCramped reports whether the screen lacks room for the usual window with a title bar and a task bar, as a laptop's does
// at a scale of 150%. Other systems then make the window smaller, but Windows leaves the squad's cards under the task bar.
func isCramped() bool {
	const bars = 90
	monitor := ebiten.Monitor()
	if monitor == nil {
		return false
	}
	_, down := monitor.Size()
	return down < shell.UsualHeight+bars
}

// A window is the App as Ebitengine wants it. Update does everything, once for
// each drawn frame, so that a click shows on the frame in which it is read.
type window struct {
	app            *shell.App
	options        *Options
	output         *audio.Output
	surface        *surface
	pace           pace
	leastFrameTime time.Duration
	opened, last   time.Time
	undrawn        bool
	begun          bool // Ebitengine has had its first frame.
}

func (w *window) Layout(width, height int) (int, int) {
	resized := w.surface.fit(width, height)
	w.pace.resized = w.pace.resized || resized
	return w.surface.layout()
}

func (w *window) Update() error {
	defer crash.Catch()
	if !w.begun { // Ebitengine sets itself up in this frame, and ours on top of that would hold up a page for too long.
		w.begun = true
		return nil
	}
	select {
	case <-w.options.Done:
		w.app.Quit(nil)
	default:
	}
	if w.app.HasQuit() {
		return ebiten.Termination
	}
	if err := w.output.Problem(); err != nil && !w.app.Radio.NoDevice {
		w.app.Radio.NoDevice = true
		w.app.Tell(words.Text("window.no-sound-device"))
	}
	if ebiten.IsWindowMinimized() {
		w.app.Hide()
	}
	now := time.Now()
	if w.app.NeedsDisplay() {
		device.KeepAwake()
	}
	sample, resting := input.Poll(), w.app.Resting()
	if !w.pace.due(now, sample, resting) {
		return nil
	}
	if !resting {
		w.surface.noteFrame(now.Sub(w.last))
	}
	w.app.RunFrame(w.surface.width, w.surface.height, w.surface.density, sample.InPoints, now.Sub(w.last))
	input.Apply(w.app.UI.Requests)
	w.last, w.undrawn = now, true
	return nil
}

// longestLoading is how long a page's loading screen may wait for the first picture to be whole.
const longestLoading = 1500 * time.Millisecond

func (w *window) hasLoaded() bool { return worker.Idle() || time.Since(w.opened) > longestLoading }

func (w *window) Draw(screen *ebiten.Image) {
	defer crash.Catch()
	if !w.undrawn {
		return
	}
	w.undrawn = false
	w.app.UI.Submit(screen)
	if drawn := w.options.Drawn; drawn != nil && w.hasLoaded() {
		w.options.Drawn = nil
		drawn()
	}
	if rest := w.leastFrameTime - time.Since(w.last); rest > 0 {
		time.Sleep(rest)
	}
}
