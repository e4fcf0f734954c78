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

// A Tab is the time up to which a quota has been used. The zero Tab is unused.
type Tab time.Duration

// IsClear reports whether a tab is as good as a new one.
func (t Tab) IsClear(now time.Duration) bool { return time.Duration(t) <= now }

// Allows reports whether a tab has room for so many more uses.
func (q Quota) Allows(t Tab, now time.Duration, uses int) bool {
	return q.Wait(t, now, uses) == 0
}

// Wait returns how long it is until a tab has room for so many more uses.
func (q Quota) Wait(t Tab, now time.Duration, uses int) time.Duration {
	return max(time.Duration(q.Charge(t, now, uses))-now-time.Duration(q.Burst)*q.Interval, 0)
}

// Charge returns a tab after so many more uses, allowed or not.
func (q Quota) Charge(t Tab, now time.Duration, uses int) Tab {
	return max(t, Tab(now)) + Tab(time.Duration(uses)*q.Interval)
}

// Take charges a tab if it has room, and reports whether it had.
func (q Quota) Take(t *Tab, now time.Duration, uses int) bool {
	allowed := q.Allows(*t, now, uses)
	if allowed {
		*t = q.Charge(*t, now, uses)
	}
	return allowed
}
