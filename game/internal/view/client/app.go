// Package client is the game's window: its screens, from the menu to the end of
// a match, and the loop that runs them.
package client

import (
	"cmp"
	"errors"
	"math"
	"reflect"
	"slices"
	"sync"
	"time"

	"wilco/audio"
	"wilco/game/internal/play/match"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/settings"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
	"wilco/levels"
)

// A Screen fills the window.
type Screen interface {
	// Frame handles the input of one drawn frame, and draws it.
	Frame(*App)
	// Close is called once, when the screen is replaced or the window closes.
	Close()
}

// An App is what every screen has to work with.
type App struct {
	UI       *ui.UI
	Radio    *radio.Radio
	Settings *settings.Settings

	options    Options
	store      *settings.Store
	unsaveable *settings.Settings // the last that could not be saved, which the player has been told
	mixer      *audio.Mixer
	screen     Screen
	next       Screen
	quit       bool
	failure    error // that closed the window
	notices    []notice
	bannersEnd float64 // how far down a battle's banners reach in this frame
	backdrop   *backdrop
	tune       radio.Tune // that the screen wants in this frame
	lastSolo   *match.Match
	wasHidden  bool
	unsaved    []func() error
	retryAt    float64
	inMenus    bool            // the backdrop was drawn in this frame
	terrain    *render.Terrain // of the last level asked for
	trace      *trace

	endings   sync.WaitGroup // matches that are still saving replays, and parties saying goodbye
	partyGone chan struct{}  // closed when the last party has been left
}

// NewApp returns an app with no screen and no window. Run gives it both; a test shows a screen and calls RunFrame.
func NewApp(options Options) *App {
	a := &App{UI: ui.New(), options: options, mixer: audio.NewMixer(), trace: &trace{}}
	a.Radio = radio.New(a.mixer)
	a.UI.Sound, a.UI.Tell, a.UI.Prose = a.Radio.Effect, a.Tell, []string{chatField, "Your name"}
	if options.Notice != "" {
		a.Tell(options.Notice)
	}
	var err error
	if a.store, err = settings.Open(); err != nil {
		a.Tell(err.Error())
	}
	a.Settings = &a.store.Settings
	return a
}

// Show replaces the screen when this frame ends.
func (a *App) Show(screen Screen) {
	if a.next != nil {
		a.next.Close()
	}
	a.next = screen
}

// Menu goes back to the main menu.
func (a *App) Menu() { a.Show(&menu{}) }

// keepScreen takes back a request for the main menu, and reports whether there was one.
func (a *App) keepScreen() bool {
	_, toMenu := a.next.(*menu)
	if toMenu {
		a.next = nil
	}
	return toMenu
}

// Note puts a line of what the screen says into the trace, if there is one.
func (a *App) Note(text string) { a.trace.says(text) }

// Terrain returns the terrain of a level. It is kept from lobby to match to rematch.
func (a *App) Terrain(level *levels.Level) *render.Terrain {
	if a.terrain == nil || !reflect.DeepEqual(a.terrain.Level(), level) {
		a.terrain = render.NewTerrain(level)
	}
	return a.terrain
}

// Takes reports whether the key of an action was just pressed, outside any dialog or field, and hides that from whoever asks next.
func (a *App) Takes(action binding.Action) bool {
	if a.UI.Inert || a.UI.Editing() {
		return false
	}
	return a.UI.In.TakeBound(a.Settings.Keys[action])
}

// attempt shows the screen, or tells why there is none.
func (a *App) attempt(screen Screen, err error) {
	if err != nil {
		a.Tell(err.Error())
		return
	}
	a.Show(screen)
}

// name returns what the player is called.
func (a *App) name() string { return plain.Name(cmp.Or(a.options.Name, a.Settings.Name)) }

// SetRecruit makes the player a recruit, or not, from now on.
func (a *App) SetRecruit(on bool) {
	a.Settings.Recruit = settings.Chosen(on)
	a.save()
}

// awaitEnd keeps the program running until a match has saved its replay.
func (a *App) awaitEnd(m *match.Match) {
	ended := a.options.Ended
	a.endings.Go(func() {
		if end := m.Wait(); ended != nil {
			ended(end)
		}
	})
}

