package levels

import (
	"fmt"
	"slices"
)

const maxLandmarks = 64

// A Scenery is how a level looks. Of all this the rules see only the night. An empty word is the first of its choices.
type Scenery struct {
	Light     string     `json:"light,omitzero"`
	Weather   string     `json:"weather,omitzero"`
	Land      string     `json:"land,omitzero"`
	Walls     string     `json:"walls,omitzero"`
	Landmarks []Landmark `json:"landmarks,omitzero"`
}

// A Landmark is a large picture, which stops nothing. Its place is that of its middle.
type Landmark struct {
	Kind string `json:"kind"`
	Tile Tile   `json:"tile"`
}

var landmarkKinds = []string{"fountain", "windmill", "watertower", "watchtower", "lighthouse", "belfry", "turntable", "boat"}

// Night reports whether it is dark, which shortens sight.
func (s *Scenery) Night() bool { return s.Light == "night" }

// A look is one of a map's properties that choose its scenery.
type look struct {
	property string
	value    *string
	choices  []string
}

func (s *Scenery) looks() []look {
	return []look{
		{"light", &s.Light, []string{"day", "overcast", "dawn", "dusk", "night"}},
		{"weather", &s.Weather, []string{"clear", "rain", "snow", "mist", "leaves"}},
		{"land", &s.Land, []string{"meadow", "autumn", "heath", "cinder", "shore", "snow"}},
		{"walls", &s.Walls, []string{"brick", "timber", "iron", "concrete", "stone"}},
	}
}

func (k look) known() bool { return *k.value == "" || slices.Contains(k.choices, *k.value) }

func (l *Level) validateScenery() error {
	for _, k := range l.Scenery.looks() {
		if !k.known() {
			return fmt.Errorf("the level has a %s that this version does not know", k.property)
		}
	}
	if count := len(l.Scenery.Landmarks); count > maxLandmarks {
		return fmt.Errorf("there are %d landmarks; keep at most %d", count, maxLandmarks)
	}
	for _, m := range l.Scenery.Landmarks {
		if !slices.Contains(landmarkKinds, m.Kind) || !l.Contains(int(m.Tile.X), int(m.Tile.Y)) {
			return fmt.Errorf("the landmark at %v is off the map, or of a kind that this version does not know", m.Tile)
		}
	}
	return nil
}
