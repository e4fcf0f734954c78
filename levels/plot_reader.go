package levels

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// markerProperties are those that each class of object may have.
var markerProperties = map[string][]string{
	spawnClass:     {"team", "step"},
	flagClass:      {"team"},
	objectiveClass: {"goal", "step", "seconds", "limit", "role", "say"},
	waveClass:      {"squad", "duty", "skill", "step", "round", "after", "again", "players", "say"},
	landmarkClass:  {"kind"},
}

// plotProperties are those that a map with objectives may have, beside those of any map.
var plotProperties = []string{"squad", "tickets", "meter", "par_seconds", "par_losses", "briefing1", "briefing2", "briefing3"}

// A numberReader reads properties that are whole numbers, and keeps the first error.
type numberReader struct {
	properties
	err error
}

func (n *numberReader) number(name string, otherwise int) int {
	written := n.get(name)
	if written == "" {
		return otherwise
	}
	whole, fraction, _ := strings.Cut(written, ".")
	if strings.Trim(fraction, "0") != "" {
		whole = written
	}
	value, err := strconv.Atoi(whole)
	if err != nil && n.err == nil {
		n.err = fmt.Errorf("its property %q is %.20q; make it a whole number", name, written)
	}
	return value
}

// hasPlot reports whether the map has an objective. Without one it is a conquest, whatever else it says.
func (r *reader) hasPlot() bool {
	return slices.ContainsFunc(r.markers, func(m marker) bool { return m.class == objectiveClass })
}

// readPlot reads the map's own properties.
func (r *reader) readPlot(level *Level) error {
	p := numberReader{properties: r.doc.Properties}
	mode := Mode(fold(p.get("mode")))
	if !r.hasPlot() {
		if mode != "" && mode != Conquest {
			r.notes.add(fmt.Sprintf("the map's mode is %.20q, but it has no objective, so it is a conquest", mode), "", `add objects of class "objective"`)
		}
		return nil
	}
	level.Plot = Plot{
		Mode: cmp.Or(mode, Mission), Squad: fold(p.get("squad")), Tickets: p.number("tickets", 0), Meter: p.number("meter", 0),
		ParSeconds: p.number("par_seconds", 0), ParLosses: p.number("par_losses", 0),
		Briefing: [3]string{p.get("briefing1"), p.get("briefing2"), p.get("briefing3")},
	}
	return p.err
}

func (r *reader) readScenery(level *Level) {
	for _, k := range level.Scenery.looks() {
		if *k.value = fold(r.doc.Properties.get(k.property)); !k.known() {
			r.notes.add(fmt.Sprintf("the map's %s is %.20q, which is ignored", k.property, *k.value), "", "choose from "+strings.Join(k.choices, ", "))
			*k.value = ""
		}
	}
}

// place adds a marker to the level.
func (r *reader) place(level *Level, m marker, at Tile) error {
	p, plot := numberReader{properties: m.properties}, &level.Plot
	switch m.class {
	case spawnClass:
		level.Spawns = append(level.Spawns, Spawn{Team: m.team, Tile: at})
		if plot.Mode != "" {
			plot.SpawnSteps = append(plot.SpawnSteps, p.number("step", 1))
		}
	case flagClass, objectiveClass:
		level.Flags = append(level.Flags, Flag{Name: cmp.Or(m.name, fmt.Sprintf("Flag %d", len(level.Flags)+1)), Tile: at})
		if plot.Mode != "" {
			plot.Objectives = append(plot.Objectives, Objective{
				Goal: cmp.Or(fold(p.get("goal")), "take"), Step: p.number("step", 1), Seconds: p.number("seconds", 0),
				Limit: p.number("limit", 0), Role: fold(p.get("role")), Say: p.get("say"),
			})
		}
	case waveClass:
		plot.Waves = append(plot.Waves, Wave{
			Tile: at, Squad: fold(p.get("squad")), Duty: fold(p.get("duty")), Skill: fold(p.get("skill")), Step: p.number("step", 1),
			Round: p.number("round", 0), After: p.number("after", 0), Again: p.number("again", 0), Players: p.number("players", 0), Say: p.get("say"),
		})
	case landmarkClass:
		level.Scenery.Landmarks = append(level.Scenery.Landmarks, Landmark{Kind: m.landmark(), Tile: at})
	}
	return p.err
}

func (m marker) landmark() string { return fold(cmp.Or(m.properties.get("kind"), m.name)) }

// dropIdleMarkers leaves out, with a note, the waves of a conquest and landmarks of no known kind.
func (r *reader) dropIdleMarkers() {
	hasPlot := r.hasPlot()
	r.markers = slices.DeleteFunc(r.markers, func(m marker) bool {
		switch {
		case m.class == waveClass && !hasPlot:
			r.notes.add("a wave is ignored, since the map has no objective", placeOf(m.at), `add an object of class "objective"`)
		case m.class == landmarkClass && !slices.Contains(landmarkKinds, m.landmark()):
			r.notes.add(fmt.Sprintf("a landmark of the kind %.20q is ignored", m.landmark()), placeOf(m.at),
				`set its property "kind" to one of `+strings.Join(landmarkKinds, ", "))
		default:
			return false
		}
		return true
	})
}

// rank orders objectives by their steps, so that they are lettered in the order of play.
func (m marker) rank(hasPlot bool) int {
	if !hasPlot || m.class == spawnClass {
		return 0
	}
	return (&numberReader{properties: m.properties}).number("step", 1)
}
