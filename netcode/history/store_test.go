package history

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wilco/netcode/tick"
)

type thing struct {
	Health int32
	Pos    struct{ X, Y int16 }
	Slots  [4]uint8
}

type snapshot struct {
	things [40]thing
	wake   [40]tick.Frame
}

// The model is the naive design: a copy of the whole world for every frame.
func TestStoreMatchesSnapshots(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 1))
		var now snapshot
		for i := range now.wake {
			now.wake[i] = tick.Never
		}
		s := New(now.things[:], []int{0, 1, 7, 150}[seed%4])
		s.pool.head, s.pool.tail = -uint32(seed%2*3*pageNodes), -uint32(seed%2*3*pageNodes) // Numbers wrap soon.
		mirror := now.things
		s.OnChange(func(id ID, old, value *thing) {
			if mirror[id] != *old {
				t.Fatalf("seed %d: the observer missed a change to %d", seed, id)
			}
			mirror[id] = *value
		})
		frames := []snapshot{now}
		for range 700 {
			if random.IntN(40) == 0 {
				back := s.Frame() - tick.Frame(random.IntN(int(s.Frame()-s.Oldest())+1))/tick.Frame(1+random.IntN(4))
				s.Rewind(back)
				frames, now = frames[:back+1], frames[back]
			} else {
				s.Begin()
				scramble(random, s, &now)
				s.End()
				frames = append(frames, now)
			}
			if err := compare(s, frames); err != nil || mirror != now.things {
				t.Fatalf("seed %d, frame %d: %v (index in step: %v)", seed, s.Frame(), err, mirror == now.things)
			}
		}
	}
}

func scramble(random *rand.Rand, s *Store[thing], now *snapshot) {
	for range random.IntN(50) {
		id := ID(random.IntN(1 + random.IntN(len(now.things))))
		switch random.IntN(6) {
		case 0:
			s.Wake(id)
			now.wake[id] = min(now.wake[id], s.Frame())
		case 1:
			now.wake[id] = []tick.Frame{tick.Never, s.Frame() + 5}[random.IntN(2)]
			s.SleepUntil(id, now.wake[id])
		default:
			now.things[id].Health = random.Int32N(4)
			s.Set(id, &now.things[id])
		}
	}
}

func compare(s *Store[thing], frames []snapshot) error {
	now := frames[s.Frame()]
	touched := s.AppendTouched(nil)
	var sum uint64
	next := s.NextActive(None)
	for i := range now.things {
		id := ID(i)
		sum += Hash(id, &now.things[i])
		old := frames[s.Oldest()].things[i]
		switch {
		case s.Get(id) != now.things[i] || s.At(id, 0) != old:
			return fmt.Errorf("object %d has the wrong value", id)
		case old != now.things[i] && !slices.Contains(touched, id):
			return fmt.Errorf("object %d changed but is not touched", id)
		case (next == id) != (now.wake[i] <= s.Frame()):
			return fmt.Errorf("object %d is in the wrong list", id)
		case next == id:
			next = s.NextActive(id)
		}
	}
	if sum != s.Checksum() {
		return fmt.Errorf("checksum %x, want %x", s.Checksum(), sum)
	}
	return nil
}

func TestSteadyFramesAndRollbacksAllocateNothing(t *testing.T) {
	s := New(make([]thing, 1000), 150)
	s.OnChange(func(ID, *thing, *thing) {})
	run := func(frames int) {
		for range frames {
			s.Begin()
			for id := range ID(10) {
				value := s.Get(id)
				value.Health++
				s.Set(id, &value)
			}
			s.End()
		}
	}
	run(600)
	before := s.Bytes()
	if n := testing.AllocsPerRun(50, func() { s.Rewind(s.Frame() - 60); run(61) }); n != 0 || s.Bytes() != before {
		t.Errorf("%v allocations; history went from %d to %d bytes", n, before, s.Bytes())
	}
}

func TestEveryBitReachesTheHashAndHasAName(t *testing.T) {
	a, b := thing{}, thing{}
	b.Slots[3] = 0x80
	if Hash(0, &a) == Hash(0, &b) || Hash(0, &a) == Hash(1, &a) {
		t.Error("the hash ignores the last bit, or the ID")
	}
	if name, start, size := FieldAt[thing](slices.Index(Bytes(&b), 0x80)); name != "Slots[3]" || start != 11 || size != 1 {
		t.Errorf("FieldAt = %s, %d, %d", name, start, size)
	}
	if name, start, size := FieldAt[thing](7); name != "Pos.Y" || start != 6 || size != 2 {
		t.Errorf("FieldAt = %s, %d, %d", name, start, size)
	}
}

func TestMisuseIsNamed(t *testing.T) {
	type padded struct {
		A uint8
		B int32
	}
	for want, misuse := range map[string]func(){
		"padding before B": func() { New([]padded{}, 1) },
		"not a fixed-size": func() { New([]struct{ P *int32 }{}, 1) },
		"it holds 0 to 0":  func() { New([]thing{}, 1).Rewind(3) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %q, want %q", got, want)
				}
			}()
			misuse()
		}()
	}
}
