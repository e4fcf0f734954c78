package labview

import (
	"fmt"
	"slices"
	"strings"

	"wilco/game/internal/harness/lab"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

// A codeLine is a line of the netcode's source, and the stages of a film in which it runs.
type codeLine struct {
	text string
	runs []filmStage
}

// elision stands for lines that are left out.
const elision = "…"

var stepping = []filmStage{guessing, catchingUp}

// rollbackCode is from netcode/rollback.go. A test holds it to that file.
var rollbackCode = []codeLine{
	{"func (s *Session) simulate() {", nil},
	{"\tp := &s.progress", nil},
	{"\tif late := s.timeline.takeChanged(); late <= p.present {", []filmStage{arriving}},
	{"\t\ts.rollBack(late - 1)", []filmStage{goingBack}},
	{"\t}", nil},
	{"\tfor budget := catchUpFrames; budget > 0 && p.present < p.due && !p.over; budget-- {", stepping},
	{"\t\ts.step()", stepping},
	{"\t}", nil},
	{"}", []filmStage{caughtUp}},
	{"func (s *Session) rollBack(to tick.Frame) {", nil},
	{elision, nil},
	{"\t\ts.game.Rewind(to)", []filmStage{goingBack}},
	{elision, nil},
	{"\tp.present, p.over = to, false", []filmStage{slottingIn}},
	{elision, nil},
	{"func (s *Session) step() {", nil},
	{"\tp := &s.progress", nil},
	{"\tp.present++", stepping},
	{"\ts.game.Step(s.timeline.at(p.present))", stepping},
	{elision, nil},
}

// litLine returns the line that is running. The lines of a stage share its time equally.
func (p *filmPlayer) litLine() int {
	var running []int
	for i, line := range rollbackCode {
		if slices.Contains(line.runs, p.stage) {
			running = append(running, i)
		}
	}
	return running[min(int(p.progress()*float64(len(running))), len(running)-1)]
}

// values returns the variables of the code, as they are at this point of a film.
func (p *filmPlayer) values(film *lab.Film) string {
	switch p.stage {
	case arriving:
		return fmt.Sprintf("late = %d,  p.present = %d", film.To+1, film.From)
	case goingBack:
		return fmt.Sprintf("to = %d,  p.present = %d", film.To, film.From)
	default:
		return fmt.Sprintf("p.present = %d,  p.due = %d", film.To+tick.Frame(p.playhead(film)), film.From)
	}
}

// drawCode draws the source, and lights the line that the film has come to, if there is a film yet.
func (p *filmPlayer) drawCode(u *ui.UI, r canvas.Rect, film *lab.Film) {
	const widestInEms, indentInEms, leading = 43, 1.5, 1.2
	r = u.Well(r)
	pitch := r.H / float64(len(rollbackCode)+1)
	style := canvas.Style{Size: min(pitch/leading, r.W/widestInEms), Colour: ui.Dim}
	for i, line := range rollbackCode {
		row, ink, text := r.CutTop(pitch), style, strings.TrimLeft(line.text, "\t")
		if strings.HasPrefix(text, "func") || line.runs != nil {
			ink.Colour = ui.Bright
		}
		if film != nil && i == p.litLine() {
			u.Round(row, 3, ui.Lamp)
			ink.Colour = ui.Night
		}
		indent := len(line.text) - len(text)
		if text == elision {
			indent = 1
		}
		u.Text(text, canvas.Pt(row.X+gap+float64(indent)*indentInEms*style.Size, row.Centre().Y), ink)
	}
	if film != nil {
		style.Bold, style.Align = true, canvas.Right
		u.Text(p.values(film), canvas.Pt(r.Max().X, r.Centre().Y), style.In(ui.Phosphor))
	}
}
