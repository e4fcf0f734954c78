package menus

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/settings"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/pickers"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A quickBattle is the screen on which a match against bots is set up.
type quickBattle struct {
	maps             pickers.Maps
	length           sim.Length
	allies, enemies  bot.Difficulty
	squad            sim.Squad
	defendsInAssault bool

	// seats has the closed seats and the handicaps, with the player in the first.
	seats         sim.Setup
	choosingSeats bool
}

// NewQuickBattle opens on what the player chose last.
func NewQuickBattle(a *shell.App) *quickBattle {
	last := a.Settings.Battle
	q := &quickBattle{maps: pickers.NewMaps(slices.Concat(levels.Conquest.Levels(), levels.Assault.Levels(), levels.Holdout.Levels())), length: sim.Length(last.Length), squad: sim.DefaultSquad()}
	err := errors.Join(q.allies.UnmarshalText([]byte(last.Allies)), q.enemies.UnmarshalText([]byte(last.Enemies)), q.readSquad(last.Squad), q.readSeats(last.Seats))
	q.maps.Suit(q.seats.Teams())
	q.maps.TurnTo(last.Map, levels.Mode(last.Mode))
	if err != nil {
		a.Tell(words.Text("quick-battle.bad-settings", "cause", words.OfError(err)))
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

// closedSeat is the word for one in the settings. An open seat is there as its handicap.
const closedSeat = "closed"

func (q *quickBattle) readSeats(text string) error {
	seats := sim.NewSetup(0, sim.Short)
	for i, word := range strings.Fields(strings.ToLower(text)) {
		if i >= sim.Seats {
			break
		}
		if seats.Closed[i] = word == closedSeat && i > 0; seats.Closed[i] {
			continue
		}
		if err := seats.Handicap[i].UnmarshalText([]byte(word)); err != nil {
			return err
		}
	}
	if err := seats.Validate(); err != nil {
		return err
	}
	q.seats = seats
	return nil
}

func (q *quickBattle) remember(a *shell.App) {
	var roles, seats []string
	for i, closed := range q.seats.Closed {
		if seats = append(seats, q.seats.Handicap[i].String()); closed {
			seats[i] = closedSeat
		}
	}
	for _, role := range q.squad {
		if role != sim.NoRole {
			roles = append(roles, role.String())
		}
	}
	a.Settings.Battle = settings.Battle{
		Map: q.maps.Source(), Length: string(q.length), Allies: q.allies.String(), Enemies: q.enemies.String(),
		Squad: strings.Join(roles, " "), Seats: strings.Join(seats, " "), Mode: string(q.maps.Mode()),
	}
}

func (q *quickBattle) Close() {}

func (q *quickBattle) Frame(a *shell.App) {
	u := a.UI
	if q.choosingSeats {
		q.chooseSeats(a)
		return
	}
	room, back := a.Panel(words.Text("quick-battle.quick-battle"), 860, 520)
	if back {
		q.remember(a)
		a.Menu()
	}
	left, right := ui.Halves(room)
	teams := pickers.TeamsButton(q.maps.Level, q.seats, func() { q.choosingSeats = true })
	u.ButtonRow(&right, teams, ui.Button{ID: "quick-battle.start", Icon: "play", Primary: true, Disabled: q.maps.Level == nil, Do: func() {
		q.remember(a)
		a.ShowOrTell(battle.NewSolo(a, q.config(), q.maps.Source()))
	}})
	u.Paragraph(words.Text("quick-battle.recruit-note"), left.CutBottom(2*ui.Small.LineHeight()), ui.Small)
	chooseRecruit(a, left.CutBottom(32))
	left.CutBottom(4)
	q.maps.Suit(q.seats.Teams())
	q.maps.Draw(a, left)
	mode := q.maps.Mode()
	q.rules(u, &right, mode)
	q.offerSquad(u, right.CutTop(min(right.H, 126)))
	right.CutTop(ui.Gap)
	if right.H > 50 {
		u.Paragraph(pickers.ModeHint(mode), right, ui.Small)
	}
}

func (q *quickBattle) offerSquad(u *ui.UI, r canvas.Rect) {
	team := sim.Amber
	if q.takesBlue() {
		team = sim.Blue
	}
	if squad, given := pickers.GivenSquad(q.maps.Level, team); given {
		pickers.ShowSquad(u, r, team, squad)
	} else {
		pickers.ChooseSquad(u, r, team, &q.squad)
	}
}

func (q *quickBattle) takesBlue() bool {
	return q.defendsInAssault && q.maps.Mode() == levels.Assault
}

// rules takes the choices that a mode has off the top of room.
func (q *quickBattle) rules(u *ui.UI, room *canvas.Rect, mode levels.Mode) {
	switch mode {
	case levels.Conquest:
		q.length = pickers.ChooseLength(u, u.Labelled(room, "quick-battle.length"), q.length, true)
	case levels.Assault:
		side := map[bool]string{false: words.Text("quick-battle.attack-as-amber"), true: words.Text("quick-battle.defend-as-blue")}[q.defendsInAssault]
		q.defendsInAssault = q.defendsInAssault != (u.Choice(u.Labelled(room, "quick-battle.side"), "quick-battle.side", side, true) != 0)
	}
	if mode != levels.Mission {
		q.allies = pickers.ChooseDifficulty(u, u.Labelled(room, "quick-battle.allies"), "quick-battle.allies", q.allies, true)
	}
	if mode == levels.Conquest || mode == levels.Assault {
		q.enemies = pickers.ChooseDifficulty(u, u.Labelled(room, "quick-battle.enemies"), "quick-battle.enemies", q.enemies, true)
	}
}

func (q *quickBattle) config() match.Config {
	spec := match.NewSpec(rand.Uint64(), q.length)
	spec.SetBots([2]bot.Difficulty{q.allies, q.enemies})
	for seat := range tick.Seat(sim.Seats) {
		if sim.Commanded(q.maps.Level, sim.TeamOf(seat)) {
			spec.Setup.Closed[seat], spec.Setup.Handicap[seat] = q.seats.Closed[seat], q.seats.Handicap[seat]
		}
	}
	config := match.Solo(q.maps.Level, spec, match.Options{})
	config.Setup.Squads[config.Self.Seat] = q.squad
	if q.takesBlue() {
		config.SwapSides(sim.NoTeam, 0)
		battle.ChangeSide(&config)
	}
	return config
}

func (q *quickBattle) chooseSeats(a *shell.App) {
	var seats [sim.Seats]pickers.Seat
	for i := range seats {
		seats[i] = pickers.Seat{Name: battle.BotName(tick.Seat(i)), Closed: q.seats.Closed[i], Handicap: q.seats.Handicap[i]}
	}
	seats[0].Name, seats[0].MustStayOpen = a.PlayerName(), true
	q.choosingSeats = !pickers.ChooseSeats(a, q.maps.Level, seats, func(i int, to pickers.Seat) {
		q.seats.Closed[i], q.seats.Handicap[i] = to.Closed, to.Handicap
	})
}
