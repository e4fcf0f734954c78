package bench

import (
	"fmt"
	"io"
	"math"
	"strings"
	"text/tabwriter"
)

const displayFrame = 1e6 / 60 // microseconds

func (s Stretch) String() string {
	return fmt.Sprintf("%.2fx (%.0f/%.0f µs)", s.Rollback/s.Once, s.Rollback, s.Once)
}

func (s Stretch) ofDisplayFrame() string { return fmt.Sprintf("%.1f%%", 100*s.Rollback/displayFrame) }

// Print writes the report as tables.
func (r Report) Print(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	row := func(heading string, cell func(Map) string) {
		for _, m := range r.Maps {
			heading += "\t" + cell(m)
		}
		fmt.Fprintln(table, heading)
	}
	fmt.Fprintf(table, "%s\n\n", r.Machine)
	row("whole matches", func(m Map) string { return m.Name })
	row("frames; objects", func(m Map) string { return fmt.Sprintf("%d; %d", m.Frames, m.Objects) })
	row("active: mean; 99th percentile", func(m Map) string { return fmt.Sprintf("%.1f; %d", m.ActiveMean, m.ActiveP99) })
	row("rollback of 60 / no history", func(m Map) string { return m.Rollback.String() })
	row("worst rollback of 150 / once", func(m Map) string { return m.Worst.String() })
	row("  of a 60 Hz frame", func(m Map) string { return m.Worst.ofDisplayFrame() })
	row("baseline's tick / ours", func(m Map) string {
		return fmt.Sprintf("%.1fx (%.1f/%.1f µs)", m.BaselineTick/m.Tick, m.BaselineTick, m.Tick)
	})
	row("history / 150 snapshots", func(m Map) string {
		return fmt.Sprintf("1/%d (%d/%d kB)", m.SnapshotBytes/m.HistoryBytes, m.HistoryBytes/1000, m.SnapshotBytes/1000)
	})
	row("allocations: ticks; rollbacks", func(m Map) string { return fmt.Sprintf("%d; %d", m.TickAllocations, m.RollbackAllocations) })

	fmt.Fprintf(table, "\nrollback of 150 through %d explosions / once: %v, %s of a 60 Hz frame\n", r.ChainExplosions, r.Chain, r.Chain.ofDisplayFrame())
	f := r.Footprint
	fmt.Fprintf(table, "live heap of one peer: %.2f MB after a match, %.2f MB after %d\n", float64(f.FirstMatch)/1e6, float64(f.LastMatch)/1e6, f.Matches)
	fmt.Fprintf(table, "growth of two sessions without commands over as long: %d bytes\n", f.SessionGrowth)
	fmt.Fprintf(table, "allocations in sending and receiving %d packets, with the command log's: %d\n", f.Packets, f.PacketAllocations)
	fmt.Fprintln(table, "\nworld\tobjects\ttick\trollback of 60\thistory\tbaseline's tick / ours")
	for _, s := range r.Sizes {
		first := r.Sizes[0]
		fmt.Fprintf(table, "%dx\t%d\t%.2fx (%.1f µs)\t%.2fx (%.0f µs)\t%.2fx\t%.0fx (%.0f µs)\n", s.Times, s.Objects,
			s.Tick/first.Tick, s.Tick, s.Rollback/first.Rollback, s.Rollback,
			float64(s.HistoryBytes)/float64(first.HistoryBytes), s.BaselineTick/s.Tick, s.BaselineTick)
	}
	return table.Flush()
}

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
