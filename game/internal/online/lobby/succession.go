package lobby

import (
	"encoding/binary"
	"slices"
	"time"

	"wilco/game/internal/online/identity"
)

// Who has a right to an evening's room? A senior always has: the room was its own, or
// was to go to it first. Anybody else has only once the members have followed it, and
// must show their vouchers. So no member can take a room from a host whom the others still have.

// maxSeniors are remembered. The earliest makes way.
const maxSeniors = 12

// followWithin is how long the members of a lost room take to find its heir.
const followWithin = 5 * time.Second

// A Voucher is a member's word to a senior that the member is now in another host's
// room. Only those two can work out its proof.
type Voucher struct {
	// Member is whom the voucher is for on its way to the room, and whom it is from after that.
	Member ID     `json:"member"`
	Proof  uint64 `json:"proof"`
}

// Vouch returns the vouchers with which a member backs the host of its room.
func (s *State) Vouch(own identity.Secret) (vouchers []Voucher) {
	host, _ := s.Member(s.Host)
	for _, senior := range s.Seniors {
		vouchers = append(vouchers, Voucher{IDOf(senior), proofOf(own.SharedWith(senior), host.Key)})
	}
	return vouchers
}

func proofOf(shared identity.Shared, host identity.Key) uint64 {
	proof := shared.Derive("follows " + string(host[:]))
	return binary.LittleEndian.Uint64(proof[:])
}

// takeOver makes a member the host, and notes who had a better right.
func (r *Room) takeOver(host identity.Key) {
	s := &r.state
	last, seniors := s.Host, slices.Clone(s.Seniors)
	s.Host = IDOf(host)
	ahead := last != s.Host
	for _, m := range s.Members {
		ahead = ahead && m.ID != s.Host
		if (m.ID == last || ahead && m.Heir) && !slices.Contains(seniors, m.Key) {
			seniors = append(seniors, m.Key)
		}
	}
	seniors = slices.DeleteFunc(seniors, func(key identity.Key) bool { return key == host })
	s.Seniors = seniors[max(len(seniors)-maxSeniors, 0):]
}

// WithoutHost returns the state of a room whose host has said goodbye. That host may yet open the room again.
func (s State) WithoutHost() State {
	if host, ok := s.Member(s.Host); ok {
		s.Seniors = append(slices.Clone(s.Seniors[max(len(s.Seniors)+1-maxSeniors, 0):]), host.Key)
		s.Members = slices.DeleteFunc(slices.Clone(s.Members), func(m Member) bool { return m.ID == host.ID })
	}
	return s
}

// isUnfollowed reports whether nobody has come to an inherited room, although all have had time to.
// The others may have gone on without knowing of its host, and then they have no vouchers for it.
func (r *Room) isUnfollowed() bool {
	followed := r.find(func(m *member) bool { return m.process != "" && m.ID != r.state.Host }) != nil
	return !followed && r.state.Host != r.state.Opener && r.now-r.openedAt > followWithin
}

func (r *Room) isSenior(key identity.Key) bool { return slices.Contains(r.state.Seniors, key) }

// vouchersFor returns the word of those who are present to one senior.
func (r *Room) vouchersFor(senior ID) (vouchers []Voucher) {
	for _, m := range r.members {
		if i := slices.IndexFunc(m.vouchers, func(v Voucher) bool { return v.Member == senior }); i >= 0 && !m.Away {
			vouchers = append(vouchers, Voucher{m.ID, m.vouchers[i].Proof})
		}
	}
	return vouchers
}

// followersOf returns the members who vouch that they are in a rival's room, other than its host.
func (r *Room) followersOf(rival Rival) (followers []*member) {
	for _, m := range r.members {
		i := slices.IndexFunc(rival.Vouchers, func(v Voucher) bool { return v.Member == m.ID })
		if i >= 0 && m.Key != rival.host && rival.Vouchers[i].Proof == proofOf(r.hostSecret.SharedWith(m.Key), rival.host) {
			followers = append(followers, m)
		}
	}
	return followers
}

// hasRightToRoom reports whether a rival's host is a senior, or has more of this room's members than are left here.
func (r *Room) hasRightToRoom(rival Rival) bool {
	if r.isSenior(rival.host) {
		return true
	}
	if r.isBanned(IDOf(rival.host), 0) {
		return false
	}
	followers := r.followersOf(rival)
	theirs := len(followers)
	if r.state.MayHost(rival.host) {
		theirs++
	}
	ours := r.count(func(m *member) bool { return !m.Away && m.Key != rival.host && !slices.Contains(followers, m) })
	return theirs > ours
}
