package lobby

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"net/netip"
	"slices"
	"time"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/netcode"
)

// DefaultPort is where a lobby listens, on TCP and UDP.
const DefaultPort = 30030

// The size of a room.
const (
	MaxPresent = 200
	// MaxMembers leaves room for some who are away to keep their places.
	MaxMembers = 256
	MaxScreens = 34 // MaxScreens is how many members without a seat are sent the match of one table.
	MaxHeirs   = 5
	// MaxTables seats a full room two against two.
	MaxTables = 50
	// MaxBigScreens is how many members are sent the matches of all the tables.
	MaxBigScreens = 4
)

// State is what every member sees of a room. It holds no secret with which one member
// could pass for another. Nothing that it points to ever changes.
type State struct {
	Status
	Settings *Settings `json:"settings"`
	Tables   []Table   `json:"tables,omitempty"` // Tables are those of the round under way, or of the last.
	Members  []Member  `json:"members"`          // Members are in order of arrival.
	Scores   []Score   `json:"scores,omitempty"`
	Bans     []Ban     `json:"bans,omitempty"`
	// Seniors have a better right to the room than its host: the hosts before it, and
	// the heirs ahead of it. Each stays on the list until it has joined this room.
	Seniors []identity.Key `json:"seniors,omitempty"`
}

// Status is the part of a State that changes as an evening goes on.
type Status struct {
	Evening   Evening `json:"evening"`
	Phase     Phase   `json:"phase"`
	Countdown int     `json:"countdown,omitempty"` // Countdown is the seconds that are left.
	Host      ID      `json:"host"`                // Host is the member whose process runs the room, or 0 on a server.
	Port      uint16  `json:"port"`                // Port is the one on which the first host listened.
	Opener    ID      `json:"opener"`              // Opener opened the evening. See State.Organiser.
	Played    int     `json:"played,omitempty"`    // Played counts the rounds that have been finished.
	Ending    Ending  `json:"ending,omitempty"`    // Ending is that of the last round, until the next begins.
	Rivalry   Rivalry `json:"rivalry,omitzero"`
	// Hold is the organiser's latest word about pausing the round, and HeldFor is how long it has been paused.
	Hold    match.Hold    `json:"hold,omitzero"`
	HeldFor time.Duration `json:"held_for,omitempty"`
	// Dealt is set while the room deals the seats afresh for each round: if it may have many tables, and for a final.
	Dealt bool `json:"dealt,omitempty"`
	// Voting is set between two rounds while the members' votes decide the next map.
	Voting bool `json:"voting,omitempty"`
}

// IsServed reports whether the room is on a server.
func (s *Status) IsServed() bool { return s.Host == 0 }

// An Evening is a random name that one evening keeps through every change of host. Only its members know it.
type Evening string

// Tag names an evening in public.
func (e Evening) Tag() uint32 { return uint32(hashOf([]byte(e))) }

// An ID names a member, or a machine. 0 is nobody.
type ID uint64

// IDOf returns the ID of the member with a key.
func IDOf(key identity.Key) ID { return hashOf(key[:]) }

// hashOf returns a hash that is short enough for any JSON reader.
func hashOf(data []byte) ID {
	const bits = 53
	sum := sha256.Sum256(data)
	return ID(binary.LittleEndian.Uint64(sum[:]) & (1<<bits - 1))
}

// A Phase is what a room is doing.
type Phase string

// The phases.
const (
	Gathering Phase = "gathering"
	Countdown Phase = "countdown"
	Playing   Phase = "playing"
)

// An Ending is why a table or a room has stopped playing.
type Ending string

// The endings.
const (
	Finished  Ending = "finished"
	CalledOff Ending = "called_off"
	Lapsed    Ending = "lapsed" // Lapsed means that no player is heard of. If one is, the match is on again.
)

// A Rotation says who gives up a seat to the queue after a match.
type Rotation string

// The rotations.
const (
	RotateNone   Rotation = "none"
	RotateLosers Rotation = "losers"
	RotateAll    Rotation = "all"
)

// Rotations lists them.
var Rotations = []Rotation{RotateNone, RotateLosers, RotateAll}

