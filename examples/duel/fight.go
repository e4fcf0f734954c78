package main

import (
	"fmt"
	"hash/crc32"

	"wilco/netcode/tick"
)

// The buttons of a pad. A command is the whole pad, and holds until the next.
const (
	left = 1 << iota
	right
	lunge
)

// Lengths are in pixels, and times in frames.
const (
	width, margin, onGuard   = 640, 30, 200
	step, body, reach        = 3, 36, 96
	lungeFor, strikeAt, rest = 30, 22, 45 // A lunge counts down.
)

type fencer struct{ X, Lunge, Touches, Pad int }

// A fight is the whole state of the game. It holds no slice, map or pointer, so to save it is to copy it.
type fight struct {
	Fencers [2]fencer
	Rest    int // Rest counts down after a touch.
}

func newFight() *fight { return &fight{Fencers: [2]fencer{{X: onGuard}, {X: width - onGuard}}} }

func (f *fight) Save() fight      { return *f }
func (f *fight) Load(state fight) { *f = state }
func (f *fight) Over() bool       { return false }
func (f *fight) Checksum() uint64 { return uint64(crc32.ChecksumIEEE(fmt.Append(nil, *f))) }

func (f *fight) Step(commands []tick.Command) {
	for _, command := range commands {
		f.Fencers[command.Seat].Pad = int(command.Data[0])
	}
	a, b := &f.Fencers[0], &f.Fencers[1]
	if f.Rest > 0 {
		if f.Rest--; f.Rest == 0 {
			a.X, a.Lunge, b.X, b.Lunge = onGuard, 0, width-onGuard, 0
		}
		return
	}
	wasA, wasB := a.X, b.X
	a.move()
	b.move()
	if b.X-a.X < body {
		a.X, b.X = wasA, wasB
	}
	for _, p := range []*fencer{a, b} {
		if p.Lunge == strikeAt && b.X-a.X <= reach {
			p.Touches, f.Rest = p.Touches+1, rest
		}
	}
}

func (p *fencer) move() {
	switch {
	case p.Lunge > 0:
		p.Lunge--
	case p.Pad&lunge != 0:
		p.Lunge = lungeFor
	case p.Pad&left != 0:
		p.X = max(p.X-step, margin)
	case p.Pad&right != 0:
		p.X = min(p.X+step, width-margin)
	}
}
