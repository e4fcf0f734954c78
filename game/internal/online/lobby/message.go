package lobby

import (
	"time"

	"wilco/game/internal/online/quota"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
)

// A Message has one of its fields set, but for RoundTrip, ByTURN and Member, which go with others.
type Message struct {
	// To the room.
	Hello    *Hello    `json:"hello,omitempty"`
	Wish     *Wish     `json:"wish,omitempty"`
	Report   *Report   `json:"report,omitempty"`
	Followed *Report   `json:"followed,omitempty"` // Followed is the host's report of a table that is not its own.
	Vouch    []Voucher `json:"vouch,omitempty"`
	Want     string    `json:"want,omitempty"` // Want is the fingerprint of a level to send.
	Pong     int       `json:"pong,omitempty"`
	Goodbye  bool      `json:"goodbye,omitempty"`

	// To the room, from the organiser.
	Change  *Change  `json:"change,omitempty"`
	Control *Control `json:"control,omitempty"`

	// From the room.
	Refusal   *Refusal `json:"refused,omitempty"` // The connection closes after a Refusal.
	Welcome   *Welcome `json:"welcome,omitempty"`
	Update    *Update  `json:"update,omitempty"`
	Level     []byte   `json:"level,omitempty"`
	Secrets   *Secrets `json:"secrets,omitempty"`
	Ping      int      `json:"ping,omitempty"`
	RoundTrip int      `json:"round_trip,omitempty"` // RoundTrip goes with Ping. It is the last one, in ms.

	// Either way. Member is whom the last four are for on the way to the room, and whom from on the way back.
	Chat   *Line  `json:"chat,omitempty"`
	Cheer  *Cheer `json:"cheer,omitempty"`
	Piece  *Piece `json:"piece,omitempty"`
	Offer  string `json:"offer,omitempty"`
	Answer string `json:"answer,omitempty"`
	Relay  []byte `json:"-"`
	Member ID     `json:"member,omitempty"`
	// ByTURN makes an Offer or an Answer that of a channel through a TURN server.
	ByTURN bool `json:"by_turn,omitempty"`
}

// Speech is how much one member may say, by the Cost of its messages.
var Speech = quota.PerSecond(1000, 10_000)

// Cost is what a message to the room counts for, in datagrams.
func (m *Message) Cost() int {
	const ofMessage = 50
	switch {
	case m.Relay != nil:
		return 1
	case m.Chat != nil:
		return 10 * ofMessage
	case m.Piece != nil:
		const bytesOfDatagram = 64
		return ofMessage + len(m.Piece.Bytes)/bytesOfDatagram
	case m.Want != "":
		return 50 * ofMessage
	}
	return ofMessage
}

// IsForPeer reports whether the room only passes a message on.
func (m *Message) IsForPeer() bool { return m.Relay != nil || m.Offer != "" || m.Answer != "" }

// Hello is the first message to a room. The connection has already proved whose key the caller has.
type Hello struct {
	Passcode string `json:"passcode,omitempty"`
	// Device is a secret of the caller's machine, and Process is new each time that it starts.
	Device  string `json:"device,omitempty"`
	Process string `json:"process"`
	// Evening is that of which the caller is a member. With Only, it wants no other.
	Evening Evening `json:"evening,omitempty"`
	Only    bool    `json:"only,omitempty"`
	// Self has the caller's name, its choices and its own address. The room decides the rest.
	Self   Member `json:"self"`
	Report Report `json:"report,omitzero"`
	// Rival makes this a call from another room of the evening, and not from a member.
	Rival *Rival `json:"rival,omitempty"`
	// Open has a server open the evening's room, unless it is open.
	Open *Opening `json:"open,omitempty"`
}

// Welcome answers Hello.
type Welcome struct {
	State State `json:"state"`
	// Probe is a datagram to send to the host's UDP socket, which tells the room
	// how this member's looks from outside any NAT.
	Probe    []byte        `json:"probe"`
	MatchAge time.Duration `json:"match_age,omitempty"`
	Services Services      `json:"services,omitzero"`
}

// A Wish changes one thing about the member who makes it, so that no wish undoes another.
type Wish struct {
	Name      *string    `json:"name,omitempty"`
	Seat      *int       `json:"seat,omitempty"`
	Squad     *sim.Squad `json:"squad,omitempty"`
	Recruit   *bool      `json:"recruit,omitempty"`
	Ready     *bool      `json:"ready,omitempty"`
	Spectator *bool      `json:"spectator,omitempty"`
	PastHeld  *int       `json:"past_held,omitempty"`
	Watch     *bool      `json:"watch,omitempty"`
	Table     *int       `json:"table,omitempty"` // Table is the one to watch.
	BigScreen *bool      `json:"big_screen,omitempty"`
	Friends   *Friends   `json:"friends,omitempty"`
	Pick      *Side      `json:"pick,omitempty"`
	Vote      *string    `json:"vote,omitempty"`
}

