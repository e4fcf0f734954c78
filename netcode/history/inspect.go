package history

import (
	"fmt"
	"reflect"
	"strconv"
	"unsafe"

	"wilco/netcode/tick"
)

// Dump returns the memory of every object as it was at a frame within the window.
// With [Store.Diff] it lets a session explain a desync, in any game that embeds a Store.
func (s *Store[T]) Dump(frame tick.Frame) (dump []byte) {
	for id := range ID(s.Len()) {
		object := s.At(id, frame)
		dump = append(dump, Bytes(&object)...)
	}
	return dump
}

// Diff calls differs with each field on which two dumps disagree, until that returns
// false. The first dump is this store's; the second may be anything.
func (s *Store[T]) Diff(ours, theirs []byte, differs func(object, field, ours, theirs string) bool) {
	if len(ours) != len(theirs) {
		differs("the world", "size in bytes", strconv.Itoa(len(ours)), strconv.Itoa(len(theirs)))
		return
	}
	objectSize := int(unsafe.Sizeof(*new(T)))
	for at := 0; at < len(ours); at++ {
		if ours[at] == theirs[at] {
			continue
		}
		offset := at % objectSize
		field, start, kind := fieldAt[T](offset)
		start += at - offset
		end := start + int(kind.Size())
		if !differs(fmt.Sprint("object ", at/objectSize), field, number(ours[start:end], kind), number(theirs[start:end], kind)) {
			return
		}
		at = end - 1
	}
}

// number writes a field's little-endian bytes in decimal.
func number(field []byte, kind reflect.Type) string {
	var bits uint64
	for i, b := range field {
		bits |= uint64(b) << (8 * i)
	}
	if spare := 64 - 8*len(field); reflect.Zero(kind).CanInt() {
		return strconv.FormatInt(int64(bits<<spare)>>spare, 10)
	}
	return strconv.FormatUint(bits, 10)
}
