package art

import "wilco/levels"

// A land is what one country does to the colours of the ground.
type land struct {
	bases  [levels.GroundKinds]uint32 // A 0 leaves a kind as it is.
	dry    [3]float64                 // It is what dry patches add to the grass, in red, green and blue.
	smooth bool                       // It has drifts in place of blades.
}

// No ground is near either team's colour; a test holds that.
var lands = map[string]land{
	"meadow": {dry: [3]float64{0.26, 0.13, 0.08}},
	"autumn": {
		bases: [levels.GroundKinds]uint32{levels.Grass: 0x5f583c, levels.Field: 0x7a7560, levels.Road: 0x68625c, levels.Plough: 0x4c4038},
		dry:   [3]float64{0.26, 0.06, 0},
	},
	"heath": {
		bases: [levels.GroundKinds]uint32{levels.Grass: 0x6c636e, levels.Field: 0x66775f, levels.Road: 0x868588, levels.Mud: 0x4f4550},
		dry:   [3]float64{0.06, 0.24, -0.1},
	},
	"cinder": {
		bases: [levels.GroundKinds]uint32{levels.Grass: 0x47534a, levels.Gravel: 0x5c6064, levels.Road: 0x595a58, levels.Paving: 0x74797d, levels.Floor: 0x5e564e},
		dry:   [3]float64{0.15, 0.1, 0.05},
	},
	"shore": {
		bases: [levels.GroundKinds]uint32{levels.Grass: 0x9c9a88, levels.Field: 0x62785f, levels.Road: 0x74736c, levels.Mud: 0x64625a, levels.Water: 0x284a66},
		dry:   [3]float64{0.2, 0.14, 0.04}, smooth: true,
	},
	"snow": {
		bases: [levels.GroundKinds]uint32{
			levels.Grass: 0xc4ccd6, levels.Field: 0xa9b2b6, levels.Road: 0x8d939c, levels.Mud: 0x7a7f88, levels.Plough: 0xa2a9b4,
			levels.Gravel: 0x8f969e, levels.Paving: 0x8a919c, levels.Water: 0x4d7288,
		},
		dry: [3]float64{0.16, 0.1, 0}, smooth: true,
	},
}

func landOf(name string) land {
	if l, known := lands[name]; known {
		return l
	}
	return lands["meadow"]
}

func (l *land) surface(kind levels.Ground) surface {
	s := surfaces[kind]
	if l.bases[kind] != 0 {
		s.base = rgb(l.bases[kind])
	}
	if kind == levels.Grass && l.smooth {
		s.paint = drifts
	}
	return s
}

// drifts are the ripples that wind leaves in sand and snow.
func drifts(s *sheet, base colour) {
	mottle(s, base, 200, 0.05)
	s.strew(150, func(x, y float64) {
		reach := s.dice.between(6, 16)
		s.haze(base.lit(0.84).fade(0.4), 3, taper(x, y+1.5, x+reach, y+1.5-reach/4, 1.2, 0.2))
		s.haze(base.lit(1.1).fade(0.5), 2, taper(x, y, x+reach, y-reach/4, 1, 0.2))
	})
	stones(s, base.times(0.7), 40, 1.1)
}

var lights = map[string][3]float32{
	"overcast": {0.86, 0.93, 1}, "dawn": {1.05, 0.98, 0.98}, "dusk": {1, 0.82, 0.76}, "night": {0.45, 0.56, 0.63},
}

// Light returns how much red, green and blue falls on a level. A Ground has it painted in.
func Light(level *levels.Level) [3]float32 {
	if light, known := lights[level.Scenery.Light]; known {
		return light
	}
	return [3]float32{1, 1, 1}
}

// Local returns the name of a picture as it is on a level: in its own masonry, or its own season.
func Local(level *levels.Level, name string) string {
	for _, style := range []string{level.Scenery.Walls, level.Scenery.Land} {
		if _, known := subjects[name+"-"+style]; known {
			return name + "-" + style
		}
	}
	return name
}

// localSubjects are the pictures that Local finds.
func localSubjects() map[string]subject {
	local := map[string]subject{}
	restyle := func(base subject, name string, paint func(*sheet, int)) {
		base.paint = paint
		local[name] = base
	}
	for name, b := range buildings {
		restyle(walls["wall"], "wall-"+name, b.wall)
		restyle(walls["window"], "window-"+name, b.window)
		restyle(clutter["rubble"], "rubble-"+name, b.rubble)
	}
	snowed := func(paint func(*sheet, int)) func(*sheet, int) {
		return func(s *sheet, variant int) {
			paint(s, variant)
			s.weather(rgb(0xe8eef4).fade(0.85), 6, 0.5)
		}
	}
	firs := func(s *sheet, _ int) { fir(s) }
	restyle(nature["tree"], "tree-snow", snowed(firs))
	restyle(nature["tree"], "tree-heath", firs)
	restyle(nature["tree"], "tree-shore", firs)
	restyle(nature["tree"], "tree-autumn", func(s *sheet, variant int) {
		broadleaf(s, rgb([]uint32{0x8e4430, 0x7a3a34, 0x96562e, 0x6b5a30}[variant%4]))
	})
	restyle(nature["rock"], "rock-snow", snowed(boulder))
	restyle(nature["haystack"], "haystack-snow", snowed(haystack))
	restyle(walls["hedge"], "hedge-snow", snowed(hedge))
	restyle(nature["weeds"], "weeds-snow", func(s *sheet, variant int) { snowed(reeds)(s, variant) })
	restyle(nature["weeds"], "weeds-shore", reeds)
	return local
}
