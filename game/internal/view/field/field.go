// Package field is a battlefield that can be looked at, listened to and
// commanded: a scene with its camera, its sound and the player's selection.
// It knows nothing of where views come from or where orders go.
package field

import (
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/settings"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

// A Field is one view of a battle.
type Field struct {
	Scene   *render.Scene
	Camera  render.Camera
	Channel *radio.Channel
	// Commander is nil for someone who only watches.
	Commander *Commander
	// AutomaticCamera leaves the camera to follow the fighting. Scrolling turns it off.
	AutomaticCamera bool
	Director        render.Director
	// Marks are drawn along with the commander's own: allies' orders, and pings.
	Marks render.Marks
	// EdgeMargin is how far the camera may pass the edges of the level, in points.
	EdgeMargin canvas.Point
	// ClearArea is the part of the frame that the interface leaves clear, if it has said.
	ClearArea canvas.Rect

	settings  *settings.Settings
	radio     *radio.Radio
	goal      *canvas.Point // It is where the camera is flying to.
	pressed   bool          // The left button, or a finger, came down on the field.
	shown     render.Marks
	follower  follower
	shortcuts []shortcut // They were given since the field was last shown.
	sides     [sim.Units]bubbleSide
}

// New returns a field that nobody commands. It follows changes to the settings.
func New(terrain *render.Terrain, sound *radio.Radio, choices *settings.Settings) (*Field, error) {
	scene, err := render.NewScene(terrain)
	if err != nil {
		return nil, err
	}
	return &Field{
		Scene: scene, Channel: sound.Open(), settings: choices, radio: sound,
		Camera: render.Camera{Zoom: 1, Centre: render.Whole(terrain.Level(), canvas.Rect{}).Centre},
	}, nil
}

// Settings returns the player's choices.
func (f *Field) Settings() *settings.Settings { return f.settings }

// Subtitled reports whether speech is to be shown: by choice, or because it cannot be heard.
func (f *Field) Subtitled() bool { return f.settings.Subtitles || f.radio.NoDevice }

// Show runs the field for one drawn frame: it takes in the moment, obeys the
// player unless the UI is inert, plays the sounds, and draws into frame.
func (f *Field) Show(u *ui.UI, frame canvas.Rect, m render.Moment) {
	f.reframe(frame)
	f.Scene.Shake = f.settings.Shake
	f.Scene.Update(m, u.Dt)
	if m.Jumped {
		f.Director.Cut()
	}
	listener := radio.Listener{Scene: f.Scene}
	if f.Commander != nil {
		f.Commander.refresh()
		listener.Squad = f.Commander.squad
		if m.Jumped {
			f.findSquad()
		}
	}
	if u.In.Left.Pressed {
		f.pressed = f.isUnderPointer(u)
	}
	if !u.Inert {
		f.scroll(u)
		if f.Commander != nil {
			f.Commander.takeInput(u)
		}
	}
	f.moveCamera(u)
	listener.Camera = f.Camera
	f.Channel.Hear(listener, m, u.Dt)

	f.shown = f.Marks
	if f.Commander != nil {
		f.shown.Pending = slices.Clone(f.Marks.Pending)
		f.Commander.mark(&f.shown)
	}
	f.Scene.Draw(u.Canvas, f.Camera, f.shown)
	defer u.Clip(frame)()
	f.bubbles(u)
	if f.Commander != nil && !u.Inert {
		f.Commander.cursor(u)
	}
	f.shortcuts = f.shortcuts[:0]
}

// A shortcut is a spot on the screen that stands for a place far off.
type shortcut struct{ screen, world canvas.Point }

const shortcutRadius = 20

// Shortcut makes pointing at a spot of the screen mean a point of the world, for the next frame.
func (f *Field) Shortcut(screen, world canvas.Point) {
	f.shortcuts = append(f.shortcuts, shortcut{screen, world})
}

// worldPointAt returns the point of the world that is meant by one on the screen.
func (f *Field) worldPointAt(screen canvas.Point) canvas.Point {
	for _, s := range f.shortcuts {
		if s.screen.Dist(screen) < shortcutRadius {
			return s.world
		}
	}
	return f.Camera.ToWorld(screen)
}

// isUnderPointer reports whether the pointer is on the field and not on the interface.
func (f *Field) isUnderPointer(u *ui.UI) bool {
	return !u.Inert && f.Camera.Frame.Contains(u.In.Pointer) && !u.Covered(u.In.Pointer)
}

// Minimap draws the whole battle in r. A press moves the camera, and it takes orders as the field does.
func (f *Field) Minimap(u *ui.UI, r canvas.Rect) {
	f.Scene.DrawMinimap(u.Canvas, r, f.Camera, f.shown)
	use, c := u.Interact(r, "field.minimap"), f.Commander
	at := render.Whole(f.Scene.Level(), r).ToWorld(r.Nearest(u.In.Pointer))
	switch {
	case c != nil && c.Armed != Unarmed:
		if use.Clicked {
			c.carryOut(c.orderAt(at, sim.NoUnit), u.In.Shift())
		}
	case c != nil && use.Hovered && u.In.Right.Pressed:
		c.carryOut(c.orderAt(at, sim.NoUnit), u.In.Shift())
	case use.Held:
		f.Camera.Centre = at
		f.stopAutomaticCamera()
	}
}
