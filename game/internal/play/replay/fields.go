package replay

import (
	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// This file is the track's layout: which fields of a view are stored, in what
// order and how finely. One description serves both writing and reading. Stored
// replays depend on it, so a change here needs a new FormatVersion, and the old
// layout kept for the old one.

// A row is part of a view, as numbers.
type row struct {
	values  []int32
	format  byte
	reading bool
	next    int
	bad     bool // It is set if a value that was read was missing or out of range.
}

// These are the rows of a frame. Lists have their own, so that one growing does not shift the rest.
const (
	rowMatch = iota
	rowUnits
	rowProjectiles
	rowBlasts
	rowSmoke
	rowProps
	rowCraters
	rowFlags
	rowCalls // This row exists from format 2 on.
	rowCount
)

// rowsOf is how many rows a frame has, by format.
var rowsOf = [FormatVersion + 1]int{1: rowCalls, 2: rowCount, 3: rowCount}

const (
	positionShift = 9 // Positions are kept in 128ths of a tile, which is a quarter of a pixel.
	angleShift    = 8
)

type number interface {
	~int8 | ~uint8 | ~int16 | ~uint16 | ~int32
}

func field[T number](r *row, v *T) {
	switch {
	case !r.reading:
		r.values = append(r.values, int32(*v))
	case r.next < len(r.values):
		*v = T(r.values[r.next])
		r.next++
	default:
		r.bad = true
	}
}

// bounded is for a field that presentation may use as an index.
func bounded[T number](r *row, v *T, most T) {
	field(r, v)
	inRange := *v >= 0 && *v <= most
	if r.reading && !inRange {
		*v, r.bad = 0, true
	}
}

func coarse[T number](r *row, v *T, shift int) {
	short := *v >> shift
	field(r, &short)
	if r.reading {
		*v = short << shift
	}
}

func (r *row) flag(b *bool) {
	var v uint8
	if *b {
		v = 1
	}
	field(r, &v)
	*b = v != 0
}

func (r *row) point(v *fixedpoint.Vec) {
	coarse(r, &v.X, positionShift)
	coarse(r, &v.Y, positionShift)
}

func (r *row) unitID(u *sim.UnitID) {
	next := *u + 1 // NoUnit becomes 0.
	bounded(r, &next, sim.Units)
	*u = next - 1
}

func (r *row) weapon(w *sim.Weapon) { bounded(r, w, sim.WeaponCount-1) }
func (r *row) prop(p *levels.Prop)  { bounded(r, p, levels.PropKinds-1) }

// list describes items that fill a row.
func list[T sim.ProjectileView | sim.BlastView | sim.SmokeView | sim.PropView | sim.CraterView | sim.FlagView | sim.CallView](
	r *row, items *[]T, describe func(*row, *T),
) {
	if !r.reading {
		for i := range *items {
			describe(r, &(*items)[i])
		}
		return
	}
	for *items = (*items)[:0]; r.next < len(r.values); {
		var item T
		describe(r, &item)
		*items = append(*items, item)
	}
}

func describeView(rows *[rowCount]row, v *sim.View) {
	describeMatch(&rows[rowMatch], v)
	for i := range v.Units {
		describeUnit(&rows[rowUnits], &v.Units[i], sim.UnitID(i))
	}
	list(&rows[rowProjectiles], &v.Projectiles, func(r *row, p *sim.ProjectileView) {
		field(r, &p.Object)
		r.weapon(&p.Weapon)
		r.unitID(&p.Unit)
		r.point(&p.From)
		r.point(&p.Pos)
		r.point(&p.To)
		coarse(r, &p.Radius, positionShift)
		field(r, &p.Launched)
		field(r, &p.Lands)
		field(r, &p.Bursts)
	})
	list(&rows[rowBlasts], &v.Blasts, func(r *row, b *sim.BlastView) {
		field(r, &b.Object)
		r.weapon(&b.Weapon)
		r.point(&b.Pos)
		coarse(r, &b.Radius, positionShift)
		field(r, &b.Since)
		field(r, &b.Until)
	})
	list(&rows[rowSmoke], &v.Smoke, func(r *row, s *sim.SmokeView) {
		field(r, &s.Object)
		r.point(&s.Pos)
		coarse(r, &s.Radius, positionShift)
		field(r, &s.Since)
		field(r, &s.Until)
	})
	list(&rows[rowProps], &v.Props, func(r *row, p *sim.PropView) {
		bounded(r, &p.Tile.X, levels.MaxSide-1)
		bounded(r, &p.Tile.Y, levels.MaxSide-1)
		r.prop(&p.Prop)
		field(r, &p.Damage)
		r.flag(&p.Burning)
	})
	list(&rows[rowCraters], &v.Craters, func(r *row, c *sim.CraterView) {
		field(r, &c.Object)
		r.point(&c.Pos)
		r.weapon(&c.Weapon)
	})
	list(&rows[rowFlags], &v.Flags, func(r *row, f *sim.FlagView) {
		r.point(&f.Pos)
		bounded(r, &f.Owner, sim.NoTeam)
		field(r, &f.Progress)
		r.flag(&f.Contested)
		if r.format >= 2 {
			bounded(r, &f.Goal, sim.GoalCount-1)
			bounded(r, &f.Stage, sim.StageCount-1)
			field(r, &f.Left)
		}
	})
	list(&rows[rowCalls], &v.Calls, func(r *row, c *sim.CallView) {
		bounded(r, &c.Call, sim.CallCount-1)
		bounded(r, &c.Unit, sim.Units-1)
		r.point(&c.Pos)
		coarse(r, &c.Across, angleShift)
		field(r, &c.Since)
		field(r, &c.Starts)
		field(r, &c.Until)
	})
}

func describeMatch(r *row, v *sim.View) {
	field(r, &v.Tickets[sim.Amber])
	field(r, &v.Tickets[sim.Blue])
	field(r, &v.StartTickets)
	field(r, &v.Limit)
	field(r, &v.NextWave)
	r.flag(&v.Outcome.Decided)
	bounded(r, &v.Outcome.Winner, sim.NoTeam)
	field(r, &v.Outcome.Frame)
	for i := range v.Figures {
		f := &v.Figures[i]
		for _, count := range [...]*int32{&f.Orders, &f.Kills, &f.Losses, &f.Damage, &f.Revives, &f.Captures, &f.Demolished} {
			field(r, count)
		}
	}
	if r.format >= 2 {
		field(r, &v.Starts)
		describePlot(r, &v.Plot)
		for i := range v.Recruits {
			r.flag(&v.Recruits[i])
			resources := &v.Resources[i]
			field(r, &resources.Meter)
			bounded(r, &resources.Hero.Unit, sim.Units-1)
			bounded(r, &resources.Hero.Role, sim.RoleCount-1)
			field(r, &resources.Hero.Life)
			field(r, &resources.Hero.Merit)
		}
	}
	if r.format >= 3 {
		r.flag(&v.Outcome.Surrendered)
		for i := range v.Surrendering {
			r.flag(&v.Surrendering[i])
		}
	}
}

func describePlot(r *row, p *sim.PlotView) {
	for _, count := range [...]*uint8{&p.Step, &p.Steps, &p.Round, &p.Rounds, &p.Beaten, &p.Squads} {
		field(r, count)
	}
	field(r, &p.RoundAt)
	field(r, &p.Lost)
	bounded(r, &p.Failure, sim.FailureCount-1)
}

func describeUnit(r *row, u *sim.UnitView, id sim.UnitID) {
	r.point(&u.Pos)
	coarse(r, &u.Facing, angleShift)
	coarse(r, &u.Turret, angleShift)
	field(r, &u.Suppression)
	bounded(r, &u.Role, sim.RoleCount-1)
	bounded(r, &u.State, sim.StateCount-1)
	bounded(r, &u.Stance, sim.Prone)
	field(r, &u.Health)
	field(r, &u.MaxHealth)
	for _, flag := range [...]*bool{&u.Pinned, &u.Retreating, &u.InBase, &u.SeenBy[sim.Amber], &u.SeenBy[sim.Blue]} {
		r.flag(flag)
	}
	var shelter uint16 // It has two bits for each direction.
	for i, cover := range u.Shelter {
		shelter |= uint16(cover) << (2 * i)
	}
	field(r, &shelter)
	for i := range u.Shelter {
		u.Shelter[i] = min(sim.Cover(shelter>>(2*i)&3), sim.HighCover)
	}
	field(r, &u.SpecialAt)
	field(r, &u.Since)
	field(r, &u.Until)
	r.point(&u.Aim)
	r.unitID(&u.Target)
	r.point(&u.LastSeen)
	field(r, &u.LostAt)

	order := &u.Orders[0]
	order.Unit = id
	bounded(r, &order.Kind, sim.OrderKinds-1)
	r.point(&order.Point)
	r.unitID(&order.Target)
	if r.format >= 2 {
		r.unitID(&u.Fate.By)
		r.weapon(&u.Fate.Weapon)
		bounded(r, &u.Fate.Cause, sim.CauseCount-1)
		field(r, &u.Merit)
		field(r, &u.Life)
		bounded(r, &u.Wanted, sim.RoleCount-1)
	}
}

func describeEvent(r *row, e *sim.Event) {
	bounded(r, &e.Kind, sim.EventKinds-1)
	field(r, &e.Object)
	r.point(&e.Pos)
	r.point(&e.To)
	r.unitID(&e.Unit)
	r.unitID(&e.Other)
	bounded(r, &e.Team, sim.NoTeam)
	r.weapon(&e.Weapon)
	bounded(r, &e.Reason, sim.ReasonCount-1)
	r.prop(&e.Prop)
	field(r, &e.Amount)
	if r.format >= 2 {
		bounded(r, &e.Cause, sim.CauseCount-1)
	}
}
