package driver

import (
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/mesh"
	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
)

// A followed is the match of another table, which this party watches as a big screen.
type followed struct {
	id        lobby.MatchID
	match     *match.Match
	transport *mesh.Relayed
}

func (d *Driver) followMatch(e party.FollowMatch) {
	transport := mesh.NewRelayed(d.post)
	transport.Introduce(e.Contacts)
	config := e.Config
	config.Options = match.Options{Unattended: d.options.Unattended, Unrecorded: true}
	if m := d.launch(e.Run, config, transport, func() {}); m != nil {
		d.followed[e.Run] = followed{e.Match, m, transport}
		d.listMatches()
	}
}

func (d *Driver) unfollow(run int) {
	f, known := d.followed[run]
	if !known {
		return
	}
	var isFinished bool
	if f.match.Use(func(p *match.Peer) { isFinished = p.Status().Finished }); !isFinished {
		f.match.Leave()
	}
	delete(d.followed, run)
	d.listMatches()
}

func (d *Driver) introduce(e party.Introduce) {
	m := d.run.match
	if f, isFollowed := d.followed[e.Run]; isFollowed {
		m = f.match
		f.transport.Introduce(e.Contacts)
	} else if m == nil || e.Run != d.run.number {
		return
	} else {
		d.run.mesh.Introduce(e.Contacts)
	}
	m.Use(func(p *match.Peer) {
		p.SetNames(party.NamesOf(e.Contacts))
		p.SetPermits(party.PermitsOf(e.Contacts))
	})
}

func (d *Driver) deliver(e party.Deliver) {
	if e.Followed == 0 {
		d.links.Deliver(e.Message)
	} else if f, known := d.followed[e.Followed]; known {
		f.transport.Deliver(e.Message)
	}
}

// listMatches makes a new State.Matches.
func (d *Driver) listMatches() {
	d.matches = map[lobby.MatchID]*match.Match{}
	for _, f := range d.followed {
		d.matches[f.id] = f.match
	}
	if d.run.match != nil {
		d.matches[d.run.id] = d.run.match
	}
}
