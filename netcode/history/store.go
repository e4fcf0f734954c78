// Package history keeps a world of objects that can be rolled back without
// whole-world snapshots.
//
// Each object points to a linked list of its own earlier states. Two lists say
// which objects matter: the active ones are ticked, and the ones touched within
// the window can be restored. Nothing but [New] walks the whole world, so time
// and memory follow what changes.
//
// Objects are read by value and written only through [Store.Set], so a change
// cannot go unrecorded. A Store is not safe for concurrent use.
package history

import (
	"fmt"
	"slices"

	"wilco/netcode/tick"
)

// An ID is an object's index in the world.
type ID int32

// None is no object. It is lower than every ID.
const None ID = -1

// A version is one state of one object, and a node of its linked list.
type version[T any] struct {
	value T
	hash  uint64
	wake  tick.Frame // The object is active from this frame on.
	since tick.Frame // since is the frame that wrote this state.
	older uint32     // older is the state before, if since is within the window.
}

// Marks say which of the store's lists an object is in.
const (
	markTouched = 1 << iota
	markUnhashed
)

// A Store holds every object of a world, and their last window frames.
type Store[T comparable] struct {
	objects []version[T]
	marks   []uint8
	pool    pool[T]

	active  []ID // active is in order. An object with an alarm waits here until its frame.
	walked  int  // walked is where in active NextActive last stopped. It is only a hint.
	touched []ID

	frame  tick.Frame
	oldest tick.Frame
	window tick.Frame
	starts []uint32 // starts has, for each frame, the first node that the frame saved.

	sum      uint64
	unhashed []ID // unhashed are written since sum was last brought up to date.
	observer func(id ID, old, now *T)
}

// New returns a store at frame 0 with a copy of objects, all asleep. With a
// window of 0 it keeps no history.
//
// New panics unless T is a struct of fixed-size integers, booleans, and arrays
// and structs of those, without padding, and with a field of 32 bits or more:
// anything else would not hash alike on every machine.
func New[T comparable](objects []T, window int) *Store[T] {
	mustBePlain[T]()
	s := &Store[T]{
		objects: make([]version[T], len(objects)),
		marks:   make([]uint8, len(objects)),
		window:  tick.Frame(window),
		starts:  make([]uint32, window+1),
	}
	for i := range objects {
		hash := Hash(ID(i), &objects[i])
		s.objects[i] = version[T]{value: objects[i], hash: hash, wake: tick.Never}
		s.sum += hash
	}
	return s
}

// OnChange sets a function to call whenever an object is written or restored,
// just before it takes the new value. An index kept by it rolls back with the
// objects. It must not call the store, nor change or keep either value.
func (s *Store[T]) OnChange(observer func(id ID, old, now *T)) { s.observer = observer }

// Len returns the number of objects.
func (s *Store[T]) Len() int { return len(s.objects) }

// Frame returns the frame that is running, or ran last.
func (s *Store[T]) Frame() tick.Frame { return s.frame }

// Oldest returns the earliest frame that the store can go back to.
func (s *Store[T]) Oldest() tick.Frame { return s.oldest }

// Get returns a copy of an object.
func (s *Store[T]) Get(id ID) T { return s.objects[id].value }

// Set changes an object. It does not wake it: an object that is only damaged is
// recorded, not ticked. A write between frames belongs to the frame before.
func (s *Store[T]) Set(id ID, value *T) {
	o := &s.objects[id]
	if o.value == *value {
		return
	}
	s.record(id, o)
	if s.marks[id]&markUnhashed == 0 {
		s.marks[id] |= markUnhashed
		s.unhashed = append(s.unhashed, id)
	}
	if s.observer == nil {
		o.value = *value
		return
	}
	// The observer sees a copy that the store owns, so that the caller's value
	// does not escape to the heap.
	s.pool.scratch = *value
	s.observer(id, &o.value, &s.pool.scratch)
	o.value = s.pool.scratch
}

