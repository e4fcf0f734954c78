// Package match joins a session, the simulation, bots and the recorder into one
// peer of a match. It draws nothing and opens no socket.
//
// A [Peer] is pumped by its owner, on any clock. A [Match] is a Peer on a
// goroutine and a timer of its own, so that a window that stops drawing stalls nobody.
package match

import (
	"fmt"
	"slices"
	"time"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode"
	"wilco/netcode/tick"
)

// A Spec is what the host chose. It is the same for every peer.
type Spec struct {
	Setup  sim.Setup                 `json:"setup"`
	Bots   [sim.Seats]bot.Difficulty `json:"bots"` // Bots play the seats that have no player.
	Delay  int                       `json:"delay"`
	Window int                       `json:"window"`
	Frames tick.Frame                `json:"frames,omitempty"` // Frames ends the match early, unless 0.
	// Classic allows one unit to be selected at a time.
	Classic bool `json:"classic,omitempty"`
	// Live shows spectators the match at once, instead of SpectatorDelay late.
	Live bool `json:"live,omitempty"`
	// NoPauses takes away the players' own pauses, for a match that others wait for. The organiser's remain.
	NoPauses bool `json:"no_pauses,omitempty"`
	Past     Past `json:"past,omitzero"`
}

// NewSpec returns the usual match, with the squads that bots would choose in every seat.
func NewSpec(seed uint64, length sim.Length) Spec {
	spec := Spec{Setup: sim.NewSetup(seed, length), Delay: netcode.CommandDelay, Window: netcode.HistoryWindow}
	spec.Setup.Planning = true
	for seat := range tick.Seat(sim.Seats) {
		spec.Setup.Squads[seat] = bot.Squad(seed, seat)
	}
	return spec
}

// SetBots sets the bots' level for Amber and for Blue.
func (s *Spec) SetBots(sides [2]bot.Difficulty) {
	for seat := range tick.Seat(sim.Seats) {
		s.Bots[seat] = sides[sim.TeamOf(seat)]
	}
}

// SwapSides makes the spec that of an assault's return match. The first of a pair sets a time to beat, if its attackers won.
func (s *Spec) SwapSides(winner sim.Team, elapsed tick.Frame) {
	swapTeams(&s.Bots)
	swapTeams(&s.Setup.Closed)
	swapTeams(&s.Setup.Handicap)
	if winner != sim.Amber || s.Setup.TimeToBeat > 0 {
		elapsed = 0
	}
	s.Setup.TimeToBeat = elapsed
}

func swapTeams[T any](bySeat *[sim.Seats]T) {
	for seat := range sim.SeatsPerTeam {
		bySeat[seat], bySeat[seat+sim.SeatsPerTeam] = bySeat[seat+sim.SeatsPerTeam], bySeat[seat]
	}
}

// OpenSeats returns them in the order in which players fill them: the two sides in turn.
func (s *Spec) OpenSeats() (seats []tick.Seat) {
	for place := range tick.Seat(sim.SeatsPerTeam) {
		seats = append(seats, place, place+sim.SeatsPerTeam)
	}
	return slices.DeleteFunc(seats, func(seat tick.Seat) bool { return s.Setup.Closed[seat] })
}

// Names says what each peer is called; "" is one that is not known. The lobby has the last word on them.
type Names [netcode.MaxPeers]string

// Config is one peer's part in a match. With no Founders it is a solo match, from Self.Seat.
type Config struct {
	Level *levels.Level
	Spec

	// Permits make the session private. Without them its packets can be read, as the lab needs.
	Permits Permits
	// FirstHold starts the chain of the organiser's pauses.
	FirstHold Hold

	Founders []netcode.Player
	Names    Names
	Self     netcode.Player
	Watch    bool
	// FoundersWait is netcode.Config's.
	FoundersWait time.Duration
	// Progressed is told of each change, on the goroutine of a Match.
	Progressed func(Progress)
	// IsRelayed says whether the transport reaches a peer only through a go-between. It may be nil.
	IsRelayed func(netcode.Peer) bool

	Options
}

// Options are a peer's own choices.
type Options struct {
	Name string // Name takes the place of the one in Names.
	Bot  bool   // Bot is set if a bot plays this peer's own seat.
	APM  int    // APM is the orders a minute of each of its bots, or 0 for their own pace.
	// Commander is a program that plays this peer's own seat, as a command line. No shell runs it.
	Commander string
	// Squad is what this peer wants to field. The zero Squad leaves the choice as it is.
	Squad sim.Squad
	// Recruit asks for the newcomer's help in whichever seat this peer has.
	Recruit bool
	// RecruitChosen says that Recruit was given outright, so the settings have no say.
	RecruitChosen bool
	// Idle seats get no bot. This peer may order their units instead, as a lesson does.
	Idle [sim.Seats]bool
	// Unattended is for a peer that nobody is looking at: it keeps nothing for
	// Snapshot, and decides for itself when to go on alone and when to go back.
	Unattended bool
	// Record is the replay's path. If it is empty the replay goes among the
	// user's own, unless Unrecorded is set.
	Record     string
	Unrecorded bool
	// Unreported saves no report of a desync.
	Unreported bool
}

func (c *Config) session() netcode.Config {
	founders := c.Founders
	if founders == nil {
		founders = []netcode.Player{c.Self}
	}
	var closed [netcode.MaxSeats]bool
	copy(closed[:], c.Setup.Closed[:])
	return netcode.Config{
		Private: c.Permits != nil, Founders: founders, Seats: sim.Seats, Closed: closed, Delay: c.Delay, Window: c.Window,
		Self: c.Self, Watch: c.Watch, FoundersWait: c.FoundersWait, Heal: true,
	}
}

// Validate says what is wrong with a spec, whatever the level.
func (s Spec) Validate() error {
	for seat, level := range s.Bots {
		if level < bot.Easy || level > bot.Expert {
			return fmt.Errorf("seat %d has an unknown level of bot", seat)
		}
	}
	switch {
	case s.Past.Frames < 0 || s.Past.Frames > netcode.MaxFrames, s.Past.Size < 0 || s.Past.Size > MaxPastSize:
		return errPast
	case s.Frames < 0 || s.Frames > netcode.MaxFrames:
		return fmt.Errorf("a match cannot end at frame %d", s.Frames)
	case s.Frames > 0 && s.Frames <= s.Past.Frames:
		return fmt.Errorf("the match goes on from frame %d, so it cannot end at frame %d", s.Past.Frames, s.Frames)
	}
	if err := s.Setup.Validate(); err != nil {
		return err
	}
	return (&Config{Spec: s, Self: netcode.Player{Seat: s.OpenSeats()[0]}}).session().Validate()
}
