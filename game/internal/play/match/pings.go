package match

import (
	"slices"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/netcode"
	"wilco/netcode/tick"
)

// announcementGap is the least time between a team's bots speaking unasked.
const announcementGap = 4 * tick.Rate

// PingAs tells this peer's allies what to make of a point.
func (p *Peer) PingAs(kind bot.PingKind, point fixedpoint.Vec) error {
	return p.say(Message{Kind: Ping, Seat: p.status.Self.Seat, PingKind: kind, Point: point})
}

// answerPing has the best placed of this peer's bots answer. One peer runs all
// the bots of empty seats, so one that stands in for a player answers only if there are none.
func (p *Peer) answerPing(ping Message) {
	var regulars, standIns []*bot.Bot
	team, emptySeats := sim.TeamOf(ping.Seat), false
	for seat := range tick.Seat(sim.Seats) {
		if seat == ping.Seat || sim.TeamOf(seat) != team || p.config.Setup.Closed[seat] {
			continue
		}
		b, empty := p.controllers.bots[seat], !p.hasPlayer(seat)
		emptySeats = emptySeats || empty
		if b != nil && empty {
			regulars = append(regulars, b)
		} else if b != nil {
			standIns = append(standIns, b)
		}
	}
	asked := regulars
	if !emptySeats {
		asked = standIns
	}
	if len(asked) == 0 {
		return
	}
	answer := bot.Ping(asked, p.world.Intel(team), ping.PingKind, ping.Point)
	_ = p.say(Message{ // It goes all the same.
		Kind: Answer, Seat: answer.Unit.Seat(), Unit: answer.Unit, PingKind: answer.Kind, Reason: answer.Reason,
	})
}

// relayAnnouncement passes on what a bot has to say, if there is a player on its team to hear it.
func (p *Peer) relayAnnouncement(seat tick.Seat) {
	team := sim.TeamOf(seat)
	heard := slices.ContainsFunc(p.players, func(c netcode.Contact) bool { return sim.TeamOf(c.Seat) == team })
	if !heard || p.hasPlayer(seat) || p.status.Present < p.controllers.quietUntil[team] {
		return
	}
	news, ok := p.controllers.bots[seat].Announcement()
	if !ok {
		return
	}
	p.controllers.quietUntil[team] = p.status.Present + announcementGap
	flag := p.config.Level.Flags[news.Flag]
	m := Message{
		Kind: Plan, Seat: seat, Unit: news.Unit, PingKind: news.Plan, Flag: uint8(news.Flag), Point: sim.Centre(flag.Tile),
	}
	if news.Help {
		m.Kind = Help
	}
	_ = p.say(m) // The bot carries on, heard or not.
}

func (p *Peer) hasPlayer(seat tick.Seat) bool {
	return slices.ContainsFunc(p.players, func(c netcode.Contact) bool { return c.Seat == seat })
}

// inRange reports whether all that a message names exists, so that presentation may index by it.
func (p *Peer) inRange(m Message) bool {
	level, tile := p.config.Level, sim.TileOf(m.Point)
	onLevel := m.Point.X >= 0 && m.Point.Y >= 0 && level.Contains(int(tile.X), int(tile.Y))
	known := m.Reason < sim.ReasonCount && m.PingKind < bot.PingKinds && int(m.Phrase) < len(setPhrases)
	return onLevel && known && m.Seat < sim.Seats && m.Unit < sim.Units && int(m.Flag) < len(level.Flags)
}
