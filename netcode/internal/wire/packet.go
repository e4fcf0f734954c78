// Package wire is the packet format: a fixed header, any number of sections,
// and the trailer that seals them. It checks that a packet is genuine and well formed;
// what the packet means is the session's business. docs/protocol.md is the
// specification.
package wire

import "wilco/netcode/tick"

// Version is the protocol's version. It is part of every tag.
const Version = 3

// Sizes, in bytes.
const (
	HeaderSize = 16
	// MaxTrailer is the most that a seal adds.
	MaxTrailer = saltSize + cipherTagSize
	MaxSize    = 1199
	MaxNote    = 400
	MaxChunk   = 900
)

// Limits on what a packet may say.
const (
	MaxPeers   = 64
	MaxMembers = 6
	MaxSeats   = 8
	MaxEpoch   = 4095
	MaxStream  = MaxEpoch + MaxMembers
	MaxFrame   = 2_000_000 // MaxFrame is 18 hours at 30 frames a second, and is within the header's clock.
	MaxCount   = 1 << 24
	MaxBlob    = 16 << 20
)

// Flags describe the sender.
type Flags uint8

// The flags.
const (
	Member   Flags = 1 << iota // It writes a stream.
	Steady                     // Its clock is running, and worth steering by.
	Leaving                    // It is saying goodbye.
	Finished                   // It has confirmed the last frame.
	Halted                     // It has stopped on a desync.
	Backlog                    // It has more than one packet holds, and wants a sync at once.
	Alone                      // It is the only player of its branch.
	Outranks                   // The recipient, on a lower branch, should come over to the sender's.
)

// ClockPerFrame is how many units of a header's Clock make a frame.
const ClockPerFrame = 4

// NoEcho is the Hold of a header whose Echo means nothing.
const NoEcho = 255

// A Header starts every packet.
type Header struct {
	From        uint8
	Branch      uint16 // Branch is 0, or which fork of the match the sender is in.
	Incarnation uint16
	Flags       Flags
	Sequence    uint32 // Sequence has 24 bits, and counts packets to this recipient from 1.
	Echo        uint8  // Echo is the low bits of the newest Sequence received.
	Hold        uint8  // Hold is how long ago that was, in units of 5 ms.
	Ack         uint16 // Ack is the low bits of how many of the recipient's commands are held, without a gap.
	Clock       int32  // Clock has 24 bits, and is the sender's clock in quarter frames.
}

// A Mark is a place in a stream: after command Count there is nothing more for
// any frame up to Frontier.
type Mark struct {
	Count    uint32
	Frontier tick.Frame
}

// Covers reports whether whoever holds m also holds other.
func (m Mark) Covers(other Mark) bool { return m.Count >= other.Count && m.Frontier >= other.Frontier }

// Marks has one mark for each member of an epoch, lowest peer first.
type Marks struct {
	Len int
	At  [MaxMembers]Mark
}

// A Run is a piece of a stream, and the frontier that follows it.
type Run struct {
	Stream   int
	After    uint32 // After is how many commands come before these.
	Commands []tick.Command
	Frontier tick.Frame
	Age      uint8 // Age is the tenths of a second since the sender saw this stream grow.
}

// A Sync says what the sender has and needs. Its sets are bit masks over the
// members of Epoch.
type Sync struct {
	Epoch     int
	Held      Marks
	Confirmed tick.Frame
	Checksum  uint64
	Hears     uint8 // Hears has the members whose packets reach it directly.
	Wants     uint8 // Wants has the members whose streams the recipient is to supply.
	Frozen    bool  // Frozen is set if it has answered a ballot, so Held confirms nothing.
	Asks      bool  // Asks is set if it asks to be admitted.
	Guest     bool
	Seat      tick.Seat // Seat is the one that it would like.
}

// An Admission starts a stream.
type Admission struct {
	Peer        uint8
	Incarnation uint16
	Seat        tick.Seat
	Guest       bool
	From        tick.Frame // From is its first frame, or 0 if nobody is admitted.
}

// A Decision ends an epoch.
type Decision struct {
	Epoch int
	Floor Marks // Floor is what a peer must hold to enter the next epoch.
	Cuts  uint8 // Cuts has the members whose streams end at the floor.
	Admit Admission
}

// A Vote is all that one member has said in an epoch's agreement. Until it
// accepts a proposal, Value has only the epoch and, as its floor, what the voter
// held at its first promise.
type Vote struct {
	Voter              int    // Voter is its place among the members.
	Promised, Accepted uint32 // These are ballots, and 0 is none.
	Value              Decision
}

// A NoteID identifies a note.
type NoteID struct {
	Origin      uint8
	Incarnation uint16
	Number      uint32
}

// A Note is a message outside the simulation.
type Note struct {
	NoteID
	Body []byte
}

// A Chunk is a piece of the evidence about a desync. As a request, it has only
// Subject and Offset.
type Chunk struct {
	Subject       tick.Frame // Subject is 0 for the list of checksums, and otherwise the frame of the objects.
	Offset, Total uint32
	Bytes         []byte
}

// A Packet is a decoded datagram. Its slices are reused by the next decoding,
// and note bodies and chunks point into the datagram.
type Packet struct {
	Header
	Runs      []Run
	Syncs     []Sync
	Votes     []Vote
	Decisions []Decision
	Notes     []Note
	Receipts  []NoteID
	Requests  []Chunk
	Chunks    []Chunk

	commands []tick.Command
}

// Each section starts with its kind.
const (
	kindRun = 1 + iota
	kindSync
	kindVote
	kindDecision
	kindNote
	kindReceipt
	kindRequest
	kindChunk
)
