package match

import (
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

func FuzzNote(f *testing.F) {
	f.Add([]byte(`{"m":{"k":1,"s":0,"p":{"X":655360,"Y":655360}}}`))
	f.Add([]byte(`{"c":{"name":"Ann","addresses":["10.0.0.1:1"],"lobby":1}}`))
	level, err := levels.Load("outpost")
	if err != nil {
		f.Fatal(err)
	}
	p, err := NewPeer(Solo(level, NewSpec(1, sim.Short), Options{Unrecorded: true}))
	if err != nil {
		f.Fatal(err)
	}
	p.Pump(0, nowhere{})
	f.Fuzz(func(t *testing.T, body []byte) {
		p.takeNote(0, body)
		for _, m := range p.TakeMessages(nil) {
			if m.Kind > Answer || m.Seat >= sim.Seats || m.Unit >= sim.Units {
				t.Fatalf("%+v", m)
			}
		}
	})
}
