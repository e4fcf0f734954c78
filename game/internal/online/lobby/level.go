package lobby

import (
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/levels"
)

// MaxSentLevel is the most bytes in a packed level that a member sends to a room.
const MaxSentLevel = 40 << 10

// A Level is packed. A room keeps it and passes it on, but never unpacks it: those who play on it check it.
type Level struct {
	Fingerprint string      `json:"fingerprint"`
	Packed      []byte      `json:"packed"`
	Mode        levels.Mode `json:"mode,omitempty"` // Mode decides the seats.
}

// Pack returns a level as a room keeps it.
func Pack(level *levels.Level) Level {
	return Level{level.Fingerprint(), levels.Encode(level), level.Mode()}
}

// CheckSendable refuses a level that is too large for a member to send to a room.
func CheckSendable(level Level) error {
	if len(level.Packed) > MaxSentLevel {
		return words.NewError("room.level-too-large", "size", len(level.Packed)>>10+1, "most", MaxSentLevel>>10)
	}
	return nil
}

// DecodeLevel returns a packed level, if a match can be played on it.
func DecodeLevel(packed []byte) (*levels.Level, error) {
	level, err := levels.Decode(packed)
	if err != nil {
		return nil, err
	}
	return level, sim.Playable(level)
}

func (r *Room) level(fingerprint string) *Level {
	if i := slices.IndexFunc(r.levels, func(l Level) bool { return l.Fingerprint == fingerprint }); i >= 0 {
		return &r.levels[i]
	}
	return nil
}

// keepLevel lets go of any other but the match's.
func (r *Room) keepLevel(level Level) {
	kept := []Level{level}
	if m := r.firstMatch(); m != nil && r.level(m.Level) != nil {
		kept = append(kept, *r.level(m.Level))
	}
	r.levels = kept
}
