package replay

import (
	"encoding/binary"
	"errors"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

var errTrack = errors.New("its track makes no sense")

// These are limits on one frame of a track.
const (
	maxRowLength = 1 << 20
	maxEvents    = 1 << 12
)

// A track turns frames into bytes or back. Each is stored as its differences
// from the frame before.
type track struct {
	format byte
	rows   [rowCount]row
	last   [rowCount][]int32
	event  row
}

// restart makes the next frame stand alone.
func (t *track) restart() {
	for i := range t.last {
		t.last[i] = t.last[i][:0]
	}
}

// resize grows a row's last values with zeros, or shortens them.
func resize(values []int32, n int) []int32 {
	return append(values[:min(n, len(values))], make([]int32, max(n-len(values), 0))...)
}

// appendFrame stores each row as its length, then a pair (distance from the last
// change, difference) for each change, then 0; and after the rows, the events.
func (t *track) appendFrame(b []byte, view *sim.View, events []sim.Event) []byte {
	for i := range t.rows {
		t.rows[i] = row{values: t.rows[i].values[:0], format: t.format}
	}
	describeView(&t.rows, view)
	for i := range rowsOf[t.format] {
		now := t.rows[i].values
		last, at := resize(t.last[i], len(now)), -1
		b = binary.AppendUvarint(b, uint64(len(now)))
		for j, value := range now {
			if value != last[j] {
				b = binary.AppendVarint(binary.AppendUvarint(b, uint64(j-at)), int64(value-last[j]))
				last[j], at = value, j
			}
		}
		b, t.last[i] = append(b, 0), last
	}
	b = binary.AppendUvarint(b, uint64(len(events)))
	for _, event := range events {
		t.event = row{values: t.event.values[:0], format: t.format}
		describeEvent(&t.event, &event)
		for _, value := range t.event.values {
			b = binary.AppendVarint(b, int64(value))
		}
	}
	return b
}

// eventFields is how many numbers describeEvent stores, by format.
var eventFields = [FormatVersion + 1]int{1: 13, 2: 14, 3: 14}

// readFrame takes in a frame's differences, and appends its events.
func (t *track) readFrame(in *cursor, frame tick.Frame, events []sim.Event) []sim.Event {
	for i := range rowsOf[t.format] {
		last := resize(t.last[i], in.count(maxRowLength))
		for at := -1; ; {
			distance := in.count(len(last) - 1 - at)
			if distance == 0 {
				break
			}
			at += distance
			last[at] += in.signed()
		}
		t.last[i] = last
	}
	for range in.count(maxEvents) {
		t.event = row{values: t.event.values[:0], format: t.format, reading: true}
		for range eventFields[t.format] {
			t.event.values = append(t.event.values, in.signed())
		}
		event := sim.Event{Key: sim.Key{Frame: frame}}
		describeEvent(&t.event, &event)
		in.bad = in.bad || t.event.bad
		if in.bad {
			break
		}
		events = append(events, event)
	}
	return events
}

// view fills in the frame last read.
func (t *track) view(v *sim.View) error {
	for i := range t.rows {
		t.rows[i] = row{values: t.last[i], format: t.format, reading: true}
	}
	describeView(&t.rows, v)
	for i := range t.rows {
		if t.rows[i].bad {
			return errTrack
		}
	}
	return nil
}
