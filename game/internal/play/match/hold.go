package match

import (
	"crypto/sha256"
	"encoding/binary"

	"wilco/netcode/tick"
)

// The organiser may have no seat, so the players put its pauses into the log. To keep
// a player from inventing one, each needs a key that only the room can give out. The
// keys form a chain, in which each is the hash of the next. Every peer is told the first
// with the match, and so can check any later one, although it cannot work one out.

const (
	// MaxHolds is the length of a match's chain of keys.
	MaxHolds = 4096
	// maxHoldGap bounds the work of checking a key. It is more than a room uses in its longest pause.
	maxHoldGap = 512
	// HoldFrames is how long a hold lasts. A room repeats it, so that a lost room leaves nobody paused.
	HoldFrames = 20 * tick.Rate
)

// A Hold is one word of the organiser's about pausing. An even Number pauses the
// match, and an odd one ends any pause. Number 0 does nothing: it starts the chain.
type Hold struct {
	Number uint16 `json:"number,omitempty"`
	Key    uint64 `json:"key"`
}

// HoldOf returns a hold from the chain that ends in a secret. The number must not be over MaxHolds.
func HoldOf(secret uint64, number uint16) Hold { return Hold{MaxHolds, secret}.earlier(number) }

// Pauses reports whether a hold pauses the match.
func (h Hold) Pauses() bool { return h.Number > 0 && h.Number%2 == 0 }

func (h Hold) earlier(number uint16) Hold {
	for ; h.Number > number; h.Number-- {
		payload := h.payload()
		sum := sha256.Sum256(payload[:])
		h.Key = binary.LittleEndian.Uint64(sum[:])
	}
	return h
}

// follows reports whether a hold is a later one of the same chain.
func (h Hold) follows(last Hold) bool {
	return h.Number > last.Number && h.Number-last.Number <= maxHoldGap && h.earlier(last.Number) == last
}

// A hold's payload has its number and its key after the two bytes of any pause.
const holdNumberAt, holdKeyAt = 2, 4

func (h Hold) payload() tick.Payload {
	payload := tick.Payload{pauseCommand, byte(organiserHolds)}
	binary.LittleEndian.PutUint16(payload[holdNumberAt:], h.Number)
	binary.LittleEndian.PutUint64(payload[holdKeyAt:], h.Key)
	return payload
}

func holdIn(payload tick.Payload) Hold {
	return Hold{binary.LittleEndian.Uint16(payload[holdNumberAt:]), binary.LittleEndian.Uint64(payload[holdKeyAt:])}
}

// Hold passes on the organiser's word. The session refuses it from a spectator.
func (p *Peer) Hold(h Hold) { _, _ = p.session.Issue(p.status.Self.Seat, h.payload()) }
