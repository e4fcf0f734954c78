package sim

import (
	"hash/crc32"
	"unsafe"

	"wilco/levels"
	"wilco/netcode/history"
	"wilco/netcode/tick"
)

// An Oracle is a world on the naive engine, for tests and benchmarks. It has
// the same rules, but ticks every object and copies them all on every frame.
// Its checksums must equal those of a [New] world.
type Oracle struct {
	*World
	flat *snapshots
}

// NewOracle is [New] for the naive engine.
func NewOracle(level *levels.Level, setup Setup, window int) (Oracle, error) {
	w, objects, err := deploy(level, setup, window)
	if err != nil {
		return Oracle{}, err
	}
	flat := &snapshots{now: objects, past: make([]Object, window*len(objects)), window: tick.Frame(window)}
	w.start(flat)
	return Oracle{w, flat}, nil
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// FlatHash is the checksum that a snapshot engine would use: one pass of the
// processor's own CRC over the world. Checksum is slower, but comparable.
func (o Oracle) FlatHash() uint32 {
	now := o.flat.now
	return crc32.Checksum(unsafe.Slice((*byte)(unsafe.Pointer(&now[0])), len(now)*ObjectBytes), castagnoli)
}

// snapshots is the naive engine.
type snapshots struct {
	now, past             []Object
	frame, oldest, window tick.Frame
	observer              func(id objectID, old, now *Object)
}

func (s *snapshots) Get(id objectID) Object { return s.now[id] }

func (s *snapshots) Set(id objectID, value *Object) {
	if s.now[id] != *value {
		s.observer(id, &s.now[id], value)
		s.now[id] = *value
	}
}

func (s *snapshots) OnChange(observer func(id objectID, old, now *Object)) { s.observer = observer }
func (s *snapshots) Wake(objectID)                                         {}
func (s *snapshots) SleepUntil(objectID, tick.Frame)                       {}
func (s *snapshots) End()                                                  {}
func (s *snapshots) Oldest() tick.Frame                                    { return s.oldest }

func (s *snapshots) NextActive(after objectID) objectID {
	if int(after)+1 == len(s.now) {
		return history.None
	}
	return after + 1
}

func (s *snapshots) Begin() {
	if s.window > 0 {
		copy(s.at(s.frame), s.now)
	}
	s.frame++
	s.oldest = max(s.oldest, s.frame-s.window)
}

func (s *snapshots) at(frame tick.Frame) []Object {
	return s.past[int(frame%s.window)*len(s.now):][:len(s.now)]
}

func (s *snapshots) Rewind(frame tick.Frame) {
	if frame == s.frame {
		return
	}
	then := s.at(frame)
	for id := range then {
		s.Set(objectID(id), &then[id])
	}
	s.frame = frame
}

func (s *snapshots) Checksum() (sum uint64) {
	for id := range s.now {
		sum += history.Hash(objectID(id), &s.now[id])
	}
	return sum
}
