package battle

import (
	"strings"

	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/pickers"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
	"wilco/netcode/tick"
)

// The verdict has the screen to itself for this long, which also keeps a
// click meant for the battle off the buttons.
const verdictSeconds = 2

// An ending is the last screen of a match.
type ending struct {
	review          *review // It is nil until it has come from reviewed.
	reviewed        chan *review
	page            ui.ID
	verdict, detail string
	tip, veteran    string // They are empty for a spectator.
	result          string // Only an assault or a holdout has one.
	nextMission     string
	unsaved         string
	medal           sim.Medal
	squad           []pickers.Soldier // Only a mission has one.
	inCampaign      bool              // The battle has counted for one of the player's campaigns.
	won             bool              // The player's own team has won.
	tune            radio.Tune
	colour          canvas.Colour
	age             float64
	viewer          *viewer
}

func newEnding(a *shell.App, b *Battle) *ending {
	s := &b.Snapshot
	outcome, tickets := s.View.Outcome, s.View.Tickets
	e := &ending{colour: ui.Bright, detail: words.Text("ending.tickets", "amber", max(tickets[sim.Amber], 0), "blue", max(tickets[sim.Blue], 0), "time", hud.Clock(s.View.Frame))}
	switch {
	case s.Err != nil:
		e.verdict, e.detail, e.colour = words.Text("ending.match-stopped"), shell.Explain(s.Err), ui.Alarm
	case !outcome.Decided:
		e.verdict = words.Text("ending.time")
	case outcome.Winner == sim.NoTeam:
		e.verdict = words.Text("ending.draw")
	case s.Watching:
		e.verdict, e.colour, e.tune = words.Text("ending.team-wins", "team", radio.TeamName(outcome.Winner)), render.TeamColour(outcome.Winner), radio.Victory
	case outcome.Winner == sim.TeamOf(s.Seat):
		e.verdict, e.colour, e.tune = words.Text("ending.victory"), render.TeamColour(outcome.Winner), radio.Victory
		e.won = true
	default:
		e.verdict, e.tune = words.Text("ending.defeat"), radio.Defeat
	}
	if played := s.Err == nil && !s.Watching; played {
		e.tip, e.veteran = b.record.Tip(), veteranNote(&s.View, s.Seat)
	}
	byHand := e.tip != "" && b.wasPlayedByHand()
	if byHand && !b.training {
		e.countMatch(a)
		if outcome.Decided && b.playedMostOfIt() {
			b.noteInCareer(a)
		}
	}
	switch {
	case s.Err != nil, s.View.Plot.Steps == 0:
	case outcome.Decided:
		e.concludeObjectives(a, b, byHand && !s.View.Veterans.Any())
		e.callRoll(a, b)
	default:
		e.detail = words.Text("ending.stopped", "time", hud.Clock(s.View.Frame))
	}
	if outcome.Surrendered && s.Err == nil {
		e.detail = words.Text("ending.surrendered", "team", radio.TeamName(outcome.Winner.Enemy()), "time", hud.Clock(s.View.Frame))
	}
	if e.tune == "" {
		a.Radio.Effect("loss")
	}
	a.UI.Edit("")
	return e
}

// wasPlayedByHand reports whether the player gave orders, and no program did it for them.
func (b *Battle) wasPlayedByHand() bool {
	s := &b.Snapshot
	return !shell.IsAutomatic(b.Match.Config().Options) && s.View.Figures[s.Seat].Orders > 0
}

// countMatch notes a finished match. If that ends the player's time as a recruit, the tip says so.
func (e *ending) countMatch(a *shell.App) {
	was := a.Settings.IsRecruit()
	a.Settings.Matches++
	if was && !a.Settings.IsRecruit() {
		e.tip = words.Text("ending.promoted")
	}
}

// veteranNote tells of the best of a squad's veterans.
func veteranNote(view *sim.View, seat tick.Seat) string {
	hero := view.Resources[seat].Hero
	if hero.Role == sim.NoRole || view.Veterans.Any() { // A campaign's battle tells of each of its soldiers.
		return ""
	}
	key := "ending.veteran-lives"
	if now := &view.Units[hero.Unit]; now.Life != hero.Life || now.State == sim.Dead {
		key = "ending.veteran-fell"
	}
	role := words.Text("role." + hero.Role.String() + ".in-sentence")
	return words.Text(key, "name", radio.Name(hero.Unit, hero.Life), "role", role, "count", max(sim.StripesFor(hero.Merit), 1), "deeds", hero.Merit)
}

// drawNote takes room for a few lines off the bottom of room.
func drawNote(a *shell.App, room *canvas.Rect, icon, text string, colour canvas.Colour) {
	if text == "" {
		return
	}
	u := a.UI
	box, inside, style := placeNote(u, room, text)
	u.Well(box)
	u.Icon(icon, canvas.Pt(box.X+21, box.Centre().Y), 18, colour)
	u.Paragraph(text, inside, style.In(colour))
	a.Note(text)
}

func placeNote(u *ui.UI, room *canvas.Rect, text string) (box, inside canvas.Rect, style canvas.Style) {
	const iconWidth = 34
	style, padding := ui.Body, float64(ui.Gap)
	if u.Compact() {
		style.Size, padding = 13, 6
	}
	lines := len(u.Wrap(text, room.W-iconWidth-2*ui.Gap, style))
	box = room.CutBottom(float64(lines)*style.LineHeight() + 2*padding)
	room.CutBottom(ui.Gap / 2)
	inside = box.Pad(ui.Gap, padding)
	inside.CutLeft(iconWidth)
	return box, inside, style
}

