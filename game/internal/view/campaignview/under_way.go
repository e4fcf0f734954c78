package campaignview

import (
	"wilco/game/internal/play/campaign"
	"wilco/game/internal/play/match"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/user/crash"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// A foundBattle is the one that a campaign has begun. It has no replay if none that can go on was found.
type foundBattle struct {
	replay *replay.Replay
	// result is set if the battle is over, and the game stopped before the campaign heard of it.
	result *campaign.Result
}

// findBattle looks among the replays, away from drawing, once the last match against bots has been saved.
func findBattle(war campaign.Campaign, last *match.Match) chan foundBattle {
	found := make(chan foundBattle, 1)
	go func() {
		defer crash.Catch()
		if last != nil {
			<-last.Done()
		}
		found <- latestBattle(&war)
	}()
	return found
}

func latestBattle(war *campaign.Campaign) foundBattle {
	const mostFilesRead = 200
	paths := replay.List()
	for _, path := range paths[:min(len(paths), mostFilesRead)] {
		r, err := replay.Open(path)
		if err != nil || r.Setup.Seed != war.Begun || r.Frames == 0 {
			continue
		}
		if _, awaited := war.Awaits(r.Setup.Seed, r.Setup.Veterans); !awaited {
			continue
		}
		switch world, err := r.LastWorld(); {
		case err != nil: // It is of other rules, so the battle must begin again.
		case world.Outcome().Decided:
			return foundBattle{r, new(campaign.ResultOf(world, r.Setup))}
		default:
			return foundBattle{replay: r}
		}
	}
	return foundBattle{}
}

func (b *border) awaitSearch(a *shell.App) {
	select {
	case found := <-b.search:
		if b.search = nil; found.result != nil {
			b.change(a, func(book *campaign.Book) { book.Conclude(*found.result) })
		} else if found.replay != nil {
			b.found = &found
		}
	default:
	}
}

func (f *foundBattle) drawButton(a *shell.App, room *canvas.Rect) {
	r := f.replay
	label := words.Text("menu.continue-match", "map", words.Authored(r.Level, plain.MaxName), "time", hud.Clock(r.Frames))
	a.UI.ButtonRow(room, ui.Button{ID: "menu.continue", Label: label, Icon: "play", Primary: true, Do: func() {
		battle.Resume(a, r, r.Frames, battle.HadSeveralPlayers(r) && a.Routes.CanHost())
	}})
}
