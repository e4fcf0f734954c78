package commander

import (
	"math"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

// Programs rely on every name in this file and in view.go. Add, and never take away.

const (
	version  = 1
	fullTurn = 360 // It is in degrees.
)

// A message is one line to the program. It has one of its fields.
type message struct {
	Hello *hello `json:"hello,omitempty"`
	View  *view  `json:"view,omitempty"`
	End   *end   `json:"end,omitempty"`
}

type hello struct {
	Version     int                     `json:"version"`
	Seat        tick.Seat               `json:"seat"`
	Team        string                  `json:"team"`
	Delay       int                     `json:"delay"`
	Rules       int                     `json:"rules"`
	Mode        levels.Mode             `json:"mode"`
	Closed      []int                   `json:"closed"`
	Handicaps   [sim.Seats]sim.Handicap `json:"handicaps"`
	Map         levelMap                `json:"map"`
	Roles       map[sim.Role]role       `json:"roles"`
	Calls       map[string]callTerms    `json:"calls"`
	WalkerPrice int                     `json:"walker_price"`
}

type callTerms struct {
	Price   int16      `json:"price"`
	Radius  float64    `json:"radius"`
	Warning tick.Frame `json:"warning"`
}

// A levelMap has a row of letters for each row of tiles.
type levelMap struct {
	Name       string             `json:"name"`
	Width      int                `json:"width"`
	Height     int                `json:"height"`
	Ground     []string           `json:"ground"`
	Props      []string           `json:"props"`
	GroundKey  map[string]terrain `json:"ground_key"`
	PropsKey   map[string]terrain `json:"props_key"`
	Spawns     []spawn            `json:"spawns"`
	FlagRadius float64            `json:"flag_radius"`
}

type terrain struct {
	Name          string    `json:"name"`
	Cover         sim.Cover `json:"cover"`
	StopsSoldiers bool      `json:"stops_soldiers"`
	StopsWalkers  bool      `json:"stops_walkers"`
	StopsSight    bool      `json:"stops_sight"`
}

type place struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

type spawn struct {
	place
	Team string `json:"team"`
}

type role struct {
	Sight         int        `json:"sight"`
	Reach         int        `json:"reach"`
	Special       string     `json:"special"`
	SpecialReach  int        `json:"special_reach"`
	SpecialRadius float64    `json:"special_radius"`
	Recharge      tick.Frame `json:"recharge"`
}

type end struct {
	Winner *string `json:"winner"` // It is null if the match was not played out.
}

func newHello(intel sim.Intel, seat tick.Seat, delay int) *hello {
	level := intel.Level()
	h := &hello{
		Version: version, Seat: seat, Team: sim.TeamOf(seat).String(), Delay: delay, Rules: sim.RulesVersion,
		Mode: level.Mode(), Map: newLevelMap(level), Roles: map[sim.Role]role{}, Calls: map[string]callTerms{}, WalkerPrice: sim.WalkerPrice,
	}
	h.Closed = []int{}
	for each := range tick.Seat(sim.Seats) {
		if h.Handicaps[each] = intel.Handicap(each); intel.Closed(each) {
			h.Closed = append(h.Closed, int(each))
		}
	}
	for c := range sim.CallCount {
		h.Calls[c.String()] = callTerms{c.Price(), tiles(c.Radius()), c.Warning()}
	}
	for r := sim.Rifleman; r < sim.RoleCount; r++ {
		h.Roles[r] = role{
			Sight: r.Sight(), Reach: r.Weapon().Reach(), Special: r.Special().String(),
			SpecialReach: r.SpecialReach(), SpecialRadius: tiles(r.Special().Radius()), Recharge: r.Recharge(),
		}
	}
	return h
}

func newLevelMap(level *levels.Level) levelMap {
	c := levelMap{
		Name: level.Name, Width: level.Width, Height: level.Height, FlagRadius: tiles(sim.FlagRadius),
		Ground: rows(level.Ground, level.Width), Props: rows(level.Props, level.Width),
		GroundKey: map[string]terrain{}, PropsKey: map[string]terrain{},
	}
	for g := range levels.GroundKinds {
		c.GroundKey[string(letter(g))] = newTerrain(g.String(), sim.TraitsOf(g, levels.NoProp))
	}
	for p := range levels.PropKinds {
		c.PropsKey[string(letter(p))] = newTerrain(p.String(), sim.TraitsOf(levels.Grass, p))
	}
	for _, s := range level.Spawns {
		c.Spawns = append(c.Spawns, spawn{placeOf(sim.Centre(s.Tile)), sim.Team(s.Team).String()})
	}
	return c
}

func newTerrain(name string, t sim.Traits) terrain {
	return terrain{Name: name, Cover: t.Cover, StopsSoldiers: t.StopsSoldiers, StopsWalkers: t.StopsWalkers, StopsSight: t.StopsSight}
}

func letter[T levels.Ground | levels.Prop](kind T) byte {
	if kind == 0 {
		return '.'
	}
	return 'a' + byte(kind) - 1
}

func rows[T levels.Ground | levels.Prop](kinds []T, width int) (rows []string) {
	letters := make([]byte, len(kinds))
	for i, kind := range kinds {
		letters[i] = letter(kind)
	}
	for ; len(letters) > 0; letters = letters[width:] {
		rows = append(rows, string(letters[:width]))
	}
	return rows
}

func newEnd(outcome sim.Outcome) *end {
	if !outcome.Decided {
		return &end{}
	}
	return &end{Winner: new(outcome.String())}
}

// tiles keeps two decimals.
func tiles(s fixedpoint.Scalar) float64 { return math.Round(s.Float()*100) / 100 }

func placeOf(v fixedpoint.Vec) place { return place{tiles(v.X), tiles(v.Y)} }

func degrees(a fixedpoint.Angle) int {
	return int(math.Round(a.Radians()*fullTurn/(2*math.Pi))) % fullTurn
}
