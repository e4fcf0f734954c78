package client

import (
	"math/rand/v2"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/ui"
)

// A quickBattle is the screen on which a match against bots is set up.
type quickBattle struct {
	maps            mapPicker
	length          sim.Length
	allies, enemies bot.Difficulty
	squad           sim.Squad
}

func newQuickBattle() *quickBattle {
	return &quickBattle{maps: newMapPicker(), length: sim.Short, enemies: bot.Easy, squad: sim.DefaultSquad()}
}

func (q *quickBattle) Close() {}

func (q *quickBattle) Frame(a *App) {
	u := a.UI
	room, back := a.panel("Quick battle", 860, 520)
	if back {
		a.Menu()
	}
	left, right := halves(room)
	if buttonRow(u, &right, ui.Button{Label: "Start", Icon: "play", Primary: true, Disabled: q.maps.level == nil}) != "" {
		spec := match.NewSpec(rand.Uint64(), q.length)
		spec.SetBots([2]bot.Difficulty{q.allies, q.enemies})
		config := match.Solo(q.maps.level, spec, match.Options{})
		config.Setup.Squads[config.Self.Seat] = q.squad
		a.attempt(newSolo(a, config, q.maps.source()))
	}
	q.maps.frame(a, left)
	q.length = chooseLength(u, labelled(u, &right, "Length"), q.length, true)
	q.allies = chooseDifficulty(u, labelled(u, &right, "Allies"), "Allies", q.allies, true)
	q.enemies = chooseDifficulty(u, labelled(u, &right, "Enemies"), "Enemies", q.enemies, true)
	u.Heading(right.CutTop(22), "Your squad: press to change")
	chooseSquad(u, right.CutTop(min(right.H, 104)), sim.Amber, &q.squad)
	right.CutTop(ui.Gap)
	if right.H > 50 {
		u.Paragraph("Two bots fight beside you, against three. Hold more flags than they do, and their tickets run out first.", right, ui.Small)
	}
}