// Settings are what the organiser chooses.
type Settings struct {
	Level string `json:"level"` // Level is a fingerprint.
	// Spec has the squads of the bots; a player's is in its Member.
	Spec match.Spec `json:"spec"`
	// Locked is set if the room has a passcode. That is among its Secrets.
	Locked bool `json:"locked,omitempty"`
	// Players starts the first match as soon as so many are in, unless it is 0.
	Players int `json:"players,omitempty"`
	// Matches is how many rounds the unattended members stay for, unless it is 0.
	Matches     int      `json:"matches,omitempty"`
	Rotation    Rotation `json:"rotation,omitempty"`
	ManualStart bool     `json:"manual_start,omitempty"` // ManualStart is set if only the organiser starts matches.
	STUN        []string `json:"stun,omitempty"`
	// Tables is the most matches that are played at once. 0 means one.
	Tables int `json:"tables,omitempty"`
	// Final is the number of the round that is the final, unless it is 0.
	Final int `json:"final,omitempty"`
	// KeepMap stops a crowded room from changing its map after each round.
	KeepMap bool   `json:"keep_map,omitempty"`
	Poster  Poster `json:"poster,omitzero"`
}

// A MatchID names a match. 0 is none.
type MatchID uint32

// A Match is what every peer of one needs to know.
type Match struct {
	ID       MatchID          `json:"id"`
	Number   int              `json:"number"` // Number is that of its round, from 1.
	Level    string           `json:"level"`
	Spec     match.Spec       `json:"spec"`
	Founders []netcode.Player `json:"founders"`
	// FirstHold lets the peers check the organiser's pauses.
	FirstHold match.Hold `json:"first_hold"`
	// FoundersWait suits the slowest of their links.
	FoundersWait time.Duration `json:"founders_wait"`
	// Late is how long its round had been on when it began.
	Late time.Duration `json:"late,omitempty"`
}

// NoSeat is the seat of a member who is in the queue, or only watches.
const NoSeat = -1

// A Member is someone in the room.
type Member struct {
	ID      ID           `json:"id"`
	Key     identity.Key `json:"key,omitzero"`
	Device  ID           `json:"device,omitempty"`
	Name    string       `json:"name"`
	Table   int          `json:"table,omitempty"` // Table is the index of the one at which it sits or watches.
	Seat    int          `json:"seat"`
	Squad   sim.Squad    `json:"squad"`
	Recruit bool         `json:"recruit,omitempty"`
	Ready   bool         `json:"ready,omitempty"`
	// Handicap is set by the organiser.
	Handicap sim.Handicap `json:"handicap,omitempty"`

	Spectator bool `json:"spectator,omitempty"` // Spectator wants no seat.
	Watch     bool `json:"watch,omitempty"`     // Watch wants to see matches while it has none.
	Turn      int  `json:"turn"`                // The lowest Turn is called first.
	Called    bool `json:"called,omitempty"`    // Called is set from when it is given a seat until it is ready, which must be within AnswerWithin.
	Passed    bool `json:"passed,omitempty"`    // Passed is set if it missed a call. It is not called again until it is ready, or a match ends.
	Benched   bool `json:"benched,omitempty"`   // Benched is set by the organiser, until a match ends.
	Streak    int  `json:"streak,omitempty"`    // Streak counts the matches that it has played in a row.
	Muted     bool `json:"muted,omitempty"`
	Renamed   bool `json:"renamed,omitempty"` // Renamed is set once the organiser has chosen its name.
	// HasPlayed is set from the end of its match until the next round is dealt.
	HasPlayed bool `json:"has_played,omitempty"`
	// Friends are those with whom it asks to stay. It does so with each who asks the same.
	Friends    Friends `json:"friends,omitzero"`
	Pick       Pick    `json:"pick,omitzero"`
	RightPicks int     `json:"right_picks,omitempty"`
	// Vote is the name of the shipped map that it wants next.
	Vote string `json:"vote,omitempty"`
	// BigScreen is set while it shows the room to an audience.
	BigScreen bool `json:"big_screen,omitempty"`
	// PastHeld is how many per cent of the match's past the member has.
	PastHeld int `json:"past_held,omitempty"`
	// Heir is set once the member has been among the heirs, and so may run a room.
	Heir bool `json:"heir,omitempty"`

	Away bool `json:"away,omitempty"` // Away is set while it is not connected to the room.
	Busy bool `json:"busy,omitempty"` // Busy is set while it is in a match that another room started.

	Part Part `json:"part,omitzero"`
	// FollowPart makes a big screen a spectator at every table but its own.
	FollowPart Part `json:"follow_part,omitzero"`
	Browser    bool `json:"browser,omitempty"`
	// NoUDP is set for a desktop whose probe has not reached the host. It is then reached as a browser is.
	NoUDP     bool      `json:"no_udp,omitempty"`
	Ping      int       `json:"ping,omitempty"` // Ping is a player's round trip to the host, in ms.
	Addresses Addresses `json:"addresses,omitzero"`
}

// A Part makes a member a peer of its table's match, in a seat or watching.
type Part struct {
	Peer        netcode.Peer `json:"peer"`
	Incarnation uint16       `json:"incarnation"`
}