func (e *ending) frame(a *shell.App, b *Battle) {
	u := a.UI
	e.age, a.Tune = e.age+u.Dt, e.tune
	a.Note(e.verdict)
	e.awaitReview(b)
	detail := e.detail
	if b.Series != [2]int{} {
		detail = words.Text("series.score", "result", detail, "amber", b.Series[sim.Amber], "blue", b.Series[sim.Blue])
	}
	u.Veil(0.55 * canvas.Ramp(0, verdictSeconds, e.age))
	verdict := canvas.Style{Size: 40, Bold: true, Tracking: 6, Align: canvas.Centre, Colour: e.colour, Shadow: true}
	if e.won {
		drawRays(u, u.Whole().Centre(), u.Whole().Max().Dist(u.Whole().Centre()), e.colour.Fade(0.3*canvas.Ramp(0, 0.6, e.age)))
		defer drawStreamers(u, e.age, e.colour)
	}
	if e.age < verdictSeconds {
		opacity, band := canvas.Ramp(0, 0.4, e.age), u.Whole().Middle(u.Whole().W, 110)
		u.Fill(band, ui.Night.Fade(0.75*opacity))
		e.drawVerdict(u, band, verdict.Sized(min(60, band.W/13)).In(e.colour.Fade(opacity)))
		return
	}
	room := u.Case(u.Bounds().Inset(4).Middle(940, 670))
	e.buttons(a, b, &room)
	drawNote(a, &room, "person", b.Next, ui.Bright)
	if e.unsaved != "" {
		drawNote(a, &room, "warning", e.unsaved, ui.Alarm)
	}
	if u.Compact() && room.W > room.H {
		side := room.CutLeft(room.W * 0.3)
		room.CutLeft(ui.Gap)
		u.Label(strings.ToUpper(e.verdict), side.CutTop(40), verdict.Sized(min(26, 1.4*side.W/float64(plain.Letters(e.verdict)))).Tight())
		side.CutTop(u.Paragraph(detail, side, ui.Small.Aligned(canvas.Centre)) + ui.Gap)
		if side.H > 60 {
			e.summary(a, b, u.Well(side))
		}
	} else {
		e.drawVerdict(u, room.CutTop(52), verdict.Sized(min(40, room.W/14)))
		room.CutTop(u.Paragraph(detail, room, ui.Body.Aligned(canvas.Centre).In(ui.Dim)) + 12)
		e.summary(a, b, u.Well(room.CutTop(room.H*summaryShare(b))))
		room.CutTop(ui.Gap)
	}
	e.drawPages(a, b, room)
}

// summaryShare is how much of the room the summary has. A medal needs more than a chart.
func summaryShare(b *Battle) float64 {
	if b.Match.Config().Level.Mode() == levels.Mission {
		return 0.36
	}
	return 0.3
}

func (e *ending) drawFigures(a *shell.App, b *Battle, room canvas.Rect) {
	u, s := a.UI, &b.Snapshot
	if e.unsaved == "" {
		drawNote(a, &room, "book", e.tip, ui.Lamp)
	}
	if leastForTable := 190.0; room.H > leastForTable {
		drawNote(a, &room, "star", e.veteran, render.Gold)
	}
	own := int(s.Seat)
	if s.Watching {
		own = -1
	}
	hud.Table(u, u.Well(room), s.View.Figures, b.Names, own, !sim.Commanded(b.Match.Config().Level, sim.Blue))
}

func (e *ending) buttons(a *shell.App, b *Battle, room *canvas.Rect) {
	var buttons []ui.Button
	if e.nextMission != "" {
		buttons = append(buttons, ui.Button{ID: "ending.next-mission", Icon: "right", Primary: true, Do: func() { a.Show(a.Routes.Missions(e.nextMission)) }})
	}
	if e.inCampaign {
		buttons = append(buttons, ui.Button{ID: "ending.to-the-border", Icon: "flag", Primary: true, Do: func() { a.Show(a.Routes.Campaign()) }})
	}
	rematch := ui.Button{ID: "ending.rematch", Icon: "retreat", Primary: e.nextMission == "", Do: func() { b.owner.Rematch(a) }}
	if b.Match.Solo() && b.Match.Config().Level.Mode() == levels.Mission {
		rematch.Label = words.Text("ending.play-again")
	}
	path := b.Snapshot.Replay
	if !e.inCampaign {
		buttons = append(buttons, rematch)
	}
	buttons = append(buttons, ui.Button{ID: "ending.watch-replay", Icon: "play", Disabled: path == "", Do: func() { e.watchReplay(a, path) }})
	if device.InBrowser {
		buttons = append(buttons, ui.Button{ID: "ending.save-replay", Icon: "save", Disabled: path == "", Do: func() { shell.SaveReplay(a, path) }})
	}
	a.UI.ButtonRow(room, append(buttons, ui.Button{ID: "ending.main-menu", Icon: "menu", Do: a.Menu})...)
}

func (e *ending) watchReplay(a *shell.App, path string) {
	r, err := replay.Open(path)
	if err == nil {
		e.viewer, err = NewViewer(a, r, func(*shell.App) { e.viewer = nil })
	}
	a.TellError(err)
}
