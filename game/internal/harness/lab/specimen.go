package lab

import (
	"slices"
	"time"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/netsim"
)

// specimenEvery leaves time to read one.
const specimenEvery = 12 * time.Second

// A Specimen is one real packet from the first peer to the second, with one order in it.
type Specimen struct {
	Parts []netsim.Part
	Order sim.Order
	Bytes int
	At    time.Duration
}

func (l *Lab) sample(flight netsim.Flight, datagram []byte) {
	fresh := l.Specimen.Parts != nil && l.Now()-l.Specimen.At < specimenEvery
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
		l.Specimen = Specimen{parts, order, len(datagram), l.Now()}
	}
}
