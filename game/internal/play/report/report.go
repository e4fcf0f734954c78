// Package report is the summary of a match that --report, simulate and
// replay --verify print. Outside programs rely on its field names.
package report

import (
	"fmt"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// A Report is one peer's account of a match, as of its last confirmed frame.
type Report struct {
	Seat           int            `json:"seat"` // Seat is -1 for a spectator.
	Frames         tick.Frame     `json:"frames"`
	Checksum       string         `json:"checksum"`
	Winner         *string        `json:"winner"`
	Desync         bool           `json:"desync"`
	Forked         bool           `json:"forked"`
	CommandsBySeat [sim.Seats]int `json:"commands_by_seat"`

	Rollbacks         int   `json:"rollbacks"`
	RollbackFramesMax int   `json:"rollback_frames_max"`
	ResimulatedFrames int   `json:"resimulated_frames"`
	StallMS           int64 `json:"stall_ms"`

	Objects         int     `json:"objects"`
	ActiveMean      float64 `json:"active_mean"`
	ActiveMax       int     `json:"active_max"`
	HistoryBytesMax int     `json:"history_bytes_max"`

	PacketsSent     int `json:"packets_sent"`
	BytesSent       int `json:"bytes_sent"`
	PacketsRejected int `json:"packets_rejected"`

	Events []Event `json:"events"`

	// Resimulated is for a replay alone. One of other rules is checked without, and reported as it stands.
	Resimulated *bool `json:"resimulated,omitempty"`

	ticked, steps int
}

// An Event is a change of players.
type Event struct {
	Frame tick.Frame `json:"frame"`
	Kind  string     `json:"kind"`
	Seat  tick.Seat  `json:"seat"`
}

// The kinds of Event.
const (
	Dropped  = "dropped"
	Joined   = "joined"
	Rejoined = "rejoined"
)

// Observe counts a frame that a world has just run.
func (r *Report) Observe(world *sim.World) {
	r.ticked, r.steps = r.ticked+world.Ticked(), r.steps+1
	r.Objects, r.ActiveMax = world.Store().Len(), max(r.ActiveMax, world.Ticked())
	r.ActiveMean = float64((r.ticked*10+r.steps/2)/r.steps) / 10
	r.HistoryBytesMax = max(r.HistoryBytesMax, world.Store().Bytes())
}

// Conclude fills in how the match stood at its last confirmed frame, given the log up to there.
func (r *Report) Conclude(frame tick.Frame, checksum uint64, outcome sim.Outcome, log []tick.Command) {
	r.Frames, r.Checksum, r.Winner = frame, fmt.Sprintf("%016x", checksum), nil
	if outcome.Decided && outcome.Frame <= frame {
		winner := outcome.String()
		r.Winner = &winner
	}
	r.CommandsBySeat = [sim.Seats]int{}
	for _, c := range log {
		r.CommandsBySeat[c.Seat]++
	}
	// A player who leaves after the last frame was not dropped.
	events := []Event{}
	for _, e := range r.Events {
		if e.Frame <= frame {
			events = append(events, e)
		}
	}
	r.Events = events
}