// HasPart reports whether a member is a peer of its table's match.
func (m Member) HasPart() bool { return m.Part.Incarnation != 0 }

// Follows reports whether a member is a spectator at every table.
func (m Member) Follows() bool { return m.FollowPart.Incarnation != 0 }

// PartAt returns what makes a member a peer at a table, if anything does.
func (m Member) PartAt(table int) (Part, bool) {
	if table == m.Table {
		return m.Part, m.HasPart()
	}
	return m.FollowPart, m.Follows()
}

// NeedsChannel reports whether a member cannot be reached by plain UDP.
func (m Member) NeedsChannel() bool { return m.Browser || m.NoUDP }

// Seated reports whether a member has a seat.
func (m Member) Seated() bool { return m.Seat != NoSeat }

// Plays reports whether a member has a seat, and has answered any call to it.
func (m Member) Plays() bool { return m.Seated() && !m.Called }

// Queued reports whether a member wants a seat and has none.
func (m Member) Queued() bool { return !m.Seated() && !m.Spectator }

// Callable reports whether a member would be given the next seat, were it first in the queue.
func (m Member) Callable() bool {
	skipped := m.Away || m.Busy || m.Passed || m.Benched
	return m.Queued() && !skipped
}

// Addresses are those of a desktop's UDP socket. As an heir it listens on the same port for TCP.
type Addresses struct {
	Own    netip.AddrPort `json:"own,omitzero"`    // Own is the address as the member sees it.
	Seen   netip.AddrPort `json:"seen,omitzero"`   // Seen has the address that the member connected from.
	Probed netip.AddrPort `json:"probed,omitzero"` // Probed is where its probe came from, outside any NAT.
}

// List returns the different addresses, likeliest first.
func (a Addresses) List() (list []netip.AddrPort) {
	for _, address := range [...]netip.AddrPort{a.Probed, a.Seen, a.Own} {
		if address.IsValid() && address.Port() != 0 && !slices.Contains(list, address) {
			list = append(list, address)
		}
	}
	return list
}

// A Ban keeps a member and its machine out.
type Ban struct {
	ID     ID     `json:"id"`
	Device ID     `json:"device,omitempty"`
	Name   string `json:"name"`
}

// Member returns the member with an ID.
func (s *State) Member(id ID) (Member, bool) {
	return s.find(func(m Member) bool { return m.ID == id })
}

// MayHost reports whether the holder of a key may run a room of this evening.
func (s *State) MayHost(key identity.Key) bool {
	m, _ := s.find(func(m Member) bool { return m.Key == key })
	return m.Heir || m.ID != 0 && m.ID == s.Host || slices.Contains(s.Seniors, key)
}

// Holder returns the member who has a seat at a table. A seat without one is a bot's.
func (s *State) Holder(table, seat int) (Member, bool) {
	return s.find(func(m Member) bool { return m.Table == table && m.Seat == seat })
}

// Players returns how many seats have a member who is present.
func (s *State) Players() (n int) {
	for _, m := range s.Members {
		if m.Seated() && !m.Away {
			n++
		}
	}
	return n
}

// Organiser returns who may change the settings and use the controls: the member who
// opened the evening, or while that one is not there, the host; on a server, the earliest who is.
func (s *State) Organiser() ID {
	if opener, ok := s.Member(s.Opener); ok && !opener.Away {
		return s.Opener
	}
	if earliest, ok := s.find(func(m Member) bool { return !m.Away }); ok && s.IsServed() {
		return earliest.ID
	}
	return s.Host
}

// Queue returns those who wait for a seat, the next first.
func (s *State) Queue() []Member {
	queue := slices.DeleteFunc(slices.Clone(s.Members), func(m Member) bool { return !m.Queued() })
	slices.SortStableFunc(queue, byTurn)
	return queue
}

func byTurn(a, b Member) int { return cmp.Compare(a.Turn, b.Turn) }

// Heirs returns who would open the room if its host were lost, in the order in which they would.
func (s *State) Heirs() (heirs []Member) {
	for _, m := range s.Members {
		if s.couldInherit(m) && len(heirs) < MaxHeirs {
			heirs = append(heirs, m)
		}
	}
	return heirs
}

func (s *State) couldInherit(m Member) bool {
	return !m.Browser && !m.Away && !s.IsServed() && m.ID != s.Host
}

func (s *State) find(test func(Member) bool) (Member, bool) {
	if i := slices.IndexFunc(s.Members, test); i >= 0 {
		return s.Members[i], true
	}
	return Member{}, false
}
