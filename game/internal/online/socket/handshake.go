package socket

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"github.com/flynn/noise"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/rules/sim"
	"wilco/netcode"
)

// A connection begins with a Noise XX handshake, in which each end proves its key.
// The first message and a refusal of it are JSON in clear, in a form that every
// version of Wilco reads, so that two versions can tell each other why they cannot play.

// maxGreeting is the most bytes in a message of the handshake. Other versions send more at first than this one.
const maxGreeting = lobby.MaxOpening

// A greeting is the first message in either direction, unless the room goes on with the handshake.
type greeting struct {
	Hello   *versions      `json:"hello,omitempty"`
	Refusal *lobby.Refusal `json:"refused,omitempty"`
	// Reason is the refusal in English, for a version that does not know its code.
	Reason string `json:"refusal,omitempty"`
}

type versions struct {
	Protocol  int    `json:"protocol"`
	Rules     int    `json:"rules"`
	Handshake []byte `json:"handshake"`
}

var errOtherVersion = lobby.Refusal{Code: lobby.OtherVersion}

func newHandshake(secret identity.Secret, calls bool) (*noise.HandshakeState, error) {
	key := secret.Key()
	return noise.NewHandshakeState(noise.Config{
		CipherSuite: noise.NewCipherSuite(noise.DH25519, noise.CipherChaChaPoly, noise.HashSHA256),
		Pattern:     noise.HandshakeXX, Initiator: calls, StaticKeypair: noise.DHKey{Private: secret[:], Public: key[:]},
		Prologue: fmt.Append(nil, "wilco ", netcode.ProtocolVersion, sim.RulesVersion),
	})
}

func writeGreeting(w wire, g greeting) error {
	text, _ := json.Marshal(g) // Every field marshals.
	return w.write(text, true)
}

// callWithin is call, but closes the wire if that fails or the context ends first.
func callWithin(ctx context.Context, w wire, secret identity.Secret) (*Conn, error) {
	abandon := context.AfterFunc(ctx, w.close)
	conn, err := call(w, secret)
	if !abandon() || err != nil {
		w.close()
		return nil, cmp.Or(err, errNoAnswer)
	}
	return conn, nil
}

// call does the caller's part of the handshake. It costs one round trip.
func call(w wire, secret identity.Secret) (*Conn, error) {
	handshake, err := newHandshake(secret, true)
	if err != nil {
		return nil, err
	}
	first, _, _, err := handshake.WriteMessage(nil, nil)
	if err != nil {
		return nil, err
	}
	if err := writeGreeting(w, greeting{Hello: &versions{netcode.ProtocolVersion, sim.RulesVersion, first}}); err != nil {
		return nil, err
	}
	second, err := w.read(maxGreeting)
	if err != nil {
		return nil, err
	}
	if answer := (greeting{}); json.Unmarshal(second, &answer) == nil && answer.Reason != "" {
		return nil, refusalIn(answer)
	}
	if _, _, _, err := handshake.ReadMessage(nil, second); err != nil {
		return nil, errNotALobby
	}
	third, send, receive, err := handshake.WriteMessage(nil, nil)
	if err != nil {
		return nil, err
	}
	c := &Conn{Key: identity.Key(handshake.PeerStatic()), wire: w, send: send, receive: receive, limit: lobby.MaxReply, laterLimit: lobby.MaxReply}
	return c, w.write(third, false)
}

// refusalIn believes only what any passer-by could say without harm, since a greeting is not authenticated.
func refusalIn(answer greeting) error {
	if answer.Refusal != nil && answer.Refusal.Code.Passes() {
		return lobby.Refusal{Code: answer.Refusal.Code}
	}
	return errOtherVersion
}
