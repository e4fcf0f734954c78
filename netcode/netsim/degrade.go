package netsim

import (
	"math/rand/v2"
	"time"

	"wilco/netcode"
)

// Degrade applies a profile to what is sent over a real transport. Datagrams
// that it holds back leave during a later Drain.
func Degrade(inner netcode.Transport, profile Profile, seed uint64, now func() time.Duration) netcode.Transport {
	return &degraded{inner: inner, uplink: uplink{profile: profile}, dice: rand.New(rand.NewPCG(seed, 0)), now: now}
}

type degraded struct {
	inner  netcode.Transport
	uplink uplink
	dice   *rand.Rand
	now    func() time.Duration
	outbox queue
}

func (d *degraded) Send(to netcode.Peer, datagram []byte) {
	flight := Flight{Sent: d.now(), Bytes: len(datagram) + headerBytes}
	if again, duplicated := d.uplink.launch(&flight, d.dice); duplicated {
		d.outbox.push(again, to, datagram)
	}
	if flight.Fate == Delivered {
		d.outbox.push(flight.Arrives, to, datagram)
	}
}

func (d *degraded) Drain(receive netcode.Receiver) {
	d.outbox.release(d.now(), d.inner.Send)
	d.inner.Drain(receive)
}
