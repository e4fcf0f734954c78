package match

import (
	"cmp"
	"slices"
	"time"

	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode"
	"wilco/netcode/tick"
)

// Progress is what a lobby needs to know of one peer's match. It changes seldom.
type Progress struct {
	Self     netcode.Player `json:"self"`
	Playing  bool           `json:"playing,omitempty"` // Playing is set if Self has a seat.
	Stranded bool           `json:"stranded,omitempty"`
	InTouch  bool           `json:"-"`
	Slow     bool           `json:"slow,omitempty"` // Slow is set while every direct link's round trip is over slowFrom.
	Finished bool           `json:"finished,omitempty"`
	Branch   int            `json:"branch,omitempty"`
	Epoch    int            `json:"epoch,omitempty"`
	Roster   Roster         `json:"roster,omitzero"` // Roster is set for a player, and for anybody once the match is finished.
	Result   Result         `json:"result,omitzero"` // Result is set once the match is finished.
}

// A Roster has the peer in each seat plus one, or 0 for a bot.
type Roster [sim.Seats]uint8

// RosterOf returns the roster of some players.
func RosterOf(players []netcode.Player) (r Roster) {
	for _, p := range players {
		r[p.Seat] = uint8(p.Peer) + 1
	}
	return r
}

// Peer returns the player in a seat, if it has one.
func (r Roster) Peer(seat int) (netcode.Peer, bool) { return netcode.Peer(r[seat] - 1), r[seat] != 0 }

// Has reports whether a peer is in any seat.
func (r Roster) Has(peer netcode.Peer) bool { return slices.Contains(r[:], uint8(peer)+1) }

// Players returns how many seats have one.
func (r Roster) Players() (n int) {
	for seat := range r {
		if _, taken := r.Peer(seat); taken {
			n++
		}
	}
	return n
}

// A Result is how a match ended.
type Result struct {
	Winner  sim.Team               `json:"winner"` // Winner may be NoTeam.
	Figures [sim.Seats]sim.Figures `json:"figures"`
	Elapsed tick.Frame             `json:"elapsed,omitempty"` // Elapsed is set for an assault.
}

// A peer is slow from when all its round trips are over slowFrom until one is under slowUntil.
const slowFrom, slowUntil = 600 * time.Millisecond, 300 * time.Millisecond

func (p *Peer) noteSlowness() {
	var shortest time.Duration
	for _, c := range p.players {
		if c.Direct && c.RoundTrip > 0 {
			shortest = min(cmp.Or(shortest, c.RoundTrip), c.RoundTrip)
		}
	}
	if shortest > slowFrom || shortest < slowUntil {
		p.slow = shortest > slowFrom
	}
}

// Progress returns how the match stood after the last pump.
func (p *Peer) Progress() Progress {
	s := &p.status
	progress := Progress{Self: s.Self, Playing: s.Playing, Stranded: s.Stranded > 0, InTouch: s.InTouch, Slow: p.slow, Finished: s.Finished}
	if !s.Playing && !s.Finished {
		return progress // A latecomer goes through every roster that there has been.
	}
	progress.Branch, progress.Epoch = s.Branch, s.Epoch
	for _, c := range p.players {
		progress.Roster[c.Seat] = uint8(c.Peer) + 1
	}
	if s.Finished {
		p.world.View(&p.scratch)
		progress.Result = Result{Winner: sim.NoTeam, Figures: p.scratch.Figures}
		if p.config.Level.Mode() == levels.Assault {
			progress.Result.Elapsed = p.scratch.Elapsed()
		}
		if outcome := p.world.Outcome(); outcome.Decided {
			progress.Result.Winner = outcome.Winner
		}
	}
	return progress
}
