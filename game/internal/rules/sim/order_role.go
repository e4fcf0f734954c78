package sim

func refuseRole(a actor, t task, _ bool) Reason {
	role := Role(t.Argument)
	unknown := role == NoRole || role >= RoleCount
	secondWalker := role == Walker && a.Role != Walker && a.w.hasWalker(a.id.Seat())
	forbidden := a.w.without[a.id.Team()]&RoleChanges != 0
	if unknown || secondWalker || forbidden {
		return CannotDo
	}
	return Accepted
}

// setWantedRole sets the role in which a unit next returns, or has it wait for a walker, as only one of a squad may.
func (w *World) setWantedRole(id UnitID, t task) {
	role := Role(t.Argument)
	for mate := range squadOf(id.Seat()).all {
		a := w.actor(mate)
		m := a.memory()
		if mate == id {
			m.Wanted = role
		} else if role == Walker && m.Wanted == Walker {
			m.Wanted = a.Role.onFoot()
		}
		a.remember(m)
	}
}

// onFoot returns the role in which a unit serves while its walker is not paid for.
func (r Role) onFoot() Role {
	if r == Walker {
		return Rifleman
	}
	return r
}
