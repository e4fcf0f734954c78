package replay

import (
	"encoding/binary"
)

// A cursor reads numbers from a block. After an error it reads zeros.
type cursor struct {
	b   []byte
	bad bool
}

func (c *cursor) count(most int) int {
	v, n := binary.Uvarint(c.b)
	if n <= 0 || v > uint64(most) {
		c.b, c.bad = nil, true
		return 0
	}
	c.b = c.b[n:]
	return int(v)
}

func (c *cursor) signed() int32 {
	v, n := binary.Varint(c.b)
	if n <= 0 {
		c.b, c.bad = nil, true
		return 0
	}
	c.b = c.b[n:]
	return int32(v)
}

func (c *cursor) take(n int) []byte {
	if n > len(c.b) {
		c.b, c.bad = nil, true
		return make([]byte, n)
	}
	b := c.b[:n]
	c.b = c.b[n:]
	return b
}
