package party

import (
	"slices"

	"wilco/game/internal/online/lobby"
	"wilco/netcode"
)

// A big screen has its own table as any spectator does, and follows all the others.
// Those runs are numbered from -1 down.

// followTables starts, leaves or informs the matches of the other tables, to suit the room.
func (p *Party) followTables() {
	room, self := &p.state.Lobby, p.state.Self
	p.followed = slices.DeleteFunc(p.followed, func(r *run) bool {
		if p.isWorthFollowing(r) {
			return false
		}
		p.unfollow(r)
		return true
	})
	for _, r := range p.followed {
		if r.report.Running() && p.now >= r.introduceAt {
			p.introduce(r)
		}
	}
	if !self.Follows() {
		return
	}
	for index, t := range room.Tables {
		isFollowed := slices.ContainsFunc(p.followed, func(r *run) bool { return r.match.ID == t.Match.ID })
		if index != self.Table && t.IsOn() && !isFollowed && p.canPlay(t.Match) {
			p.follow(t.Match)
		}
	}
}

func (p *Party) isWorthFollowing(r *run) bool {
	room, self := &p.state.Lobby, p.state.Self
	index := room.TableOf(r.match.ID)
	table := room.Table(index)
	if table.IsOn() {
		r.playingAt = p.now
	}
	switch {
	case index < 0, index == self.Table, self.FollowPart != r.part:
		return false
	case table.Ending == lobby.Finished:
		return r.report.Finished || p.now-r.playingAt < finishWithin
	}
	return table.IsOn()
}

func (p *Party) follow(m *lobby.Match) {
	p.lastFollowed--
	part := p.state.Self.FollowPart
	r := &run{number: p.lastFollowed, match: m, watching: true, isFollowed: true, part: part, playingAt: p.now}
	self := netcode.Player{Peer: part.Peer, Incarnation: p.unusedIncarnation(m.ID, part.Incarnation), Guest: p.state.Self.Browser}
	p.past[m.ID] = pastRun{incarnation: self.Incarnation}
	p.followed = append(p.followed, r)
	p.do(FollowMatch(p.prepare(r, self)))
	r.report.Match, r.report.Self = m.ID, self
	p.reportFollowed(r)
}

func (p *Party) unfollow(r *run) {
	p.do(Unfollow{r.number})
	if r.report.Running() {
		r.report.Stopped = true
		p.reportFollowed(r)
	}
}

func (p *Party) followedRun(number int) *run {
	if i := slices.IndexFunc(p.followed, func(r *run) bool { return r.number == number }); i >= 0 {
		return p.followed[i]
	}
	return nil
}

// reportFollowed tells this party's own room, which believes it.
func (p *Party) reportFollowed(r *run) {
	if p.state.Hosting {
		p.post(lobby.Message{Followed: new(r.report)})
	}
}

// deliver hands on what another member has sent, to each match of which it is a peer.
func (p *Party) deliver(m *lobby.Message) {
	isSender := func(c Contact) bool { return c.ID == m.Member }
	isTaken := false
	for _, r := range p.followed {
		if m.Relay != nil && slices.ContainsFunc(r.contacts, isSender) {
			p.do(Deliver{*m, r.number})
			isTaken = true
		}
	}
	if !isTaken || slices.ContainsFunc(p.run.contacts, isSender) {
		p.do(Deliver{Message: *m})
	}
}
