package broadcast

import (
	"cmp"
	"math"

	"wilco/game/internal/play/analysis"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/hud"
	"wilco/netcode/tick"
)

// These are in seconds.
const (
	// lookEvery is how often a table is looked at while it is only on the wall.
	lookEvery = 0.25
	// The weight of a hit or of a cheer halves in halfLife.
	halfLife = 4
	// resultLasts is how long a table that has ended keeps the broadcast from ending.
	resultLasts = 4
)

// evenChance stands for the chance of a match that has none.
const evenChance = 0.5

// A feed is what a broadcast knows of one table.
type feed struct {
	table    int
	match    *match.Match
	players  [sim.Seats]string
	snapshot match.Snapshot
	// chance is Amber's, and chances has it for each second so far.
	chance    float64
	chances   []float64
	hasChance bool
	// These are worded when the table is looked at, and not in each frame that the wall draws them.
	title, standing string
	leader          sim.Team
	// fighting and cheering count recent hits and cheers.
	fighting, cheering float64
	// latest is the last caption, and best the one that is most worth showing again.
	latest, best caption

	// These are on the broadcast's clock.
	lookedAt, shownAt, endedAt float64
	hasEnded                   bool
}

func newFeed(table int, m *match.Match, now float64) *feed {
	const stagger = 0.618 // The tables are looked at in different frames.
	_, turn := math.Modf(stagger * float64(table))
	f := &feed{table: table, title: TableTitle(table), match: m, chance: evenChance, hasChance: analysis.Applies(m.Config().Level), lookedAt: now - turn*lookEvery}
	m.Snapshot(&f.snapshot)
	return f
}

func (f *feed) view() *sim.View { return &f.snapshot.View }

// isLive reports whether there is a battle to show.
func (f *feed) isLive() bool { return f.view().Frame > 0 && !f.hasEnded }

func (f *feed) isSpent(now float64) bool { return f.hasEnded && now > f.endedAt+resultLasts }

// advance takes a snapshot: in every frame if the table is featured, and else now and then.
func (f *feed) advance(now float64, isFeatured bool) {
	if !isFeatured && (now < f.lookedAt+lookEvery || f.hasEnded) {
		return
	}
	fade := math.Exp2((f.lookedAt - now) / halfLife)
	f.lookedAt, f.fighting, f.cheering = now, f.fighting*fade, f.cheering*fade
	isDone := f.isDone()
	f.match.Snapshot(&f.snapshot)
	view := f.view()
	if f.hasChance && view.Frame > 0 {
		f.chance = analysis.Chance(view)
	}
	for len(f.chances) <= int(view.Frame/tick.Rate) {
		f.chances = append(f.chances, f.chance)
	}
	for _, e := range f.snapshot.Events {
		if e.Kind == sim.EventHit {
			f.fighting++
		}
		f.tell(f.captionOf(e), now)
	}
	if !f.hasEnded && (f.snapshot.Over || isDone) {
		f.hasEnded, f.endedAt = true, now
		f.tell(f.result(), now)
	}
	f.standing, f.leader = f.sumUp()
}

func (f *feed) isDone() bool {
	select {
	case <-f.match.Done():
		return true
	default:
		return false
	}
}

// nameOf returns that of a seat's player, or of its bot.
func (f *feed) nameOf(seat tick.Seat) string {
	if !sim.Commanded(f.match.Config().Level, sim.TeamOf(seat)) {
		return hud.WavesName()
	}
	return cmp.Or(f.players[seat], battle.BotName(seat))
}

// PlayersOf returns the names that a team has among those of the seats.
func PlayersOf(names [sim.Seats]string, team sim.Team) (players []string) {
	for seat, name := range names {
		if name != "" && sim.TeamOf(tick.Seat(seat)) == team {
			players = append(players, name)
		}
	}
	return players
}

// TeamTitle names a team by its players.
func TeamTitle(names [sim.Seats]string, team sim.Team) string {
	return cmp.Or(words.List(PlayersOf(names, team)), words.Text("broadcast.bots"))
}

// TableTitle names a table by its index.
func TableTitle(table int) string { return words.Text("broadcast.table", "number", table+1) }

// chanceOf returns a team's chance of winning, in per cent.
func (f *feed) chanceOf(team sim.Team) int {
	const whole = 100
	amber := int(math.Round(whole * f.chance))
	if !f.view().Outcome.Decided {
		amber = min(max(amber, 1), whole-1)
	}
	if team == sim.Blue {
		return whole - amber
	}
	return amber
}
