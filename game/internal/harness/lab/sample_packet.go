package lab

import (
	"slices"
	"time"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/netsim"
)

// samplePacketEvery leaves time to read one.
const samplePacketEvery = 12 * time.Second

// A SamplePacket is one real packet from the first peer to the second, with one order in it.
type SamplePacket struct {
	Parts []netsim.Part
	Order sim.Order
	Bytes int
	At    time.Duration
}

func (l *Lab) sample(flight netsim.Flight, datagram []byte) {
	fresh := l.SamplePacket.Parts != nil && l.Now()-l.SamplePacket.At < samplePacketEvery
	if fresh || flight.From != 0 || flight.To != 1 {
		return
	}
	parts, _ := netsim.Dissect(slices.Clone(datagram)) // A session's own packet is well formed.
	// One with a sync would need a slide of its own.
	const headerOrderAndTag = 7
	if len(parts) != headerOrderAndTag || len(parts[len(parts)-2].Commands) != 1 {
		return
	}
	command := parts[len(parts)-2].Commands[0]
	if order, ok := sim.Decode(command.Seat, command.Data); ok {
		l.SamplePacket = SamplePacket{parts, order, len(datagram), l.Now()}
	}
}
