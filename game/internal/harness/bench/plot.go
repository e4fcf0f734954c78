package bench

import (
	"fmt"
	"math"
	"strings"
)

// Plot returns an SVG picture of a tick's cost against the world's size, for both engines.
func (r Report) Plot() string {
	const left, bottom, perDecadeX, perDecadeY = 80, 330, 230, 75
	x := func(objects int) float64 { return left + perDecadeX*math.Log10(float64(objects)/1000) }
	y := func(micros float64) float64 { return bottom - perDecadeY*math.Log10(micros) }
	var svg strings.Builder
	label := func(x, y float64, anchor, colour, text string) {
		fmt.Fprintf(&svg, "<text x=\"%.0f\" y=\"%.0f\" text-anchor=%q fill=%q>%s</text>\n", x, y, anchor, colour, text)
	}
	svg.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 385" font-family="sans-serif" font-size="14">` + "\n")
	svg.WriteString(`<rect width="640" height="385" fill="#fff"/>` + "\n")
	for i, text := range []string{"1 µs", "10 µs", "100 µs", "1 ms", "10 ms"} {
		fmt.Fprintf(&svg, "<path d=\"M%d %dH620\" stroke=\"#ddd\"/>\n", left, bottom-i*perDecadeY)
		label(left-8, float64(bottom-i*perDecadeY+5), "end", "#444", text)
	}
	for i, text := range []string{"1,000", "10,000", "100,000"} {
		fmt.Fprintf(&svg, "<path d=\"M%d 30V%d\" stroke=\"#ddd\"/>\n", left+i*perDecadeX, bottom)
		label(float64(left+i*perDecadeX), bottom+20, "middle", "#444", text)
	}
	label(350, bottom+44, "middle", "#444", "objects in the world")
	label(left, 18, "start", "#444", "One tick of the same battle, with its history and checksum")
	line := func(name, colour string, cost func(Size) float64) {
		var points string
		for _, s := range r.Sizes {
			points += fmt.Sprintf("%.0f,%.0f ", x(s.Objects), y(cost(s)))
			fmt.Fprintf(&svg, "<circle cx=\"%.0f\" cy=\"%.0f\" r=\"4\" fill=%q/>\n", x(s.Objects), y(cost(s)), colour)
		}
		fmt.Fprintf(&svg, "<polyline points=%q fill=\"none\" stroke=%q stroke-width=\"2\"/>\n", points, colour)
		last := r.Sizes[len(r.Sizes)-1]
		label(x(last.Objects)-8, y(cost(last))-12, "end", colour, name)
	}
	line("snapshots (the oracle)", "#b86a00", func(s Size) float64 { return s.BaselineTick })
	line("per-object history", "#1f63b5", func(s Size) float64 { return s.Tick })
	return svg.String() + "</svg>\n"
}
