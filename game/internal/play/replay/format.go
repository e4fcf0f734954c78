// Package replay records matches and plays them back.
//
// A replay holds the level, the setup, the confirmed commands and checksums,
// from which [Replay.Verify] simulates the match again. Commands stop making sense
// when the rules change, so it also holds a track of what was seen, and that is
// what a [Player] shows. docs/formats.md is the specification.
package replay

import (
	"time"

	"wilco/game/internal/play/report"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// FormatVersion is the version of the files written. Every earlier one still opens.
const FormatVersion = 3

// MaxSize is the largest replay that opens, in bytes: some twenty hours of play.
const MaxSize = 256 << 20

const (
	magic = "WILCOREPLAY\n"
	// blockFrames is how often the file is written to, and so the most that a
	// crash loses of what was confirmed.
	blockFrames = 20
	// keyBlocks is how often the track starts afresh, and so the most that a seek decodes.
	keyBlocks = 15
	// maxUnpacked bounds one block.
	maxUnpacked = 16 << 20
	// maxCommands bounds one frame.
	maxCommands = 1 << 10
	// blockHead is the bytes of a block that are not packed: the count of its frames, and a checksum.
	blockHead = 1 + 8
)

// These are the kinds of chunk.
const (
	chunkHeader = 'H'
	chunkLevel  = 'L'
	chunkKey    = 'K' // This is a block whose track does not depend on earlier ones.
	chunkBlock  = 'B'
	chunkMark   = 'M'
	chunkEnd    = 'E'
)

// A Header says what match a replay is of.
type Header struct {
	Rules   int                       `json:"rules"`
	Started time.Time                 `json:"started"`
	Level   string                    `json:"level"` // It is the level's name, for lists.
	Setup   sim.Setup                 `json:"setup"`
	Names   [sim.Seats]string         `json:"names"` // A bot's is empty.
	Seat    int                       `json:"seat"`  // It is the seat of the peer that recorded it, or -1 for a spectator.
	Delay   int                       `json:"delay"`
	Bots    [sim.Seats]bot.Difficulty `json:"bots,omitzero"`
}

// A Mark is a moment worth showing on a seek bar.
type Mark struct {
	Frame tick.Frame `json:"frame"`
	Kind  string     `json:"kind"`
	Team  sim.Team   `json:"team"`           // This team took the flag, lost the walker or has the seat.
	Seat  tick.Seat  `json:"seat,omitempty"` // It is set for a change of players.
	Name  string     `json:"name,omitempty"`
}

func (m Mark) valid() bool { return m.Team <= sim.NoTeam && m.Seat < sim.Seats && m.Frame >= 0 }

// These are the kinds of Mark.
const (
	MarkFlag     = "flag"
	MarkWalker   = "walker"
	MarkDropped  = report.Dropped
	MarkJoined   = report.Joined
	MarkRejoined = report.Rejoined
)

// An Ending closes a replay. One without it was cut off.
type Ending struct {
	Frames tick.Frame `json:"frames"`
	Winner string     `json:"winner"` // It is amber, blue, draw or undecided.
}
