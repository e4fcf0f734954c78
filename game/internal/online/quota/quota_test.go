package quota

import (
	"testing"
	"time"
)

func TestABurstAndThenASteadyRate(t *testing.T) {
	q, taken := PerSecond(2, 5), 0
	var tab Tab
	for now := time.Hour; now <= time.Hour+10*time.Second; now += 10 * time.Millisecond {
		if q.Take(&tab, now, 1) {
			taken++
		}
	}
	if taken != 5+2*10 {
		t.Errorf("%d uses in ten seconds", taken)
	}
	if later := time.Hour + 13*time.Second; !tab.IsClear(later) || q.Allows(tab, later, 6) || !q.Allows(tab, later, 5) {
		t.Error("rest does not bring back exactly one burst")
	}
}
