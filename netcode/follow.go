package netcode

import (
	"time"

	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

const (
	// caughtUpWithin is how near the confirmed frame a latecomer must be to ask for a seat.
	caughtUpWithin = 2 * time.Second
	// farBehindBy is how far from it a latecomer has every player send its own stream.
	farBehindBy = 5 * time.Second
	// nearlyFetched is the commands of a stream that five packets carry on a thin link.
	nearlyFetched = 300
	// supplierPatience, plus two round trips, is how long a supplier may give nothing.
	supplierPatience = 2 * time.Second
)

// A supplier is what this peer needs from its neighbours.
type supplier struct {
	wants     set
	link      *link         // a peer without a seat takes everything from this one
	gaveAt    time.Duration // when that one last gave something, or was chosen
	fedAt     time.Duration // when any did
	farBehind bool
	asks      bool // for a seat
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
	fromOthers := s.supplier.link != before.link || s.supplier.farBehind != before.farBehind
	beganToAsk := s.supplier.asks && !before.asks
	if wantsMore || fromOthers || beganToAsk {
		s.syncAll()
	}
}

// starvedStreams are those that do not come from their writers. A player asks
// all of its neighbours for them.
func (s *Session) starvedStreams() (starved set) {
	for i, m := range s.roster.members {
		if m != s.own && (!s.hears(s.linkOf(m)) || !s.within(2*silentAfter, m.grewAt)) {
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
	sp.wants = s.roster.everyone()
	sp.farBehind = sp.link != nil && s.roster.lowestFrontier()+s.frameAt(farBehindBy) < sp.link.sync.Confirmed
	_, room := s.roster.freeSeat(0, 0)
	willing := !s.config.Watch && !s.leaving && !s.progress.over
	sp.asks = room && willing && s.hasCaughtUpWith(sp.link)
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
	for i, m := range s.roster.members {
		if l.sync.Held.At[i].Count > m.count()+nearlyFetched {
			return false
		}
	}
	return true
}

// wantsFrom is what to ask of one neighbour. An outsider that is far behind has
// each player send its own stream, since each has an uplink of its own to fill.
func (s *Session) wantsFrom(l *link) set {
	sp := &s.supplier
	if s.own != nil {
		return sp.wants
	}
	var direct, theirs set
	for i, m := range s.roster.members {
		if writer := s.linkOf(m); sp.farBehind && writer != sp.link && s.canSupply(writer) {
			direct |= 1 << i
			if writer == l {
				theirs = 1 << i
			}
		}
	}
	if l == sp.link {
		return sp.wants &^ direct
	}
	return theirs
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
