// Package tick holds the few words that a session, a history and a game's rules
// must share. It imports nothing of theirs.
package tick

import "math"

// Rate is the number of frames in a second.
const Rate = 30

// A Frame numbers one step of the simulation. Frame 0 is the world before the
// first step; "at frame f" always means after step f has run.
type Frame int32

// Never is later than every frame.
const Never Frame = math.MaxInt32

// A Seat is a place in the match, which a person or a bot commands.
type Seat uint8

// A Payload is what a command says, in the game's own encoding. Trailing zero
// bytes cost nothing on the wire.
type Payload [12]byte

// A Command is the only input of a simulation, and the only thing that peers
// exchange about it.
type Command struct {
	Frame Frame
	Seat  Seat
	Data  Payload
}
