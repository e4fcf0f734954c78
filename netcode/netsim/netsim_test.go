package netsim

import (
	"strings"
	"testing"
	"time"

	"wilco/netcode"
)

func TestParseProfile(t *testing.T) {
	gprs := Profile{Delay: 500 * time.Millisecond, Jitter: 100 * time.Millisecond, Loss: 0.05, Rate: 24000}
	for _, text := range []string{"gprs", "GPRS", "delay=500ms, jitter=100ms, loss=5%, rate=24kbit", "awful,delay=.5s,jitter=100ms,loss=5%,dup=0,rate=0.024mbit"} {
		if p, err := ParseProfile(text); p != gprs {
			t.Errorf("%s is %v: %v", text, p, err)
		}
	}
	for text, cause := range map[string]string{
		"": "not lan", "5g": "not lan", "delay=-1s": "a time", "delay=5": "a time", "loss=5": "0% to 100%", "loss=nan%": "0% to 100%",
		"rate=24": "1kbit", "lag=1s": "not delay", "loss=1%,wifi": "not lan",
	} {
		if _, err := ParseProfile(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzParseProfile(f *testing.F) {
	f.Add("wifi,delay=500ms,jitter=100ms,loss=5%,dup=1%,rate=24kbit")
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := ParseProfile(text); err == nil {
			if again, err := ParseProfile(p.String()); err != nil || again.Delay != p.Delay || again.Rate != p.Rate {
				t.Fatalf("%v reads back as %v: %v", p, again, err)
			}
		}
	})
}

func TestANetworkKeepsToItsProfile(t *testing.T) {
	n := New(1, Profile{Delay: time.Second, Jitter: time.Second / 4, Loss: 0.25, Duplicate: 0.2})
	a, b, arrived := n.Open(0), n.Open(1), 0
	for range 4000 {
		a.Send(1, []byte{1})
	}
	for ; n.Now() < 2*time.Second; n.Advance(time.Millisecond) {
		b.Drain(func([]byte) (netcode.Peer, bool) {
			arrived++
			if (n.Now() - time.Second).Abs() > time.Second/4 {
				t.Fatal("one arrived at", n.Now())
			}
			return 0, false
		})
	}
	if arrived < 3450 || arrived > 3750 {
		t.Errorf("%d arrived, and not about 3600", arrived)
	}
}

func TestAThinUplinkQueuesAndThenOverflows(t *testing.T) {
	n, fates := New(1, Profile{Rate: 8000}), map[Fate]int{}
	n.Observe = func(f Flight, _ []byte) { fates[f.Fate]++ }
	a := n.Open(0)
	n.Open(1)
	for range 30 {
		a.Send(1, make([]byte, 100-headerBytes)) // Each takes a tenth of a second.
	}
	if fates[Delivered] != 21 || fates[Overflowed] != 9 {
		t.Error(fates)
	}
}

func TestDegradeHoldsBackWhatIsSent(t *testing.T) {
	n := New(1, Profile{})
	a, b := Degrade(n.Open(0), Profile{Delay: time.Second}, 1, n.Now), n.Open(1)
	var at time.Duration
	for a.Send(1, []byte{1}); n.Now() < 2*time.Second; n.Advance(time.Millisecond) {
		a.Drain(nil)
		b.Drain(func([]byte) (netcode.Peer, bool) { at = n.Now(); return 0, false })
	}
	if at != time.Second {
		t.Error("it arrived at", at)
	}
}
