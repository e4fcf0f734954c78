// Package shell is what every screen works with: the App, its notices, the backdrop of the menus, and
// the routes between screens. It imports no screen, and opens no window.
package shell

import (
	"cmp"
	"errors"
	"math"
	"reflect"
	"sync"
	"time"

	"wilco/audio"
	"wilco/game/internal/play/match"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/settings"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
	"wilco/levels"
)

// The fields whose text a phone may capitalise and correct.
const ChatField, NameField ui.ID = "common.chat-field", "common.name-field"

// A Screen fills the window.
type Screen interface {
	// Frame handles the input of one drawn frame, and draws it.
	Frame(*App)
	// Close is called once, when the screen is replaced or the window closes.
	Close()
}

// Options are what an App is started with.
type Options struct {
	// Name replaces the player's name in the settings, until the player types another.
	Name string
	// Language replaces the language in the settings, until the player chooses another.
	Language string
	// Notice is shown first, unless it is empty.
	Notice string
	// Ended is told of each match that has stopped, on a goroutine of its own. Close waits for it.
	Ended func(match.End)
}

// An App is what every screen has to work with.
type App struct {
	Options
	UI       *ui.UI
	Radio    *radio.Radio
	Mixer    *audio.Mixer
	Settings *settings.Settings
	Routes   Routes
	Trace    *Trace
	// Background has the work that Close waits for, such as saving a replay or leaving a party.
	Background sync.WaitGroup
	// LastSolo is the latest match against bots. It may be over, or nil.
	LastSolo *match.Match

	ThisFrame

	screen, next Screen
	nextIsMenu   bool
	quit         bool
	failure      error
	wasHidden    bool
	notices      []notice
	backdrop     *backdrop
	terrain      *render.Terrain

	store          *settings.Store
	failedSettings *settings.Settings // The player has been told that these could not be saved.
	unsaved        []func() error
	retryAt        float64
}

// ThisFrame is what a screen says about the frame that it is drawing. Each frame begins with it zero.
type ThisFrame struct {
	// Tune is the music that the screen wants.
	Tune radio.Tune
	// BannersEnd is how far down a battle's banners reach. A notice goes below them.
	BannersEnd float64
	// InParty is set while other people may start a match at any moment.
	InParty bool

	hasBackdrop bool
}

// New returns an app with no screen and no routes.
func New(options Options) *App {
	a := &App{Options: options, UI: ui.New(), Mixer: audio.NewMixer(), Trace: &Trace{}}
	a.Radio = radio.New(a.Mixer)
	a.UI.Sound, a.UI.Tell, a.UI.Autocorrected = a.Radio.Effect, a.TellError, []ui.ID{ChatField, NameField}
	if options.Notice != "" {
		a.Tell(options.Notice)
	}
	var err error
	a.store, err = settings.Open()
	a.TellError(err)
	a.Settings = &a.store.Settings
	return a
}

// Show replaces the screen when this frame ends.
func (a *App) Show(screen Screen) {
	if a.next != nil {
		a.next.Close()
	}
	a.next, a.nextIsMenu = screen, false
}

// Menu goes back to the main menu.
func (a *App) Menu() {
	a.Show(a.Routes.Menu())
	a.nextIsMenu = true
}

// KeepScreen takes back a request for the main menu, and reports whether there was one.
func (a *App) KeepScreen() bool { return a.nextIsMenu && a.TakeNext() != nil }

// TakeNext takes back the screen that was to be shown next, and returns it or nil.
func (a *App) TakeNext() (next Screen) {
	next, a.next, a.nextIsMenu = a.next, nil, false
	return next
}

// Current returns the screen that is shown.
func (a *App) Current() Screen { return a.screen }

// Quit closes the window when this frame ends. Close returns the error.
func (a *App) Quit(err error) { a.quit, a.failure = true, err }

// HasQuit reports whether Quit has been called.
func (a *App) HasQuit() bool { return a.quit }

// Resting reports whether this is a phone that waits in a lobby, perhaps for an hour.
func (a *App) Resting() bool { return device.InBrowser && a.UI.Compact() && a.InParty && a.hasBackdrop }

// NeedsDisplay reports whether the display should stay on although nobody touches it.
func (a *App) NeedsDisplay() bool { return a.InParty || !a.hasBackdrop }

// SettingsPath says where the settings are kept.
func (a *App) SettingsPath() string { return a.store.Where() }

// ToggleFullscreen fills the screen or stops doing so, and remembers which.
func (a *App) ToggleFullscreen() {
	a.Settings.Fullscreen = !device.IsFullscreen()
	device.SetFullscreen(a.Settings.Fullscreen)
}

