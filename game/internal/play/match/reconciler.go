package match

import (
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/netcode"
	"wilco/netcode/tick"
)

const (
	// newsFrames is how far back an event is still worth telling, or taking back.
	newsFrames = netcode.HistoryWindow + tick.Rate
	// shiftFrames is how far a rollback may move an event without making it a new one.
	shiftFrames = tick.Rate
)

// A reconciler tells presentation of each event once, however often its frame is
// simulated, and takes back those that a rollback undid.
type reconciler struct {
	told  []toldEvent
	fresh []sim.Event
	doubt bool // doubt is set if some told events are suspended.

	events, cancelled []sim.Event
	corrected         bool
}

type toldEvent struct {
	sim.Event
	state uint8
}

const (
	standing  = iota
	suspended // Its frame was rewound, and may yet bring it again.
	withdrawn // It is remembered, so that it does not play twice if it comes back.
)

func (h *reconciler) stepped(world *sim.World) {
	frame := world.Frame()
	if frame%newsFrames == 0 {
		h.fresh = dropBefore(h.fresh, frame-newsFrames)
	}
	h.fresh = append(h.fresh, world.Events(frame)...)
}

func (h *reconciler) rewound(to tick.Frame) {
	h.corrected, h.doubt = true, true
	h.fresh = slices.DeleteFunc(h.fresh, func(e sim.Event) bool { return e.Frame > to })
	for i := range h.told {
		if t := &h.told[i]; t.Frame > to && t.state == standing {
			t.state = suspended
		}
	}
}

// reconcile compares what the frames just run brought with what was told.
func (h *reconciler) reconcile(present tick.Frame) {
	if len(h.fresh) == 0 && !h.doubt {
		return
	}
	// Exact matches come first, so that a burst's shots do not claim each other.
	for _, shift := range [...]tick.Frame{0, shiftFrames} {
		h.fresh = slices.DeleteFunc(h.fresh, func(e sim.Event) bool { return h.recognise(e, shift) })
	}
	for i := range h.told {
		if t := &h.told[i]; t.state == suspended {
			t.state = withdrawn
			if at := slices.IndexFunc(h.events, func(e sim.Event) bool { return e.Key == t.Key }); at >= 0 {
				h.events = slices.Delete(h.events, at, at+1)
			} else {
				h.cancelled = append(h.cancelled, t.Event)
			}
		}
	}
	for _, e := range h.fresh {
		h.told, h.events = append(h.told, toldEvent{Event: e}), append(h.events, e)
	}
	horizon := present - newsFrames
	h.told = slices.DeleteFunc(h.told, func(t toldEvent) bool { return t.Frame < horizon })
	h.events, h.cancelled = dropBefore(h.events, horizon), dropBefore(h.cancelled, horizon)
	h.fresh, h.doubt = h.fresh[:0], false
}

// recognise reports whether an event is one already told, at most shift frames away.
func (h *reconciler) recognise(e sim.Event, shift tick.Frame) bool {
	for i := range h.told {
		t := &h.told[i]
		if t.state != standing && t.Kind == e.Kind && t.Object == e.Object && max(t.Frame-e.Frame, e.Frame-t.Frame) <= shift {
			*t = toldEvent{Event: e}
			return true
		}
	}
	return false
}

func (h *reconciler) deliver(s *Snapshot) {
	s.Events, s.Cancelled = append(s.Events[:0], h.events...), append(s.Cancelled[:0], h.cancelled...)
	s.Corrected = h.corrected
	h.events, h.cancelled, h.corrected = h.events[:0], h.cancelled[:0], false
}

func dropBefore(events []sim.Event, frame tick.Frame) []sim.Event {
	return slices.DeleteFunc(events, func(e sim.Event) bool { return e.Frame < frame })
}
