package commander

import (
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A view's lists are never null. Its times are frames from now.
type view struct {
	Frame    tick.Frame    `json:"frame"`
	Units    []unit        `json:"units"`
	Flags    []flag        `json:"flags"`
	Tickets  tickets       `json:"tickets"`
	Planning tick.Frame    `json:"planning"`
	TimeLeft tick.Frame    `json:"time_left"`
	Recruit  bool          `json:"recruit"`
	Meter    int16         `json:"meter"`
	Calls    []call        `json:"calls"`
	Spawns   []place       `json:"spawns"`
	Warnings []circle      `json:"warnings"`
	Smoke    []circle      `json:"smoke"`
	Craters  []place       `json:"craters"`
	Changes  []change      `json:"changes"`
	LastSeen []sighting    `json:"last_seen"`
	Refused  []refusal     `json:"refused"`
	Wave     *wave         `json:"wave"`  // It is null unless the present step has rounds.
	Medal    *medalTargets `json:"medal"` // It is null except in a mission.
}

type wave struct {
	Number   uint8      `json:"number"`
	Of       uint8      `json:"of"`
	StartsIn tick.Frame `json:"starts_in"`
	Beaten   uint8      `json:"beaten"`
}

type medalTargets struct {
	Time       tick.Frame `json:"time"`
	TimeTarget tick.Frame `json:"time_target"` // It is 0 if any time will do.
	Lost       int16      `json:"lost"`
	LostTarget int        `json:"lost_target"`
}

type unit struct {
	ID   sim.UnitID `json:"id"`
	Seat tick.Seat  `json:"seat"`
	Team string     `json:"team"`
	Role sim.Role   `json:"role"`
	place
	Health      int16       `json:"health"`
	MaxHealth   int16       `json:"max_health"`
	State       string      `json:"state"`
	Stance      string      `json:"stance"`
	Facing      int         `json:"facing"`
	Pinned      bool        `json:"pinned"`
	Suppression uint8       `json:"suppression"`
	Retreating  bool        `json:"retreating"`
	InBase      bool        `json:"in_base"`
	Cover       sim.Shelter `json:"cover"`
	Flanked     bool        `json:"flanked"`
	Target      *int        `json:"target"`
	BusyFor     tick.Frame  `json:"busy_for"`
	Stripes     int32       `json:"stripes"`
	DownedBy    *fate       `json:"downed_by,omitempty"`
	*ally
}

// An ally is what is known only of one's own team.
type ally struct {
	SpecialIn tick.Frame `json:"special_in"`
	Orders    []order    `json:"orders"`
	ReturnsAs sim.Role   `json:"returns_as"`
}

type order struct {
	Kind string `json:"kind"`
	place
	Target *int `json:"target"`
}

type fate struct {
	Unit   sim.UnitID `json:"unit"`
	Weapon string     `json:"weapon"`
	Cause  string     `json:"cause"`
}

type flag struct {
	place
	Owner     *string    `json:"owner"`
	Name      string     `json:"name"`
	Progress  int8       `json:"progress"`
	Contested bool       `json:"contested"`
	Goal      string     `json:"goal"`
	Stage     string     `json:"stage"`
	Left      tick.Frame `json:"left"`
}

type tickets struct {
	Amber int16 `json:"amber"`
	Blue  int16 `json:"blue"`
}

type circle struct {
	place
	Radius float64    `json:"radius"`
	EndsIn tick.Frame `json:"ends_in"`
	Weapon string     `json:"weapon"`
}

type call struct {
	place
	Call     string     `json:"call"`
	Team     string     `json:"team"`
	StartsIn tick.Frame `json:"starts_in"`
	EndsIn   tick.Frame `json:"ends_in"`
}

// A change is a tile whose prop is no longer the map's.
type change struct {
	X    int16  `json:"x"`
	Y    int16  `json:"y"`
	Prop string `json:"prop"`
}

type sighting struct {
	ID   sim.UnitID `json:"id"`
	Role sim.Role   `json:"role"`
	place
	Ago tick.Frame `json:"ago"`
}

type refusal struct {
	Unit   int    `json:"unit"`
	Kind   string `json:"kind"`
	Reason string `json:"reason"`
	Says   string `json:"says"`
}

// newView tells of v, which must be the team's own view.
func newView(v *sim.View, intel sim.Intel, seat tick.Seat, refused []refusal) *view {
	out := &view{
		Frame: v.Frame, Tickets: tickets{v.Tickets[sim.Amber], v.Tickets[sim.Blue]},
		Planning: v.Planning(), TimeLeft: v.Limit - v.Frame, Recruit: v.Recruits[seat], Meter: v.Resources[seat].Meter,
		Units: []unit{}, LastSeen: []sighting{}, Refused: append([]refusal{}, refused...),
	}
	for id := range sim.UnitID(sim.Units) {
		if u := &v.Units[id]; u.State != sim.Absent {
			out.Units = append(out.Units, newUnit(v, id, sim.TeamOf(seat)))
		} else if u.LostAt != 0 {
			out.LastSeen = append(out.LastSeen, sighting{id, u.Role, placeOf(u.LastSeen), v.Frame - u.LostAt})
		}
	}
	for i, f := range v.Flags {
		told := flag{place: placeOf(f.Pos), Name: intel.Level().Flags[i].Name, Progress: f.Progress, Contested: f.Contested}
		told.Goal, told.Stage, told.Left = f.Goal.String(), f.Stage.String(), f.Left
		if f.Owner != sim.NoTeam {
			told.Owner = new(f.Owner.String())
		}
		out.Flags = append(out.Flags, told)
	}
	for _, at := range intel.Spawns(sim.TeamOf(seat)) {
		out.Spawns = append(out.Spawns, placeOf(sim.Centre(at)))
	}
	out.addField(v, intel)
	out.addPlot(v, intel.Level())
	return out
}

func (out *view) addPlot(v *sim.View, level *levels.Level) {
	p := &v.Plot
	if p.Rounds > 0 {
		out.Wave = &wave{Number: min(p.Round, p.Rounds), Of: p.Rounds, StartsIn: max(p.RoundAt-v.Frame, 0), Beaten: p.Beaten}
	}
	if level.Mode() == levels.Mission {
		out.Medal = &medalTargets{
			Time: v.Elapsed(), TimeTarget: tick.Frame(level.Plot.ParSeconds) * tick.Rate,
			Lost: p.Lost, LostTarget: level.Plot.ParLosses * int(p.Squads),
		}
	}
}

func (out *view) addField(v *sim.View, intel sim.Intel) {
	out.Warnings, out.Smoke, out.Craters, out.Changes = []circle{}, []circle{}, []place{}, []change{}
	for _, w := range intel.AppendWarnings(nil) {
		out.Warnings = append(out.Warnings, circle{placeOf(w.Pos), tiles(w.Radius), max(w.Until-v.Frame, 0), w.Weapon.String()})
	}
	out.Calls = []call{}
	for _, c := range v.Calls {
		out.Calls = append(out.Calls, call{placeOf(c.Pos), c.Call.String(), c.Unit.Team().String(), max(c.Starts-v.Frame, 0), c.Until - v.Frame})
	}
	for _, s := range v.Smoke {
		out.Smoke = append(out.Smoke, circle{placeOf(s.Pos), tiles(s.Radius), s.Until - v.Frame, sim.SmokeGrenade.String()})
	}
	for _, c := range v.Craters {
		out.Craters = append(out.Craters, placeOf(c.Pos))
	}
	for _, p := range v.Props {
		if p.Prop != intel.Level().PropAt(int(p.Tile.X), int(p.Tile.Y)) {
			out.Changes = append(out.Changes, change{p.Tile.X, p.Tile.Y, string(letter(p.Prop))})
		}
	}
}

func newUnit(v *sim.View, id sim.UnitID, team sim.Team) unit {
	u := &v.Units[id]
	out := unit{
		ID: id, Seat: id.Seat(), Team: id.Team().String(), Role: u.Role, place: placeOf(u.Pos),
		Health: u.Health, MaxHealth: u.MaxHealth, State: u.State.String(), Stance: u.Stance.String(), Facing: degrees(u.Facing),
		Pinned: u.Pinned, Suppression: u.Suppression, Retreating: u.Retreating, InBase: u.InBase,
		Cover: u.Shelter, Flanked: v.Threat(id).Flanked, Target: optional(u.Target), BusyFor: max(u.Until-v.Frame, 0),
		Stripes: sim.StripesFor(u.Merit),
	}
	if u.Fate.Cause != sim.NoCause {
		out.DownedBy = &fate{u.Fate.By, u.Fate.Weapon.String(), u.Fate.Cause.String()}
	}
	if id.Team() != team {
		return out
	}
	out.ally = &ally{SpecialIn: max(u.SpecialAt-v.Frame, 0), Orders: []order{}, ReturnsAs: u.Wanted}
	for _, o := range u.Orders {
		if o.Kind != sim.NoOrder {
			out.Orders = append(out.Orders, order{o.Kind.String(), placeOf(o.Point), optional(o.Target)})
		}
	}
	return out
}

func optional(id sim.UnitID) *int {
	if id == sim.NoUnit {
		return nil
	}
	return new(int(id))
}
