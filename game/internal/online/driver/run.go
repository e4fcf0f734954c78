package driver

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/mesh"
	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
	"wilco/netcode"
	"wilco/netcode/netsim"
)

// A run is the party's current or latest match, and its transport.
type run struct {
	number int
	id     lobby.MatchID
	match  *match.Match
	mesh   *mesh.Mesh
}

func (d *Driver) startMatch(e party.StartMatch) {
	if d.run.match != nil {
		d.run.mesh.Close()
	}
	network := mesh.New(d.socket, d.links)
	network.Introduce(e.Contacts)
	var transport netcode.Transport = network
	if d.options.Net != (netsim.Profile{}) {
		transport = netsim.Degrade(transport, d.options.Net, rand.Uint64(), func() time.Duration { return time.Since(d.began) })
	}
	config := e.Config
	config.Options = d.options.Options
	config.Name, config.Recruit = "", e.Config.Recruit // The room has these.
	config.Record = d.recordPathOf(e.Match)
	config.IsRelayed = network.IsRelayed
	if m := d.launch(e.Run, config, transport, network.Close); m != nil {
		d.run = run{e.Run, e.Match, m, network}
		d.listMatches()
	}
}

// launch starts the match of a run, and calls stopped when that has stopped. If it cannot, it ends the party and returns nil.
func (d *Driver) launch(run int, config match.Config, transport netcode.Transport, stopped func()) *match.Match {
	config.Progressed = func(progress match.Progress) { d.Do(party.Progressed{Run: run, Progress: progress}) }
	m, err := match.Start(config, transport)
	if err != nil {
		d.err = err
		return nil
	}
	d.spawn(func() {
		select {
		case <-m.Done():
		case <-d.ctx.Done():
			m.Leave()
		}
		end := m.Wait()
		stopped()
		if d.options.Ended != nil {
			d.options.Ended(end)
		}
		d.Do(party.Stopped{Run: run})
	})
	return m
}

// recordPathOf returns Options.Record for the first match, and numbers the path for each later one.
func (d *Driver) recordPathOf(id lobby.MatchID) string {
	if !slices.Contains(d.recorded, id) {
		d.recorded = append(d.recorded, id)
	}
	path, earlier := d.options.Record, slices.Index(d.recorded, id)
	if info, err := os.Stat(path); path == "" || earlier == 0 || err == nil && !info.Mode().IsRegular() {
		return path
	}
	return fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, filepath.Ext(path)), earlier+1, filepath.Ext(path))
}

func (r run) carryOut(effect party.Effect) {
	if r.match == nil {
		return
	}
	switch e := effect.(type) {
	case party.Sit:
		r.match.Use(func(p *match.Peer) { p.Play(e.Seat) })
	case party.Hold:
		r.match.Use(func(p *match.Peer) { p.Hold(e.Hold) })
	case party.LeaveMatch:
		r.match.Leave()
	}
}

// wait lets the match say its goodbye, which needs the socket.
func (r run) wait() {
	if r.match != nil {
		<-r.match.Done()
	}
}
