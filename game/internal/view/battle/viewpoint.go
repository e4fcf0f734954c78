package battle

import (
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// A viewpoint is what a spectator or a replay's viewer has chosen to see.
type viewpoint struct{ viewer sim.Team }

// buttons draws the choices of fog and camera at the right of row, and takes their room.
func (g *viewpoint) buttons(a *shell.App, f *field.Field, row *canvas.Rect) {
	u := a.UI
	label, width := words.Text("viewer.no-fog"), 128.0
	if g.viewer != sim.NoTeam {
		label = radio.TeamName(g.viewer)
	}
	if u.Compact() {
		width = 104
	}
	if u.Button(row.CutRight(width), ui.Button{ID: "viewer.fog", Label: label, Icon: "face", Hint: words.Text("viewer.whose-fog", "key", a.KeyName(binding.Face))}) || a.Takes(binding.Face) {
		g.viewer = (g.viewer + 1) % (sim.NoTeam + 1)
	}
	row.CutRight(4)
	camera := ui.Button{ID: "viewer.automatic-camera", IconOnly: true, Icon: "camera", On: f.AutomaticCamera, Hint: words.Text("viewer.follow", "key", a.KeyName(binding.NextUnit))}
	if u.Button(row.CutRight(48), camera) || a.Takes(binding.NextUnit) {
		f.AutomaticCamera = !f.AutomaticCamera
	}
	row.CutRight(4)
}

func (b *Battle) drawViewpoint(a *shell.App) {
	u := a.UI
	room := u.Bounds().Inset(8)
	hud.Minimap(u, b.field, canvas.Pt(room.X, room.Max().Y))
	row := room.CutBottom(42)
	b.viewpoint.buttons(a, b.field, &row)
	if row.W < 400 {
		room.CutBottom(4)
		row = room.CutBottom(42)
	}
	if !b.Match.Config().Live && row.W > 400 {
		late := words.Text("viewer.shown-late", "count", int(match.SpectatorDelay.Seconds()))
		style := canvas.Style{Size: 15, Bold: true, Colour: ui.Bright}
		row.CutRight(ui.Gap)
		plate := row.CutRight(u.Measure(late, style)+21).Pad(0, 5)
		u.Round(plate, 7, ui.Night.Fade(0.85))
		u.Label(late, plate.Pad(10, 0), style)
	}
}
