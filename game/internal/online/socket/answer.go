//go:build !js

package socket

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/rules/sim"
	"wilco/netcode"
)

// answer does the room's part of the handshake, and measures the round trip.
func answer(w wire, secret identity.Secret) (c *Conn, roundTrip time.Duration, err error) {
	text, err := w.read(maxGreeting)
	if err != nil {
		return nil, 0, err
	}
	var first greeting
	if json.Unmarshal(text, &first) != nil || first.Hello == nil {
		return nil, 0, lobby.ErrMalformed
	}
	if theirs := first.Hello; theirs.Protocol != netcode.ProtocolVersion || theirs.Rules != sim.RulesVersion {
		reason := fmt.Sprintf("the host has another version of Wilco: protocol %d and rules %d there, protocol %d and rules %d here; open its link in a browser, or install its version",
			netcode.ProtocolVersion, sim.RulesVersion, theirs.Protocol, theirs.Rules)
		return nil, 0, errors.Join(errOtherVersion, writeGreeting(w, greeting{Refusal: &errOtherVersion, Reason: reason}))
	}
	handshake, err := newHandshake(secret, false)
	if err != nil {
		return nil, 0, err
	}
	if _, _, _, err := handshake.ReadMessage(nil, first.Hello.Handshake); err != nil {
		return nil, 0, err
	}
	second, _, _, err := handshake.WriteMessage(nil, nil)
	if err != nil {
		return nil, 0, err
	}
	sentAt := time.Now()
	if err := w.write(second, false); err != nil {
		return nil, 0, err
	}
	third, err := w.read(maxGreeting)
	if err != nil {
		return nil, 0, err
	}
	roundTrip = time.Since(sentAt)
	_, receive, send, err := handshake.ReadMessage(nil, third)
	if err != nil {
		return nil, 0, err
	}
	return &Conn{Key: identity.Key(handshake.PeerStatic()), wire: w, send: send, receive: receive, limit: lobby.MaxOpening, laterLimit: lobby.MaxRequest}, roundTrip, nil
}
