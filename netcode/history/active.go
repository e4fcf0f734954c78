package history

import (
	"slices"

	"wilco/netcode/tick"
)

// Whether an object sleeps rolls back with it, but is no part of its value or
// of the checksum. So an engine that ticks every object must reach the same
// checksum, which proves that ticking a sleeping object would change nothing.

// Wake makes an object active.
func (s *Store[T]) Wake(id ID) {
	if !s.IsActive(id) {
		s.SleepUntil(id, s.frame)
	}
}

// SleepUntil sets the frame from which an object is active again, unless it is
// woken earlier. It may be [tick.Never].
func (s *Store[T]) SleepUntil(id ID, frame tick.Frame) {
	o := &s.objects[id]
	if o.wake == frame {
		return
	}
	s.record(id, o)
	s.relist(id, o.wake, frame)
	o.wake = frame
}

// IsActive reports whether an object is awake in the current frame.
func (s *Store[T]) IsActive(id ID) bool { return s.objects[id].wake <= s.frame }

// NextActive returns the lowest active object above after, or None. Start from
// None. An object woken during the walk is reached in the same walk if its ID
// is still ahead, exactly as if every object were ticked in order.
func (s *Store[T]) NextActive(after ID) ID {
	i := s.walked + 1
	if continues := s.walked < len(s.active) && s.active[s.walked] == after; !continues {
		i = s.place(after + 1)
	}
	for ; i < len(s.active); i++ {
		if id := s.active[i]; s.IsActive(id) {
			s.walked = i
			return id
		}
	}
	return None
}

// place returns where id is, or belongs, in the active list.
func (s *Store[T]) place(id ID) int {
	low, high := 0, len(s.active)
	for low < high {
		if middle := (low + high) >> 1; s.active[middle] < id {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

func (s *Store[T]) relist(id ID, was, wake tick.Frame) {
	switch {
	case was == tick.Never && wake != tick.Never:
		s.active = slices.Insert(s.active, s.place(id), id)
	case was != tick.Never && wake == tick.Never:
		i := s.place(id)
		s.active = slices.Delete(s.active, i, i+1)
	}
}
