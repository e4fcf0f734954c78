package sim

import (
	"wilco/levels"
	"wilco/netcode/tick"
)

// A Survey answers a player's questions from a view alone, so that a client
// need not touch the match's world, and a replay need not have one. Inside is a
// world that is never stepped, only made to look like the view.
type Survey struct {
	w     *World
	lit   []bool
	litBy lighting
}

// A lighting is all that the tiles which a team sees are worked out from.
type lighting struct {
	eyes              [unitsPerTeam]sightProfile
	layout, smokeHash uint64
	flares            uint32 // It has a bit for each seat whose flare is alight.
}

// NewSurvey returns a survey of an empty battlefield.
func NewSurvey(level *levels.Level) (*Survey, error) {
	w, err := New(level, Setup{}, 0)
	if err != nil {
		return nil, err
	}
	return &Survey{w: w, lit: make([]bool, level.Width*level.Height)}, nil
}

// Intel returns what a team knows of the view last given to Update.
func (s *Survey) Intel(team Team) Intel { return s.w.Intel(team) }

// Update takes in a view. What does not fit the level is left out.
func (s *Survey) Update(v *View) {
	w := s.w
	w.frame, w.starts, w.score.Decided = v.Frame, v.Starts, v.Outcome.Decided
	s.copyProps(v.Props)
	s.copyEffects(v)
	w.resources = v.Resources
	if int(v.Plot.Step) < len(w.story.steps) {
		put(w, plotObject, plot{Step: v.Plot.Step})
	}
	for id := range UnitID(Units) {
		s.copyUnit(id, &v.Units[id])
	}
	w.refreshSight()
	for id := range UnitID(Units) {
		w.seen.set(id, v.Units[id].SeenBy[id.Team().Enemy()])
	}
	w.objects.End()
}

func (s *Survey) copyUnit(id UnitID, v *UnitView) {
	var m memory
	u := unit{Target: NoUnit}
	if v.Role < RoleCount && v.State < StateCount {
		u = unit{
			Pos: s.w.clamp(v.Pos), Role: v.Role, State: v.State, Health: v.Health, Stance: min(v.Stance, Prone), Target: v.Target,
			Task: v.Orders[0].task(), Goal: spotOf(s.w.clamp(v.Orders[0].Point)), SpecialAt: v.SpecialAt,
			Aim: spotOf(v.Aim), Until: v.Until,
		}
	}
	if v.Pinned {
		u.PinnedUntil = tick.Never
	}
	for _, o := range v.Orders[1:] {
		if o.Kind != NoOrder {
			m.Queue[m.Queued] = s.w.taskOf(o)
			m.Queued++
		}
	}
	put(s.w, objectID(id), u)
	put(s.w, id.own(firstMemory), m)
}

func (s *Survey) copyProps(now []PropView) {
	w := s.w
	for _, p := range w.changedProps {
		w.setProp(p.Tile, w.level.PropAt(int(p.Tile.X), int(p.Tile.Y)))
	}
	w.changedProps, w.fires = w.changedProps[:0], w.fires[:0]
	w.outdateWarnings()
	for _, p := range now {
		if w.contains(p.Tile) && p.Prop < levels.PropKinds {
			w.setProp(p.Tile, p.Prop)
			w.changedProps = append(w.changedProps, p)
			if p.Burning {
				w.observeFire(&prop{Tile: p.Tile, Bursts: tick.Never}) // A view does not show the fuse.
			}
		}
	}
	w.stale = everyone
}

// copyEffects numbers them afresh, since a view of other rules has other numbers.
func (s *Survey) copyEffects(v *View) {
	var now [firstFigures - firstMissile]Object
	at := func(id objectID) *Object { return &now[id-firstMissile] }
	for _, p := range v.Projectiles {
		if p.Unit < Units && p.Weapon < WeaponCount {
			*as[missile](at(p.Unit.own(firstMissile))) = missile{To: p.To, Bursts: p.Bursts, Weapon: p.Weapon, Unit: p.Unit}
		}
	}
	for _, c := range v.Calls {
		if c.Unit < Units && c.Call < CallCount {
			made := as[call](at(callObject(c.Unit.Seat(), c.Call)))
			*made = call{Pos: s.w.clamp(c.Pos), Since: c.Since, Kind: c.Call, Unit: c.Unit}
			if v.Frame >= c.Starts {
				made.Beats = 1
			}
		}
	}
	for i, c := range v.Smoke[:min(len(v.Smoke), int(firstCrater-firstCloud))] {
		*as[cloud](at(firstCloud + objectID(i))) = cloud{Pos: s.w.clamp(c.Pos), Until: tick.Never}
	}
	for i, c := range v.Craters[:min(len(v.Craters), int(firstFigures-firstCrater))] {
		*as[crater](at(firstCrater + objectID(i))) = crater{Tile: TileOf(s.w.clamp(c.Pos)), Weapon: uint32(Grenade)}
	}
	for i := range now {
		s.w.scratch = now[i]
		s.w.objects.Set(firstMissile+objectID(i), &s.w.scratch)
	}
}

// Light works out which tiles a team sees, row by row, and reports whether they
// may differ from last time. It is cheap when they do not. The slice is the survey's own.
func (s *Survey) Light(team Team) (lit []bool, changed bool) {
	w := s.w
	now := lighting{eyes: [unitsPerTeam]sightProfile(w.sightProfiles[team*unitsPerTeam:]), layout: w.layout, smokeHash: w.smokeHash}
	w.underWay(Flare, func(c *call) { now.flares |= min(c.Beats, 1) << c.Unit.Seat() })
	if now == s.litBy {
		return s.lit, false
	}
	s.litBy = now
	clear(s.lit)
	for id := range (w.fighting & team.units()).all {
		s.lightFrom(w.sightProfiles[id].at, int(w.sightOf(&w.units[id])), false)
	}
	w.underWay(Flare, func(c *call) {
		if c.burnsFor(team) {
			s.lightFrom(TileOf(c.Pos), Flare.Radius().Floor(), true)
		}
	})
	return s.lit, true
}

func (s *Survey) lightFrom(eye levels.Tile, sight int, overhead bool) {
	w := s.w
	for y := max(int(eye.Y)-sight, 0); y <= min(int(eye.Y)+sight, w.height-1); y++ {
		for x := max(int(eye.X)-sight, 0); x <= min(int(eye.X)+sight, w.width-1); x++ {
			lit, at := &s.lit[y*w.width+x], tileAt(x, y)
			if !*lit && withinTiles(eye, at, int32(sight)) {
				*lit = overhead || w.clear(eye, at, blinding)
			}
		}
	}
}
