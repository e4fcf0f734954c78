package campaignview

import (
	"image"
	"math"
	"strings"

	"wilco/assets/art"
	"wilco/game/internal/play/campaign"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/game/internal/view/worker"
	"wilco/levels/generator"
)

// The colours of what is printed on the map, and of what has been pencilled in.
var (
	paper  = canvas.RGB(0xd9cda6)
	ink    = canvas.RGB(0x33291a)
	pencil = canvas.RGB(0xc2560f)
)

var paintBorder = worker.Define("border", func(size image.Point) []byte { return worker.PackPicture(art.PaintBorder(size)) })

// The painting is kept from screen to screen. It is painted again when the window's size changes, up to the size of its sheet.
var painting struct {
	sheet *canvas.Sheet
	size  image.Point
	task  *worker.Task
}

var largestPainting = image.Pt(1600, 1200)

func drawPainting(u *ui.UI, r canvas.Rect) {
	p, scale := &painting, min(u.Scale(), float64(largestPainting.X)/r.W, float64(largestPainting.Y)/r.H)
	switch wanted := image.Pt(int(r.W*scale), int(r.H*scale)); {
	case p.task != nil:
		if picture := p.task.Picture(); picture != nil {
			if p.sheet == nil {
				p.sheet = canvas.NewSheet(largestPainting.X, largestPainting.Y)
			}
			p.sheet.Write(image.Point{}, picture)
			p.size, p.task = picture.Rect.Size(), nil
		}
	case wanted != p.size && min(wanted.X, wanted.Y) > 0:
		p.task = paintBorder.StartUrgent(worker.Soon, wanted)
	}
	if p.sheet == nil {
		u.Fill(r, paper)
		return
	}
	u.Blit(p.sheet, canvas.Rect{W: float64(p.size.X), H: float64(p.size.Y)}, r)
}

// A borderMap is the map as it is drawn in one frame.
type borderMap struct {
	*ui.UI
	area canvas.Rect
	pin  float64 // It is the radius of a battle's mark.
}

// place returns where a choice of a stage is fought.
func (m borderMap) place(stage, choice int) canvas.Point {
	sites := art.BorderSites[stage]
	site := sites[min(choice, len(sites)-1)]
	return canvas.Pt(m.area.X+site.X*m.area.W, m.area.Y+site.Y*m.area.H)
}

// drawMap draws the border with a campaign's course on it, or with none for nil. If the battles on offer may be pressed, it returns the one that was, or -1.
func drawMap(a *shell.App, r canvas.Rect, war *campaign.Campaign, mayChoose bool) (chosen int) {
	a.UI.Well(r)
	m := borderMap{a.UI, r.Inset(3), canvas.Clamp(r.W/58, 7, 14)}
	drawPainting(m.UI, m.area)
	defer m.Clip(m.area)()
	if war == nil {
		war = &campaign.Campaign{}
		mayChoose = false
	}
	m.drawCourse(war)
	m.drawMissions(war)
	for i, e := range war.Log {
		if foughtAgain := i >= campaign.Stages-1 && i < len(war.Log)-1; !foughtAgain {
			m.drawFought(m.place(campaign.StageOf(i), e.Choice), e)
		}
	}
	chosen = -1
	for i, b := range war.Offers() {
		at := m.place(war.Stage(), b.Choice)
		beat := math.Mod(m.Time, 1.4) / 1.4
		m.Ring(at, m.pin*(1.2+1.3*beat), 2.5, pencil.Fade(1-beat))
		drawMark(m.UI, at, m.pin*1.2, b)
		if side := max(2*m.pin, 30); mayChoose && m.Interact(canvas.Around(at, side, side), phrase.New("campaign.place", "number", i+1)).Clicked {
			m.Sound("click")
			chosen = i
		}
	}
	return chosen
}

// drawCourse pencils in the way that the squad has come, and dots the ways on.
func (m borderMap) drawCourse(war *campaign.Campaign) {
	from := canvas.Pt(m.area.X, m.place(0, 0).Y+m.area.H/20)
	course := []canvas.Point{from}
	for i, e := range war.Log[:min(len(war.Log), campaign.Stages)] {
		from = m.place(i, e.Choice)
		course = append(course, from)
	}
	for i := 1; i < len(course); i++ {
		m.Line(course[i-1], course[i], m.pin*0.55, paper.Fade(0.6))
		m.Line(course[i-1], course[i], m.pin*0.3, pencil)
	}
	for _, b := range war.Offers() {
		to := m.place(war.Stage(), b.Choice)
		pitch, length := m.pin*0.8, from.Dist(to)
		for along := math.Mod(m.Time*m.pin, pitch); along < length; along += pitch {
			m.Disc(from.Lerp(to, along/length), m.pin*0.2, pencil)
		}
	}
}

// nameAbove is the mission whose name goes above its mark, since on a small map its neighbours leave no room below.
const nameAbove = "raid"

// drawMissions names the campaign's fixed points, and marks those that are still to come.
func (m borderMap) drawMissions(war *campaign.Campaign) {
	style := canvas.Style{Size: canvas.Clamp(m.pin, 10, 13), Bold: true, Align: canvas.Centre, Colour: ink}
	for stage := range campaign.Stages {
		name := campaign.MissionAt(stage)
		if name == "" {
			continue
		}
		at, label := m.place(stage, 0), strings.ToUpper(words.Text("place."+name))
		if stage > war.Stage() {
			render.Emblem(m.Canvas, sim.Blue, at, 1.3*m.pin, 1)
		}
		below := 1.3*m.pin + style.Size*0.8
		if name == nameAbove {
			below = -below - m.pin/3
		}
		plate := canvas.Around(at.Moved(0, below), min(m.Measure(label, style)+8, m.area.W/3), style.Size+4)
		plate.X = canvas.Clamp(plate.X, m.area.X+2, m.area.Max().X-plate.W-2)
		m.Round(plate, 3, paper.Times(1.1).Fade(0.85))
		m.Label(label, plate, style)
	}
}

func (m borderMap) drawFought(at canvas.Point, e campaign.Entry) {
	if e.Won {
		hud.Medal(m.UI, max(e.Medal, sim.Bronze), true, at, 1.6*m.pin)
		return
	}
	m.Disc(at, m.pin*0.8, ink)
	m.Icon("close", at, m.pin, ui.Alarm)
}

var operationIcons = map[generator.Operation]string{generator.Capture: "flag", generator.Destroy: "grenade", generator.Hold: "shield", generator.BreakOut: "move"}

// drawMark draws the sign of a battle, which is the same on the map and on its button.
func drawMark(u *ui.UI, at canvas.Point, radius float64, b campaign.Battle) {
	icon := "star"
	if b.Mission == "" {
		icon = operationIcons[b.Operation.Operation]
	}
	u.Disc(at, radius+1.5, render.Ink)
	u.Disc(at, radius, ui.Lamp)
	u.Icon(icon, at, radius*1.3, render.Ink)
}
