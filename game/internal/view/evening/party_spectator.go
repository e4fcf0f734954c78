package evening

import (
	"math"
	"strings"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
	"wilco/netcode/tick"
)

// resultSeconds is how long a spectator is shown a result, whatever has begun since.
const resultSeconds = 12

// hasResultToShow reports whether a spectator has yet to see the end of a match that the players have finished.
func (p *partyScreen) hasResultToShow() bool {
	b := p.battle
	if b == nil || b == p.dismissed {
		return false
	}
	if p.state.Self.Seated() { // The next match is theirs.
		return false
	}
	return b.Snapshot.Watching && b.Snapshot.Net.Finished
}

// leaveResult leaves a spectator's end screen in time.
func (p *partyScreen) leaveResult(a *shell.App, b *battle.Battle) {
	if age, _ := b.ResultAge(); age > resultSeconds && b != p.dismissed {
		p.Rematch(a)
	}
}

// drawSpectating draws what a spectator has beside the battle.
func (p *partyScreen) drawSpectating(a *shell.App, b *battle.Battle) {
	u, s := a.UI, &p.state
	if waiting := b.Snapshot.View.Frame == 0 && !b.Match.Config().Live; waiting {
		p.drawLineUps(a, b)
	}
	corner := u.Bounds().Inset(8)
	corner.CutBottom(50)
	if hud.IsPortrait(u) {
		corner.CutBottom(50)
	}
	row := corner.CutBottom(42)
	p.offerSeat(a, &row)
	if isCrowded(&s.Lobby) && s.OwnTable().IsOn() {
		if hud.IsPortrait(u) {
			corner.CutBottom(4)
			row = corner.CutBottom(42)
		}
		p.offerCheers(u, row)
	}
	if s.Self.Queued() {
		text := queueText(s)
		a.Note(text)
		hud.Banner(u, u.Bounds().H*0.22, "person", text, ui.Bright)
	}
}

// offerSeat draws a spectator's ways into the match and out of it, at the right of row, and takes their room.
func (p *partyScreen) offerSeat(a *shell.App, row *canvas.Rect) {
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
	if s.Lobby.Players() < sim.Seats || s.Lobby.Dealt {
		play.ID, play.Primary = "spectator.take-seat", true
	}
	if u.Button(row.CutRight(170), play) {
		p.party.Wish(lobby.Wish{Spectator: new(false)})
	}
	row.CutRight(4)
}

// offerCheers has a button for each team, at the right of row.
func (p *partyScreen) offerCheers(u *ui.UI, row canvas.Rect) {
	for _, team := range []sim.Team{sim.Blue, sim.Amber} {
		face, _, pressed := u.BlankButton(row.CutRight(92), ui.Button{ID: phrase.New("tables.cheer-team", "names", radio.TeamName(team))})
		row.CutRight(4)
		u.Label(strings.ToUpper(words.Text("tables.cheer")), face.Pad(4, 0), ui.Strong.Sized(15).Aligned(canvas.Centre).In(render.TeamColour(team)))
		if pressed {
			p.party.Cheer(lobby.Side{Table: p.state.Self.Table, Team: team})
		}
	}
}

// drawLineUps fills the time by which spectators are kept behind the players.
func (p *partyScreen) drawLineUps(a *shell.App, b *battle.Battle) {
	u, config := a.UI, b.Match.Config()
	u.Veil(0.6)
	area := u.Bounds().Inset(8)
	area.CutBottom(100)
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
