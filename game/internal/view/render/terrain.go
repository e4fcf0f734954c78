package render

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
	"time"

	"wilco/assets/art"
	"wilco/game/internal/view/canvas"
	"wilco/levels"
)

const (
	chunkSide    = 126 // pixels, and one more all round for the filter
	slotSide     = chunkSide + 2
	pageSide     = 2048
	slotsPerRow  = pageSide / slotSide
	slotsPerPage = slotsPerRow * slotsPerRow
	chunksKept   = 4 * slotsPerPage // unless more than these are on the screen
	chartSide    = 384
	// coarseDensity is that at which a whole level is kept, if it fits a page, to show until a finer one is painted.
	coarseDensity = 0.5

	// How long one drawing may spend painting ground.
	firstBudget   = 300 * time.Millisecond
	missingBudget = 20 * time.Millisecond
	aheadBudget   = time.Millisecond
)

// A Terrain is the ground of a level, painted in chunks as cameras come near
// them. All scenes of one level should share one.
type Terrain struct {
	level  *levels.Level
	ground *art.Ground

	sketch    *canvas.Sheet // all of the ground, small: it stands in for missing chunks
	chart     *canvas.Sheet // the same with props, for maps
	chartArea canvas.Rect

	pages    []*canvas.Sheet
	chunks   map[chunkKey]*chunk
	drawings int
	whole    float64 // the last density at which nothing was missing
	shown    []*chunk
}

type chunkKey struct {
	x, y    int
	density float64
}

type chunk struct {
	chunkKey
	slot     int
	lastUsed int
}

// NewTerrain returns the terrain of a level.
func NewTerrain(level *levels.Level) *Terrain {
	t := &Terrain{level: level, ground: art.NewGround(level), chunks: map[chunkKey]*chunk{}}
	t.paintChart()
	return t
}

// Level returns the level.
func (t *Terrain) Level() *levels.Level { return t.level }

var chartColours = [levels.PropKinds]color.RGBA{
	levels.Wall: {216, 204, 178, 255}, levels.Window: {196, 190, 172, 255}, levels.LowWall: {160, 158, 146, 255},
	levels.Sandbags: {190, 172, 124, 255}, levels.Fence: {128, 108, 74, 255}, levels.Hedge: {48, 68, 36, 255},
	levels.Tree: {52, 78, 42, 255}, levels.Drum: {170, 66, 46, 255}, levels.Crate: {152, 122, 76, 255},
	levels.Wreck: {70, 58, 48, 255}, levels.RailCar: {104, 62, 50, 255}, levels.Rock: {146, 144, 138, 255},
	levels.Haystack: {196, 168, 92, 255},
}

func (t *Terrain) paintChart() {
	world := extent(t.level)
	perTile := min(4, chartSide/max(world.W, world.H))
	t.chartArea = canvas.Rect{X: 1, Y: 1, W: world.W * perTile, H: world.H * perTile}
	picture := image.NewRGBA(image.Rect(-1, -1, int(t.chartArea.W)+2, int(t.chartArea.H)+2))
	t.ground.Paint(picture, perTile/TileSize)
	t.sketch = canvas.NewSheet(picture.Rect.Dx(), picture.Rect.Dy())
	t.sketch.Write(image.Point{}, picture)

	picture = &image.RGBA{Pix: slices.Clone(picture.Pix), Stride: picture.Stride, Rect: picture.Rect}
	for y := range picture.Rect.Max.Y {
		for x := range picture.Rect.Max.X {
			if colour := chartColours[t.level.PropAt(int(float64(x)/perTile), int(float64(y)/perTile))]; colour.A > 0 {
				picture.SetRGBA(x, y, colour)
			}
		}
	}
	t.chart = canvas.NewSheet(picture.Rect.Dx(), picture.Rect.Dy())
	t.chart.Write(image.Point{}, picture)
}

// DrawChart draws a small map of the level in the middle of frame, and returns its camera.
func (t *Terrain) DrawChart(c *canvas.Canvas, frame canvas.Rect) Camera {
	camera := Whole(t.level, frame)
	camera.Frame = camera.rect(extent(t.level))
	c.Smooth(true)
	c.Blit(t.chart, t.chartArea, camera.Frame)
	c.Smooth(false)
	return camera
}

