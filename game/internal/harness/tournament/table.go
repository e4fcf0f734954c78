package tournament

import (
	"fmt"
	"io"
	"strings"

	"wilco/game/internal/rules/sim"
)

const rowFormat = "%-15.15s %-*s %7v %6v %6v %7v %8v %6v %9v %8v %6v  %v\n"

// WriteHeading writes the heading of the table whose rows are summaries.
func WriteHeading(w io.Writer, pairingWidth int) {
	roles := "damage:"
	for role := sim.Rifleman; role < sim.RoleCount; role++ {
		roles += " " + role.String()
	}
	fmt.Fprintf(w, rowFormat, "level", pairingWidth, "pairing", "matches", "first", "amber", "median", "longest", "flags", "comeback", "contact", "stuck",
		roles)
}

// WriteRow writes the summary as one line.
func (s Summary) WriteRow(w io.Writer, pairingWidth int) {
	percent := func(v float64) string { return fmt.Sprintf("%.0f%%", v) }
	clock := func(minutes float64) string { return fmt.Sprintf("%d:%02d", int(minutes), int(minutes*60)%60) }
	seconds := func(v float64) string { return fmt.Sprintf("%.1fs", v) }
	var damage []string
	for role := sim.Rifleman; role < sim.RoleCount; role++ {
		damage = append(damage, fmt.Sprintf("%*s", len(role.String()), percent(s.Damage[role])))
	}
	fmt.Fprintf(w, rowFormat, s.Level, pairingWidth, s.Pairing, s.Matches, percent(s.FirstWins), percent(s.AmberWins),
		clock(s.MedianMinutes), clock(s.LongestMinutes), s.MedianFlagChanges, percent(s.Comebacks),
		seconds(s.LatestContact), seconds(s.LongestStuck), "        "+strings.Join(damage, " "))
	if s.Attack != nil && s.Defence.Matches > 0 {
		fmt.Fprintf(w, "  The first team wins %d of %d in attack, and %d of %d in defence.\n", s.Attack.Wins, s.Attack.Matches, s.Defence.Wins, s.Defence.Matches)
	}
	if s.Plot != nil {
		s.Plot.write(w)
	}
}

// WriteTotal writes how the first team did over some series of equal length, and what was used in them.
func WriteTotal(w io.Writer, summaries []Summary) {
	all, wins := Summary{Calls: map[string]int{}}, 0.0
	for _, s := range summaries {
		all.Matches, wins = all.Matches+s.Matches, wins+s.FirstWins/float64(len(summaries))
		all.FirstLead += s.FirstLead / float64(len(summaries))
		all.FarBehind, all.FarBehindWins = all.FarBehind+s.FarBehind, all.FarBehindWins+s.FarBehindWins
		all.Walkers, all.RoleChanges, all.Promotions = all.Walkers+s.Walkers, all.RoleChanges+s.RoleChanges, all.Promotions+s.Promotions
		for name, count := range s.Calls {
			all.Calls[name] += count
		}
	}
	each := func(count int) float64 { return float64(count) / float64(all.Matches) }
	fmt.Fprintf(w, "In all, the first team wins %.0f%% of %d matches.\nIts mean lead at the end is %.0f tickets.\n", wins, all.Matches, all.FirstLead)
	fmt.Fprintf(w, "Of %d sides that fell a quarter of their tickets behind, %d won.\nA match has ", all.FarBehind, all.FarBehindWins)
	for call := range sim.CallCount {
		fmt.Fprintf(w, "%.1f of %v, ", each(all.Calls[call.String()]), call)
	}
	fmt.Fprintf(w, "%.1f walkers, %.1f changes of role and %.1f promotions.\n", each(all.Walkers), each(all.RoleChanges), each(all.Promotions))
}

// WriteStandings writes a table, with a column for each opponent.
func WriteStandings(w io.Writer, standings []Standing) {
	const format = "%2v %-44s %7v %5v "
	fmt.Fprintf(w, format, "", "squad", "matches", "wins")
	for i := range standings {
		fmt.Fprintf(w, " %3d", i+1)
	}
	for i, s := range standings {
		fmt.Fprintf(w, "\n"+format, i+1, squadFlag(s.Squad), s.Matches, fmt.Sprintf("%.0f%%", s.Wins))
		for other, wins := range s.Against {
			if other == i {
				fmt.Fprint(w, "   -")
			} else {
				fmt.Fprintf(w, " %3.0f", wins)
			}
		}
	}
	fmt.Fprintln(w)
}

// squadFlag returns a squad as --squad takes it.
func squadFlag(squad sim.Squad) string {
	var roles []string
	for _, role := range squad {
		if role != sim.NoRole {
			roles = append(roles, role.String())
		}
	}
	return strings.Join(roles, ",")
}

// WriteExploits writes the strategies that a search confirmed, each with the flags that play it again.
func WriteExploits(w io.Writer, exploits []Exploit) {
	const format = "%-8v %7v %5v  %v\n"
	fmt.Fprintf(w, format, "length", "matches", "wins", "strategy")
	for _, e := range exploits {
		fmt.Fprintf(w, format, e.Length, e.Matches, fmt.Sprintf("%.0f%%", e.Wins), e.Flags)
		if e.Attack != nil {
			fmt.Fprintf(w, "  It wins %d of %d in attack, and %d of %d in defence.\n", e.Attack.Wins, e.Attack.Matches, e.Defence.Wins, e.Defence.Matches)
		}
	}
}
