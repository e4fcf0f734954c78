package lobby

import (
	"slices"
	"time"
)

// A room runs no match, and any member may have a changed client. So the room listens
// only to the players of a match, and believes only what most of them say. A host
// that follows the match believes its own simulation.

// absentVoteFor, plus some round trips, is how long a player who is away still counts among the players.
const absentVoteFor = 10 * time.Second

// A witness is a player's report that the match is finished. It is kept if the player leaves.
type witness struct {
	id     ID
	report Report
	at     time.Duration
}

// hearWitness keeps a player's report if that is of the end, and else forgets any that was.
func (r *Room) hearWitness(t *table, m *member) {
	isOwn := func(w witness) bool { return w.id == m.ID }
	switch {
	case !t.hasPlayer(m):
	case !m.report.Finished:
		t.witnesses = slices.DeleteFunc(t.witnesses, isOwn)
	case !slices.ContainsFunc(t.witnesses, isOwn):
		t.witnesses = append(t.witnesses, witness{m.ID, m.report, r.now})
	}
}

// takeFollowed keeps the host's word on a table that it follows. Nobody else's counts.
func (r *Room) takeFollowed(m *member, report Report) {
	if t := r.tableOf(report); t != nil && m.ID == r.state.Host {
		t.followed = report
	}
}

func (t *table) hasPlayer(m *member) bool {
	return m.Table == t.index && m.HasPart() && (m.Plays() || t.hasEntrant(m))
}

// A poll is what the players say of the match.
type poll struct {
	reports []Report
	// voters counts those who say nothing too.
	voters int
	// isHeardOf is set if anybody has a seat, even one who is stranded, or has only just finished.
	isHeardOf bool
}

func (r *Room) takePoll(t *table) (p poll) {
	patience := absentVoteFor + lapseRoundTrips*r.longestRoundTrip(t)
	for _, w := range t.witnesses {
		p.reports, p.isHeardOf = append(p.reports, w.report), p.isHeardOf || r.now-w.at <= patience
	}
	silent := 0
	for _, m := range r.members {
		if !t.hasPlayer(m) || slices.ContainsFunc(t.witnesses, func(w witness) bool { return w.id == m.ID }) {
			continue
		}
		var report Report
		if m.report.Match == t.Match.ID {
			report = m.report
		}
		p.isHeardOf = p.isHeardOf || report.Running() && report.Playing
		switch gone := m.Away && r.now-m.awaySince > patience; {
		case report.Live():
			p.reports = append(p.reports, report)
		case t.hasEntrant(m) && !gone && !report.Stopped:
			silent++
		}
	}
	p.voters = len(p.reports) + silent
	return p
}

// majority returns a report with which most of the players agree, or nil.
func (p poll) majority(agree func(a, b *Report) bool) *Report {
	for i := range p.reports {
		votes := 0
		for j := range p.reports {
			if agree(&p.reports[i], &p.reports[j]) {
				votes++
			}
		}
		if 2*votes > p.voters {
			return &p.reports[i]
		}
	}
	return nil
}

// believedReports returns one whose roster is believed, and one whose result is. Either may be nil.
func (r *Room) believedReports(t *table, p poll) (roster, result *Report) {
	roster = p.majority(func(a, b *Report) bool { return a.Roster == b.Roster })
	result = p.majority(func(a, b *Report) bool { return a.Finished && b.Finished && a.Result == b.Result })
	own := r.hostsReport(t)
	if own == nil {
		return roster, result
	}
	branch := p.majority(func(a, b *Report) bool { return a.Branch == b.Branch })
	switch {
	case own.isOfPlayer() && branch != nil && branch.Branch != own.Branch:
		// The host has gone on alone, and the others have the match.
	case own.Finished:
		return own, own
	case own.Live():
		return own, nil
	case own.Running() && !own.Stranded:
		return roster, nil
	}
	return roster, result
}

// hostsReport returns what the host's own simulation says of a table's match, or nil if it runs none.
func (r *Room) hostsReport(t *table) *Report {
	switch host := r.member(r.state.Host); {
	case host == nil:
	case host.report.Match == t.Match.ID:
		return &host.report
	case t.followed.Finished, t.followed.Running() && host.Follows():
		return &t.followed
	}
	return nil
}
