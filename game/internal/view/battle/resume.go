package battle

import (
	"slices"

	"wilco/game/internal/play/match"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

// Resume goes on with a replay's match from a frame: alone and paused, or in a new lobby.
func Resume(a *shell.App, r *replay.Replay, at tick.Frame, inParty bool) {
	spec, err := match.Resume(r, at)
	switch {
	case err != nil:
		a.Tell(words.Text("viewer.cannot-go-on", "cause", words.OfError(err)))
	case inParty:
		a.Show(a.Routes.Host(r.Map, spec))
	default:
		config := match.Solo(r.Map, spec, match.Options{})
		config.Self.Seat = tick.Seat(max(r.Seat, 0))
		a.ShowOrTell(NewSolo(a, config, ""))
	}
}

// HadSeveralPlayers reports whether a replay's match began with more than one player.
func HadSeveralPlayers(r *replay.Replay) bool {
	return len(slices.DeleteFunc(slices.Clone(r.Names[:]), func(name string) bool { return name == "" })) > 1
}

// offerCommand draws the viewer's way into the match, above its deck.
func (v *viewer) offerCommand(a *shell.App, row *canvas.Rect) {
	u, view := a.UI, &v.player.View
	if v.replay.Rules != sim.RulesVersion || view.Outcome.Decided {
		return
	}

	take := ui.Button{ID: "viewer.take-command", Icon: "attack", Hint: words.Text("viewer.play-on", "time", hud.Clock(view.Frame))}
	if u.Button(row.CutRight(170), take) {
		Resume(a, v.replay, view.Frame, false)
	}
	row.CutRight(4)
	if a.Routes.CanHost() && u.Button(row.CutRight(44), ui.Button{ID: "viewer.host-from-here", IconOnly: true, Icon: "radio"}) {
		Resume(a, v.replay, view.Frame, true)
	}
	row.CutRight(4)
}
