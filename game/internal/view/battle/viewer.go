package battle

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/play/analysis"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/pickers"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

var speeds = []float64{0.25, 0.5, 1, 2, 4, 8, 16}

const nobody = -1

const skipFrames = 10 * tick.Rate

// A viewer is the screen on which a replay is watched.
type viewer struct {
	followed  int // It is a seat, or nobody.
	replay    *replay.Replay
	player    *replay.Player
	field     *field.Field
	viewpoint viewpoint
	names     hud.Names
	leave     func(*shell.App)

	speed      float64
	paused     bool
	framesOwed float64
	jumped     bool
}

// NewViewer returns the screen that plays a replay. Its back button calls leave.
func NewViewer(a *shell.App, r *replay.Replay, leave func(*shell.App)) (*viewer, error) {
	v := &viewer{replay: r, leave: leave, speed: 1, followed: nobody, viewpoint: viewpoint{viewer: sim.NoTeam}}
	var err error
	if v.player, err = r.Play(); err != nil {
		return nil, err
	}
	if v.field, err = newField(a, a.Terrain(r.Map)); err != nil {
		return nil, err
	}
	v.field.AutomaticCamera = true
	if r.Flaw != nil {
		a.Tell(words.Text("viewer.ends-early", "frame", r.Frames, "cause", words.OfError(r.Flaw)))
	}
	return v, nil
}

func (v *viewer) Close() {}

func (v *viewer) Frame(a *shell.App) {
	u, view := a.UI, &v.player.View
	u.PointerOnly = true
	moment := render.Moment{View: view, Jumped: v.jumped, Viewer: v.viewpoint.viewer}
	v.jumped = false
	if !v.paused {
		v.framesOwed += u.Dt * v.speed * tick.Rate
		moment.Speed = v.speed
	}
	frames := int(v.framesOwed)
	v.framesOwed -= float64(frames)
	var err error
	moment.Events, err = v.player.Advance(frames)
	v.check(a, err)
	v.markFollowed()
	v.field.Show(u, u.Whole(), moment)
	a.Trace.Battle(a, v.field, nil, 0)

	for seat, name := range v.replay.Names {
		if v.names[seat] = plain.Name(name); name == "" {
			v.names[seat] = emptySeatName(v.replay.Map, view, tick.Seat(seat))
		}
	}
	top := hud.Scoreboard(u, view, hud.Side{Mode: v.replay.Map.Mode(), Team: sim.Amber}, &v.names)
	if analysis.Applies(v.replay.Map) {
		top = hud.ChanceBar(u, top, view)
	}
	if view.Frame >= v.replay.Frames {
		text := words.Text("viewer.end-of-the-replay")
		if view.Outcome.Decided && view.Outcome.Winner != sim.NoTeam {
			text = words.Text("ending.team-wins", "team", radio.TeamName(view.Outcome.Winner))
		}
		a.Note(text)
		top = hud.Banner(u, top+ui.Gap, "flag", text, ui.Bright)
	}
	hud.Headline(u, v.field, top+ui.Gap)
	hud.Log(u, v.field, logArea(u), false)
	if !u.Compact() {
		hud.Feed(u, v.field, feedArea(u, 138), &v.names)
	}
	room := u.Bounds().Inset(ui.Gap)
	if room.W > 700 {
		room.CutLeft(hud.Minimap(u, v.field, canvas.Pt(room.X, room.Max().Y)).W + ui.Gap)
	}
	above := canvas.Rect{X: room.X, Y: room.Max().Y - 136, W: room.W, H: 40}
	v.offerCommand(a, &above)
	v.chooseFollowed(a, above.CutRight(min(above.W, 190)))
	deck := u.Slab(room.CutBottom(92).Middle(900, 92)).Pad(2, 1)
	v.seekBar(a, deck.CutTop(36))
	v.transport(a, deck.CutBottom(42))
}

func (v *viewer) check(a *shell.App, err error) {
	if err != nil {
		v.paused = true
		a.TellError(err)
	}
}

func (v *viewer) seek(a *shell.App, frame tick.Frame) {
	v.check(a, v.player.Seek(frame))
	v.jumped, v.framesOwed = true, 0
}

