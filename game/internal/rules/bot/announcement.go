package bot

import (
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

const (
	planGap     = 30 * second // A bot tells no plan for this long after it has spoken.
	helpGap     = 60 * second // It asks for help at most this often.
	outnumbered = 2           // It is outnumbered with so many more enemies than friends at a flag.
)

// An Announcement is what a bot tells its team unasked: its plan for a flag, or that it needs help there.
type Announcement struct {
	Unit sim.UnitID // This unit speaks.
	Flag int
	Plan PingKind // It is PingAttack or PingDefend.
	Help bool
}

// A voice is what a bot remembers having said.
type voice struct {
	told           int // It is the flag of its last plan.
	planAt, helpAt tick.Frame
}

// Announcement returns what the bot has to say as of its last look, if anything. It says each thing once.
func (b *Bot) Announcement() (Announcement, bool) {
	now, o, v := b.view.Frame, b.objective, &b.voice
	speaker, standing := b.speaker()
	if o.pinged() || !standing {
		return Announcement{}, false
	}
	news := Announcement{Unit: speaker, Flag: o.flag}
	if b.view.Flags[o.flag].Owner == b.team {
		news.Plan = PingDefend
	}
	switch {
	case now >= v.helpAt && b.losing():
		news.Help, v.helpAt = true, now+helpGap
	case now < v.planAt || o.flag == v.told:
		return Announcement{}, false
	}
	v.told, v.planAt = o.flag, now+planGap
	return news, true
}

func (b *Bot) speaker() (sim.UnitID, bool) {
	for slot := range sim.SquadSize {
		if s := b.soldier(slot); s.State.Fighting() {
			return s.id, true
		}
	}
	return sim.NoUnit, false
}

// losing reports whether the squad is under fire at its flag, and outnumbered.
func (b *Bot) losing() bool {
	present, underFire := 0, false
	for slot := range sim.SquadSize {
		if s := b.soldier(slot); s.State.Fighting() && tiles(s.Pos, b.objective.point) < vicinity {
			present, underFire = present+1, underFire || s.Suppression > 0
		}
	}
	friends := present + b.alliesBoundFor(b.objective.point)
	return underFire && b.enemiesKnownAt(b.objective.point) >= friends+outnumbered
}
