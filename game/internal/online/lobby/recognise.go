package lobby

import (
	"slices"

	"wilco/game/internal/online/identity"
)

// A closed tab or a restarted desktop has lost its key, and comes back as a stranger.
// It is known by its name and its machine; but so is a second window, and only the
// silence of the first tells the two apart.

// receiveStranger returns the member that a caller with an unknown key is to be.
func (r *Room) receiveStranger(key identity.Key, hello *Hello) *member {
	old := r.namesakeOf(hello)
	if old != nil && old.Away {
		r.remove(old)
		r.amendEntrants(old.ID, func(e *Entrant) { e.ID = IDOf(key) })
		old.ID, old.Key, r.members = IDOf(key), key, append(r.members, old)
		old.Ready = false // An inherited room has not seen its earlier process, and so cannot tell that this is another.
		return old
	}
	m := r.enrol(key, hello.Self)
	m.namesake = old
	return m
}

func (r *Room) namesakeOf(hello *Hello) *member {
	device := deviceOf(hello)
	m := r.find(func(m *member) bool { return m.Name == hello.Self.Name && m.Device == device })
	if m == nil || device == 0 || m.ID == r.state.Opener {
		return nil
	}
	return m
}

// mergeNamesakes gives a member the place of an earlier self that has not spoken since it came.
func (r *Room) mergeNamesakes() {
	for _, m := range slices.Clone(r.members) {
		switch old := m.namesake; {
		case old == nil:
		case old.heardAt > m.connectedAt, !slices.Contains(r.members, old):
			m.namesake = nil
		case old.HasPart() && r.tableOn(old.Table) != nil:
			m.namesake = nil // The match has that peer, and one who can go on as it has kept its key.
		case old.Away:
			r.remove(old)
			m.succeed(old)
		}
	}
}

func (m *member) succeed(old *member) {
	m.namesake, m.Name, m.Turn, m.Streak = nil, old.Name, old.Turn, old.Streak
	m.Muted, m.Renamed, m.Benched = m.Muted || old.Muted, old.Renamed, m.Benched || old.Benched
	m.Handicap, m.HasPlayed, m.RightPicks = max(m.Handicap, old.Handicap), m.HasPlayed || old.HasPlayed, old.RightPicks
	if m.Queued() && !m.Benched {
		m.goTo(old.Table)
		m.Seat = old.Seat
	}
}
