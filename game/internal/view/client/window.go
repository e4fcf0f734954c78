package client

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"math"
	"os"
	"runtime"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/assets/art"
	"wilco/audio"
	"wilco/game/internal/user/crash"
	"wilco/game/internal/view/input"
)

const inBrowser = runtime.GOOS == "js"

// Run opens the window and returns when it is closed. It must be called from
// the main goroutine, and only once.
func Run(options Options) error {
	a := newApp(options)
	output, err := audio.Open(a.mixer, options.Mute, os.Getenv("WILCO_WAV"))
	if err != nil {
		return err
	}
	if a.trace, err = openTrace(output.Elapsed); err == nil {
		a.Radio.Observe = a.trace.sound
		go a.Radio.WarmUp()
		err = runWindow(a, output)
		a.Show(nil)
		a.closeScreen()
		a.endings.Wait()
		err = errors.Join(err, a.trace.close())
	}
	return errors.Join(err, output.Close())
}

func runWindow(a *App, output *audio.Output) error {
	w := &window{app: a, output: output, density: 1, last: time.Now()}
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
	if !inBrowser {
		ebiten.SetWindowTitle("Wilco")
		ebiten.SetWindowIcon([]image.Image{windowIcon()})
		ebiten.SetWindowSize(width, height)
		ebiten.SetWindowSizeLimits(380, 340, -1, -1)
		ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
		ebiten.SetFullscreen(a.Settings.Fullscreen)
	}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGame(w); err != nil {
		return fmt.Errorf("cannot show a window: %w", err)
	}
	return a.failure
}

// windowSize is 1280x720, or all of a smaller screen.
func windowSize() (width, height int) {
	width, height = 1280, 720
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
	a.Settings.Fullscreen = !ebiten.IsFullscreen()
	ebiten.SetFullscreen(a.Settings.Fullscreen)
	a.save()
}

// A window is the App as Ebitengine wants it. Update does everything, once for
// each drawn frame, so that a click shows on the frame in which it is read.
type window struct {
	app           *App
	output        *audio.Output
	width, height int
	density       float64
	period        time.Duration // the least between two frames
	last          time.Time
}

func (w *window) Layout(width, height int) (int, int) {
	if monitor := ebiten.Monitor(); monitor != nil { // there is none while a projector is being swapped
		w.density = monitor.DeviceScaleFactor()
	}
	w.width, w.height = max(int(math.Ceil(float64(width)*w.density)), 1), max(int(math.Ceil(float64(height)*w.density)), 1)
	return w.width, w.height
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
	now := time.Now()
	w.app.frame(w.width, w.height, w.density, input.Poll, now.Sub(w.last))
	w.last = now
	return nil
}

func (w *window) Draw(screen *ebiten.Image) {
	defer crash.Catch()
	w.app.UI.Submit(screen)
	if drawn := w.app.options.Drawn; drawn != nil {
		w.app.options.Drawn = nil
		drawn()
	}
	if rest := w.period - time.Since(w.last); rest > 0 {
		time.Sleep(rest)
	}
}
