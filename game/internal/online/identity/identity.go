// Package identity is the key pair by which a member of an evening is known.
// It does arithmetic only, so the state machines may use it.
package identity

import (
	"crypto/ecdh"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"errors"
)

const size = 32

// A Secret is a private X25519 key. Any 32 random bytes are one.
type Secret [size]byte

// A Key is the public half of a Secret.
type Key [size]byte

// Shared is known only to the holders of two secrets.
type Shared [size]byte

func (s Secret) private() *ecdh.PrivateKey {
	private, _ := ecdh.X25519().NewPrivateKey(s[:]) // It fails only on another size.
	return private
}

// Key returns the public half of a secret.
func (s Secret) Key() Key { return Key(s.private().PublicKey().Bytes()) }

// SharedWith returns what the holder of another key works out from this secret's key.
// For a key that no secret has, it returns what nobody else can work out.
func (s Secret) SharedWith(other Key) Shared {
	public, _ := ecdh.X25519().NewPublicKey(other[:]) // It fails only on another size.
	shared, err := s.private().ECDH(public)
	if err != nil {
		return sha256.Sum256(s[:])
	}
	return Shared(shared)
}

// Derive returns a key for one purpose, which tells nothing of those for other purposes.
func (s Shared) Derive(purpose string) [size]byte {
	mac := hmac.New(sha256.New, s[:])
	mac.Write([]byte(purpose))
	return [size]byte(mac.Sum(nil))
}

// MarshalText implements [encoding.TextMarshaler].
func (k Key) MarshalText() ([]byte, error) { return base64.RawStdEncoding.AppendEncode(nil, k[:]), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (k *Key) UnmarshalText(text []byte) error {
	decoded, err := base64.RawStdEncoding.AppendDecode(nil, text)
	if err != nil || len(decoded) != size {
		return errors.New("a key is not 32 bytes in base64")
	}
	*k = Key(decoded)
	return nil
}

// MarshalText implements [encoding.TextMarshaler].
func (s Secret) MarshalText() ([]byte, error) { return Key(s).MarshalText() }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Secret) UnmarshalText(text []byte) error { return (*Key)(s).UnmarshalText(text) }
