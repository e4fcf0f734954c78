package pickers

import (
	"path/filepath"
	"slices"

	"wilco/game/internal/play/maps"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/home"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
	"wilco/levels/generator"
)

// LoadLevel reads a shipped map, one of the user's, or a file.
func LoadLevel(source string) (*levels.Level, error) {
	level, _, err := maps.Shape{}.Load(source)
	return level, err
}

// Maps is a picker that goes through the shipped maps and the user's own, and makes new ones.
type Maps struct {
	all     []*levels.Level // It has a level or nil for each source, while the grid is open.
	sources []string
	index   int
	made    *newMap       // It is set while a generated map is chosen.
	teams   sim.Teams     // A generated map is made for these.
	Level   *levels.Level // It is nil if it does not load.
	err     error
	Preview Preview
}

// NewMaps returns a picker of some shipped maps and all of the user's.
func NewMaps(shipped []string) Maps {
	p := Maps{sources: slices.Concat(shipped, levels.List(home.Path("levels")))}
	p.turn(0)
	return p
}

// Show makes the picker show a level that was chosen elsewhere, until it is turned.
func (p *Maps) Show(level *levels.Level) { p.Level, p.err, p.made = level, nil, nil }

// TurnTo turns the picker to a source, if it still has it. A generated map is made for the mode.
func (p *Maps) TurnTo(source string, mode levels.Mode) {
	if seed, generated, err := generator.ParseSource(source); generated && err == nil {
		p.generate(seed, mode)
	} else if i := slices.Index(p.sources, source); i > 0 {
		p.turn(i - p.index)
	}
}

// Source returns the name or the file of the chosen map.
func (p *Maps) Source() string {
	if p.made != nil {
		return generator.Source(p.made.seed)
	}
	return p.sources[p.index]
}

// Mode returns that of the chosen map, or Conquest if it does not load.
func (p *Maps) Mode() levels.Mode {
	if p.Level == nil {
		return levels.Conquest
	}
	return p.Level.Mode()
}

func (p *Maps) turn(by int) {
	p.made = nil
	p.index = (p.index + by + len(p.sources)) % len(p.sources)
	p.Level, p.err = LoadLevel(p.Source())
}

// Draw draws the picker, and reports whether it has been turned to a map that loads.
func (p *Maps) Draw(a *shell.App, r canvas.Rect) bool {
	u, name := a.UI, plain.Text(filepath.Base(p.Source()), 2*levels.MaxName)
	if p.Level != nil {
		name = MapTitle(p.Level)
	}
	row := r.CutTop(38)
	u.Button(row.CutRight(42), ui.Button{ID: "pickers.all-maps", Icon: "all", IconOnly: true, On: p.all != nil, Do: p.toggleGrid})
	row.CutRight(4)
	by := u.Choice(row, "pickers.map", name, true)
	if by != 0 {
		p.turn(by)
	}
	r.CutTop(6)
	if p.all != nil {
		return p.drawGrid(u, r) || by != 0 && p.Level != nil
	}
	made := p.offerNew(u, r.CutTop(newMapHeight))
	r.CutTop(6)
	if p.Level == nil {
		a.Note(p.err.Error())
		u.Paragraph(shell.Explain(p.err), u.Well(r), ui.Small.In(ui.Alarm))
		return false
	}
	a.Note(p.Level.Name)
	p.Preview.Draw(u, r, p.Level)
	return by != 0 || made
}

// MapTitle has the mode before the name, unless it is a conquest.
func MapTitle(level *levels.Level) string {
	name := words.Authored(level.Name, levels.MaxName)
	if level.Mode() == levels.Conquest {
		return name
	}
	return words.Text("map-title."+string(level.Mode()), "name", name)
}

// A Preview keeps the picture of the level that it last drew.
type Preview struct{ terrain *render.Terrain }

// Draw draws a level, with its description if there is room.
func (m *Preview) Draw(u *ui.UI, r canvas.Rect, level *levels.Level) {
	if m.terrain == nil || m.terrain.Level() != level {
		m.terrain = render.NewTerrain(level)
	}
	room := u.Well(r)
	if room.H > 200 {
		about, style := words.Authored(level.Description, levels.MaxDescription), ui.Small.Aligned(canvas.Centre)
		u.Paragraph(about, room.CutBottom(min(float64(len(u.Wrap(about, room.W, style))), 4)*style.LineHeight()), style)
		room.CutBottom(4)
	}
	if room.H > 20 {
		m.terrain.DrawPreview(u.Canvas, room)
	}
}

func (p *Maps) toggleGrid() {
	if p.all != nil {
		p.all = nil
		return
	}
	for _, source := range p.sources {
		level, _ := LoadLevel(source) // The arrows lead to a map that does not load, and say why.
		p.all = append(p.all, level)
	}
}

// drawGrid draws every map under its mode, and reports whether one was chosen.
func (p *Maps) drawGrid(u *ui.UI, r canvas.Rect) (chosen bool) {
	const heading, pitch, columns = 20, 36, 2
	modes := []levels.Mode{levels.Conquest, levels.Assault, levels.Holdout, levels.Mission}
	byMode, height := map[levels.Mode][]int{}, 0
	for i, level := range p.all {
		if level != nil {
			byMode[level.Mode()] = append(byMode[level.Mode()], i)
		}
	}
	for _, maps := range byMode {
		height += heading + pitch*((len(maps)+columns-1)/columns)
	}
	u.Scroll("maps", r, float64(height), func(room canvas.Rect) {
		for _, mode := range modes {
			var row canvas.Rect
			for n, i := range byMode[mode] {
				if n == 0 {
					u.Heading(room.CutTop(heading), words.Text("mode."+string(mode)))
				}
				if n%columns == 0 {
					row = room.CutTop(pitch).Pad(0, 2)
				}
				id := phrase.New("pickers.one-map", "name", words.Authored(p.all[i].Name, levels.MaxName))
				if u.Button(row.Column(n%columns, columns, 4), ui.Button{ID: id, On: i == p.index && p.made == nil, Tight: true}) {
					p.turn(i - p.index)
					chosen = true
				}
			}
		}
	})
	if chosen {
		p.all = nil
	}
	return chosen && p.Level != nil
}
