package field

import (
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

const bubbleSeconds = 1.5

// bubbles shows what was said beside whoever said it.
func (f *Field) bubbles(u *ui.UI) {
	style := canvas.Style{Size: 14, Bold: true, Align: canvas.Centre}
	for id, bubble := range f.Channel.Bubbles {
		age := f.Channel.Now - bubble.At
		if bubble.Text == "" || age > bubbleSeconds {
			continue
		}
		opacity, paper := canvas.Ramp(bubbleSeconds, bubbleSeconds-0.25, age), render.Chalk
		if bubble.Refusal {
			paper = canvas.RGB(0xffb4a4)
		}
		unit := sim.UnitID(id)
		tip := f.Camera.ToScreen(f.Scene.Position(unit)).Moved(0, -render.Girth(f.Scene.View().Units[id].Role)*0.85*f.Camera.Tile()-26)
		if !f.Camera.Frame.Inset(-40).Contains(tip) {
			continue
		}
		box := canvas.Around(tip.Moved(0, -17), u.Measure(bubble.Text, style)+16, 23)
		u.Round(box.Inset(-1).Moved(0.5, 1), 7, render.Ink.Fade(0.55*opacity))
		u.Round(box, 6, paper.Fade(opacity))
		u.Polygon([]canvas.Point{tip.Moved(-5, -6), tip.Moved(5, -6), tip}, paper.Fade(opacity))
		u.Label(bubble.Text, box, style.In(render.Ink.Fade(opacity)))
	}
}
