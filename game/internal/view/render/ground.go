package render

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"sync"

	"wilco/assets/art"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/worker"
	"wilco/levels"
)

// unpainted is the colour of ground that has not come from the worker yet.
const unpainted = 0x59653a

// A patch is a part of a level's ground, in pixels.
type patch struct {
	Level   *levels.Level // It is nil if it is that of the last patch.
	Area    image.Rectangle
	Density float64
}

// lastPainted is the level that the worker has, or will have once it has done all that was asked.
var lastPainted struct {
	sync.Mutex
	level *levels.Level
}

var workersGround = art.NewGround(nil)

var paintGround = worker.Define("ground", func(p patch) []byte {
	if p.Level != nil {
		workersGround.SetLevel(p.Level)
	}
	picture := image.NewRGBA(p.Area)
	if !canvas.Unseen {
		workersGround.Paint(picture, p.Density)
	}
	return worker.PackPicture(picture)
})

func (t *Terrain) paint(area image.Rectangle, density float64) *worker.Task {
	p := patch{Area: area, Density: density}
	lastPainted.Lock()
	defer lastPainted.Unlock()
	if lastPainted.level != t.level {
		p.Level, lastPainted.level = t.level, t.level
	}
	return paintGround.Start(p)
}

var chartColours = [levels.PropKinds]color.RGBA{
	levels.Wall: {216, 204, 178, 255}, levels.Window: {196, 190, 172, 255}, levels.LowWall: {160, 158, 146, 255},
	levels.Sandbags: {190, 172, 124, 255}, levels.Fence: {128, 108, 74, 255}, levels.Hedge: {48, 68, 36, 255},
	levels.Tree: {52, 78, 42, 255}, levels.Drum: {170, 66, 46, 255}, levels.Crate: {152, 122, 76, 255},
	levels.Wreck: {70, 58, 48, 255}, levels.RailCar: {104, 62, 50, 255}, levels.Rock: {146, 144, 138, 255},
	levels.Haystack: {196, 168, 92, 255}, levels.Mast: {200, 64, 44, 255}, levels.Gun: {70, 100, 160, 255},
}

func (t *Terrain) askForChart() {
	world := extent(t.level)
	perTile := min(4, chartSide/max(world.W, world.H))
	t.chartArea = canvas.Rect{X: 1, Y: 1, W: world.W * perTile, H: world.H * perTile}
	area := image.Rect(-1, -1, int(t.chartArea.W)+2, int(t.chartArea.H)+2)
	t.chartTask = t.paint(area, perTile/TileSize)
	blank := image.NewRGBA(area)
	draw.Draw(blank, area, image.NewUniform(color.RGBA{unpainted >> 16, unpainted >> 8 & 255, unpainted & 255, 255}), image.Point{}, draw.Src)
	t.smallGround, t.chart = canvas.NewSheet(area.Dx(), area.Dy()), canvas.NewSheet(area.Dx(), area.Dy())
	t.smallGround.Write(image.Point{}, blank)
	t.chart.Write(image.Point{}, blank)
}

func (t *Terrain) collectChart() {
	if t.chartTask == nil {
		return
	}
	picture := t.chartTask.Picture()
	if picture == nil {
		return
	}
	t.chartTask = nil
	t.smallGround.Write(image.Point{}, picture)
	picture = &image.RGBA{Pix: slices.Clone(picture.Pix), Stride: picture.Stride, Rect: picture.Rect}
	perTile := t.chartArea.W / float64(t.level.Width)
	for y := range picture.Rect.Max.Y {
		for x := range picture.Rect.Max.X {
			if colour := chartColours[t.level.PropAt(int(float64(x)/perTile), int(float64(y)/perTile))]; colour.A > 0 {
				picture.SetRGBA(x, y, colour)
			}
		}
	}
	t.chart.Write(image.Point{}, picture)
}
