package replay

import (
	"fmt"
	"sort"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// A Player shows a replay's track. It needs no simulation, so it plays matches
// recorded under any rules.
type Player struct {
	// View is the current frame. Its positions are good to a 128th of a tile.
	View sim.View

	replay   *Replay
	track    track
	frame    tick.Frame
	next     int // It is the index of the next block.
	unpacker unpacker
	in       cursor
	events   []sim.Event
}

// Play returns a player at the first frame.
func (r *Replay) Play() (*Player, error) {
	p := &Player{replay: r, track: track{format: r.format}}
	if r.Setup.Veterans.Validate(r.Setup.Squads[sim.VeteranSeat]) == nil {
		p.View.Veterans = r.Setup.Veterans
	}
	if r.Frames == 0 {
		return nil, fmt.Errorf("the match ended before its first frame")
	}
	return p, p.Seek(1)
}

// Seek jumps to a frame, or to the nearest that there is.
func (p *Player) Seek(frame tick.Frame) error {
	blocks := p.replay.blocks
	frame = min(max(frame, 1), p.replay.Frames)
	p.next = sort.Search(len(blocks), func(i int) bool { return blocks[i].last >= frame })
	p.next -= p.next % keyBlocks
	p.frame = blocks[p.next].after
	_, err := p.Advance(int(frame - p.frame))
	return err
}

// Advance plays on for some frames, or to the end, and returns what happened in
// them. The slice is valid until the next call.
func (p *Player) Advance(frames int) ([]sim.Event, error) {
	p.events = p.events[:0]
	for ; frames > 0 && p.frame < p.replay.Frames; frames-- {
		if blocks := p.replay.blocks; p.next < len(blocks) && p.frame == blocks[p.next].after {
			var err error
			if _, p.in, err = p.unpacker.open(&blocks[p.next], nil); err != nil {
				return nil, err
			}
			if blocks[p.next].key {
				p.track.restart()
			}
			p.next++
		}
		p.frame++
		p.events = p.track.readFrame(&p.in, p.frame, p.events)
	}
	p.View.Frame = p.frame
	if err := p.track.view(&p.View); err != nil || p.in.bad || !p.fitsLevel() {
		return nil, fmt.Errorf("%w at frame %d", errTrack, p.frame)
	}
	return p.events, nil
}

// namesFlag reports whether an event's Amount is the number of a flag.
func namesFlag(kind sim.EventKind) bool {
	switch kind {
	case sim.EventFlagTaken, sim.EventFlagLost, sim.EventFlagAttacked, sim.EventObjectiveMet:
		return true
	}
	return false
}

func (p *Player) fitsLevel() bool {
	level := p.replay.Map
	for _, prop := range p.View.Props {
		if !level.Contains(int(prop.Tile.X), int(prop.Tile.Y)) {
			return false
		}
	}
	for _, e := range p.events {
		onLevel := e.Amount >= 0 && int(e.Amount) < len(level.Flags)
		if namesFlag(e.Kind) && !onLevel {
			return false
		}
	}
	return len(p.View.Flags) == len(level.Flags)
}
