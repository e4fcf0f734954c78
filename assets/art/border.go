package art

import (
	"image"
	"image/draw"
	"math"
	"slices"
)

// The campaign's map is a staff map of the valley of the Senn: hills with contours, woods, fields, water, roads and a railway.

// A Site is a place on the map of the border, as shares of its width and height.
type Site struct{ X, Y float64 }

// BorderSites are where each stage of a campaign is fought: one place for a mission, and two for a choice of operations.
var BorderSites = [...][]Site{
	{{0.11, 0.75}}, {{0.21, 0.63}, {0.22, 0.89}}, {{0.33, 0.76}}, {{0.44, 0.64}, {0.45, 0.89}}, {{0.565, 0.76}},
	{{0.67, 0.64}, {0.69, 0.89}}, {{0.79, 0.68}, {0.88, 0.84}}, {{0.9, 0.53}}, {{0.76, 0.47}, {0.83, 0.29}},
	{{0.65, 0.33}}, {{0.48, 0.44}, {0.5, 0.22}}, {{0.34, 0.38}, {0.37, 0.14}}, {{0.19, 0.2}},
}

var (
	senn          = []Site{{0.63, -0.05}, {0.6, 0.1}, {0.565, 0.22}, {0.58, 0.36}, {0.545, 0.5}, {0.575, 0.63}, {0.565, 0.76}, {0.54, 0.88}, {0.58, 1.05}}
	brooks        = [][]Site{{{0.24, 0.36}, {0.27, 0.46}, {0.34, 0.52}, {0.44, 0.53}, {0.55, 0.54}}, {{1.02, 0.08}, {0.86, 0.14}, {0.73, 0.2}, {0.66, 0.19}, {0.57, 0.2}}}
	railway       = []Site{{1.03, 0.66}, {0.94, 0.59}, {0.9, 0.53}, {0.91, 0.38}, {0.95, 0.22}, {0.93, -0.03}}
	frontier      = []Site{{0.14, -0.03}, {0.13, 0.15}, {0.15, 0.32}, {0.11, 0.48}, {0.125, 0.62}, {0.11, 0.75}, {0.13, 0.88}, {0.1, 1.03}}
	homeTowns     = []Site{{0.05, 0.36}, {0.045, 0.58}, {0.04, 0.8}}
	lake, compass = Site{0.34, 0.52}, Site{0.05, 0.1}
	// Each hill has a place, a breadth and a height.
	hills = []struct {
		Site
		breadth, height float64
	}{
		{Site{0.19, 0.19}, 0.13, 1}, {Site{0.3, 0.05}, 0.13, 0.7}, {Site{0.1, 0.03}, 0.1, 0.6}, {Site{0.43, 0.3}, 0.08, 0.3}, {Site{0.21, 0.42}, 0.08, 0.3},
		{Site{0.76, 0.04}, 0.11, 0.5}, {Site{0.74, 0.35}, 0.07, 0.25}, {Site{0.78, 0.98}, 0.09, 0.35}, {Site{0.33, 1}, 0.08, 0.25}, {Site{1, 0.35}, 0.07, 0.3},
	}
)

var (
	mapPaper, mapInk, mapContour = rgb(0xded2ab), rgb(0x3b301e), rgb(0x96693a)
	mapWater, mapShore, mapRoad  = rgb(0x8fb4bd), rgb(0x46717f), rgb(0xf1e4bb)
	mapWood, mapRoof             = rgb(0x7d955a), rgb(0x9c4a32)
	mapHeights                   = []colour{rgb(0xc3c893), rgb(0xd6cf9f), rgb(0xcdb583), rgb(0xb39a76), rgb(0xc9c2b4), rgb(0xf6f4ee)}
)

// The map is so many points wide, whatever its size in pixels.
const borderWidth = 800

// A borderSheet is the map being painted. Its origin is its middle.
type borderSheet struct {
	*sheet
	height float64
	ways   [][2]float64 // Nothing grows near these points.
}

// PaintBorder returns the campaign's map, of a size in pixels.
func PaintBorder(size image.Point) *image.RGBA {
	density := float64(size.X) / borderWidth
	b := &borderSheet{height: float64(size.Y) / density}
	b.sheet = newSheet(borderWidth, b.height, density)
	b.dice = newDice(1)
	b.paintLand()
	b.paintWater()
	b.paintWays()
	b.paintWoods()
	for _, sites := range append(BorderSites[:len(BorderSites)-1:len(BorderSites)-1], homeTowns, homeTowns) {
		for _, site := range sites {
			b.paintVillage(site)
		}
	}
	b.paintMargin()
	picture := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(picture, picture.Rect, b.image(), size.Div(-2), draw.Src)
	return picture
}

func (b *borderSheet) point(s Site) (x, y float64) {
	return (s.X - 0.5) * borderWidth, (s.Y - 0.5) * b.height
}

func (b *borderSheet) site(x, y float64) Site { return Site{x/borderWidth + 0.5, y/b.height + 0.5} }

