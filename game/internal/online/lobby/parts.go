package lobby

import (
	"cmp"
	"math"
	"slices"
	"time"

	"wilco/game/internal/online/quota"
	"wilco/netcode"
)

// firstFollower is the lowest of the peers that are kept, at every table, for the big screens.
const firstFollower netcode.Peer = netcode.MaxPeers - MaxBigScreens

// followsOfOne is how often a member may begin to follow the tables, each of which then sends it all its past.
var followsOfOne = quota.Quota{Burst: 3, Interval: 10 * time.Second}

// resumePart lets a member who connects go on as the peer that it is. One that has
// lost its session gets a new incarnation.
func (r *Room) resumePart(m *member, report Report, restarted bool) {
	if restarted {
		m.FollowPart = Part{}
	}
	switch t := r.tableOf(report); {
	case t != nil && r.mayResume(t, m, report.Self.Peer):
		m.Table = t.index
		t.givePart(m, Part{report.Self.Peer, report.Self.Incarnation})
	case m.HasPart() && restarted && m.Table < len(r.tables):
		r.tables[m.Table].givePart(m, Part{m.Part.Peer, NextIncarnation(m.Part.Incarnation)})
	}
}

// mayResume reports whether a member may be believed to be some peer at a table.
func (r *Room) mayResume(t *table, m *member, peer netcode.Peer) bool {
	holder := r.memberWith(t, peer)
	entrant, hasPlayed := t.Entrant(peer)
	taken := holder != nil && holder != m || hasPlayed && (entrant.ID != m.ID || entrant.Ousted) || peer >= firstFollower
	return !taken && (t.index == m.Table || r.isOpen(t) && !m.Seated())
}

// NextIncarnation returns one that is higher than a session of this one can have taken.
func NextIncarnation(last uint16) uint16 {
	return uint16(min(int(last)+IncarnationStep, math.MaxUint16))
}

// highestRemembered keeps what one member claims from using up the incarnations of the next who has the number.
const highestRemembered = math.MaxUint16 / 4 * 3

func (t *table) givePart(m *member, part Part) {
	m.Part = part
	t.remember(part)
}

func (t *table) remember(part Part) {
	t.incarnations[part.Peer] = max(t.incarnations[part.Peer], min(part.Incarnation, highestRemembered))
}

func (r *Room) memberWith(t *table, peer netcode.Peer) *member {
	return r.find(func(m *member) bool { return m.Table == t.index && m.HasPart() && m.Part.Peer == peer })
}

// assignParts makes peers of those who should be in a match under way, and of nobody else.
func (r *Room) assignParts() {
	var screens [MaxTables]int
	tableOf := func(m *member) *table {
		if t := r.tableOn(m.Table); t != nil && t.isConfirmed {
			return t
		}
		return nil
	}
	for _, m := range r.members {
		switch {
		case tableOf(m) == nil || !m.HasPart():
		case m.Busy, !m.Plays() && !m.watches():
			m.Part = Part{}
		case !m.Plays() && !m.Follows():
			screens[m.Table]++
		}
	}
	for _, m := range r.members {
		switch t := tableOf(m); {
		case t == nil || m.HasPart() || m.Away || m.Busy:
		case m.Plays(), m.Follows():
			t.givePart(m, r.freshPart(t))
		case m.watches() && screens[m.Table] < MaxScreens:
			t.givePart(m, r.freshPart(t))
			screens[m.Table]++
		}
	}
}

func (m *member) watches() bool { return m.Watch && !m.Away }

// freshPart steers clear of any earlier holder of the number that the match may
// remember, from this room or another: the number is random, and one not yet
// used if there is any; and the incarnation grows with the time.
func (r *Room) freshPart(t *table) Part {
	var unused, free []netcode.Peer
	for peer := netcode.Peer(netcode.MaxPlayers); peer < firstFollower; peer++ {
		if t.incarnations[peer] == 0 {
			unused = append(unused, peer)
		}
		if r.memberWith(t, peer) == nil && !t.roster.Has(peer) {
			free = append(free, peer)
		}
	}
	if len(free) == 0 {
		return Part{} // Members have claimed them all.
	}
	if len(unused) > 0 {
		free = unused
	}
	peer := free[r.dice.IntN(len(free))]
	return Part{peer, r.incarnationAfter(t.incarnations[peer])}
}

// incarnationAfter returns one that is higher than the last, and than any that an earlier room has given out in this round.
func (r *Room) incarnationAfter(last uint16) uint16 {
	const perSecond = 2
	byTime := min(perSecond*(r.now-r.round.began)/time.Second, math.MaxUint16/2)
	return NextIncarnation(max(last, uint16(byTime)))
}

// bigScreens returns those who are sent all that happens in the room: a watching host, the opener, and then the earliest.
func (r *Room) bigScreens() (screens []*member) {
	for _, m := range r.members {
		if m.Spectator && m.watches() && (m.BigScreen || m.ID == r.state.Host) {
			screens = append(screens, m)
		}
	}
	precedence := func(m *member) int {
		return -slices.Index([]ID{r.state.Opener, r.state.Host}, m.ID)
	}
	slices.SortStableFunc(screens, func(a, b *member) int { return cmp.Compare(precedence(a), precedence(b)) })
	return screens[:min(len(screens), MaxBigScreens)]
}

// assignFollowers makes the big screens spectators at every table of the round.
func (r *Room) assignFollowers() {
	screens := r.bigScreens()
	for _, m := range r.members {
		if m.Follows() && !slices.Contains(screens, m) {
			m.FollowPart = Part{}
		}
	}
	if r.state.Phase != Playing || len(r.tables) == 1 {
		return
	}
	for _, m := range screens {
		if m.Follows() || m.ID != r.state.Host && !followsOfOne.Take(&m.follows, r.now, 1) {
			continue
		}
		for peer := firstFollower; peer < netcode.MaxPeers && !m.Follows(); peer++ {
			if r.find(func(other *member) bool { return other.FollowPart.Peer == peer }) == nil {
				m.FollowPart = Part{peer, r.incarnationAfter(r.round.lastFollower)}
				r.round.lastFollower = min(m.FollowPart.Incarnation, highestRemembered)
			}
		}
	}
}
