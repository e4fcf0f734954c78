package menus

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"wilco/game/internal/play/match"
	"wilco/game/internal/play/medals"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/pickers"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
)

// A missionScreen has the missions, and the briefing of one.
type missionScreen struct {
	won     medals.Records
	name    string
	level   *levels.Level // It is nil until it has been read.
	preview pickers.Preview
}

// NewMissions opens on a mission; or with no name, on the first that has no medal.
func NewMissions(a *shell.App, name string) *missionScreen {
	won, err := medals.Open()
	a.TellError(err)
	if all := levels.Mission.Levels(); name == "" {
		name = all[max(slices.IndexFunc(all, func(name string) bool { return won.Medals[name] == sim.NoMedal }), 0)]
	}
	return &missionScreen{won: won, name: name}
}

func (m *missionScreen) Close() {}

func (m *missionScreen) Frame(a *shell.App) {
	u := a.UI
	room, back := a.Panel(words.Text("missions.missions"), 900, 560)
	if back {
		a.Show(a.Routes.Campaign())
	}
	m.tabs(u, room.CutTop(44))
	room.CutTop(ui.Gap)
	if m.level == nil {
		m.level, _ = levels.Load(m.name) // It is part of the program.
	}
	left, right := ui.Halves(room)
	spec := match.NewSpec(rand.Uint64(), sim.Standard)
	buttons := []ui.Button{{ID: "missions.start", Icon: "play", Primary: true, Do: func() { a.ShowOrTell(battle.NewSolo(a, match.Solo(m.level, spec, match.Options{}), m.name)) }}}
	if a.Routes.CanHost() {
		buttons = append(buttons, ui.Button{ID: "missions.with-friends", Icon: "radio", Do: func() { a.Show(a.Routes.Host(m.level, spec)) }})
	}
	u.ButtonRow(&right, buttons...)
	battle.DrawPars(u, u.Well(left.CutBottom(min(left.H, 104))), m.level, m.won.Medals[m.name])
	left.CutBottom(ui.Gap)
	m.preview.Draw(u, left, m.level)
	if squad, given := pickers.GivenSquad(m.level, sim.Amber); given && right.H > 280 {
		pickers.ShowSquad(u, right.CutBottom(104), sim.Amber, squad)
	}
	drawBriefing(a, right, m.level)
}

func (m *missionScreen) tabs(u *ui.UI, r canvas.Rect) {
	all := levels.Mission.Levels()
	for i, name := range all {
		face, ink, pressed := u.BlankButton(r.Column(i, len(all), 4), ui.Button{ID: phrase.New("missions.tab", "number", i+1), On: name == m.name})
		face = face.Middle(52, face.H)
		u.Label(fmt.Sprint(i+1), face.CutLeft(24), canvas.Style{Size: 18, Bold: true, Align: canvas.Centre, Colour: ink})
		hud.Medal(u, m.won.Medals[name], m.won.Medals[name] != sim.NoMedal, face.Centre().Moved(0, 2), 18)
		if pressed {
			m.name, m.level = name, nil
		}
	}
}

func drawBriefing(a *shell.App, r canvas.Rect, level *levels.Level) {
	u, style := a.UI, ui.Body.Sized(17)
	if u.Compact() {
		style = ui.Body.Sized(14)
	}
	a.Note(level.Name)
	u.Label(words.Authored(level.Name, levels.MaxName), r.CutTop(style.LineHeight()*1.7), ui.Title.In(ui.Lamp))
	for _, line := range level.Plot.Briefing {
		r.CutTop(u.Paragraph(words.Authored(line, levels.MaxDescription), r, style) + style.LineHeight()/3)
	}
}
