package sim

import (
	"fmt"

	"wilco/levels"
	"wilco/netcode/tick"
)

// scenes returns a level as it is in each step, with only that step's flags and spawns. A conquest is its own one scene.
func (p *plotRules) scenes(level *levels.Level) (scenes []*levels.Level) {
	if len(p.steps) == 0 {
		return []*levels.Level{level}
	}
	for n, step := range p.steps {
		scene := *level
		scene.Flags, scene.Spawns, scene.Plot.Objectives = nil, nil, nil
		for i, o := range p.objectives {
			if int(o.step) == n {
				scene.Flags, scene.Plot.Objectives = append(scene.Flags, level.Flags[i]), append(scene.Plot.Objectives, level.Plot.Objectives[i])
			}
		}
		for team := range NoTeam {
			for _, at := range step.spawns[team] {
				if Commanded(level, team) {
					scene.Spawns = append(scene.Spawns, levels.Spawn{Team: uint8(team), Tile: at})
				}
			}
		}
		scenes = append(scenes, &scene)
	}
	return scenes
}

// achievable says which objective cannot be met, or which wave cannot do its duty.
func (p *plotRules) achievable(level *levels.Level, t *terrain) error {
	for i, f := range level.Flags[:len(p.objectives)] {
		if obstacle := p.obstacle(level, t, i); obstacle != "" {
			return fmt.Errorf("objective %q at %v cannot be met: %s", f.Name, f.Tile, obstacle)
		}
	}
	var reached [2]guide // by gait
	for _, wave := range p.waves {
		for _, role := range wave.roles {
			g := role.gait()
			if reached[g] == nil {
				reached[g] = t.flood(level, g, p.steps[0].spawns[Amber][0])
			}
			if !t.passable(g, wave.at) {
				return fmt.Errorf("the wave at %v is where its %v cannot stand; move it to open ground", wave.at, role)
			}
			if wave.duty != guarding && reached[g][t.cell(wave.at)] == 0 {
				return fmt.Errorf("the wave at %v is shut in, so its %v never arrives; open a way, or make its duty guard", wave.at, role)
			}
		}
	}
	return nil
}

// obstacle says what stands in the way of one objective, with its cure; or nothing.
func (p *plotRules) obstacle(level *levels.Level, t *terrain, i int) string {
	o, f := p.objectives[i], level.Flags[i]
	step, standing := &p.steps[o.step], level.PropAt(int(f.Tile.X), int(f.Tile.Y))
	var clock tick.Frame
	for _, earlier := range p.steps[:o.step+1] {
		clock += earlier.limit
	}
	switch {
	case o.goal == Destroy && props[standing].health == 0:
		return fmt.Sprintf("its tile has %v, which cannot be destroyed; paint a mast, a gun or another prop that breaks there", standing)
	case o.goal == Survive && o.lasts == 0:
		return `it has no time to survive for; set its property "seconds"`
	case o.goal == Hold && o.lasts == 0 && step.rounds == 0:
		return `holding it never ends; set its property "seconds", or give its step waves with a "round"`
	case o.goal == Bring && o.role == Walker && !t.reachesFlag(t.flood(level, onLegs, step.spawns[Amber][0]), f):
		return "no walker can get there; leave a gap with no door in it"
	}
	needed := o.lasts
	if o.goal != Hold && o.step == 0 {
		at := Centre(f.Tile)
		walk := Span(at, Centre(nearestOf(step.spawns[Amber], at))) - FlagRadius
		needed += tick.Frame(walk / roles[Rifleman].speed)
	}
	if needed > clock {
		return fmt.Sprintf(`it takes %d seconds at least, and the clock has %d at most; raise its property "limit"`, needed/second, clock/second)
	}
	return ""
}
