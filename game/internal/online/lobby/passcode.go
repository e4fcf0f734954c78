package lobby

import (
	"crypto/subtle"
	"maps"
	"net/netip"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"wilco/game/internal/online/quota"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
)

// MaxPasscode is in characters.
const MaxPasscode = 64

// CheckPasscode refuses a passcode that could not be typed into the window.
func CheckPasscode(text string) error {
	unseen := func(r rune) bool { return !unicode.IsGraphic(r) }
	if utf8.RuneCountInString(text) > MaxPasscode || !utf8.ValidString(text) || strings.ContainsFunc(text, unseen) {
		return words.NewError("room.bad-passcode", "most", MaxPasscode)
	}
	return nil
}

// The limits on wrong tries.
var (
	triesOfOne = quota.Quota{Burst: 5, Interval: 5 * time.Second}
	triesOfAll = quota.Quota{Burst: 60, Interval: time.Second}
)

const warnAtMostEvery = time.Minute

// A passcodeGuard counts wrong tries. The quota for all bounds the size of its map.
type passcodeGuard struct {
	byAddress  map[netip.Addr]quota.Bucket
	all        quota.Bucket
	quietUntil time.Duration // quietUntil is when the organiser may next be warned.
}

func (g *passcodeGuard) forget(now time.Duration) {
	maps.DeleteFunc(g.byAddress, func(_ netip.Addr, bucket quota.Bucket) bool { return bucket.IsClear(now) })
}

// checkPasscode refuses a try past a quota before it compares, so that such a try tells nothing.
func (r *Room) checkPasscode(from netip.Addr, try string) Code {
	g, passcode := &r.guard, r.secrets.Passcode
	switch {
	case passcode == "":
		return ""
	case try == "":
		return WrongPasscode // It has yet to be asked for one.
	case !triesOfOne.Allows(g.byAddress[from], r.now, 1), !triesOfAll.Allows(g.all, r.now, 1):
		r.warnOfGuessing(from)
		return TooManyTries
	case subtle.ConstantTimeCompare([]byte(try), []byte(passcode)) == 1:
		return ""
	}
	if g.byAddress == nil {
		g.byAddress = map[netip.Addr]quota.Bucket{}
	}
	g.byAddress[from], g.all = triesOfOne.Charge(g.byAddress[from], r.now, 1), triesOfAll.Charge(g.all, r.now, 1)
	return WrongPasscode
}

func (r *Room) warnOfGuessing(from netip.Addr) {
	if organiser := r.member(r.organiser()); organiser != nil && r.now >= r.guard.quietUntil {
		r.guard.quietUntil = r.now + warnAtMostEvery
		r.tell(organiser, phrase.New("room.guessing", "address", from.String()))
	}
}
