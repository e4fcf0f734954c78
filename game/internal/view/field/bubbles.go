package field

import (
	"math"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

const (
	bubbleSeconds, refusalSeconds = 1.3, 2.5
	pinRoom                       = 20 // A pin takes this many points over its unit.
	bubbleHeight                  = 23
	seeThrough                    = 0.3 // It is the opacity of a bubble that someone has walked under.
)

// A bubbleSide is where a unit's last words were put. It is chosen once, so that they do not hop about.
type bubbleSide struct {
	saidAt float64
	way    canvas.Point // It is zero if there was no room.
}

// bubbles shows what was said beside whoever said it, on a side where it hides
// nobody. If there is none, only a refusal is shown.
func (f *Field) bubbles(u *ui.UI) {
	style := canvas.Style{Size: 14, Bold: true, Align: canvas.Centre}
	for id := range sim.UnitID(sim.Units) {
		bubble, life, paper := f.Channel.Bubbles[id], bubbleSeconds, render.Ink.Fade(0.85)
		if bubble.Refusal {
			life, paper = refusalSeconds, canvas.RGB(0x9c2418)
		}
		age := f.Channel.Now - bubble.At
		if bubble.Text == "" || age > life {
			continue
		}
		if wanted := bubble.Refusal || f.Subtitled(); !wanted {
			continue
		}
		width, side := u.Measure(bubble.Text, style)+16, &f.sides[id]
		if side.saidAt != bubble.At {
			*side = bubbleSide{bubble.At, f.freeSide(id, width, bubble.Refusal)}
		}
		if side.way == (canvas.Point{}) {
			continue
		}
		box, opacity := f.bubbleBox(id, side.way, width), canvas.Ramp(life, life-0.25, age)
		if walkedUnder := !bubble.Refusal && f.Scene.Hides(f.Camera, box) > 0; walkedUnder {
			opacity *= seeThrough
		}
		root := box.Nearest(f.Camera.ToScreen(f.Scene.Position(id)))
		corner := func(turn float64) canvas.Point { return root.Add(side.way.Turned(turn).Times(5)) }
		u.Round(box, 6, paper.Fade(opacity))
		u.Polygon([]canvas.Point{corner(math.Pi / 2), corner(math.Pi), corner(-math.Pi / 2)}, paper.Fade(opacity))
		u.Label(bubble.Text, box, style.In(render.Chalk.Fade(opacity)))
	}
}

func (f *Field) freeSide(id sim.UnitID, width float64, insist bool) (best canvas.Point) {
	least := 1
	if insist {
		least = math.MaxInt
	}
	for _, way := range [...]canvas.Point{{Y: 1}, {X: -1}, {X: 1}, {Y: -1}} {
		if hidden := f.Scene.Hides(f.Camera, f.bubbleBox(id, way, width)); hidden < least {
			best, least = way, hidden
		}
	}
	return best
}

func (f *Field) bubbleBox(id sim.UnitID, way canvas.Point, width float64) canvas.Rect {
	gap := render.UnitRadius(f.Scene.View().Units[id].Role)*f.Camera.Tile() + 8
	if way.Y < 0 {
		gap += pinRoom
	}
	return canvas.Around(f.Camera.ToScreen(f.Scene.Position(id)).Moved(way.X*(gap+width/2), way.Y*(gap+bubbleHeight/2.0)), width, bubbleHeight)
}
