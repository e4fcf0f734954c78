package menus

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/serverurl"
	"wilco/game/internal/user/settings"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

const settingsWidth, settingsHeight = 860, 530

const keysTab = 1

const sliderStep = 5 // The unit is per cent.

// A settingsPanel edits the settings, from the menu or in a match.
type settingsPanel struct {
	hasOwnServer bool
	tab          int
	name         string
	server       serverField
	rebinding    *binding.Action // This action waits for a key.
	scale        int             // It takes effect when the slider is let go, or the slider would move under the hand.
}

// NewSettings returns the dialog of settings. It has no field for the server if the page came from one.
func NewSettings(hasOwnServer bool) shell.Dialog {
	return (&settingsPanel{hasOwnServer: hasOwnServer}).frame
}

// A settingsScreen is the dialog of settings over the menus' backdrop.
type settingsScreen struct{ dialog shell.Dialog }

func (s *settingsScreen) Close() {}

func (s *settingsScreen) Frame(a *shell.App) {
	a.DrawBackdrop(0)
	if s.dialog(a) {
		a.Menu()
	}
}

// frame draws the panel, and reports whether the player has done with it.
func (s *settingsPanel) frame(a *shell.App) (done bool) {
	u := a.UI
	s.listenForKey(a)
	u.Veil(0.35)
	room, back := u.Panel(words.Text("settings.settings"), settingsWidth, settingsHeight)
	tabs := room.CutTop(38)
	tabs.W = min(tabs.W, 340)
	u.Tabs(tabs, &s.tab, "settings.general", "settings.keys")
	room.CutTop(ui.Gap)
	if s.tab == keysTab {
		s.keys(a, room)
	} else {
		s.general(a, room)
	}

	return back
}

func (s *settingsPanel) general(a *shell.App, room canvas.Rect) {
	u, c := a.UI, a.Settings
	if resized := s.scale != 0 && s.scale != c.Scale; resized && !u.In.Left.Down {
		c.Scale = s.scale
	}
	if s.scale == 0 {
		s.scale = c.Scale
	}
	slider := func(id ui.ID, value *int, low, high int, try func()) func(canvas.Rect) {
		return func(r canvas.Rect) {
			u.Label(words.Of(id), r.CutLeft(128), ui.Body)
			u.Label(fmt.Sprint(*value, "%"), r.CutRight(48), ui.Small.Aligned(canvas.Right))
			moved := u.Slider(r, id, value, low, high, sliderStep)
			nudged, letGo := moved && !u.In.Left.Down, u.In.Left.Released && r.Contains(u.In.Left.From)
			settled := nudged || letGo
			if settled && try != nil {
				try()
			}
		}
	}
	toggle := func(id ui.ID, on *bool) func(canvas.Rect) {
		return func(r canvas.Rect) { u.Toggle(r, id, on) }
	}
	rows := []func(canvas.Rect){
		func(r canvas.Rect) {
			u.Label(words.Text("settings.name"), r.CutLeft(128), ui.Body)
			if !u.Editing() {
				s.name = c.Name
			}
			if u.Field(r, shell.NameField, &s.name, plain.MaxName) {
				u.Edit("")
			}
			c.Name = strings.TrimSpace(s.name)
		},
		func(r canvas.Rect) {
			u.Label(words.Text("settings.language"), r.CutLeft(128), ui.Body)
			if by := u.Choice(r, "settings.language", words.NativeName(words.InUse()), true); by != 0 {
				a.TurnLanguage(by)
			}
		},
		slider("settings.interface-size", &s.scale, settings.MinScale, settings.MaxScale, nil),
		slider("settings.volume", &c.Volume, 0, 100, a.Radio.Sample),
		slider("settings.voices", &c.Voices, 0, 100, a.Radio.Sample),
		slider("settings.effects", &c.Effects, 0, 100, func() { a.Radio.Effect("rifle") }),
		slider("settings.music", &c.Music, 0, 100, nil),
		toggle("settings.subtitles", &c.Subtitles),
		slider("settings.scroll-speed", &c.ScrollSpeed, settings.MinScroll, settings.MaxScroll, nil),
		toggle("settings.scroll-at-the-edges", &c.EdgeScroll),
		func(r canvas.Rect) { chooseFollow(a, r) },
		func(r canvas.Rect) { chooseRecruit(a, r) },
		toggle("settings.screen-shake", &c.Shake),
	}
	if device.CanFullscreen() {
		rows = append(rows, func(r canvas.Rect) {
			on := device.IsFullscreen()
			u.InGesture(r, u.Toggle(r, "settings.fullscreen", &on), a.ToggleFullscreen)
		})
	}
	if !s.hasOwnServer {
		rows = append(rows, func(r canvas.Rect) { s.server.draw(a, r) })
	}
	if !u.Compact() {
		u.Label(words.Text("settings.kept-in", "path", a.SettingsPath()), room.CutBottom(20), ui.Small)
	}
	u.Grid("general", room, len(rows), canvas.Pt(320, 44), func(i int, cell canvas.Rect) { rows[i](cell) })
}

