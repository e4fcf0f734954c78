package lobby

import (
	"slices"
	"time"
)

// A room runs no match, and any member may have a changed client. So the room listens
// only to the players of its match, and believes only what most of them say. A host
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
func (r *Room) hearWitness(m *member) {
	isOwn := func(w witness) bool { return w.id == m.ID }
	switch witnesses := r.progress.witnesses; {
	case !r.isOfMatch(m.report) || !r.isPlayerOfMatch(m):
	case !m.report.Finished:
		r.progress.witnesses = slices.DeleteFunc(witnesses, isOwn)
	case !slices.ContainsFunc(witnesses, isOwn):
		r.progress.witnesses = append(witnesses, witness{m.ID, m.report, r.now})
	}
}

func (r *Room) isPlayerOfMatch(m *member) bool { return r.isEntrant(m) || m.Plays() && m.HasPart() }

// A poll is what the players say of the match.
type poll struct {
	reports []Report
	// voters counts those who say nothing too.
	voters int
	// isHeardOf is set if anybody has a seat, even one who is stranded, or has only just finished.
	isHeardOf bool
}

func (r *Room) takePoll() (p poll) {
	patience := absentVoteFor + lapseRoundTrips*r.longestRoundTrip()
	for _, w := range r.progress.witnesses {
		p.reports, p.isHeardOf = append(p.reports, w.report), p.isHeardOf || r.now-w.at <= patience
	}
	silent := 0
	for _, m := range r.members {
		if !r.isPlayerOfMatch(m) || slices.ContainsFunc(r.progress.witnesses, func(w witness) bool { return w.id == m.ID }) {
			continue
		}
		var report Report
		if r.isOfMatch(m.report) {
			report = m.report
		}
		p.isHeardOf = p.isHeardOf || report.Running() && report.Playing
		switch gone := m.Away && r.now-m.awaySince > patience; {
		case report.Live():
			p.reports = append(p.reports, report)
		case r.isEntrant(m) && !gone && !report.Stopped:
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
func (r *Room) believedReports(p poll) (roster, result *Report) {
	roster = p.majority(func(a, b *Report) bool { return a.Roster == b.Roster })
	result = p.majority(func(a, b *Report) bool { return a.Finished && b.Finished && a.Result == b.Result })
	host := r.member(r.state.Host)
	if host == nil || !r.isOfMatch(host.report) {
		return roster, result
	}
	own, branch := &host.report, p.majority(func(a, b *Report) bool { return a.Branch == b.Branch })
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
