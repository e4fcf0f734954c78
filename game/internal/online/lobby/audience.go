package lobby

import (
	"cmp"
	"slices"
	"time"

	"wilco/game/internal/online/quota"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// Whoever is not playing may pick a winner, cheer, and vote for the next map.

// PickWithin is how long after a round has begun a winner may be picked.
const PickWithin = 2 * time.Minute

// cheersOfOne is how often the big screens are told of one member's cheers.
var cheersOfOne = quota.Quota{Burst: 3, Interval: time.Second}

// A Side is a team at a table.
type Side struct {
	Table int      `json:"table"`
	Team  sim.Team `json:"team"`
}

// A Pick is the side that a member expects to win. It has one in a round.
type Pick struct {
	Side
	Made bool `json:"made"`
}

// A Cheer is for a side. The room adds the name.
type Cheer struct {
	Side
	Name string `json:"name,omitempty"`
}

func (r *Room) pick(m *member, side Side) {
	t := r.tableOn(side.Table)
	isSettled := m.Pick.Made && r.tableOn(m.Pick.Table) == nil
	if t != nil && !m.Seated() && !t.HasSeated(m.ID) && !isSettled && r.now-r.round.began < PickWithin {
		m.Pick = Pick{side, true}
	}
}

// scorePicks counts the picks of a table's winner, but not those of anybody who then played there.
func (r *Room) scorePicks(t *table) {
	for _, m := range r.members {
		if m.Pick == (Pick{Side{t.index, t.Winner}, true}) && !t.HasSeated(m.ID) {
			m.RightPicks++
		}
	}
}

// cheer goes to the big screens alone, so that a noisy room costs its players nothing.
func (r *Room) cheer(m *member, c Cheer) {
	if m.Muted || c.Table >= len(r.tables) || !cheersOfOne.Take(&m.cheers, r.now, 1) {
		return
	}
	c.Name = m.Name
	for _, screen := range r.bigScreens() {
		r.send(screen, Message{Cheer: &c})
	}
}

// IsCrowded reports whether more people want to play than one table seats, or the room deals its seats.
func (s *State) IsCrowded() bool {
	return s.Dealt || slices.ContainsFunc(s.Members, func(m Member) bool { return m.Queued() && !m.Away })
}

// Ballot returns the names of the maps that may be voted for, in the order in which they would come anyway.
// Only a crowded room changes its map, and only from one shipped conquest to another.
func (s *State) Ballot() []string {
	last := s.FirstMatch()
	if last == nil || s.Settings.KeepMap || s.IsOver() {
		return nil
	}
	isUnchanged := s.Phase == Playing && s.Settings.Level == last.Level && s.IsCrowded() && !s.IsFinal()
	if !s.Voting && !isUnchanged {
		return nil
	}
	return mapsAfter(last.Level)
}

// mapsAfter returns the names of the other shipped conquests, if a level is one of them.
func mapsAfter(fingerprint string) []string {
	_, name := levels.ShippedWith(fingerprint)
	names := levels.Conquest.Levels()
	if i := slices.Index(names, name); i >= 0 {
		return slices.Concat(names[i+1:], names[:i])
	}
	return nil
}

// openVote lets the votes decide the next map, unless the organiser has already.
func (r *Room) openVote() {
	s, played := &r.state, r.firstMatch().Level
	isCrowded := s.Dealt || r.count(isWilling) > len(r.openSeats())
	s.Voting = s.Voting || isCrowded && s.Settings.Level == played && mapsAfter(played) != nil
}

// countVotes makes the map with the most votes the next, until the countdown begins.
func (r *Room) countVotes() {
	s := &r.state
	if s.Voting = s.Voting && !s.Settings.KeepMap && len(r.tables) > 0; !s.Voting || s.Phase != Gathering {
		return
	}
	ballot := mapsAfter(r.firstMatch().Level)
	if ballot == nil {
		return
	}
	votes := func(name string) int { return r.count(func(m *member) bool { return m.Vote == name && !m.Away }) }
	next := slices.MaxFunc(ballot, func(a, b string) int { return cmp.Compare(votes(a), votes(b)) })
	if _, current := levels.ShippedWith(s.Settings.Level); next != current {
		level, _ := levels.Load(next) // It is part of the program.
		settings := *s.Settings
		settings.Level = level.Fingerprint()
		s.Settings = &settings
		r.keepLevel(Pack(level))
	}
}