// record saves an object's state on its first write of a frame.
func (s *Store[T]) record(id ID, o *version[T]) {
	if o.since == s.frame || s.window == 0 {
		return
	}
	o.older = s.pool.push(o)
	o.since = s.frame
	if s.marks[id]&markTouched == 0 {
		s.marks[id] |= markTouched
		s.touched = append(s.touched, id)
	}
}

// Begin starts the next frame, and forgets the one that leaves the window.
func (s *Store[T]) Begin() {
	s.End()
	s.frame++
	*s.start(s.frame) = s.pool.head
	if s.frame-s.oldest > s.window {
		s.oldest++
		if s.window > 0 {
			s.pool.dropBefore(*s.start(s.oldest + 1))
		}
	}
	if s.frame%tick.Rate == 0 {
		s.pruneTouched()
	}
}

func (s *Store[T]) start(frame tick.Frame) *uint32 { return &s.starts[int(frame)%len(s.starts)] }

func (s *Store[T]) pruneTouched() {
	s.touched = slices.DeleteFunc(s.touched, func(id ID) bool {
		if s.objects[id].since > s.oldest {
			return false
		}
		s.marks[id] &^= markTouched
		return true
	})
}

// End closes a frame: each object written in it is hashed once, however often
// it was written.
func (s *Store[T]) End() {
	for _, id := range s.unhashed {
		o := &s.objects[id]
		hash := Hash(id, &o.value)
		s.sum += hash - o.hash
		o.hash = hash
		s.marks[id] &^= markUnhashed
	}
	s.unhashed = s.unhashed[:0]
}

// Checksum returns the sum of [Hash] over all objects.
func (s *Store[T]) Checksum() uint64 {
	s.End()
	return s.sum
}

// Rewind is the rollback: it puts the world back as it was at frame, by
// restoring only the touched objects that changed since. It panics if frame is
// not between Oldest and Frame.
func (s *Store[T]) Rewind(frame tick.Frame) {
	if frame < s.oldest || frame > s.frame {
		panic(fmt.Sprintf("history: cannot rewind to frame %d: it holds %d to %d", frame, s.oldest, s.frame))
	}
	if frame == s.frame {
		return
	}
	s.End()
	for _, id := range s.touched {
		o := &s.objects[id]
		past := s.versionAt(o, frame)
		if past == o {
			continue
		}
		if s.observer != nil && o.value != past.value {
			s.observer(id, &o.value, &past.value)
		}
		s.relist(id, o.wake, past.wake)
		s.sum += past.hash - o.hash
		*o = *past
	}
	s.pool.dropFrom(*s.start(frame + 1))
	s.frame = frame
}

// versionAt follows an object's list back to its state at frame.
func (s *Store[T]) versionAt(v *version[T], frame tick.Frame) *version[T] {
	for v.since > frame {
		v = s.pool.at(v.older)
	}
	return v
}

// At returns an object as it was at frame, or at Oldest if that is later.
func (s *Store[T]) At(id ID, frame tick.Frame) T {
	return s.versionAt(&s.objects[id], max(frame, s.oldest)).value
}

// Past calls visit with each state that an object had within the window and
// the frame that wrote it, newest first.
func (s *Store[T]) Past(id ID, visit func(since tick.Frame, value T)) {
	for v := &s.objects[id]; ; v = s.pool.at(v.older) {
		visit(v.since, v.value)
		if v.since <= s.oldest {
			return
		}
	}
}

// AppendTouched appends the objects that a rollback could have to restore.
func (s *Store[T]) AppendTouched(ids []ID) []ID {
	for _, id := range s.touched {
		if s.objects[id].since > s.oldest {
			ids = append(ids, id)
		}
	}
	return ids
}

// Bytes returns the memory that earlier states take, spare nodes included.
func (s *Store[T]) Bytes() int { return s.pool.bytes() }
