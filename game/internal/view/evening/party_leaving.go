package evening

import (
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// costOfLeaving says what would be lost by leaving the party now, or "" if nothing would.
func (p *partyScreen) costOfLeaving() string {
	s := &p.state
	isPlaying := p.battle != nil && !p.battle.HasEnded() && !p.battle.Snapshot.Watching
	switch {
	case p.err != nil || p.lobby == nil || isPlaying: // A battle's menu asks for itself.
	case s.Self.Queued() && s.Lobby.Dealt && !s.Lobby.IsOver() && !s.Hosting:
		return words.Text("leaving.rounds")
	case s.Self.Queued() && !s.Lobby.Dealt:
		return words.Text("leaving.queue")
	case s.Self.Seated() && (s.Self.Called || len(s.Lobby.Queue()) > 0):
		return words.Text("leaving.seat")
	case s.Hosting && len(s.Lobby.Members) > 1:
		return words.Text("leaving.host")
	}
	return ""
}

func (p *partyScreen) askBeforeLeaving(a *shell.App) {
	a.DrawBackdrop(0)
	a.UI.Veil(0.35)
	p.leaving = !a.UI.Confirm(ui.Button{ID: "common.leave", Icon: "close", Do: a.Menu}, p.costOfLeaving())
}
