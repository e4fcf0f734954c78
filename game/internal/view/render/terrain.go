package render

import (
	"cmp"
	"image"
	"math"
	"runtime"
	"slices"
	"time"

	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/worker"
	"wilco/levels"
)

const (
	chunkSide    = 126 // A chunk has these pixels, and one more all round for the filter.
	slotSide     = chunkSide + 2
	pageSide     = 2048
	slotsPerRow  = pageSide / slotSide
	slotsPerPage = slotsPerRow * slotsPerRow
	chunksKept   = 4 * slotsPerPage // More are kept if more are on the screen.
	chartSide    = 384
	// coarseDensity is that at which a whole level is kept, if it fits a page, to show until a finer one is painted.
	coarseDensity = 0.5

	// How many chunks may be with the worker at once. Few, so that what is wanted next does not wait long.
	missingAsked, aheadAsked = 12, 3
	// firstWait is how long a desktop holds its first drawing for the ground.
	firstWait = 300 * time.Millisecond
)

// A Terrain is the ground of a level, painted in chunks as cameras come near
// them. All scenes of one level should share one.
type Terrain struct {
	level     *levels.Level
	chartTask *worker.Task // It is nil once its picture is in the two sheets below.

	smallGround *canvas.Sheet // It is all of the ground, small, and stands in for missing chunks.
	chart       *canvas.Sheet // It is the same with props, for maps.
	chartArea   canvas.Rect

	pages    []*canvas.Sheet
	chunks   map[chunkKey]*chunk
	asked    map[chunkKey]*worker.Task
	drawings int
	whole    float64  // It is the last density at which nothing was missing.
	prepared chunkKey // It is the corner of the last area round which nothing was left to prepare.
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
	t := &Terrain{level: level, chunks: map[chunkKey]*chunk{}, asked: map[chunkKey]*worker.Task{}}
	t.askForChart()
	return t
}

// Level returns the level.
func (t *Terrain) Level() *levels.Level { return t.level }

// DrawChart draws a small map of the level in the middle of frame, and returns its camera.
func (t *Terrain) DrawChart(c *canvas.Canvas, frame canvas.Rect) Camera {
	t.collectChart()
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
	t.drawings++
	if t.drawings == 1 && runtime.GOOS != "js" {
		t.await(span(camera, density), density)
	}
	t.collect()
	if t.ask(span(camera, density), density, missingAsked) {
		t.whole = density
		t.prepare(camera, density)
	} else {
		c.Fill(camera.Frame, canvas.RGB(unpainted))
		c.Smooth(true)
		c.Blit(t.smallGround, t.chartArea, camera.rect(extent(t.level)))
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

// prepare asks for what scrolling would show, and then for what a jump of the camera would.
func (t *Terrain) prepare(camera Camera, density float64) {
	const beyond = 3 // The unit is chunks.
	around := span(camera, density).Inset(-beyond)
	if key := (chunkKey{around.Min.X, around.Min.Y, density}); key != t.prepared {
		for ring := beyond - 1; ring >= 0; ring-- {
			if !t.ask(around.Inset(ring), density, aheadAsked) {
				return
			}
		}
		everywhere := span(Whole(t.level, extent(t.level)), coarseDensity)
		if everywhere.Dx()*everywhere.Dy() > slotsPerPage || t.ask(everywhere, coarseDensity, aheadAsked) {
			t.prepared = key
		}
	}
}

// ask has the worker paint what is missing from an area, until so many chunks
// are with it, and reports whether nothing is missing.
func (t *Terrain) ask(area image.Rectangle, density float64, most int) bool {
	complete := true
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			key := chunkKey{x, y, density}
			if known := t.chunks[key]; known != nil {
				known.lastUsed = t.drawings
				continue
			}
			if complete = false; len(t.asked) >= most {
				return false
			}
			if t.asked[key] == nil {
				t.asked[key] = t.paint(image.Rect(-1, -1, chunkSide+1, chunkSide+1).Add(image.Pt(x, y).Mul(chunkSide)), density)
			}
		}
	}
	return complete
}

func (t *Terrain) await(area image.Rectangle, density float64) {
	t.ask(area, density, slotsPerPage)
	late := time.After(firstWait)
	for _, task := range t.asked {
		select {
		case <-task.Done():
		case <-late:
			return
		}
	}
}

// collect takes in what the worker has painted.
func (t *Terrain) collect() {
	t.collectChart()
	for key, task := range t.asked {
		if picture := task.Picture(); picture != nil {
			fresh := &chunk{key, t.freeSlot(), t.drawings}
			t.pages[fresh.slot/slotsPerPage].Write(fresh.corner(), picture)
			t.chunks[key] = fresh
			delete(t.asked, key)
		}
	}
}

func (t *Terrain) freeSlot() int {
	if len(t.chunks) >= chunksKept {
		const inUse = 16 // This many drawings cover every view of the last two frames.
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
	slices.SortFunc(t.shown, func(a, b *chunk) int { return cmp.Compare(a.slot, b.slot) }) // Then each page takes one draw call.
	c.Smooth(math.Abs(camera.Zoom*c.Scale()-density) > 1e-6)
	side := chunkSide / (TileSize * density)
	for _, k := range t.shown {
		source := canvas.Rect{X: float64(k.corner().X + 1), Y: float64(k.corner().Y + 1), W: chunkSide, H: chunkSide}
		c.Blit(t.pages[k.slot/slotsPerPage], source, camera.rect(canvas.Rect{X: float64(k.x) * side, Y: float64(k.y) * side, W: side, H: side}))
	}
}
