package trial

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"wilco/game/internal/harness/scenario"
	"wilco/game/internal/play/report"
	"wilco/netcode"
	"wilco/netcode/tick"
)

// figures are what came of a run. Stalls, rollbacks and rates are of the peers
// that finished and were never dropped.
type figures struct {
	finishers, results       int // These count the peers that confirmed the last frame, and their different checksums.
	drops, joins, rejoins    int // These are as the first finisher tells them.
	forks, desyncs, healed   int // These count peers.
	rollbacks, rejected      int // These are totals over all peers.
	overflows                int // overflows counts datagrams.
	stall, seatAfter, spread time.Duration
	speed, kbit              float64
	findings                 []string // findings name each desync as "object/field".
}

// measures are the names that an expect line may use. Times are in seconds.
var measures = map[string]func(*figures) float64{
	"finishers": func(f *figures) float64 { return float64(f.finishers) },
	"results":   func(f *figures) float64 { return float64(f.results) },
	"drops":     func(f *figures) float64 { return float64(f.drops) },
	"joins":     func(f *figures) float64 { return float64(f.joins) },
	"rejoins":   func(f *figures) float64 { return float64(f.rejoins) },
	"forks":     func(f *figures) float64 { return float64(f.forks) },
	"desyncs":   func(f *figures) float64 { return float64(f.desyncs) },
	"healed":    func(f *figures) float64 { return float64(f.healed) },
	"rollbacks": func(f *figures) float64 { return float64(f.rollbacks) },
	"rejected":  func(f *figures) float64 { return float64(f.rejected) },
	"overflows": func(f *figures) float64 { return float64(f.overflows) },
	"stall":     func(f *figures) float64 { return f.stall.Seconds() },              // This is the longest total of any peer.
	"seated":    func(f *figures) float64 { return f.seatAfter.Seconds() },          // This is the longest wait for a seat.
	"spread":    func(f *figures) float64 { return f.spread.Seconds() * tick.Rate }, // This is the most frames between two clocks.
	"speed":     func(f *figures) float64 { return f.speed },                        // A speed of 1 is real time.
	"kbit":      func(f *figures) float64 { return f.kbit },                         // This is the highest rate of sending.
}

type expectation struct {
	measure, relation string
	value             float64
	finding           string
}

// parseExpectation reads a measure, one of < = >, and a number; or "finding = object/field".
func parseExpectation(measure, relation, value string) (e expectation, err error) {
	e = expectation{measure: measure, relation: relation}
	if measure == "finding" && relation == "=" {
		e.finding = value
		return e, nil
	}
	if e.value, err = strconv.ParseFloat(value, 64); err != nil || measures[measure] == nil || !scenario.IsRelation(relation) {
		return e, errors.New("expect needs a known measure, one of < = >, and a number")
	}
	return e, nil
}

func (s *Scenario) expectsDesync() bool {
	return slices.ContainsFunc(s.faults, func(f fault) bool { return f.verb == "corrupt" })
}

func (r *run) conclude() {
	var results []string
	for _, node := range r.match.Nodes {
		if node.Peer == nil {
			continue
		}
		account, status := node.Peer.Report(), node.Peer.Status()
		r.rejected += account.PacketsRejected
		r.countFinding(node.Peer.Session().Desync(), &r.desyncs)
		r.countFinding(node.Peer.Healed(), &r.healed)
		if !status.Finished {
			continue
		}
		r.finishers++
		if !slices.Contains(results, account.Checksum) {
			results = append(results, account.Checksum)
		}
		if account.Forked {
			r.forks++
		}
		if r.finishers == 1 {
			r.countEvents(account.Events)
		}
		seatChanged := slices.ContainsFunc(account.Events, func(e report.Event) bool { return int(e.Seat) == account.Seat })
		if status.Playing && !account.Forked && !seatChanged {
			r.stall, r.rollbacks = max(r.stall, status.Stall), r.rollbacks+account.Rollbacks
			r.kbit = max(r.kbit, float64(account.BytesSent)*8/1000/node.Peer.Now().Seconds())
		}
	}
	r.results = len(results)
}

func (r *run) countFinding(finding *netcode.Desync, count *int) {
	if finding == nil {
		return
	}
	*count++
	if d := finding.Differences; len(d) > 0 {
		r.findings = append(r.findings, strings.ReplaceAll(d[0].Object, " ", "")+"/"+d[0].Field)
	}
}

func (r *run) countEvents(events []report.Event) {
	counts := map[string]*int{report.Dropped: &r.drops, report.Joined: &r.joins, report.Rejoined: &r.rejoins}
	for _, e := range events {
		*counts[e.Kind]++
	}
}

func (r *run) judge() (err error) {
	found := r.desyncs + r.healed
	if found > 0 && !r.expectsDesync() {
		err = fmt.Errorf("%d peers desynchronised: %v", found, r.findings)
	}
	for _, e := range r.expectations {
		if e.finding != "" {
			tooFew := len(r.findings) < max(found, 1)
			if tooFew || slices.ContainsFunc(r.findings, func(f string) bool { return f != e.finding }) {
				err = errors.Join(err, fmt.Errorf("expected each of %d peers to find %s, but they found %v", found, e.finding, r.findings))
			}
			continue
		}
		got := measures[e.measure](&r.figures)
		if !scenario.Holds(got, e.relation, e.value) {
			err = errors.Join(err, fmt.Errorf("expected %s %s %g, but it was %.4g", e.measure, e.relation, e.value, got))
		}
	}
	return err
}