func (t *Terrain) draw(c *canvas.Canvas, camera Camera) {
	scale := camera.Zoom * c.Scale()
	density := canvas.Clamp(math.Exp2(math.Ceil(math.Log2(scale*0.78))), 0.125, 2)
	budget := missingBudget
	t.drawings++
	if t.drawings == 1 {
		budget = firstBudget
	}
	if t.paint(span(camera, density), density, budget) {
		t.whole = density
		// With time to spare, prepare for a jump of the camera, and then for scrolling.
		everywhere := span(Whole(t.level, extent(t.level)), coarseDensity)
		if everywhere.Dx()*everywhere.Dy() > slotsPerPage || t.paint(everywhere, coarseDensity, aheadBudget) {
			t.paint(span(camera, density).Inset(-3), density, aheadBudget)
		}
	} else {
		c.Fill(camera.Frame, canvas.RGB(0x59653a))
		c.Smooth(true)
		c.Blit(t.sketch, t.chartArea, camera.rect(extent(t.level)))
		if density > coarseDensity {
			t.drawChunks(c, camera, coarseDensity)
		}
		if t.whole != 0 && t.whole != density {
			t.drawChunks(c, camera, t.whole)
		}
	}
	t.drawChunks(c, camera, density)
}

// span returns the chunks that a camera shows.
func span(camera Camera, density float64) image.Rectangle {
	index := func(tiles float64) int { return int(math.Floor(tiles * TileSize * density / chunkSide)) }
	seen := camera.Sees()
	return image.Rect(index(seen.X), index(seen.Y), index(seen.X+seen.W)+1, index(seen.Y+seen.H)+1)
}

// paint paints the chunks that are missing from an area, and reports whether there was time for all.
func (t *Terrain) paint(area image.Rectangle, density float64, budget time.Duration) bool {
	deadline, complete := time.Now().Add(budget), true
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			key := chunkKey{x, y, density}
			switch known := t.chunks[key]; {
			case known != nil:
				known.lastUsed = t.drawings
			case complete && time.Now().Before(deadline):
				t.paintChunk(key)
			default:
				complete = false
			}
		}
	}
	return complete
}

func (t *Terrain) paintChunk(key chunkKey) {
	fresh := &chunk{key, t.freeSlot(), t.drawings}
	picture := image.NewRGBA(image.Rect(-1, -1, chunkSide+1, chunkSide+1).Add(image.Pt(key.x, key.y).Mul(chunkSide)))
	t.ground.Paint(picture, key.density)
	t.pages[fresh.slot/slotsPerPage].Write(fresh.corner(), picture)
	t.chunks[key] = fresh
}

func (t *Terrain) freeSlot() int {
	if len(t.chunks) >= chunksKept {
		const inUse = 16 // drawings: every view of the last two frames
		oldest := &chunk{lastUsed: t.drawings - inUse, slot: -1}
		for _, candidate := range t.chunks {
			if candidate.lastUsed < oldest.lastUsed {
				oldest = candidate
			}
		}
		if oldest.slot >= 0 {
			delete(t.chunks, oldest.chunkKey)
			return oldest.slot
		}
	}
	if len(t.chunks)%slotsPerPage == 0 {
		t.pages = append(t.pages, canvas.NewSheet(pageSide, pageSide))
	}
	return len(t.chunks)
}

func (k *chunk) corner() image.Point {
	return image.Pt(k.slot%slotsPerRow, k.slot%slotsPerPage/slotsPerRow).Mul(slotSide)
}

func (t *Terrain) drawChunks(c *canvas.Canvas, camera Camera, density float64) {
	area := span(camera, density)
	t.shown = t.shown[:0]
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if known := t.chunks[chunkKey{x, y, density}]; known != nil {
				known.lastUsed = t.drawings
				t.shown = append(t.shown, known)
			}
		}
	}
	slices.SortFunc(t.shown, func(a, b *chunk) int { return cmp.Compare(a.slot, b.slot) }) // one draw call a page
	c.Smooth(math.Abs(camera.Zoom*c.Scale()-density) > 1e-6)
	side := chunkSide / (TileSize * density)
	for _, k := range t.shown {
		source := canvas.Rect{X: float64(k.corner().X + 1), Y: float64(k.corner().Y + 1), W: chunkSide, H: chunkSide}
		c.Blit(t.pages[k.slot/slotsPerPage], source, camera.rect(canvas.Rect{X: float64(k.x) * side, Y: float64(k.y) * side, W: side, H: side}))
	}
}
