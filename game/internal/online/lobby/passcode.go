package lobby

import (
	"crypto/subtle"
	"fmt"
	"maps"
	"net/netip"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// MaxPasscode is in characters.
const MaxPasscode = 64

// CheckPasscode refuses a passcode that could not be typed into the window.
func CheckPasscode(text string) error {
	unseen := func(r rune) bool { return !unicode.IsGraphic(r) }
	if utf8.RuneCountInString(text) > MaxPasscode || !utf8.ValidString(text) || strings.ContainsFunc(text, unseen) {
		return fmt.Errorf("a passcode is one line of at most %d characters", MaxPasscode)
	}
	return nil
}

// A quota allows a burst of wrong tries at once, and then one each interval.
type quota struct {
	burst    int
	interval time.Duration
}

var (
	triesOfOne = quota{5, 5 * time.Second}
	triesOfAll = quota{60, time.Second}
)

const warnAtMostEvery = time.Minute

// allows takes the time up to which the tries so far have used the quota.
func (q quota) allows(usedTo, now time.Duration) bool {
	return usedTo-now <= time.Duration(q.burst-1)*q.interval
}

func (q quota) charge(usedTo, now time.Duration) time.Duration { return max(usedTo, now) + q.interval }

// A passcodeGuard counts wrong tries. The quota for all bounds the size of its map.
type passcodeGuard struct {
	byAddress map[netip.Addr]time.Duration
	all       time.Duration
	quietTo   time.Duration // the organiser has been warned
}

func (g *passcodeGuard) forget(now time.Duration) {
	maps.DeleteFunc(g.byAddress, func(_ netip.Addr, usedTo time.Duration) bool { return usedTo < now })
}

// checkPasscode refuses a try past a quota before it compares, so that such a try tells nothing.
func (r *Room) checkPasscode(from netip.Addr, try string) Code {
	g, passcode := &r.guard, r.state.Settings.Passcode
	switch {
	case passcode == "":
		return ""
	case try == "":
		return WrongPasscode // it has yet to be asked for one
	case !triesOfOne.allows(g.byAddress[from], r.now), !triesOfAll.allows(g.all, r.now):
		r.warnOfGuessing(from)
		return TooManyTries
	case subtle.ConstantTimeCompare([]byte(try), []byte(passcode)) == 1:
		return ""
	}
	if g.byAddress == nil {
		g.byAddress = map[netip.Addr]time.Duration{}
	}
	g.byAddress[from], g.all = triesOfOne.charge(g.byAddress[from], r.now), triesOfAll.charge(g.all, r.now)
	return WrongPasscode
}

func (r *Room) warnOfGuessing(from netip.Addr) {
	if organiser := r.member(r.organiser()); organiser != nil && r.now >= r.guard.quietTo {
		r.guard.quietTo = r.now + warnAtMostEvery
		r.tell(organiser, fmt.Sprintf("Many wrong passcodes are being tried, the last from %s", from))
	}
}
