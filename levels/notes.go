package levels

import (
	"fmt"
	"image"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

const maxNotes = 30

// A note tells of something that a map's maker may have meant, and the game
// does not read. The same thing in many places makes one note.
type note struct {
	what, cure string
	first      string
	count      int
}

type notes []note

func (ns *notes) add(what, where, cure string) {
	if i := slices.IndexFunc(*ns, func(n note) bool { return n.what == what }); i >= 0 {
		(*ns)[i].count++
	} else if len(*ns) < maxNotes {
		*ns = append(*ns, note{what: what, cure: cure, first: where, count: 1})
	}
}

func (ns notes) lines() (lines []string) {
	for _, n := range ns {
		where := ""
		if n.count > 1 && n.first != "" {
			where = fmt.Sprintf(" (%s and %d more)", n.first, n.count-1)
		} else if n.first != "" {
			where = " (" + n.first + ")"
		}
		lines = append(lines, n.what+where+"; "+n.cure)
	}
	return lines
}

func placeOf(at image.Point) string { return fmt.Sprintf("at %d,%d", at.X, at.Y) }

// noteStray tells of an object that is no marker, if it looks as though it was meant to count.
func (r *reader) noteStray(o *object, g group) {
	const makeMarker = `if it is a marker, set its class to "spawn", "flag", "objective", "wave" or "landmark"`
	class, name, where := o.class(), fold(o.Name), fmt.Sprintf("object %d", o.ID)
	namedLikeMarker := strings.Contains(name, spawnClass) || strings.Contains(name, flagClass) || slices.Contains(teamNames[:], name)
	switch {
	case slices.Contains(propNames[1:], class) || slices.Contains(groundNames[:], class):
		r.notes.add(fmt.Sprintf("layer %.60q: a %s placed as an object is ignored", g.name, class), where,
			`paint it with the Stamp Brush, on a tile layer named "ground" or "props"`)
	case class != "":
		r.notes.add(fmt.Sprintf("layer %.60q: an object of class %.20q is ignored", g.name, class), where, makeMarker)
	case namedLikeMarker || o.Properties.get("team") != "":
		r.notes.add(fmt.Sprintf("layer %.60q: the object named %.30q has no class, and is ignored", g.name, o.Name), where, makeMarker)
	case o.GID != 0:
		r.notes.add(fmt.Sprintf("layer %.60q: a tile placed as an object has no class, and is ignored", g.name), where, makeMarker)
	}
}

// noteMarker tells of what a marker says to no effect.
func (r *reader) noteMarker(o *object, m marker) {
	team, where := fold(o.Properties.get("team")), fmt.Sprintf("object %d", o.ID)
	otherTeam := teamNames[1-m.team]
	r.noteProperties(o.Properties, "an object of class "+m.class, where, markerProperties[m.class])
	switch {
	case m.class == flagClass && team != "":
		r.notes.add(fmt.Sprintf("a flag has the team %.20q, but every flag starts neutral", team), where, "remove the property")
	case m.class == spawnClass && strings.Contains(fold(o.Name), otherTeam):
		r.notes.add(fmt.Sprintf("the spawn named %.30q is %s's", o.Name, teamNames[m.team]), where,
			fmt.Sprintf(`if it is meant for %s, set its property "team"`, otherTeam))
	}
}

// addNames tells of names that are already taken.
func (ns *notes) addNames(file string, level *Level) {
	for _, name := range Shipped() {
		if fold(nameFromFile(file)) == name {
			ns.add(fmt.Sprintf("the file is called %.60q, but --level %s means the shipped map", path.Base(file), name), "",
				"rename the file, or give its path")
		}
		if ours := shippedLevels[name]().level; strings.EqualFold(level.Name, ours.Name) {
			ns.add(fmt.Sprintf("the map is named %.60q, as the shipped %s is, so a picker shows two alike", level.Name, name), "",
				`change the property "name" in Map > Map Properties`)
		}
	}
	for i, f := range level.Flags {
		if slices.ContainsFunc(level.Flags[:i], func(other Flag) bool { return strings.EqualFold(f.Name, other.Name) }) {
			ns.add(fmt.Sprintf("two flags are named %.60q", f.Name), "", "rename one, so that the radio can tell them apart")
		}
	}
}

// noteProperties tells of properties that mean nothing to their owner.
func (r *reader) noteProperties(given properties, owner, where string, known []string) {
	cure := "it may have " + strings.Join(known, ", ")
	if len(known) == 0 {
		cure = "move it to the map, or to an object"
	}
	for i, p := range given[:min(len(given), maxNotes)] {
		switch name := fold(p.Name); {
		case !slices.Contains(known, name):
			r.notes.add(fmt.Sprintf("the property %.20q of %s is ignored", p.Name, owner), where, cure)
		case slices.ContainsFunc(given[:i], func(earlier property) bool { return fold(earlier.Name) == name && earlier.Name != p.Name }):
			r.notes.add(fmt.Sprintf("%s has the property %.20q twice, and the first counts", owner, name), where, "remove one")
		}
	}
}

// noteMapProperties tells of the map's own properties that mean nothing.
func (r *reader) noteMapProperties(level *Level) {
	owner, known := "a conquest map", []string{"name", "description", "mode"}
	for _, k := range level.Scenery.looks() {
		known = append(known, k.property)
	}
	if r.hasPlot() {
		owner, known = "the map", append(known, plotProperties...)
	}
	r.noteProperties(r.doc.Properties, owner, "", known)
}

// A project is the file in which Tiled keeps the defaults of custom classes. Tiled writes none of them into a map.
type project struct {
	PropertyTypes []struct {
		Name    string     `json:"name"`
		Members properties `json:"members"`
	} `json:"propertyTypes"`
}

// addProjectDefaults tells of a project beside a map that gives a class of marker some defaults.
func (ns *notes) addProjectDefaults(file string) {
	names, _ := fs.Glob(os.DirFS(filepath.Dir(file)), "*.tiled-project") // The pattern is well formed.
	for _, name := range names[:min(len(names), maxFiles)] {
		content, err := openSized(openFile, filepath.Join(filepath.Dir(file), name))
		if err != nil {
			continue
		}
		p, err := unmarshal[project](content, &budget{})
		if err != nil {
			continue // The map does not need its project.
		}
		for _, class := range p.PropertyTypes {
			for _, member := range class.Members {
				if value := class.Members.get(fold(member.Name)); markerProperties[fold(class.Name)] != nil && value != "" && value != "0" {
					ns.add(fmt.Sprintf("the project %.60q gives each %s the default %s = %.20q, which is ignored", name, fold(class.Name), fold(member.Name), value), "",
						"set the property on each object, or in a template")
				}
			}
		}
	}
}
