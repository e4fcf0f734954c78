package sim

import (
	"sort"

	"wilco/netcode/tick"
)

// An eventLog holds the events of the frames in the window, oldest first.
type eventLog struct{ log []Event }

func (l *eventLog) start(frame tick.Frame) int {
	return sort.Search(len(l.log), func(i int) bool { return l.log[i].Frame >= frame })
}

func (l *eventLog) of(frame tick.Frame) []Event {
	end := l.start(frame + 1)
	return l.log[l.start(frame):end:end]
}

func (l *eventLog) forgetAfter(frame tick.Frame) { l.log = l.log[:l.start(frame+1)] }

// forgetBefore waits until half the log is stale, so that little is moved.
func (l *eventLog) forgetBefore(frame tick.Frame) {
	if len(l.log) > 0 && l.log[len(l.log)/2].Frame < frame {
		l.log = l.log[:copy(l.log, l.log[l.start(frame):])]
	}
}

// emit logs an event of this frame. Of two with one key the later stands,
// except that two blasts' harm to one unit adds up.
func (w *World) emit(object objectID, kind EventKind, e Event) {
	e.Key = Key{Frame: w.frame, Object: int32(object), Kind: kind}
	if e.Unit != NoUnit {
		e.Team = e.Unit.Team()
	}
	log := w.events.log
	for i := len(log) - 1; i >= 0 && log[i].Frame == w.frame; i-- {
		if log[i].Key == e.Key {
			if kind == EventHit {
				e.Amount += log[i].Amount
			}
			log[i] = e
			return
		}
	}
	w.events.log = append(log, e)
}