// elevation is about 0 by the river, and 1 on Cold Ridge.
func (b *borderSheet) elevation(x, y float64) float64 {
	at, raised := b.site(x, y), 0.0
	for _, h := range hills {
		dx, dy := (at.X-h.X)/h.breadth, (at.Y-h.Y)/h.breadth*0.7
		if far := dx*dx + dy*dy; far < 9 {
			raised += h.height * math.Exp(-far)
		}
	}
	crags := 1 - 2*math.Abs(billow(x/55+7, y/55))
	return 0.06 + 0.25*math.Abs(at.X-0.57) + raised*(0.72+0.2*crags) + 0.06*billow(x/90, y/90) + 0.012*noise(x/17, y/17)
}

// paintLand tints each pixel by its height, shades the slopes, and draws the contours and the fields.
func (b *borderSheet) paintLand() {
	const contourStep, relief, highestField = 0.06, 34, 0.2
	width := b.bounds.Dx() + 1
	above, row := make([]float64, width), make([]float64, width)
	for py := b.bounds.Min.Y - 1; py < b.bounds.Max.Y; py++ {
		above, row = row, above
		y := float64(py) / b.density
		for i := range row {
			px := b.bounds.Min.X - 1 + i
			x := float64(px) / b.density
			if row[i] = b.elevation(x, y); i == 0 || py < b.bounds.Min.Y {
				continue
			}
			h, east, south := row[i], row[i]-row[i-1], row[i]-above[i]
			band := min(max(h, 0)*float64(len(mapHeights)-1), float64(len(mapHeights))-1.001)
			c := mapHeights[int(band)].mix(mapHeights[int(band)+1], band-math.Floor(band))
			if h < highestField {
				c = c.mix(field(x, y, c), min((highestField-h)*20, 1))
			}
			c = c.times(1 + max(min((east+south)*b.density*relief, 0.16), -0.34) + 0.025*noise(float64(px)*0.9, float64(py)*0.9))
			pixelsOff := math.Abs(math.Remainder(h, contourStep)) / (math.Hypot(east, south) + 1e-9)
			*b.at(px, py) = c.mix(mapContour, 0.42*max(1-pixelsOff/max(0.8*b.density, 0.8), 0))
		}
	}
}

// field returns the colour of the lowland at a point: a patch of some crop with its hedge, or else the plain ground.
func field(x, y float64, plain colour) colour {
	u, v := (x+0.35*y+14*noise(x/110, y/110))/27, (y-0.25*x+14*noise(x/110+9, y/110))/17
	v += 0.5 * noise(math.Floor(u)*3, 5)
	crop := noise(math.Floor(u)*7, math.Floor(v)*11)
	switch {
	case crop < -0.35:
		return plain
	case u-math.Floor(u) < 0.04 || v-math.Floor(v) < 0.06:
		return plain.mix(mapWood.times(0.8), 0.4)
	}
	return plain.mix([]colour{rgb(0xe0cd82), rgb(0xa9bb7c), rgb(0xc4a877)}[int(crop*40+40)%3], 0.5)
}

// curve returns a smooth line through sites, which wanders by so many points.
func (b *borderSheet) curve(sites []Site, wander float64) (line [][2]float64) {
	const stepsBetween = 14
	at := func(i int) Site { return sites[min(max(i, 0), len(sites)-1)] }
	for n := range (len(sites)-1)*stepsBetween + 1 {
		i, t := n/stepsBetween, float64(n%stepsBetween)/stepsBetween
		spline := func(p, q, r, s float64) float64 { return q + t*(r-p+t*(2*p-5*q+4*r-s+t*(3*(q-r)+s-p)))/2 }
		x, y := b.point(Site{spline(at(i-1).X, at(i).X, at(i+1).X, at(i+2).X), spline(at(i-1).Y, at(i).Y, at(i+1).Y, at(i+2).Y)})
		sway := wander * math.Sin(math.Pi*t)
		line = append(line, [2]float64{x + sway*noise(x/24, y/24), y + sway*noise(x/24+40, y/24)})
	}
	b.ways = append(b.ways, line...)
	return line
}

// trace draws a line, or one in every so many of its steps.
func (b *borderSheet) trace(line [][2]float64, radius float64, c colour, every int) {
	for i := 1; i < len(line); i += every {
		b.flat(c, rod(line[i-1][0], line[i-1][1], line[i][0], line[i][1], radius))
	}
}

func (b *borderSheet) paintWater() {
	x, y := b.point(lake)
	pool := union(oval(x, y, 34, 15), oval(x+20, y+7, 22, 12), oval(x-16, y-7, 17, 11))
	lines, radii := [][][2]float64{b.curve(senn, 12), b.curve(brooks[0], 9), b.curve(brooks[1], 9)}, []float64{6, 1.6, 1.6}
	for _, pass := range []struct {
		colour
		extra float64
	}{{mapShore, 0.9}, {mapWater, 0}} {
		for i, line := range lines {
			b.trace(line, radii[i]+pass.extra, pass.colour, 1)
		}
		b.flat(pass.colour, pool.grown(pass.extra))
	}
	b.flat(mapWater.times(1.1), pool.grown(-5))
	b.trace(lines[0], 2, mapWater.times(1.1), 1)
	for step := -40.0; step <= 40; step += 8 {
		b.ways = append(b.ways, [2]float64{x + step, y - 9}, [2]float64{x + step, y + 12})
	}
}

