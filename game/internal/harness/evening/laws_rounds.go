package evening

import (
	"slices"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/rules/sim"
)

// absences are one room's record of who has had no seat.
type absences struct {
	// round is the first match of the one that is being judged.
	round lobby.MatchID
	// waiting were willing when it began, have been so ever since, and have had no seat in it.
	waiting []lobby.ID
	// satOut were still waiting when the round before it was finished.
	satOut []lobby.ID
}

func hasSeated(room *lobby.State, id lobby.ID) bool {
	return slices.ContainsFunc(room.Tables, func(t lobby.Table) bool { return t.HasSeated(id) })
}

// isWilling reports whether a member is present and has asked to play; or has a habit of asking, and has had the time to.
func (r *run) isWilling(m lobby.Member) bool {
	machine := r.machineOf(m.ID)
	alwaysAsks := machine.habit == eager && r.now-r.disturbedAt > settleWithin
	return m.Willing() && (m.Ready || alwaysAsks && !machine.isHostile())
}

// enforceRounds checks that nobody who is present and willing sits out two dealt rounds running.
// The final is for the best alone, and tables that seat fewer than half of the room cannot keep the law.
func (r *run) enforceRounds(host *process, before, room *lobby.State) {
	a := r.absences[host]
	teams := room.Settings.Spec.Setup.Teams()
	seats := max(room.Settings.Tables, 1) * (teams[sim.Amber] + teams[sim.Blue])
	if a == nil || !room.Dealt || room.IsFinal() && room.Phase == lobby.Playing || willingIn(room) > 2*seats {
		r.absences[host] = &absences{}
		return
	}
	if room.Phase == lobby.Playing && before.Phase != lobby.Playing && room.FirstMatch().ID != a.round {
		a.round, a.waiting = room.FirstMatch().ID, nil
		for _, m := range room.Members {
			if r.isWilling(m) {
				a.waiting = append(a.waiting, m.ID)
			}
		}
	}
	isExcused := func(id lobby.ID) bool {
		m, _ := room.Member(id)
		return m.ID == 0 || !r.isWilling(m) || m.Seated() && room.Phase == lobby.Playing
	}
	a.waiting, a.satOut = slices.DeleteFunc(a.waiting, isExcused), slices.DeleteFunc(a.satOut, isExcused)
	if room.Played == before.Played {
		return
	}
	for _, id := range a.waiting {
		if slices.Contains(a.satOut, id) {
			r.failf("%s has sat out two rounds running", r.nameOf(id))
		}
	}
	a.waiting, a.satOut = nil, a.waiting
}
