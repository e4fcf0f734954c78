package lobby

import (
	"cmp"
	"net/netip"
	"slices"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/netcode"
)

// A Refusal ends a connection.
type Refusal struct {
	Code Code `json:"code"`
	// To, Key and Tag go with Moved: where the room is, unless that is here; whose it is; and of which evening.
	Key identity.Key   `json:"key,omitzero"`
	To  netip.AddrPort `json:"to,omitzero"`
	Tag uint32         `json:"tag,omitempty"`
	// Rival is the room itself, in its answer to another room.
	Rival *Rival `json:"rival,omitempty"`
}

// A Code is the reason for a Refusal.
type Code string

// The codes.
const (
	OtherVersion  Code = "other_version"
	OtherEvening  Code = "other_evening"
	WrongPasscode Code = "wrong_passcode"
	TooManyTries  Code = "too_many_tries"
	Full          Code = "full"
	Removed       Code = "removed"
	Banned        Code = "banned"
	Closed        Code = "closed"  // The host has said goodbye.
	Moved         Code = "moved"   // The evening is in another room.
	NoRoom        Code = "no_room" // The room is not here, and this address does not know where it is.
	Yielded       Code = "yielded" // The room has closed in favour of the rival that called.
)

// The codes of a server.
const (
	NoSuchCode         Code = "no_such_code"
	TooManyCodes       Code = "too_many_codes"
	CodeTaken          Code = "code_taken"
	ServerFull         Code = "server_full"
	TooManyRooms       Code = "too_many_rooms"
	TooManyConnections Code = "too_many_connections"
	TooFast            Code = "too_fast"
	TooLarge           Code = "too_large"
	LevelTooLarge      Code = "level_too_large"
	Malformed          Code = "malformed"
	Idle               Code = "idle"
	Restarting         Code = "restarting"
	RoomFailed         Code = "room_failed"
)

// Passes reports whether a member who is refused for this reason should call again.
func (c Code) Passes() bool {
	return slices.Contains([]Code{ServerFull, TooManyRooms, TooManyConnections, TooFast, Restarting}, c)
}

var reasons = map[Code]phrase.Phrase{
	OtherVersion:  phrase.New("refusal.other-version", "protocol", netcode.ProtocolVersion, "rules", sim.RulesVersion),
	OtherEvening:  phrase.New("refusal.other-evening"),
	WrongPasscode: phrase.New("refusal.wrong-passcode"),
	TooManyTries:  phrase.New("refusal.too-many-tries"),
	Full:          phrase.New("refusal.full", "most", MaxPresent),
	Removed:       phrase.New("refusal.removed"),
	Banned:        phrase.New("refusal.banned"),
	Closed:        phrase.New("refusal.closed"),
	Moved:         phrase.New("refusal.moved"),
	NoRoom:        phrase.New("refusal.no-room"),
	Yielded:       phrase.New("refusal.yielded"),

	NoSuchCode:         phrase.New("refusal.no-such-code"),
	TooManyCodes:       phrase.New("refusal.too-many-codes"),
	CodeTaken:          phrase.New("refusal.code-taken"),
	ServerFull:         phrase.New("refusal.server-full"),
	TooManyRooms:       phrase.New("refusal.too-many-rooms"),
	TooManyConnections: phrase.New("refusal.too-many-connections"),
	TooFast:            phrase.New("refusal.too-fast"),
	TooLarge:           phrase.New("refusal.too-large", "most", MaxRequest>>10, "opening", MaxOpening>>10),
	LevelTooLarge:      phrase.New("refusal.level-too-large", "most", MaxSentLevel>>10),
	Malformed:          phrase.New("refusal.malformed"),
	Idle:               phrase.New("refusal.idle"),
	RoomFailed:         phrase.New("refusal.room-failed"),
	Restarting:         phrase.New("refusal.restarting"),
}

// Message returns the refusal as a message.
func (r Refusal) Message() Message { return Message{Refusal: &r} }

// Phrase gives the reason.
func (r Refusal) Phrase() phrase.Phrase { return cmp.Or(reasons[r.Code], reasons[Yielded]) }

func (r Refusal) Error() string { return words.English(r.Phrase()) }
