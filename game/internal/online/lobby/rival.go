package lobby

import (
	"cmp"
	"net/netip"
	"slices"
)

// When an evening has two rooms, the host of one calls the other. The one that is
// called decides which closes, so that they cannot disagree.

// A Rival is what one room tells another of itself.
type Rival struct {
	Host    ID     `json:"host"`
	Port    uint16 `json:"port"`              // on which it listens
	Running int    `json:"running,omitempty"` // the number of its match, if one is on
	Present int    `json:"present"`
	Opener  bool   `json:"opener,omitempty"` // its host opened the evening
	Heirs   []ID   `json:"heirs,omitempty"`

	// The room that stays takes these over.
	Played int     `json:"played,omitempty"`
	Scores []Score `json:"scores,omitempty"`
	Bans   []Ban   `json:"bans,omitempty"`
}

// Rival returns this room as another should see it, but for the port.
func (r *Room) Rival() Rival {
	s := &r.state
	own := Rival{Host: s.Host, Present: r.count(isPresent), Opener: s.Host == s.Opener, Played: s.Played, Scores: s.Scores, Bans: s.Bans}
	if s.Phase == Playing && r.course.vouched {
		own.Running = s.Match.Number
	}
	for _, heir := range s.Heirs() {
		own.Heirs = append(own.Heirs, heir.ID)
	}
	return own
}

// beside corrects a room that has been asleep, and so thinks that it still has the other's members and its match.
func (a Rival) beside(b Rival) Rival {
	if slices.Contains(a.Heirs, b.Host) {
		a.Present = 1
	}
	if a.Running <= b.Played {
		a.Running = 0
	}
	return a
}

func (a Rival) beats(b Rival) bool {
	a, b = a.beside(b), b.beside(a)
	if a.Running != b.Running {
		return a.Running > b.Running
	}
	if a.Present == b.Present && a.Opener != b.Opener {
		return a.Opener
	}
	return cmp.Or(cmp.Compare(a.Present, b.Present), cmp.Compare(a.Host, b.Host)) > 0
}

// weigh answers a rival's call.
func (r *Room) weigh(c caller, rival *Rival) {
	own, host := r.Rival(), r.member(rival.Host)
	switch {
	case host != nil && !host.Away && host.connectedAt > c.opened:
		r.refuse(c, Refusal{Code: NoRoom}.Message()) // it has closed its room and joined this one, while the call was on its way
	case rival.Host == own.Host:
		r.refuse(c, Refusal{Code: NoRoom}.Message()) // it has called itself
	case rival.beats(own):
		r.refuse(c, Refusal{Code: Yielded, Rival: &own}.Message())
		Yield{netip.AddrPortFrom(c.from, rival.Port)}.befall(r)
	default:
		r.refuse(c, Refusal{Code: Moved, Tag: r.state.Evening.Tag()}.Message())
		Absorb{rival}.befall(r)
	}
}

// Yield closes a room, and sends its members to another.
type Yield struct{ To netip.AddrPort }

func (e Yield) befall(r *Room) {
	r.dismissAll(Refusal{Code: Moved, To: e.To, Tag: r.state.Evening.Tag()})
}

// Absorb takes over from a room that has closed in favour of this one. Its members come by themselves.
type Absorb struct{ Rival *Rival }

func (e Absorb) befall(r *Room) {
	r.state.Played = max(r.state.Played, e.Rival.Played)
	// Both rooms began with one table, and a name can have played in only one of them.
	for _, theirs := range e.Rival.Scores {
		if theirs.Played > r.scoreOf(theirs.Name).Played {
			r.putScore(theirs)
		}
	}
	for _, b := range e.Rival.Bans {
		if slices.Contains(r.state.Bans, b) {
			continue
		}
		if m := r.member(b.ID); m == nil || r.expel(m, Banned) {
			r.ban(b)
		}
	}
}
