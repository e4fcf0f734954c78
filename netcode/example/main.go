// Example is a second, tiny game on package netcode: two runners on a track, whose
// only command is "run at this speed". Its two peers play over a simulated network
// that turns slow, and it prints the rollback that follows.
package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"time"

	"wilco/netcode"
	"wilco/netcode/history"
	"wilco/netcode/netsim"
	"wilco/netcode/tick"
)

// A runner is an object: a fixed-size value without pointers.
type runner struct{ Place, Speed int32 }

// A race is a netcode.Game. The store gives it Rewind and Checksum.
type race struct{ *history.Store[runner] }

func (r *race) Reset()     { r.Store = history.New(make([]runner, 2), netcode.HistoryWindow) }
func (r *race) Over() bool { return r.Get(0).Place >= 300 || r.Get(1).Place >= 300 }

func (r *race) Step(commands []tick.Command) {
	r.Begin()
	for _, command := range commands {
		id := history.ID(command.Seat)
		r.Set(id, &runner{r.Get(id).Place, int32(command.Data[0])})
		r.Wake(id)
	}
	// A runner that has had no command is asleep, and costs nothing.
	for id := r.NextActive(history.None); id != history.None; id = r.NextActive(id) {
		now := r.Get(id)
		now.Place += now.Speed
		r.Set(id, &now)
	}
	r.End()
}

type peer struct {
	name      string
	race      race
	session   *netcode.Session
	transport netcode.Transport
}

func main() {
	if err := play(os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func play(out io.Writer) (err error) {
	network := netsim.New(1, netsim.Profile{Delay: 50 * time.Millisecond})
	players := []netcode.Player{{Peer: 0, Seat: 0}, {Peer: 1, Seat: 1}}
	peers := []*peer{{name: "left"}, {name: "right"}}
	for i, p := range peers {
		config := netcode.Config{Founders: players, Seats: 2, Delay: netcode.CommandDelay, Window: netcode.HistoryWindow, Self: players[i]}
		p.race.Reset()
		p.transport = network.Open(players[i].Peer) // A real game has a udp.Socket, and the real time.
		if p.session, err = netcode.New(config, &p.race); err != nil {
			return err
		}
	}

	for !peers[0].session.Done() || !peers[1].session.Done() {
		network.Advance(10 * time.Millisecond)
		switch network.Now() {
		case time.Second:
			err = peers[0].run(out, 2)
		case 2 * time.Second:
			fmt.Fprintln(out, "the network now takes 1.5 s each way")
			network.SetProfile(netsim.Profile{Delay: 1500 * time.Millisecond})
			err = peers[1].run(out, 5)
		}
		if err != nil {
			return err
		}
		for _, p := range peers {
			p.pump(out, network.Now())
		}
	}
	for _, p := range peers {
		status := p.session.Status()
		fmt.Fprintf(out, "%s: finished at frame %d with the runners at %d and %d, checksum %016x\n",
			p.name, status.Confirmed, p.race.Get(0).Place, p.race.Get(1).Place, status.Checksum)
	}
	return nil
}

func (p *peer) run(out io.Writer, speed byte) error {
	status := p.session.Status()
	due, err := p.session.Issue(status.Self.Seat, tick.Payload{speed})
	fmt.Fprintf(out, "%s: at frame %d, orders speed %d for frame %d\n", p.name, status.Present, speed, due)
	return err
}

func (p *peer) pump(out io.Writer, now time.Duration) {
	before := p.race.Get(1).Place
	for _, event := range p.session.Pump(now, p.transport) {
		if event.Kind == netcode.RolledBack {
			fmt.Fprintf(out, "%s: at frame %d, rolls back %d frames: the right runner was not at %d but at %d\n",
				p.name, event.Frame, event.Depth, before, p.race.Get(1).Place)
		}
	}
}
