package lobby

import (
	"cmp"
	"net/netip"
	"slices"

	"wilco/game/internal/online/identity"
)

// When an evening has two rooms, the host of one calls the other. The one that is
// called decides which closes, so that they cannot disagree. But a room closes only
// for a host with a right to it, as succession.go defines.

// A Rival is what one room tells another of itself.
type Rival struct {
	// Port is the one on which the room listens.
	Port uint16 `json:"port"`
	// Running is the number of its round, if one is on.
	Running int `json:"running,omitempty"`
	// Members are those who are present.
	Members []Member `json:"members,omitempty"`
	// Vouchers are its members' word to the other room's host that they are in this room.
	Vouchers []Voucher `json:"vouchers,omitempty"`

	// The room that stays takes these over.
	Played int     `json:"played,omitempty"`
	Scores []Score `json:"scores,omitempty"`
	Bans   []Ban   `json:"bans,omitempty"`

	// host comes from the connection, and not from the message.
	host identity.Key
}

// Rival returns this room as the host of another should see it, but for the port.
func (r *Room) Rival(other identity.Key) Rival {
	s := &r.state
	own := Rival{host: r.hostSecret.Key(), Played: s.Played, Scores: s.Scores, Bans: s.Bans, Vouchers: r.vouchersFor(IDOf(other))}
	if slices.ContainsFunc(r.tables, func(t *table) bool { return t.IsOn() && t.isConfirmed }) {
		own.Running = r.firstMatch().Number
	}
	for _, m := range r.members {
		if !m.Away {
			own.Members = append(own.Members, m.Member)
		}
	}
	return own
}

// beside corrects a room that has been asleep, and so thinks that it still has the other's members and its match.
func (a Rival) beside(b Rival) (present, running int) {
	present, running = len(a.Members), a.Running
	if slices.ContainsFunc(a.Members, func(m Member) bool { return m.Key == b.host }) {
		present = 1
	}
	if a.Running <= b.Played {
		running = 0
	}
	return present, running
}

func (a Rival) beats(b Rival, opener ID) bool {
	presentA, runningA := a.beside(b)
	presentB, runningB := b.beside(a)
	if order := cmp.Or(cmp.Compare(runningA, runningB), cmp.Compare(presentA, presentB)); order != 0 {
		return order > 0
	}
	hostA, hostB := IDOf(a.host), IDOf(b.host)
	return hostA == opener || hostB != opener && hostA > hostB
}

// answerRival decides which of two rooms closes.
func (r *Room) answerRival(c caller, rival Rival) {
	rival.host = c.Key
	own, host := r.Rival(c.Key), r.member(IDOf(c.Key))
	switch {
	case host != nil && !host.Away && host.connectedAt > c.openedAt:
		// It has closed its room and joined this one, while the call was on its way.
		r.refuse(c, Refusal{Code: NoRoom}.Message())
	case rival.host == own.host:
		r.refuse(c, Refusal{Code: NoRoom}.Message())
	case r.hasRightToRoom(rival) && rival.beats(own, r.state.Opener):
		r.refuse(c, Refusal{Code: Yielded, Rival: &own}.Message())
		r.yield(netip.AddrPortFrom(c.From, rival.Port), c.Key)
	default:
		// The caller may be anybody, and needs nothing but the vouchers to believe this.
		r.refuse(c, Refusal{Code: Moved, Tag: r.state.Evening.Tag(), Rival: &Rival{Vouchers: own.Vouchers}}.Message())
		r.absorb(rival)
	}
}

// Answered is another room's answer to this one's call.
type Answered struct {
	At      netip.AddrPort
	Key     identity.Key
	Refusal Refusal
}

func (e Answered) apply(r *Room) {
	if e.Refusal.Rival == nil {
		return
	}
	rival := *e.Refusal.Rival
	rival.host = e.Key
	switch {
	case e.Refusal.Code == Moved && (r.hasRightToRoom(rival) || r.isUnfollowed() && r.state.MayHost(e.Key)):
		r.yield(e.At, e.Key)
	case e.Refusal.Code == Yielded:
		r.absorb(rival)
	}
}

// yield closes the room, and sends its members to another.
func (r *Room) yield(to netip.AddrPort, host identity.Key) {
	r.dismissAll(Refusal{Code: Moved, To: to, Key: host, Tag: r.state.Evening.Tag()})
}

// absorb takes over from a room that closes in favour of this one, if there really was such a room.
func (r *Room) absorb(rival Rival) {
	if !r.isSenior(rival.host) && (!r.state.MayHost(rival.host) || len(r.followersOf(rival)) == 0) {
		return
	}
	r.state.Played = max(r.state.Played, rival.Played)
	// Both rooms began with the same standings, and a name can have played in only one of them.
	for _, theirs := range rival.Scores {
		if theirs.Played > r.scoreOf(theirs.Name).Played {
			r.putScore(theirs)
		}
	}
	for _, b := range rival.Bans {
		if slices.Contains(r.state.Bans, b) {
			continue
		}
		// The smaller part of a room cannot turn out anybody who stayed with the larger.
		if m := r.member(b.ID); m == nil || (m.Away || r.hasRightToRoom(rival)) && r.expel(m, Banned) {
			r.ban(b)
		}
	}
	// Its members come by themselves, and are expected.
	for _, theirs := range rival.Members {
		id := IDOf(theirs.Key)
		if r.member(id) != nil || r.isBanned(id, theirs.Device) || len(r.members) == MaxMembers {
			continue
		}
		m := r.enrol(theirs.Key, theirs)
		m.Device, m.Muted, m.Handicap = theirs.Device, theirs.Muted, theirs.Handicap
		m.Turn, m.lastSeat, r.lastTurn = theirs.Turn, theirs.Seat, max(r.lastTurn, theirs.Turn)
	}
}
