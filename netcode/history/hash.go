package history

import (
	"unsafe"
)

// Hash returns one object's share of the checksum. It reads the value's memory,
// so every field is covered without opting in. It is the same on all
// little-endian machines, for any T that [New] accepts.
func Hash[T any](id ID, value *T) uint64 {
	words := unsafe.Slice((*uint32)(unsafe.Pointer(value)), unsafe.Sizeof(*value)/4)
	const odd = 0x9e3779b97f4a7c15
	h := (uint64(id) + 1) * odd
	for ; len(words) >= 2; words = words[2:] {
		h = (h ^ uint64(words[0]) ^ uint64(words[1])<<32) * odd
		h ^= h >> 32
	}
	if len(words) == 1 {
		h ^= uint64(words[0])
	}
	h *= odd
	return h ^ h>>29
}

// Bytes returns a copy of the memory that [Hash] reads.
func Bytes[T any](value *T) []byte {
	return append([]byte(nil), unsafe.Slice((*byte)(unsafe.Pointer(value)), unsafe.Sizeof(*value))...)
}
