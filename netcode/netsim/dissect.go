package netsim

import (
	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

// A Part is some bytes of a session's datagram, and what they say in words.
type Part struct {
	Bytes         []byte
	Name, Meaning string
	Commands      []tick.Command
}

// Dissect takes a session's datagram apart, for people to look at. The parts
// share its memory, and their words may change with the protocol.
func Dissect(datagram []byte) (parts []Part, err error) {
	pieces, err := wire.Dissect(datagram)
	for _, piece := range pieces {
		parts = append(parts, Part{piece.Bytes, piece.Name, piece.Meaning, piece.Run.Commands})
	}
	return parts, err
}
