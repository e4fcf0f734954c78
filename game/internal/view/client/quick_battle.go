package client

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/settings"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/ui"
	"wilco/levels"
)

const recruitHint = "A recruit's soldiers dodge, use their specials and fall back by themselves."

// A quickBattle is the screen on which a match against bots is set up.
type quickBattle struct {
	maps            mapPicker
	length          sim.Length
	allies, enemies bot.Difficulty
	squad           sim.Squad
	defends         bool // in an assault
}

// newQuickBattle opens on what the player chose last.
func newQuickBattle(a *App) *quickBattle {
	last := a.Settings.Battle
	q := &quickBattle{maps: newMapPicker(slices.Concat(levels.Conquest.Levels(), levels.Assault.Levels(), levels.Holdout.Levels())), length: sim.Length(last.Length), squad: sim.DefaultSquad()}
	q.maps.turnTo(last.Map)
	err := errors.Join(q.allies.UnmarshalText([]byte(last.Allies)), q.enemies.UnmarshalText([]byte(last.Enemies)), q.readSquad(last.Squad))
	if err != nil {
		a.Tell("In the settings: " + err.Error())
	}
	return q
}

func (q *quickBattle) readSquad(text string) error {
	if text == "" {
		return nil
	}
	squad, err := sim.ParseSquad(text)
	if err != nil {
		return err
	}
	q.squad = squad
	return nil
}

func (q *quickBattle) remember(a *App) {
	var roles []string
	for _, role := range q.squad {
		if role != sim.NoRole {
			roles = append(roles, role.String())
		}
	}
	a.Settings.Battle = settings.Battle{
		Map: q.maps.source(), Length: string(q.length), Allies: q.allies.String(), Enemies: q.enemies.String(),
		Squad: strings.Join(roles, " "),
	}
	a.save()
}

func (q *quickBattle) Close() {}

func (q *quickBattle) Frame(a *App) {
	u := a.UI
	room, back := a.panel("Quick battle", 860, 520)
	if back {
		q.remember(a)
		a.Menu()
	}
	left, right := halves(room)
	if buttonRow(u, &right, ui.Button{Label: "Start", Icon: "play", Primary: true, Disabled: q.maps.level == nil}) != "" {
		q.remember(a)
		a.attempt(newSolo(a, q.config(), q.maps.source()))
	}
	u.Paragraph(recruitHint, left.CutBottom(2*ui.Small.LineHeight()), ui.Small)
	chooseRecruit(a, left.CutBottom(32))
	left.CutBottom(4)
	q.maps.frame(a, left)
	mode := levels.Conquest
	if q.maps.level != nil {
		mode = q.maps.level.Mode()
	}
	q.rules(u, &right, mode)
	q.offerSquad(u, right.CutTop(min(right.H, 126)))
	right.CutTop(ui.Gap)
	if right.H > 50 {
		u.Paragraph(modeHints[mode], right, ui.Small)
	}
}

func (q *quickBattle) offerSquad(u *ui.UI, r canvas.Rect) {
	team := sim.Amber
	if q.takesBlue() {
		team = sim.Blue
	}
	if squad, given := givenSquad(q.maps.level, team); given {
		showSquad(u, r, team, squad)
	} else {
		chooseSquad(u, r, team, &q.squad)
	}
}

func (q *quickBattle) takesBlue() bool {
	return q.defends && q.maps.level != nil && q.maps.level.Mode() == levels.Assault
}

var modeHints = map[levels.Mode]string{
	levels.Conquest: "Two bots fight beside you, against three. Hold more flags than they do, and their tickets run out first. Turn the map for Assault and Holdout.",
	levels.Assault:  "Amber takes each line in turn, before its time or its tickets run out. The rematch swaps sides, with the time to beat.",
	levels.Holdout:  "Three squads hold one place. Each wave is worse than the last, and your best score is kept.",
	levels.Mission:  "One squad, and the map's own objectives.",
}

// rules takes the choices that a mode has off the top of room.
func (q *quickBattle) rules(u *ui.UI, room *canvas.Rect, mode levels.Mode) {
	switch mode {
	case levels.Conquest:
		q.length = chooseLength(u, labelled(u, room, "Length"), q.length, true)
	case levels.Assault:
		side := map[bool]string{false: "Attack, as Amber", true: "Defend, as Blue"}[q.defends]
		q.defends = q.defends != (u.Choice(labelled(u, room, "Side"), "Side", side, true) != 0)
	}
	if mode != levels.Mission {
		q.allies = chooseDifficulty(u, labelled(u, room, "Allies"), "Allies", q.allies, true)
	}
	if mode == levels.Conquest || mode == levels.Assault {
		q.enemies = chooseDifficulty(u, labelled(u, room, "Enemies"), "Enemies", q.enemies, true)
	}
}

func (q *quickBattle) config() match.Config {
	spec := match.NewSpec(rand.Uint64(), q.length)
	spec.SetBots([2]bot.Difficulty{q.allies, q.enemies})
	config := match.Solo(q.maps.level, spec, match.Options{})
	config.Setup.Squads[config.Self.Seat] = q.squad
	if q.takesBlue() {
		config.SwapSides(sim.NoTeam, 0)
		changeSide(&config)
	}
	return config
}
