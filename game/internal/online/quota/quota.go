// Package quota limits how often something may be done, on any clock.
package quota

import "time"

// A Quota allows Burst uses at once, and then one each Interval.
type Quota struct {
	Burst    int
	Interval time.Duration
}

// PerSecond returns the quota of a steady rate.
func PerSecond(rate, burst int) Quota { return Quota{burst, time.Second / time.Duration(rate)} }

// A Bucket is the time up to which a quota has been used. The zero Bucket is unused.
type Bucket time.Duration

// IsClear reports whether a bucket is as good as a new one.
func (b Bucket) IsClear(now time.Duration) bool { return time.Duration(b) <= now }

// Allows reports whether a bucket has room for so many more uses.
func (q Quota) Allows(t Bucket, now time.Duration, uses int) bool {
	return q.Wait(t, now, uses) == 0
}

// Wait returns how long it is until a bucket has room for so many more uses.
func (q Quota) Wait(t Bucket, now time.Duration, uses int) time.Duration {
	return max(time.Duration(q.Charge(t, now, uses))-now-time.Duration(q.Burst)*q.Interval, 0)
}

// Charge returns a bucket after so many more uses, allowed or not.
func (q Quota) Charge(t Bucket, now time.Duration, uses int) Bucket {
	return max(t, Bucket(now)) + Bucket(time.Duration(uses)*q.Interval)
}

// Take charges a bucket if it has room, and reports whether it had.
func (q Quota) Take(t *Bucket, now time.Duration, uses int) bool {
	allowed := q.Allows(*t, now, uses)
	if allowed {
		*t = q.Charge(*t, now, uses)
	}
	return allowed
}
