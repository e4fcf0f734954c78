package evening

import (
	"math"
	"strings"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
	"wilco/netcode/tick"
)

const (
	// resultSeconds is how long a spectator is shown a result, whatever has begun since.
	resultSeconds = 12
	// cornerCode is the side of the code that is shown during a match.
	cornerCode = 148.0
)

// hasResultToShow reports whether a spectator has yet to see the end of a match that the players have finished.
func (p *partyScreen) hasResultToShow() bool {
	b := p.battle
	if b == nil || b == p.projector.dismissed {
		return false
	}
	if p.state.Self.Seated() { // The next match is theirs.
		return false
	}
	return b.Snapshot.Watching && b.Snapshot.Net.Finished
}

// drawOverResult keeps the code beside a spectator's end screen, and leaves that in time.
func (p *partyScreen) drawOverResult(a *shell.App, b *battle.Battle) {
	if corner := a.UI.Bounds().Inset(8); p.isProjector(a) && len(p.state.URLs) > 0 {
		corner = corner.CutRight(cornerCode)
		p.projector.code.draw(a.UI, corner.CutBottom(cornerCode), p.url())
	}
	if age, _ := b.ResultAge(); age > resultSeconds && b != p.projector.dismissed {
		p.Rematch(a)
		p.projector.open = p.projector.open || p.isProjector(a)
	}
}

func (p *partyScreen) isProjector(a *shell.App) bool {
	return p.state.Self.Spectator && !a.UI.Compact()
}

// drawSpectating draws what a spectator has beside the battle.
func (p *partyScreen) drawSpectating(a *shell.App, b *battle.Battle) {
	u, s := a.UI, &p.state
	if p.projector.overBattle {
		u.Inert = b.IsInMenu()
		u.Cover(u.Whole())
		p.drawInvitation(a, u.Case(u.Bounds().Inset(4)))
		closed := a.Takes(binding.Chat) || u.Back() || u.Interact(u.Bounds(), "spectator.back-to-the-battle").Clicked
		p.projector.overBattle = !closed
		return
	}
	if waiting := b.Snapshot.View.Frame == 0 && !b.Match.Config().Live; waiting {
		p.drawLineUps(a, b)
	}
	corner := u.Bounds().Inset(8)
	corner.CutBottom(50)
	if hud.IsPortrait(u) {
		corner.CutBottom(50)
	}
	p.offerSeat(a, corner.CutBottom(42))
	corner.CutBottom(ui.Gap)
	if s.Self.Queued() {
		text := queueText(s)
		a.Note(text)
		hud.Banner(u, u.Bounds().H*0.22, "person", text, ui.Bright)
	}
	if p.isProjector(a) && len(s.URLs) > 0 {
		asked := p.drawCornerCode(a, corner.CutBottom(cornerCode+2*ui.Gap))
		p.projector.overBattle = asked || a.Takes(binding.Chat)
	}
}

// offerSeat draws a spectator's ways into the match and out of it.
func (p *partyScreen) offerSeat(a *shell.App, row canvas.Rect) {
	u, s := a.UI, &p.state
	if u.Button(row.CutRight(110), ui.Button{ID: "spectator.lobby", Icon: "chat", Disabled: !s.Connected}) {
		p.party.Wish(lobby.Wish{Watch: new(false)})
		p.projector.open = false
	}
	row.CutRight(4)
	if !s.Self.Spectator {
		return
	}
	play := ui.Button{ID: "spectator.join-the-queue", Disabled: !s.Connected}
	if s.Lobby.Players() < sim.Seats {
		play.ID, play.Primary = "spectator.take-seat", !p.isProjector(a)
	}
	if u.Button(row.CutRight(170), play) {
		p.party.Wish(lobby.Wish{Spectator: new(false)})
	}
}

// drawCornerCode draws the code and who is next, at the right of r. It reports whether it was clicked.
func (p *partyScreen) drawCornerCode(a *shell.App, r canvas.Rect) bool {
	u, url := a.UI, p.url()
	address, style := shortURL(url), ui.Strong.Sized(17)
	plate := r.CutRight(cornerCode + max(u.Measure(address, style), 170) + 4*ui.Gap)
	u.Cover(plate)
	u.Round(plate, 8, ui.Night.Fade(0.88))
	room := plate.Inset(ui.Gap)
	p.projector.code.draw(u, room.CutRight(cornerCode), url)
	room = room.Pad(4, 0)
	u.Label(words.Text("spectator.scan-to-join"), room.CutTop(22), ui.Caption.In(ui.Lamp))
	u.Label(address, room.CutTop(24), style)
	a.Note(url)
	if next := nextUp(&p.state, 4); len(next) > 0 {
		room.CutTop(4)
		u.Label(words.Text("spectator.next"), room.CutTop(18), ui.Caption)
		for _, name := range next {
			u.Label(name, room.CutTop(20), ui.Body)
		}
	}
	use := u.Interact(plate, "spectator.invitation")
	u.Hint(use, plate, words.Text("spectator.fill-screen", "key", a.KeyName(binding.Chat)))
	return use.Clicked
}

// drawLineUps fills the time by which spectators are kept behind the players.
func (p *partyScreen) drawLineUps(a *shell.App, b *battle.Battle) {
	u, config := a.UI, b.Match.Config()
	u.Veil(0.6)
	area := u.Bounds().Inset(8)
	if p.isProjector(a) {
		area.CutBottom(cornerCode + 120)
	} else {
		area.CutBottom(100)
	}
	room := u.Case(area.Middle(1100, 430))
	left := max(match.SpectatorDelay-b.Snapshot.Net.Clock, 0).Seconds()
	title := strings.ToUpper(words.Text("spectator.on-air", "map", words.Authored(config.Level.Name, levels.MaxName), "count", int(math.Round(left+1))))
	a.Note("Line-ups")
	u.Label(title, room.CutTop(min(room.H/8, 44)), ui.Title.Sized(min(room.W/26, 28)).Aligned(canvas.Centre))
	for seat := range tick.Seat(sim.Seats) {
		team := sim.TeamOf(seat)
		cell := room.Column(int(team), 2, ui.Gap).Row(int(seat)%sim.SeatsPerTeam, sim.SeatsPerTeam, 4)
		if room.W < room.H {
			cell = room.Row(int(seat), sim.Seats, 4)
		}
		inside := u.Well(cell)
		faces := inside.CutRight(min(inside.W*0.55, inside.H*sim.SquadSize))
		u.Label(b.Names[seat], inside, ui.Strong.Sized(min(inside.H*0.5, 26)).In(render.TeamColour(team)))
		for slot, role := range fieldedSquad(config, seat) {
			hud.Portrait(u, faces.Column(slot, sim.SquadSize, 2), team, role, canvas.White)
		}
	}
}
