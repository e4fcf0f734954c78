package levels

import (
	"encoding/xml"
	"fmt"
	"strings"
)

// These are the numbers that a map gives to the tiles of wilco.tsx, and their side in pixels.
const (
	firstGroundTile = 1
	firstPropTile   = 17
	amberSpawnTile  = 41
	flagTile        = 43
	objectiveTile   = 44
	waveTile        = 45
	landmarkTile    = 46

	tilePixels = 32
)

// A tiledWriter writes a level as TMX.
type tiledWriter struct {
	strings.Builder
	objects int
}

// Tiled returns a level as a file for Tiled, which needs wilco.tsx beside it.
func Tiled(l *Level) []byte {
	var w tiledWriter
	markers := len(l.Spawns) + len(l.Flags) + len(l.Plot.Waves) + len(l.Scenery.Landmarks)
	w.WriteString(xml.Header)
	fmt.Fprintf(&w, `<map version="1.8" orientation="orthogonal" renderorder="right-down" width="%d" height="%d" tilewidth="%d" tileheight="%[3]d" infinite="0" nextlayerid="4" nextobjectid="%d">`+"\n",
		l.Width, l.Height, tilePixels, markers+1)
	p := &l.Plot
	texts := []textProperty{{"name", l.Name}, {"description", l.Description}, {"mode", string(p.Mode)}, {"squad", p.Squad}}
	for i, line := range p.Briefing {
		texts = append(texts, textProperty{fmt.Sprint("briefing", i+1), line})
	}
	for _, k := range l.Scenery.looks() {
		texts = append(texts, textProperty{k.property, *k.value})
	}
	w.properties(texts, []numberProperty{{"tickets", p.Tickets}, {"meter", p.Meter}, {"par_seconds", p.ParSeconds}, {"par_losses", p.ParLosses}})
	fmt.Fprintf(&w, " <tileset firstgid=\"1\" source=%q/>\n", shippedTileset)
	w.layer(l, 1, "ground", func(i int) int { return firstGroundTile + int(l.Ground[i]) })
	w.layer(l, 2, "props", func(i int) int {
		if l.Props[i] == NoProp {
			return 0
		}
		return firstPropTile + int(l.Props[i]-Wall)
	})
	w.WriteString(" <objectgroup id=\"3\" name=\"markers\">\n")
	w.markers(l)
	w.WriteString(" </objectgroup>\n</map>\n")
	return []byte(w.String())
}

func (w *tiledWriter) layer(l *Level, id int, name string, tile func(index int) int) {
	fmt.Fprintf(w, " <layer id=\"%d\" name=%q width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">", id, name, l.Width, l.Height)
	for i := range l.Ground {
		if i > 0 {
			w.WriteByte(',')
		}
		if i%l.Width == 0 {
			w.WriteByte('\n')
		}
		fmt.Fprint(w, tile(i))
	}
	w.WriteString("\n</data>\n </layer>\n")
}

func (w *tiledWriter) markers(l *Level) {
	for i, s := range l.Spawns {
		var numbers []numberProperty
		if l.Mode() != Conquest {
			numbers = []numberProperty{{"step", l.Plot.SpawnSteps[i]}}
		}
		w.object(amberSpawnTile+int(s.Team), "", s.Tile, nil, numbers)
	}
	for i, f := range l.Flags {
		if l.Mode() == Conquest {
			w.object(flagTile, f.Name, f.Tile, nil, nil)
			continue
		}
		o := l.Plot.Objectives[i]
		w.object(objectiveTile, f.Name, f.Tile, []textProperty{{"goal", o.Goal}, {"role", o.Role}, {"say", o.Say}},
			[]numberProperty{{"step", o.Step}, {"seconds", o.Seconds}, {"limit", o.Limit}})
	}
	for _, v := range l.Plot.Waves {
		w.object(waveTile, "", v.Tile, []textProperty{{"squad", v.Squad}, {"duty", v.Duty}, {"skill", v.Skill}, {"say", v.Say}},
			[]numberProperty{{"step", v.Step}, {"round", v.Round}, {"after", v.After}, {"again", v.Again}, {"players", v.Players}})
	}
	for _, m := range l.Scenery.Landmarks {
		w.object(landmarkTile, "", m.Tile, []textProperty{{"kind", m.Kind}}, nil)
	}
}

// object places a tile, whose position in Tiled is its bottom left corner.
func (w *tiledWriter) object(tile int, name string, at Tile, texts []textProperty, numbers []numberProperty) {
	w.objects++
	fmt.Fprintf(w, "  <object id=\"%d\" name=\"%s\" gid=\"%d\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%[6]d\">\n",
		w.objects, escaped(name), tile, int(at.X)*tilePixels, (int(at.Y)+1)*tilePixels, tilePixels)
	w.properties(texts, numbers)
	w.WriteString("  </object>\n")
}

type textProperty struct{ name, value string }

type numberProperty struct {
	name  string
	value int
}

// properties writes those that are not empty. An empty squad is written too, since a wave's tile would give it one.
func (w *tiledWriter) properties(texts []textProperty, numbers []numberProperty) {
	w.WriteString("   <properties>\n")
	for i, p := range texts {
		if p.value != "" || i == 0 && p.name == "squad" {
			fmt.Fprintf(w, "    <property name=%q value=\"%s\"/>\n", p.name, escaped(p.value))
		}
	}
	for _, p := range numbers {
		if p.value != 0 {
			fmt.Fprintf(w, "    <property name=%q type=\"int\" value=\"%d\"/>\n", p.name, p.value)
		}
	}
	w.WriteString("   </properties>\n")
}

func escaped(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // Writing to memory cannot fail.
	return b.String()
}