func (b *borderSheet) paintWays() {
	stones := b.curve(frontier, 5)
	b.trace(stones, 5, rgb(0xd98f6a).fade(0.22), 2)
	roads := [][][2]float64{b.curve([]Site{{-0.02, 0.8}, homeTowns[2], BorderSites[0][0]}, 5), b.curve(homeTowns, 9)}
	for stage := 1; stage < len(BorderSites); stage++ {
		for _, from := range BorderSites[stage-1] {
			for _, to := range BorderSites[stage] {
				roads = append(roads, b.curve([]Site{from, to}, 11))
			}
		}
	}
	for _, road := range roads {
		b.trace(road, 1.9, mapContour.times(0.8), 1)
	}
	for _, road := range roads {
		b.trace(road, 1.1, mapRoad, 1)
	}
	rails := b.curve(railway, 0)
	b.trace(rails, 2, mapInk, 1)
	b.trace(rails, 0.9, mapRoad, 2)
	b.trace(stones, 2.2, mapInk, 2)
	b.trace(stones, 1.4, white, 2)
}

// paintWoods draws each tree, from north to south, wherever the land is wooded and clear.
func (b *borderSheet) paintWoods() {
	const pitch, treeLine, firLine, clearing = 7.5, 0.62, 0.3, 8
	for row := -b.height / 2; row < b.height/2; row += pitch * 0.8 {
		for column := -borderWidth / 2.0; column < borderWidth/2; column += pitch {
			x, y := column+b.dice.between(-3, 3), row+b.dice.between(-2, 2)
			h, tone := b.elevation(x, y), b.dice.tone(mapWood, 0.14)
			onWay := func(p [2]float64) bool { return math.Abs(p[0]-x) < clearing && math.Abs(p[1]-y) < clearing }
			if h > treeLine || billow(x/75+3, y/60+11)+0.25*noise(x/14, y/14)+min(h, firLine) < 0.48 || slices.ContainsFunc(b.ways, onWay) {
				continue
			}
			crown := disc(x, y, 3.7)
			if h > firLine {
				crown, tone = polygon(x, y-6.5, x+3.6, y+3, x-3.6, y+3), tone.times(0.8)
			}
			b.flat(mapInk.fade(0.25), crown.placed(1.6, 1.6, 0))
			b.flat(tone.times(0.55), crown.grown(0.6))
			b.flat(tone, crown)
			b.flat(white.fade(0.16), disc(x-1, y-1, 1.5))
		}
	}
}

func (b *borderSheet) paintVillage(site Site) {
	const houses = 6
	x, y := b.point(site)
	for i := range houses {
		dx, dy := polar(2*math.Pi*(float64(i)+b.dice.Float64()/2)/houses, b.dice.between(7, 15))
		house := box(0, 0, b.dice.between(4.5, 7), 3.6, 0).placed(x+dx, y+dy*0.8, b.dice.between(-0.5, 0.5))
		b.flat(mapInk.fade(0.8), house.grown(0.6).placed(0.5, 0.6, 0))
		b.flat(b.dice.tone(mapRoof, 0.2), house)
	}
}

// paintMargin adds what a printed sheet has: its folds, its frame, and a compass.
func (b *borderSheet) paintMargin() {
	const half, frame, needle = borderWidth / 2, 6, 26
	for _, fold := range [][4]float64{{-half / 3.0, 0, 1, b.height}, {half / 3.0, 0, 1, b.height}, {0, 0, borderWidth, 1}} {
		b.flat(mapInk.fade(0.1), box(fold[0], fold[1], fold[2], fold[3], 0))
		b.flat(white.fade(0.16), box(fold[0]+1, fold[1]+1, fold[2], fold[3], 0))
	}
	for i, c := range []colour{mapInk, mapPaper} {
		width := 2 * (frame - float64(i))
		for _, side := range []float64{-1, 1} {
			b.flat(c, box(side*half, 0, width, b.height, 0))
			b.flat(c, box(0, side*b.height/2, borderWidth, width, 0))
		}
	}
	x, y := b.point(compass)
	b.flat(mapPaper.fade(0.7), disc(x, y, needle*0.8))
	b.flat(mapInk, disc(x, y, needle*0.7).without(disc(x, y, needle*0.7-0.9)))
	for quarter := range 4 {
		turn := float64(quarter) * math.Pi / 2
		b.flat(mapInk, polygon(0, -needle, 4.5, -4.5, 0, 0, -4.5, -4.5).placed(x, y, turn))
		b.flat([]colour{mapRoof, mapRoad}[min(quarter, 1)], polygon(-0.4, -needle+4, -0.4, -1.2, -3.6, -4.6).placed(x, y, turn))
	}
}
