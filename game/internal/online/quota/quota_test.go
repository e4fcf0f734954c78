package quota

import (
	"testing"
	"time"
)

func TestABurstAndThenASteadyRate(t *testing.T) {
	q, taken := PerSecond(2, 5), 0
	var bucket Bucket
	for now := time.Hour; now <= time.Hour+10*time.Second; now += 10 * time.Millisecond {
		if q.Take(&bucket, now, 1) {
			taken++
		}
	}
	if taken != 5+2*10 {
		t.Errorf("%d uses in ten seconds", taken)
	}
	if later := time.Hour + 13*time.Second; !bucket.IsClear(later) || q.Allows(bucket, later, 6) || !q.Allows(bucket, later, 5) {
		t.Error("rest does not bring back exactly one burst")
	}
}
