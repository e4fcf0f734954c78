package bench

import (
	"fmt"
	"io"
	"text/tabwriter"
)

const displayFrame = 1e6 / 60 // It is in microseconds.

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
	row("five Experts' frame: mean; worst", func(m Map) string { return fmt.Sprintf("%.1f; %.0f µs", m.Experts.Mean, m.Experts.Worst) })
	row("allocations: ticks; rollbacks", func(m Map) string { return fmt.Sprintf("%d; %d", m.TickAllocations, m.RollbackAllocations) })

	fmt.Fprintf(table, "\nrollback of 150 through %d explosions / once: %v, %s of a 60 Hz frame\n", r.ChainExplosions, r.Chain, r.Chain.ofDisplayFrame())
	fmt.Fprintf(table, "worst rollback of 150 through three barrages, %d shells / once: %v\n", r.Shells, r.Barrages)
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
