package battle

import (
	"slices"

	"wilco/game/internal/play/medals"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
	"wilco/netcode/tick"
)

var failures = [sim.FailureCount]string{
	sim.OutOfTime: "ending.failed-time", sim.OutOfTickets: "ending.failed-tickets", sim.Overrun: "ending.failed-overrun", sim.WalkerLost: "ending.failed-walker",
}

// concludeObjectives words the end of a match of objectives, and keeps its medal or its score.
func (e *ending) concludeObjectives(a *shell.App, b *Battle, byHand bool) {
	view, config := &b.Snapshot.View, b.Match.Config()
	won, clock, key := view.Outcome.Winner == sim.Amber, hud.Clock(view.Elapsed()), medals.Key(config.Level)
	e.detail = words.Text(failures[view.Plot.Failure], "time", clock)
	if won {
		e.detail = words.Text("ending.met", "time", clock)
	}
	medal, score := view.Medal(config.Level), 0
	if config.Level.Mode() == levels.Holdout {
		score = view.Score()
	}
	if atStake := medal != sim.NoMedal || score > 0; byHand && atStake && !b.playedMostOfIt() {
		byHand, medal, e.tip = false, sim.NoMedal, words.Text("ending.taken-over")
	}
	e.medal = medal
	var before medals.Records
	if byHand {
		var err error
		if before, err = medals.Award(key, medal, score); err != nil {
			e.unsaved = words.Text("ending.result-unsaved", "cause", shell.Explain(err))
			a.KeepTrying(func() (err error) {
				if _, err = medals.Award(key, medal, score); err == nil {
					e.unsaved = ""
				}
				return err
			})
		}
	}
	switch config.Level.Mode() {
	case levels.Assault:
		e.result = assaultResult(won, config.Setup.TimeToBeat > 0, clock)
	case levels.Holdout:
		message, best := "ending.holdout", before.Scores[key]
		if byHand && score > best {
			message = "ending.holdout-record"
		} else if byHand {
			message = "ending.holdout-best"
		}
		e.result = words.Text(message, "beaten", view.Plot.Beaten, "count", max(view.Plot.Rounds, view.Plot.Beaten), "score", score, "best", best)
	case levels.Mission:
		if won {
			e.detail = words.Text("ending.met-for", "time", clock, "lost", view.Plot.Lost, "count", view.StartTickets)
			if medal != sim.NoMedal {
				e.verdict = words.Text("ending.with-medal."+medal.String(), "verdict", e.verdict)
			}
			if b.Match.Solo() && !view.Veterans.Any() {
				e.nextMission = missionAfter(key)
			}
		}
	}
}

// missionAfter returns the shipped mission that follows one, or "".
func missionAfter(name string) string {
	all := levels.Mission.Levels()
	if i := slices.Index(all[:len(all)-1], name); i >= 0 {
		return all[i+1]
	}
	return ""
}

func assaultResult(won, returnMatch bool, clock string) string {
	switch {
	case returnMatch && won:
		return words.Text("ending.the-time-is-beaten")
	case returnMatch:
		return words.Text("ending.the-time-stands")
	case won:
		return words.Text("ending.time-to-beat", "time", clock)
	}
	return words.Text("ending.line-held")
}

// summary draws how the match went: the tickets of a conquest, a mission's medals, or else the objectives.
func (e *ending) summary(a *shell.App, b *Battle, r canvas.Rect) {
	u, view, level := a.UI, &b.Snapshot.View, b.Match.Config().Level
	if e.review != nil {
		if e.result != "" {
			a.Note(e.result)
			u.Centred(e.result, r.CutBottom(min(r.H/3, 40)), ui.Small.Aligned(canvas.Centre).In(ui.Lamp))
		}
		a.Note(words.Text("chance.title"))
		hud.ChanceChart(u, r, &e.review.Analysis)
		return
	}
	switch level.Mode() {
	case levels.Conquest:
		hud.Chart(u, r, view, b.Snapshot.Tickets)
		return
	case levels.Mission:
		if e.medal != sim.NoMedal {
			e.drawHonours(u, r, level)
			return
		}
		if r.W >= 400 {
			DrawPars(u, r.CutBottom(min(r.H/2+10, 84)).Middle(420, r.H), level, e.medal)
		}
	default:
		a.Note(e.result)
		style := ui.Strong.Aligned(canvas.Centre).In(ui.Lamp)
		u.Paragraph(e.result, r.CutBottom(u.Height(e.result, r.W, style)+6), style)
	}
	for i, flag := range view.Flags {
		cell := r.Column(i, len(view.Flags), 0).Middle(r.W/float64(len(view.Flags)), min(r.H, 70))
		if cell.W > 80 && cell.H > 50 {
			u.Label(words.Authored(level.Flags[i].Name, levels.MaxName), cell.CutBottom(20), ui.Small.Aligned(canvas.Centre))
		}
		render.ObjectiveEmblem(u.Canvas, i, flag, b.side().Team, cell.Centre(), min(cell.H*0.7, 28))
	}
}

const parMedalSize = 15 // This leaves its ribbon clear of the medal above.

// DrawPars lists what each medal takes, and shows those that have been won.
func DrawPars(u *ui.UI, r canvas.Rect, level *levels.Level, won sim.Medal) {
	par := &level.Plot
	silver, gold := words.Text("medal.silver-untimed"), words.Text("medal.gold-untimed", "count", par.ParLosses)
	if par.ParSeconds > 0 {
		silver = words.Text("medal.silver", "time", hud.Clock(tick.Frame(par.ParSeconds)*tick.Rate), "count", par.ParLosses)
		gold = words.Text("medal.gold")
	}
	for i, text := range []string{words.Text("medal.bronze"), silver, gold} {
		row, medal := r.Row(i, 3, 0), sim.Bronze+sim.Medal(i)
		hud.Medal(u, medal, won >= medal, row.CutLeft(32).Centre().Moved(0, 2), parMedalSize)
		u.Label(text, row, ui.Small.In(ui.Bright))
	}
}
