package wire

import (
	"crypto/hmac"
	"crypto/sha256"
	"hash"
)

// A Seal makes and checks tags. A tag covers the whole packet, which names its
// sender and incarnation, and also the version and the recipient, which it does
// not name; the key is the match's own.
type Seal struct {
	mac    hash.Hash
	prefix [2]byte
	sum    [sha256.Size]byte
}

// NewSeal returns the seal of a match.
func NewSeal(key [32]byte) *Seal { return &Seal{mac: hmac.New(sha256.New, key[:])} }

func (s *Seal) tag(to uint8, body []byte) []byte {
	s.prefix = [2]byte{Version, to}
	s.mac.Reset()
	s.mac.Write(s.prefix[:])
	s.mac.Write(body)
	return s.mac.Sum(s.sum[:0])[:TagSize]
}

// Close appends the tag to a packet for peer to.
func (s *Seal) Close(to uint8, body []byte) []byte { return append(body, s.tag(to, body)...) }

// Open returns a datagram without its tag, if it is genuine and meant for peer to.
func (s *Seal) Open(to uint8, datagram []byte) ([]byte, bool) {
	if len(datagram) < HeaderSize+TagSize || len(datagram) > MaxSize {
		return nil, false
	}
	body, tag := datagram[:len(datagram)-TagSize], datagram[len(datagram)-TagSize:]
	return body, hmac.Equal(tag, s.tag(to, body))
}