// Note puts a line of what the screen says into the trace, if there is one.
func (a *App) Note(text string) { a.Trace.note(text) }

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

// ShowOrTell shows the screen, or tells why there is none.
func (a *App) ShowOrTell(screen Screen, err error) {
	if err != nil {
		a.TellError(err)
		return
	}
	a.Show(screen)
}

// PlayerName returns what the player is called.
func (a *App) PlayerName() string { return plain.Name(cmp.Or(a.Name, a.Settings.Name)) }

// StartSolo starts a match against bots. Close waits until it has saved its replay.
func (a *App) StartSolo(config match.Config) (*match.Match, error) {
	config.Name = cmp.Or(config.Name, a.PlayerName())
	m, err := match.Start(config, nil)
	if err != nil {
		return nil, err
	}
	a.LastSolo = m
	a.Background.Go(func() {
		if end := m.Wait(); a.Ended != nil {
			a.Ended(end)
		}
	})
	return m, nil
}

// WasHidden reports whether the game has been out of view since the last frame.
func (a *App) WasHidden() bool { return a.wasHidden }

// CopyButton returns a button that copies text, and says so.
func (a *App) CopyButton(text string) ui.Button {
	return ui.Button{ID: "common.copy", Icon: "copy", IconOnly: true, Hint: words.Text("common.copy-this", "text", text), InGesture: func() {
		if err := device.Copy(text); err != nil {
			a.TellError(err)
		} else {
			a.Confirm(words.Text("common.copied", "text", text))
		}
	}}
}

// The sizes of a window, in points.
const (
	UsualWidth, UsualHeight = 1280, 720
	LeastWidth, LeastHeight = 380, 340
)

// longestFrame is the most that a frame moves the screen on by, so that a stall skips no notice.
const longestFrame = 500 * time.Millisecond

// RunFrame runs one frame of so many pixels, on a screen with so many to a point of its own.
func (a *App) RunFrame(width, height int, density float64, poll func(scale float64) input.Sample, dt time.Duration) {
	u := a.UI
	notches := u.Whole().Max().Sub(u.Whole().Min()).Sub(u.Bounds().Max()).Times(u.Scale()) // They are in pixels, as of the last frame.
	scale := interfaceScale(float64(width)-math.Round(notches.X), float64(height)-math.Round(notches.Y), density, a.Settings.Scale)
	u.Begin(width, height, scale, poll(scale), min(dt, longestFrame).Seconds())
	if a.next != nil {
		a.closeScreen()
		a.screen = a.TakeNext()
		u.ResetFocus()
	}
	volume := float64(a.Settings.Volume) / 100
	a.Radio.SetVolumes(volume*float64(a.Settings.Voices)/100, volume*float64(a.Settings.Music)/100, volume*float64(a.Settings.Effects)/100)
	a.ThisFrame = ThisFrame{}
	a.screen.Frame(a)
	if a.hasBackdrop {
		a.Tune = radio.Theme
	}
	a.Radio.Play(a.Tune)
	if !u.Editing() && u.In.TakeBound(a.Settings.Keys[binding.Fullscreen]) {
		a.ToggleFullscreen()
	}
	a.drawNotice()
	u.End()
	a.Radio.MakeWantedClips()
	if !u.In.Left.Down {
		a.saveSettings()
	}
	a.retryUnsaved()
	a.wasHidden = false
	a.Trace.endFrame(a)
}

// Close closes the screen, and waits for replays to be saved and parties to be left.
func (a *App) Close() error {
	a.Show(nil)
	a.closeScreen()
	a.Background.Wait()
	a.saveSettings()
	for _, save := range a.unsaved {
		a.failure = errors.Join(a.failure, save())
	}
	return a.failure
}

// Hide pauses a match against bots when the player can no longer see it. A hidden page draws no frames that could.
func (a *App) Hide() {
	if a.wasHidden = true; a.LastSolo != nil && !IsAutomatic(a.LastSolo.Config().Options) {
		a.LastSolo.SetPaused(true)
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
	scale := max(min(width/UsualWidth, height/UsualHeight), density) * float64(percent) / 100
	least := canvas.Pt(720, LeastHeight)
	if width < height {
		least = canvas.Pt(LeastWidth, 600)
	}
	return min(scale, width/least.X, height/least.Y)
}

// IsAutomatic reports whether a bot or an outside commander plays the seat.
func IsAutomatic(options match.Options) bool { return options.Bot || options.Commander != "" }