func (s *settingsPanel) keys(a *shell.App, room canvas.Rect) {
	u := a.UI
	footer := room.CutBottom(36)
	room.CutBottom(ui.Gap)
	u.Grid("keys", room, int(binding.Actions), canvas.Pt(230, 34), func(i int, cell canvas.Rect) {
		action := binding.Action(i)
		button := ui.Button{ID: action.Title(), Label: input.KeyLabel(a.Settings.Keys[action])}
		if s.rebinding != nil && *s.rebinding == action {
			button.Label, button.On = words.Text("settings.press"), true
		}
		if u.Button(cell.CutRight(92), button) {
			s.rebinding = &action
		}
		u.Label(words.Of(action.Title()), cell, ui.Body.Sized(15))
	})
	if u.Button(footer.CutRight(130), ui.Button{ID: "settings.defaults"}) {
		a.Settings.Keys = binding.DefaultKeys()
	}
	u.Centred(words.Text("settings.keys-note"), footer, ui.Small)
}

func (s *settingsPanel) listenForKey(a *shell.App) {
	in := &a.UI.In
	if s.rebinding == nil {
		return
	}
	key, struck := in.TakeAny()
	if struck && key != ebiten.KeyEscape {
		rebind(a, *s.rebinding, binding.Key(key.String()))
	}
	in.HideKeys()
	if struck || in.Left.Pressed {
		s.rebinding = nil
	}
}

func chooseFollow(a *shell.App, r canvas.Rect) {
	if on := a.Settings.Follow.Or(a.UI.In.Touch); a.UI.Toggle(r, "settings.camera-follows", &on) {
		a.Settings.Follow = settings.Chosen(on)
	}
}

func chooseRecruit(a *shell.App, r canvas.Rect) {
	if on := a.Settings.IsRecruit(); a.UI.Toggle(r, "settings.recruit", &on) {
		a.SetRecruit(on)
	}
}

// A serverField edits the server of the settings, which takes only what makes sense.
type serverField struct {
	text    string
	begun   bool
	problem error
}

func (f *serverField) draw(a *shell.App, r canvas.Rect) {
	u, style := a.UI, ui.Body
	if !f.begun {
		f.text, f.begun = a.Settings.Server, true
	}
	if f.problem != nil && !u.Editing() {
		style.Colour = ui.Alarm
	}
	u.Label(words.Text("settings.server"), r.CutLeft(128), style)
	before := f.text
	entered := u.Field(r, "settings.address-if-any", &f.text, serverurl.MaxLength)
	if f.text != before {
		f.problem = a.Settings.SetServer(f.text)
	}
	if entered && f.problem != nil {
		a.TellError(f.problem)
	}
}

// rebind gives a key to an action. If another action had the key, it says what that one has now.
func rebind(a *shell.App, action binding.Action, key binding.Key) {
	keys := &a.Settings.Keys
	other := binding.Action(slices.Index(keys[:], key))
	if keys.Bind(action, key); other < binding.Actions && other != action {
		a.Tell(words.Text("settings.key-taken", "key", input.KeyLabel(key), "action", words.Of(other.Title()), "instead", input.KeyLabel(keys[other])))
	}
}

// offerLanguage draws, in a corner of the first screen, a button that needs no reading: it goes round the languages.
func offerLanguage(a *shell.App) {
	const width, height = 104, 32
	corner := a.UI.Bounds().Inset(ui.Gap)
	corner = corner.CutBottom(height)
	a.UI.Button(corner.CutRight(width), ui.Button{ID: "settings.language", Label: words.NativeName(words.InUse()), Icon: "chat", Tight: true, Do: func() { a.TurnLanguage(1) }})
}