func (v *viewer) transport(a *shell.App, row canvas.Rect) {
	u, keys, now := a.UI, &a.Settings.Keys, v.player.View.Frame
	if u.Button(row.CutLeft(44), ui.Button{ID: "viewer.back", IconOnly: true, Icon: "left"}) || u.Back() {
		v.leave(a)
	}
	row.CutLeft(4)
	ended, icon := now >= v.replay.Frames, "pause"
	if v.paused || ended {
		icon = "play"
	}
	play := ui.Button{ID: "viewer.play", IconOnly: true, Icon: icon, Primary: true}
	if u.Button(row.CutLeft(min(64, row.W/7)), play) || u.In.Take(ebiten.KeySpace) || a.Takes(binding.Pause) {
		v.paused = !v.paused && !ended
		if ended {
			v.seek(a, 0)
		}
	}
	row.CutLeft(4)
	v.viewpoint.buttons(a, v.field, &row)
	faster := u.Choice(row.CutLeft(min(row.W, 120)), "viewer.speed", fmt.Sprintf("%g×", v.speed), true)
	switch {
	case u.In.Take(ebiten.KeyBracketLeft):
		faster = -1
	case u.In.Take(ebiten.KeyBracketRight):
		faster = 1
	case u.In.Repeat(ebiten.KeyPageUp):
		v.seek(a, now-skipFrames)
	case u.In.Repeat(ebiten.KeyPageDown):
		v.seek(a, now+skipFrames)
	case u.In.Repeat(input.Key(keys[binding.Step])):
		v.paused, v.framesOwed = true, 1
	}
	v.speed = speeds[min(max(slices.Index(speeds, v.speed)+faster, 0), len(speeds)-1)]
	if row.W > 100 {
		u.Label(hud.Clock(now)+" / "+hud.Clock(v.replay.Frames), row, ui.Strong.Aligned(canvas.Centre))
	}
}

var markIcons = map[string]string{
	replay.MarkFlag: "flag", replay.MarkWalker: "walker", replay.MarkDropped: "close", replay.MarkJoined: "person", replay.MarkRejoined: "person",
}

func (v *viewer) seekBar(a *shell.App, r canvas.Rect) {
	u, length := a.UI, float64(max(v.replay.Frames, 1))
	use := u.Interact(r, "viewer.seek")
	bar := r.CutBottom(14).Pad(8, 3)
	along := func(frame tick.Frame) float64 { return bar.X + bar.W*float64(frame)/length }
	pointed := tick.Frame(canvas.Clamp((u.In.Pointer.X-bar.X)/bar.W, 0, 1) * length)
	newPlace := u.In.Left.Pressed || u.In.Moved.X != 0
	if use.Held && newPlace {
		v.seek(a, pointed)
	}
	u.Meter(bar, float64(v.player.View.Frame)/length, ui.Dim)
	free := 0.0 // Marks that crowd each other get a tick and no icon.
	for _, mark := range v.replay.Marks {
		x, colour := along(mark.Frame), render.TeamColour(mark.Team)
		u.Fill(canvas.Rect{X: x - 1, Y: bar.Y - 2, W: 2, H: bar.H + 4}, colour)
		if icon := markIcons[mark.Kind]; icon != "" && x > free {
			u.Icon(icon, canvas.Pt(x, r.Centre().Y), 13, colour)
			free = x + 12
		}
	}
	thumb := canvas.Pt(along(v.player.View.Frame), bar.Centre().Y)
	u.Disc(thumb, 8, ui.Night)
	u.Disc(thumb, 6.5, ui.Bright)
	if use.Hovered {
		u.Keycap(hud.Clock(pointed), canvas.Pt(along(pointed)+18, r.Y-16))
	}
}

// chooseFollowed goes through the players by name. The camera and the fog go with the one who is chosen.
func (v *viewer) chooseFollowed(a *shell.App, r canvas.Rect) {
	seats, name := []int{nobody}, words.Text("viewer.everyone")
	for seat, known := range v.names {
		if known != "" && sim.Commanded(v.replay.Map, sim.TeamOf(tick.Seat(seat))) {
			seats = append(seats, seat)
		}
	}
	if v.followed != nobody {
		name = v.names[v.followed]
	}
	if turn := a.UI.Choice(r, "viewer.follow-player", name, true); turn != 0 {
		v.followed, v.viewpoint.viewer, v.field.AutomaticCamera = pickers.Turned(seats, v.followed, turn), sim.NoTeam, true
		if v.followed != nobody {
			v.viewpoint.viewer = sim.TeamOf(tick.Seat(v.followed))
		}
	}
}

// markFollowed gives the followed squad its pins, and draws each unit's way to where it was sent.
func (v *viewer) markFollowed() {
	marks := render.Marks{Names: v.names}
	for slot := 0; slot < sim.SquadSize && v.followed != nobody; slot++ {
		id := sim.UnitOf(tick.Seat(v.followed), slot)
		unit := &v.player.View.Units[id]
		marks.Squad = append(marks.Squad, id)
		if goal, bound := unit.Destination(); bound {
			marks.Routes = append(marks.Routes, render.Route{Unit: id, Kind: unit.Orders[0].Kind, Points: []canvas.Point{render.Place(goal)}, Strong: true})
		}
	}
	v.field.Marks, v.field.Director.Followed = marks, marks.Squad
}
