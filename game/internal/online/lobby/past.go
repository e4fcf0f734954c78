package lobby

import (
	"errors"

	"wilco/game/internal/play/match"
)

// A match that goes on from a replay has a past, which may be far longer than a message.
// The room does not hold it. Each member fetches it, piece by piece, from one who has it.

const (
	// WholePast is the PastHeld of a member who has it all.
	WholePast = 100
	// MaxPiece is the most bytes in one piece.
	MaxPiece = 32 << 10
)

// A Piece of the past is asked for with its Size, and is answered with its Bytes.
type Piece struct {
	Offset int    `json:"offset"`
	Size   int    `json:"size,omitempty"`
	Bytes  []byte `json:"bytes,omitempty"`
}

func (p *Piece) check() error {
	if p == nil {
		return nil
	}
	return errors.Join(checkCount("bytes before a piece", p.Offset, match.MaxPastSize), checkCount("bytes in a piece", p.Size, MaxPiece), checkCount("bytes in a piece", len(p.Bytes), MaxPiece))
}

// Lacks reports whether a member has yet to fetch the past of the room's match.
func (s *State) Lacks(m Member) bool {
	return s.Settings.Spec.Past.Frames > 0 && m.PastHeld < WholePast
}

// awaitsPast reports whether a player could not yet begin.
func (r *Room) awaitsPast() bool {
	return r.find(func(m *member) bool { return (isPlayer(m) || r.state.Dealt && isWilling(m)) && r.state.Lacks(m.Member) }) != nil
}
