package netcode

import (
	"slices"
	"time"

	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

const (
	// caughtUpWithin is how near the confirmed frame a latecomer must be to ask for a seat.
	caughtUpWithin = 2 * time.Second
	// farBehindBy is how far from it a latecomer asks each player for one stream.
	farBehindBy = 5 * time.Second
	// nearlyFetched is the commands that one player sends over a thin link in four seconds.
	nearlyFetched = 640
	// supplierPatience, plus two round trips, is how long a supplier may give nothing.
	supplierPatience = 2 * time.Second
)

// A supplier is what this peer needs from its neighbours.
type supplier struct {
	wants  set
	link   *link         // A peer without a seat takes everything from this link.
	dealt  set           // dealt are the streams that it takes from others, while it is far behind.
	gaveAt time.Duration // gaveAt is when that link last gave something, or was chosen.
	fedAt  time.Duration // fedAt is when any link last gave something.
	asks   bool          // asks is set while it asks for a seat.
}

// follow works out what to ask for, and asks at once if that is news.
func (s *Session) follow() {
	before := s.supplier
	if s.own != nil {
		s.supplier = supplier{wants: s.starvedStreams()}
	} else {
		s.followAsOutsider()
	}
	wantsMore := s.supplier.wants&^before.wants != 0
	fromOthers := s.supplier.link != before.link || s.supplier.dealt != before.dealt
	beganToAsk := s.supplier.asks && !before.asks
	if wantsMore || fromOthers || beganToAsk {
		s.syncAll()
	}
}

// starvedStreams are those that do not come from their writers. A player asks
// all of its neighbours for them.
func (s *Session) starvedStreams() (starved set) {
	for i, m := range s.roster.members {
		flowing := s.hears(s.linkOf(m)) && s.within(2*silentAfter, m.grewAt)
		if m != s.own && !flowing {
			starved |= 1 << i
		}
	}
	return starved
}

func (s *Session) heardMembers() (heard set) {
	for i, m := range s.roster.members {
		if m == s.own || s.hears(s.linkOf(m)) {
			heard |= 1 << i
		}
	}
	return heard
}

func (s *Session) followAsOutsider() {
	sp := &s.supplier
	if l := sp.link; !s.canSupply(l) || !s.within(supplierPatience+2*l.rtt, sp.gaveAt) {
		sp.link, sp.gaveAt = s.nextSupplier(l), s.now
	}
	if s.rival.link != nil && s.followsAnyone() {
		s.crossTo(s.rival.link.branch)
		return
	}
	sp.wants, sp.dealt = s.roster.everyone(), s.streamsToDeal()
	_, room := s.roster.freeSeat(0, 0)
	willing := !s.config.Watch && !s.leaving && !s.progress.over
	sp.asks = room && willing && s.hasCaughtUpWith(sp.link)
}

// isFarBehind assumes the worst of a newcomer, so that its first packets already ask for the log.
func (s *Session) isFarBehind() bool {
	l := s.supplier.link
	if l == nil {
		return s.progress.present == 0
	}
	return s.roster.lowestFrontier()+s.frameAt(farBehindBy) < l.sync.Confirmed
}

func (s *Session) hasCaughtUpWith(l *link) bool {
	if l == nil || l.sync.Epoch > s.roster.epoch() {
		return false
	}
	return s.progress.present+s.frameAt(caughtUpWithin) >= l.sync.Confirmed || s.willHaveCaughtUp(l)
}

// willHaveCaughtUp reports whether the rest of the log will have come over a long link
// by the time that the players have agreed on a seat, which takes three round trips.
func (s *Session) willHaveCaughtUp(l *link) bool {
	if l.rtt <= longLink || l.sync.Epoch != s.roster.epoch() || s.progress.present == 0 {
		return false
	}
	var awaited [MaxPeers]int // awaited counts commands, by whom they are to come from.
	for i, m := range s.roster.members {
		source := s.sourceOf(i).peer
		awaited[source] += max(int(l.sync.Held.At[i].Count)-int(m.count()), 0)
	}
	return slices.Max(awaited[:]) <= nearlyFetched
}

// wantsFrom is what to ask of one neighbour.
func (s *Session) wantsFrom(l *link) (wants set) {
	if s.own != nil {
		return s.supplier.wants
	}
	for i := range s.roster.members {
		if s.sourceOf(i) == l {
			wants |= 1 << i
		}
	}
	return wants
}

// sourceOf returns whom an outsider asks for the stream in a place.
func (s *Session) sourceOf(place int) *link {
	if has(s.supplier.dealt, place) {
		return s.linkAfter(place)
	}
	return s.supplier.link
}

// streamsToDeal returns those that an outsider asks of the player in the next place. So
// every uplink is filled, and the first player, who leads ballots and usually hosts, is
// spared its own stream, which bots make the longest.
func (s *Session) streamsToDeal() (dealt set) {
	if !s.isFarBehind() {
		return 0
	}
	for i := range s.roster.members {
		if l := s.linkAfter(i); s.canSupply(l) || s.mayYetAnswer(l) {
			dealt |= 1 << i
		}
	}
	return dealt
}

func (s *Session) linkAfter(place int) *link {
	return s.linkTo[s.roster.members[(place+1)%len(s.roster.members)].Peer]
}

// mayYetAnswer reports whether a player that has never been heard is not much later than the first that was.
func (s *Session) mayYetAnswer(l *link) bool {
	if l == nil || l.heard {
		return false
	}
	first := s.supplier.link
	return first == nil || s.within(first.rtt*3/2, s.born)
}

func (s *Session) hearsPlayer(l *link) bool { return s.hears(l) && l.flags&wire.Member != 0 }
func (s *Session) canSupply(l *link) bool   { return s.hearsPlayer(l) && l.synced }

// nextSupplier goes round the players. Each outsider starts at a place of its
// own, which spreads a crowd of spectators among them.
func (s *Session) nextSupplier(last *link) *link {
	start := int(s.config.Self.Peer)
	for i, l := range s.links {
		if l == last {
			start = i + 1
		}
	}
	for i := range s.links {
		if l := s.links[(start+i)%len(s.links)]; s.canSupply(l) {
			return l
		}
	}
	return nil
}

// Play makes a spectator ask for a seat, this one if it is free.
func (s *Session) Play(seat tick.Seat) {
	if s.own == nil && int(seat) < s.config.Seats {
		s.config.Watch, s.config.Self.Seat = false, seat
	}
}
