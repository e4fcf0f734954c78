package netcode

import "wilco/netcode/tick"

// A Game is a deterministic simulation that starts at frame 0. The session calls
// it only from within [Session.Pump], [Session.GoAlone] and [Session.GoBack].
type Game interface {
	// Step runs the next frame. It must not keep or change commands, which are
	// ordered by seat, and then as they were issued.
	Step(commands []tick.Command)
	// Rewind puts the world back as it was at frame, which is never more than
	// Config.Window before the latest frame run.
	Rewind(frame tick.Frame)
	// Reset puts the world back to frame 0, to be rebuilt from the log.
	Reset()
	// Checksum is a hash of the world. It is asked for after every step.
	Checksum() uint64
	// Over reports whether this frame is the last. A rollback may change that.
	Over() bool
}

// An Inspector is a Game that can explain a desync. A game that embeds a
// history.Store, or comes from package snapshot, need not write one.
type Inspector interface {
	// Dump returns every object as it was at a frame within the window.
	Dump(frame tick.Frame) []byte
	// Compare lists the differences between two dumps. The second comes from
	// another peer, so it may be malformed.
	Compare(ours, theirs []byte) []Difference
}

// A Difference is a field on which two peers disagree.
type Difference struct {
	Object, Field string
	Ours, Theirs  string
}

// A Transport carries datagrams. It may lose, repeat and reorder them. Neither
// method may block, and a datagram is valid only during the call that passes it.
type Transport interface {
	// Send sends a datagram to a peer, if it knows a way there.
	Send(to Peer, datagram []byte)
	// Drain passes every datagram that has arrived to receive.
	Drain(receive Receiver)
}

// A Receiver takes a datagram. If that is genuine and the newest from its
// sender, it returns the sender and true: where the datagram came from is then
// the best way back to that peer.
type Receiver func(datagram []byte) (from Peer, newest bool)
