package match

import (
	"time"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

const (
	// SpectatorDelay is how late spectators see a match, so that a projector gives nothing away.
	SpectatorDelay = 20 * time.Second
	// batch is how much is kept in hand, to play evenly.
	batch = 1500 * time.Millisecond
	// spectatorSlack is how far a spectator may drift from its delay before it jumps.
	spectatorSlack = 4 * time.Second
	// spectatorFrames bounds the work of one pump.
	spectatorFrames = 600
)

// A spectatorView is what a spectator sees: a world that runs the confirmed log at an
// even pace, some way behind.
type spectatorView struct {
	world      *sim.World // world is nil for a player.
	pauses     pauseClock
	clock      time.Duration
	reconciler reconciler
	catchingUp bool
}

func (g *spectatorView) follow(p *Peer, elapsed time.Duration) {
	if !p.config.Watch {
		*g = spectatorView{}
		return
	}
	delay, confirmed := SpectatorDelay, p.status.Confirmed
	if p.config.Live {
		delay = 0
	}
	// What a majority holds runs a command delay ahead of what the players have
	// seen, and comes in batches.
	latest := time.Duration(int(confirmed)-p.config.Delay)*time.Second/tick.Rate - delay
	want := latest - batch
	if g.world == nil {
		g.world, _ = p.newWorld(0, func(*sim.World) {}) // The peer's own was made from these.
		g.clock, g.pauses = want, p.newPauseClock()
	}
	switch {
	case g.clock < want-spectatorSlack:
		g.clock = want
	case p.status.Finished || g.clock < latest:
		g.clock += elapsed
	}
	due := min(tick.Frame(max(g.clock, 0)*tick.Rate/time.Second), confirmed)
	for budget := spectatorFrames; budget > 0 && g.pauses.frame < due; budget-- {
		if commands, runs := g.pauses.next(p); runs {
			g.world.Step(commands)
			g.reconciler.stepped(g.world)
		}
	}
	g.reconciler.reconcile(g.world.Frame())
	g.catchingUp = g.pauses.frame < due
}

// over reports whether the spectator has seen all that there is.
func (g *spectatorView) over(p *Peer) bool {
	return g.world == nil || g.pauses.frame >= p.status.Confirmed
}

// Play makes a spectator ask for a seat without a player.
func (p *Peer) Play(seat tick.Seat) {
	p.config.Watch = false
	p.session.Play(seat)
}
