package lobby

import (
	"fmt"

	"wilco/game/internal/rules/sim"
	"wilco/netcode"
)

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
}

// Message returns the refusal, with its reason in words.
func (r Refusal) Message() Message { return Message{Refusal: &r, Reason: reasons[r.Code]} }

// Mismatch returns the refusal of a caller that has another version, if it has.
func (h *Hello) Mismatch() (Message, bool) {
	reason := fmt.Sprintf("the host has another version of Wilco: protocol %d and rules %d there, protocol %d and rules %d here",
		netcode.ProtocolVersion, sim.RulesVersion, h.Protocol, h.Rules)
	return Message{Refusal: &Refusal{Code: OtherVersion}, Reason: reason}, h.Protocol != netcode.ProtocolVersion || h.Rules != sim.RulesVersion
}
