package party

import (
	"slices"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/quota"
	"wilco/game/internal/play/match"
)

const (
	// A piece starts at leastPiece bytes. The next is twice as large after a quick one, and half as large after a slow one.
	leastPiece            = 1 << 10
	quickPiece, slowPiece = 2 * time.Second, 4 * time.Second
	// askAgainAfter is how long an answer is waited for.
	askAgainAfter = 20 * time.Second
	// progressStep is in per cent. Each step is told to the whole room.
	progressStep = 10
)

// servedPieces is half of what a member may say.
var servedPieces = quota.Quota{Burst: lobby.Speech.Burst / 2, Interval: 2 * lobby.Speech.Interval}

// A fetch is this party's copy of the past of the room's match.
type fetch struct {
	// past has as much of its commands as have come.
	past      match.Past
	whole     bool
	pieceSize int
	// source is whom a piece is awaited from, or 0.
	source  lobby.ID
	askedAt time.Duration
	// failed have sent a past that was not the right one, or have not answered.
	failed []lobby.ID

	// requests are those of other members, one from each.
	requests []lobby.Message
	served   quota.Bucket
}

// holdPast takes a past that is known to be whole, or as much as there is of one.
func (p *Party) holdPast(past match.Past) {
	p.fetch = fetch{past: past, whole: past.IsWhole(), pieceSize: leastPiece}
}

// hasPastOf reports whether this party can play a match from its spec.
func (p *Party) hasPastOf(spec match.Spec) bool {
	return spec.Past.Frames == 0 || p.fetch.whole && p.fetch.past.Digest == spec.Past.Digest
}

// pastHeld returns how many per cent of the past have come, in whole steps.
func (p *Party) pastHeld() int {
	if f := &p.fetch; !f.whole {
		return min(len(f.past.Commands)*lobby.WholePast/max(f.past.Size, 1), lobby.WholePast-1) / progressStep * progressStep
	}
	return lobby.WholePast
}

// tendPast asks for the next piece, answers those who ask, and tells the room how much has come.
func (p *Party) tendPast() {
	f, room := &p.fetch, &p.state.Lobby
	if p.line == nil || room.Settings.Spec.Past.Frames == 0 {
		return
	}
	if wanted := room.Settings.Spec.Past; f.past.Digest != wanted.Digest || f.past.Frames == 0 {
		p.holdPast(wanted)
	}
	if held := p.pastHeld(); held != p.line.pastHeld {
		p.line.pastHeld = held
		p.post(lobby.Message{Wish: &lobby.Wish{PastHeld: &held}})
	}
	for len(f.requests) > 0 && servedPieces.Take(&f.served, p.now, f.requests[0].Cost()) {
		p.post(f.requests[0])
		f.requests = f.requests[1:]
	}
	if f.source != 0 && p.now-f.askedAt > askAgainAfter {
		f.failed, f.source = append(f.failed, f.source), 0
	}
	if !f.whole && f.source == 0 {
		p.askForPiece()
	}
}

// askForPiece asks the earliest member who has the past, and has not failed this party.
func (p *Party) askForPiece() {
	f, room := &p.fetch, &p.state.Lobby
	i := slices.IndexFunc(room.Members, func(m lobby.Member) bool {
		return !m.Away && m.ID != p.state.Self.ID && !room.Lacks(m) && !slices.Contains(f.failed, m.ID)
	})
	if i < 0 {
		f.failed = nil
		return
	}
	f.source, f.askedAt = room.Members[i].ID, p.now
	p.post(lobby.Message{Member: f.source, Piece: &lobby.Piece{Offset: len(f.past.Commands), Size: f.pieceSize}})
}

// takePiece takes a request, or an answer.
func (p *Party) takePiece(from lobby.ID, piece *lobby.Piece) {
	f := &p.fetch
	switch commands := f.past.Commands; {
	case piece.Size > 0 && f.whole && piece.Offset < len(commands):
		answer := &lobby.Piece{Offset: piece.Offset, Bytes: []byte(commands[piece.Offset:min(piece.Offset+piece.Size, len(commands))])}
		f.requests = slices.DeleteFunc(f.requests, func(m lobby.Message) bool { return m.Member == from })
		f.requests = append(f.requests, lobby.Message{Member: from, Piece: answer})
	case from == f.source && piece.Offset == len(commands) && len(piece.Bytes) > 0:
		f.past.Commands, f.source = commands+string(piece.Bytes), 0
		if took := p.now - f.askedAt; took < quickPiece {
			f.pieceSize = min(2*f.pieceSize, lobby.MaxPiece)
		} else if took > slowPiece {
			f.pieceSize = max(f.pieceSize/2, leastPiece)
		}
		if f.whole = f.past.IsWhole(); !f.whole && len(f.past.Commands) >= f.past.Size {
			f.past.Commands, f.failed = "", append(f.failed, from)
		}
	}
	p.tendPast()
}
