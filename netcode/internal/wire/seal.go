package wire

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"hash"
)

// Sizes, in bytes.
const (
	// TagSize is what a signing seal adds to a packet.
	TagSize = 8

	// An encrypting seal leaves the header in clear as far as its sequence number.
	clearSize     = 9
	saltSize      = 4
	cipherTagSize = 12
	nonceSize     = 12
)

// A Seal protects packets. It covers the whole packet, which names its sender and
// incarnation, and also the version and the recipient, which the packet does not name.
type Seal interface {
	// Close turns a packet for peer to into a datagram, in place.
	Close(to uint8, packet []byte) []byte
	// Open returns the packet in a datagram, if that is genuine and meant for peer to.
	// The packet is valid until the next call.
	Open(to uint8, datagram []byte) (packet []byte, genuine bool)
}

type signer struct {
	mac    hash.Hash
	prefix [2]byte
	sum    [sha256.Size]byte
}

// NewSigner returns a seal that adds a tag, and leaves the packet readable.
func NewSigner(key [32]byte) Seal { return &signer{mac: hmac.New(sha256.New, key[:])} }

func (s *signer) tag(to uint8, packet []byte) []byte {
	s.prefix = [2]byte{Version, to}
	s.mac.Reset()
	s.mac.Write(s.prefix[:])
	s.mac.Write(packet)
	return s.mac.Sum(s.sum[:0])[:TagSize]
}

func (s *signer) Close(to uint8, packet []byte) []byte { return append(packet, s.tag(to, packet)...) }

func (s *signer) Open(to uint8, datagram []byte) ([]byte, bool) {
	if len(datagram) < HeaderSize+TagSize || len(datagram) > MaxSize {
		return nil, false
	}
	packet, tag := datagram[:len(datagram)-TagSize], datagram[len(datagram)-TagSize:]
	return packet, hmac.Equal(tag, s.tag(to, packet))
}

type encrypter struct {
	aead cipher.AEAD
	// salt keeps nonces apart even if a process that restarts repeats an incarnation.
	salt   [saltSize]byte
	nonce  [nonceSize]byte
	opened []byte
}

// NewEncrypter returns a seal that hides the packet too, with AES-256-GCM.
func NewEncrypter(key [32]byte) Seal {
	// Neither call can fail, since the sizes are fixed.
	block, _ := aes.NewCipher(key[:])
	aead, _ := cipher.NewGCMWithTagSize(block, cipherTagSize)
	e := &encrypter{aead: aead}
	rand.Read(e.salt[:])
	return e
}

// nonceOf is the version, the recipient, the sender, its incarnation, the sequence number and the salt.
func (e *encrypter) nonceOf(to uint8, header, salt []byte) []byte {
	nonce := append(e.nonce[:0], Version, to, header[0], header[2], header[3])
	return append(append(nonce, header[6:clearSize]...), salt...)
}

func (e *encrypter) Close(to uint8, packet []byte) []byte {
	header := packet[:clearSize]
	sealed := e.aead.Seal(packet[clearSize:clearSize], e.nonceOf(to, header, e.salt[:]), packet[clearSize:], header)
	return append(append(header, sealed...), e.salt[:]...)
}

func (e *encrypter) Open(to uint8, datagram []byte) ([]byte, bool) {
	if len(datagram) < HeaderSize+MaxTrailer || len(datagram) > MaxSize {
		return nil, false
	}
	header, end := datagram[:clearSize], len(datagram)-saltSize
	packet, err := e.aead.Open(append(e.opened[:0], header...), e.nonceOf(to, header, datagram[end:]), datagram[clearSize:end], header)
	if err != nil {
		return nil, false
	}
	e.opened = packet
	return packet, true
}