// A Report is how a member's match stands. The zero Report is no match.
type Report struct {
	Match MatchID `json:"match"`
	match.Progress
	Stopped bool `json:"stopped,omitempty"` // Stopped is set if the match has stopped for good, on an error.
}

// isOfPlayer reports whether a report says who is playing.
func (r Report) isOfPlayer() bool { return r.Live() || r.Finished }

// Running reports whether the match has yet to end for this member.
func (r Report) Running() bool { return r.Match != 0 && !r.Finished && !r.Stopped }

// Live reports whether the member has a seat in a match that is going on.
func (r Report) Live() bool { return r.Running() && r.Playing && !r.Stranded }

// LeastRoundTrip is what to allow a member's connection, whatever that has measured. When a
// link turns slow the match knows it long before a ping does, and calling again would only choke it.
func (r Report) LeastRoundTrip() time.Duration {
	if r.Running() && r.Slow {
		return time.Second
	}
	return 0
}

// A Change is to one of the settings. It takes effect from the next match.
type Change struct {
	Level       *Level        `json:"level,omitempty"`
	Length      *sim.Length   `json:"length,omitempty"`
	Bot         *BotLevel     `json:"bot,omitempty"`
	Closed      *SeatClosed   `json:"closed,omitempty"`
	Handicap    *SeatHandicap `json:"handicap,omitempty"`
	Classic     *bool         `json:"classic,omitempty"`
	Live        *bool         `json:"live,omitempty"`
	Passcode    *string       `json:"passcode,omitempty"`
	Rotation    *Rotation     `json:"rotation,omitempty"`
	ManualStart *bool         `json:"manual_start,omitempty"`
	Tables      *int          `json:"tables,omitempty"`
	Final       *int          `json:"final,omitempty"`
	KeepMap     *bool         `json:"keep_map,omitempty"`
	Poster      *Poster       `json:"poster,omitempty"`
}

// A BotLevel is that of the bot in one seat.
type BotLevel struct {
	Seat  int            `json:"seat"`
	Level bot.Difficulty `json:"level"`
}

// SeatClosed closes a seat, or opens it. Whoever has it is given another, or else goes to the queue.
type SeatClosed struct {
	Seat   int  `json:"seat"`
	Closed bool `json:"closed"`
}

// A SeatHandicap is for the player in a seat, or else for its bot.
type SeatHandicap struct {
	Seat     int          `json:"seat"`
	Handicap sim.Handicap `json:"handicap"`
}

// A Control is one of the organiser's controls.
type Control struct {
	Kind   ControlKind `json:"kind"`
	Member ID          `json:"member,omitempty"`
	Seat   int         `json:"seat,omitempty"`
	Name   string      `json:"name,omitempty"`
}

// A ControlKind says what a Control does, and which of its fields it has.
type ControlKind string

// The controls. Move, Shuffle and Balance are for between matches, in a room that does not deal its seats.
const (
	Start    ControlKind = "start"    // Start begins the countdown, whether or not all are ready.
	Final    ControlKind = "final"    // Final makes the next round the final, and is Start if no round is on.
	CallOff  ControlKind = "call_off" // CallOff ends the round, or the countdown.
	Pause    ControlKind = "pause"    // Pause stops every table.
	Resume   ControlKind = "resume"   // Resume ends any pause.
	Shuffle  ControlKind = "shuffle"  // Shuffle deals the teams at random.
	Balance  ControlKind = "balance"  // Balance deals the teams by the standings.
	Move     ControlKind = "move"     // Move puts Member in Seat, and swaps with whoever has it.
	Bench    ControlKind = "bench"    // Bench sends Member to the back of the queue.
	Handicap ControlKind = "handicap" // Handicap gives Member the next handicap, and after the last one none.
	Mute     ControlKind = "mute"
	Unmute   ControlKind = "unmute"
	Rename   ControlKind = "rename" // Rename gives Member the Name.
	Remove   ControlKind = "remove" // Remove turns Member out, who may come again.
	Banish   ControlKind = "ban"    // Banish turns Member out for good.
	Unban    ControlKind = "unban"
)

// A Line is one line of the chat: what a member says, or else the room's own News.
type Line struct {
	Name string        `json:"name,omitempty"`
	Text string        `json:"text,omitempty"`
	News phrase.Phrase `json:"news,omitempty"`
}