// save writes the settings if they have changed. Every frame ends with it, unless one is in the middle of changing.
func (a *App) save() {
	if a.unsaveable != nil && *a.unsaveable == *a.Settings {
		return
	}
	if err := a.store.Save(); err != nil {
		a.unsaveable = new(*a.Settings)
		a.Tell(err.Error())
	}
}

// copyButton returns a button that copies text, and says so.
func (a *App) copyButton(text string) ui.Button {
	return ui.Button{Name: "Copy", Icon: "copy", Hint: "Copy " + text, AtOnce: func() {
		if err := device.Copy(text); err != nil {
			a.Tell(err.Error())
		} else {
			a.confirm("Copied " + text)
		}
	}}
}

// longestFrame is the most that a frame moves the screen on by, so that a stall skips no notice.
const longestFrame = 500 * time.Millisecond

// RunFrame runs one frame of so many pixels, on a screen with so many to a point of its own.
func (a *App) RunFrame(width, height int, density float64, poll func(scale float64) input.Sample, dt time.Duration) {
	u := a.UI
	notches := u.Whole().Max().Sub(u.Whole().Min()).Sub(u.Bounds().Max()).Times(u.Scale()) // in pixels, as of the last frame
	scale := interfaceScale(float64(width)-math.Round(notches.X), float64(height)-math.Round(notches.Y), density, a.Settings.Scale)
	u.Begin(width, height, scale, poll(scale), min(dt, longestFrame).Seconds())
	if a.next != nil {
		a.closeScreen()
		a.screen, a.next = a.next, nil
		u.Forget()
	}
	volume := float64(a.Settings.Volume) / 100
	a.Radio.SetVolumes(volume*float64(a.Settings.Voices)/100, volume*float64(a.Settings.Music)/100, volume*float64(a.Settings.Effects)/100)
	a.inMenus, a.bannersEnd = false, 0
	a.tune = ""
	a.screen.Frame(a)
	if a.inMenus {
		a.tune = radio.Theme
	}
	a.Radio.Play(a.tune)
	if !u.Editing() && u.In.TakeBound(a.Settings.Keys[binding.Fullscreen]) {
		a.toggleFullscreen()
	}
	a.drawNotice()
	u.End()
	a.Radio.Tend()
	if !u.In.Left.Down {
		a.save()
	}
	a.retryUnsaved()
	a.wasHidden = false
	a.trace.picture(a)
}

// Close closes the screen, and waits for replays to be saved and parties to be left.
func (a *App) Close() {
	a.Show(nil)
	a.closeScreen()
	a.endings.Wait()
	for _, save := range a.unsaved {
		a.failure = errors.Join(a.failure, save())
	}
}

// retrySeconds is how often what could not be saved is tried again.
const retrySeconds = 5

// keepTrying calls save until it succeeds, and a last time when the window closes.
func (a *App) keepTrying(save func() error) {
	a.unsaved, a.retryAt = append(a.unsaved, save), a.UI.Time+retrySeconds
}

func (a *App) retryUnsaved() {
	if len(a.unsaved) > 0 && a.UI.Time > a.retryAt {
		a.unsaved, a.retryAt = slices.DeleteFunc(a.unsaved, func(save func() error) bool { return save() == nil }), a.UI.Time+retrySeconds
	}
}

// hide pauses a match against bots when the player can no longer see it. A hidden page draws no frames that could.
func (a *App) hide() {
	if a.wasHidden = true; a.lastSolo != nil && !isAutomatic(a.lastSolo.Config().Options) {
		a.lastSolo.Pause(true)
	}
}

func (a *App) closeScreen() {
	if a.screen != nil {
		a.screen.Close()
	}
}

// interfaceScale returns the pixels to a point. A window larger than the usual
// shows the same, larger; and none is left with less room than a phone has.
func interfaceScale(width, height, density float64, percent int) float64 {
	scale := max(min(width/usualWidth, height/usualHeight), density) * float64(percent) / 100
	least := canvas.Pt(720, leastHeight)
	if width < height {
		least = canvas.Pt(leastWidth, 600)
	}
	return min(scale, width/least.X, height/least.Y)
}
