package lobby

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/rules/sim"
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
	Closed        Code = "closed"  // the host has said goodbye
	Moved         Code = "moved"   // the evening is in another room
	NoRoom        Code = "no_room" // it is not here, and this address does not know where
	Yielded       Code = "yielded" // to the rival that called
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

var reasons = map[Code]string{
	OtherEvening:  "another game is being hosted there now",
	WrongPasscode: "the passcode is wrong or missing",
	TooManyTries:  "too many wrong passcodes have been tried: wait a few seconds, and try again",
	Full:          fmt.Sprintf("the room is full: it holds %d people", MaxPresent),
	Removed:       "the organiser has removed you from the room",
	Banned:        "the organiser has banned you from this room",
	Closed:        "the host has left",
	Moved:         "the game has moved to another host",
	NoRoom:        "the game is no longer hosted there",
	Yielded:       "the room has closed",

	NoSuchCode:         "the server has no room with that code: check the link, or ask for a new one",
	TooManyCodes:       "too many wrong codes have been tried from this address: wait a few seconds, and try again",
	CodeTaken:          "another room has this code: host again, for a new one",
	ServerFull:         "the server is full: try again later",
	TooManyRooms:       "too many rooms have been opened from this address: close one, or wait a little",
	TooManyConnections: "there are too many connections from this address",
	TooFast:            "too many messages were sent at once",
	TooLarge:           fmt.Sprintf("a message was too large: the most is %d KB, or %d KB to open a room", MaxRequest>>10, MaxOpening>>10),
	LevelTooLarge:      fmt.Sprintf("the map is too large for a server: it may pack to %d KB", MaxSentLevel>>10),
	Malformed:          "a message was malformed",
	Idle:               "the room has closed, because nothing was done in it for a long time",
	RoomFailed:         "the room has closed, because of a fault in the server: host again",
	Restarting:         "the server is stopping; the room comes back when it does",
}

// Message returns the refusal as a message.
func (r Refusal) Message() Message { return Message{Refusal: &r} }

// Error gives the reason in words.
func (r Refusal) Error() string {
	if r.Code == OtherVersion {
		return fmt.Sprintf("the host or the server has another version of Wilco than this one, which has protocol %d and rules %d", netcode.ProtocolVersion, sim.RulesVersion)
	}
	return cmp.Or(reasons[r.Code], reasons[Yielded])
}
