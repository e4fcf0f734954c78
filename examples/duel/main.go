// Duel is two fencers at 60 frames a second, over UDP. The arrows step and Space lunges.
//
//	duel -seat 0 -listen 127.0.0.1:7000 -peer 127.0.0.1:7001 -net delay=100ms,loss=5%
//	duel -seat 1 -listen 127.0.0.1:7001 -peer 127.0.0.1:7000 -net delay=100ms,loss=5%
//
// Give both -lockstep to feel what rollback is for.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"net/netip"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/netcode"
	"wilco/netcode/netsim"
	"wilco/netcode/snapshot"
	"wilco/netcode/tick"
	"wilco/netcode/udp"
)

const frameRate = 60

var (
	seat     = flag.Uint("seat", 0, "0 for the left fencer, 1 for the right")
	listen   = flag.String("listen", ":7000", "this peer's address")
	peer     = flag.String("peer", "", "the other's, as IP:PORT")
	secret   = flag.String("secret", "en garde", "any words, the same for both")
	delay    = flag.Int("delay", 2, "frames from a button to its effect")
	lockstep = flag.Bool("lockstep", false, "wait for the other's pad instead of guessing")
	seconds  = flag.Int("seconds", 60, "length of the bout")
	network  = flag.String("net", "lan", "what to do to outgoing packets, as in delay=100ms,loss=5%")
	bot      = flag.Bool("bot", false, "press buttons at random")
)

// A duel is one peer, and its window.
type duel struct {
	fight     *fight
	session   *netcode.Session
	transport netcode.Transport
	now       func() time.Duration
	pad       byte // pad is as last issued.
}

func main() {
	flag.Parse()
	if err := play(); err != nil {
		log.Fatal(err)
	}
}

func play() error {
	address, badPeer := netip.ParseAddrPort(*peer)
	profile, badNet := netsim.ParseProfile(*network)
	if err := errors.Join(badPeer, badNet); err != nil {
		return fmt.Errorf("check -peer and -net: %w", err)
	}
	players := []netcode.Player{{Peer: 0, Seat: 0}, {Peer: 1, Seat: 1}}
	if *seat >= uint(len(players)) {
		return errors.New("-seat is 0 or 1")
	}
	config := netcode.Config{
		Key: sha256.Sum256([]byte(*secret)), Founders: players, Self: players[*seat], Seats: len(players),
		FrameRate: frameRate, Delay: *delay, Window: frameRate / 2, LastFrame: tick.Frame(*seconds * frameRate),
		DropAfter: netcode.NeverDrop, FoundersWait: time.Hour,
	}
	if *lockstep {
		config.Window = 0
	}
	socket, err := udp.Listen(*listen)
	if err != nil {
		return err
	}
	defer socket.Close()
	socket.Suggest(players[1-*seat].Peer, address)

	start := time.Now()
	d := &duel{fight: newFight(), now: func() time.Duration { return time.Since(start) }}
	d.transport = netsim.Degrade(socket, profile, uint64(*seat), d.now)
	if d.session, err = netcode.New(config, snapshot.New(d.fight, config.Window)); err != nil {
		return err
	}
	ebiten.SetWindowTitle("Duel")
	ebiten.SetWindowSize(width, height)
	if err := ebiten.RunGame(d); err != nil {
		return err
	}
	if desync := d.session.Desync(); desync != nil {
		return fmt.Errorf("the peers disagree: %+v", *desync)
	}
	s := d.session.Status()
	fmt.Printf("frame %d, checksum %08x; %s\n", s.Confirmed, s.Checksum, d.summary())
	return nil
}

// Update only reads the pad and pumps. It is the session that steps the fight, and rewinds it.
func (d *duel) Update() error {
	if pad := d.readPad(); pad != d.pad {
		if _, err := d.session.Issue(tick.Seat(*seat), tick.Payload{pad}); err == nil {
			d.pad = pad // If it was refused, it is tried again.
		}
	}
	d.session.Pump(d.now(), d.transport)
	if d.session.Done() {
		return ebiten.Termination
	}
	return nil
}

func (d *duel) readPad() (pad byte) {
	if *bot {
		const updatesToAChange = 10
		forward := []byte{right, left}[*seat]
		if choices := []byte{left, right, forward, forward, lunge}; rand.N(updatesToAChange) == 0 {
			return choices[rand.N(len(choices))]
		}
		return d.pad
	}
	for key, button := range map[ebiten.Key]byte{ebiten.KeyLeft: left, ebiten.KeyRight: right, ebiten.KeySpace: lunge} {
		if ebiten.IsKeyPressed(key) {
			pad |= button
		}
	}
	return pad
}
