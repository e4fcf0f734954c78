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
	byAddress  map[netip.Addr]wrongTries
	all        quota.Bucket
	quietUntil time.Duration // quietUntil is when the organiser may next be warned.
}

// wrongTries are those of one address.
type wrongTries struct {
	bucket quota.Bucket
	last   ID // last is the hash of the latest.
}

func (g *passcodeGuard) forget(now time.Duration) {
	maps.DeleteFunc(g.byAddress, func(_ netip.Addr, tries wrongTries) bool { return tries.bucket.IsClear(now) })
}

// checkPasscode refuses a try past a quota before it compares, so that such a try tells nothing.
// A former member's program calls again and again by itself, so it pays nothing to repeat its last try.
func (r *Room) checkPasscode(from netip.Addr, hello *Hello) Code {
	g, passcode, try := &r.guard, r.secrets.Passcode, hello.Passcode
	own, hash := g.byAddress[from], hashOf([]byte(try))
	isFree := hello.Evening == r.state.Evening && hash == own.last
	isAllowed := triesOfOne.Allows(own.bucket, r.now, 1) && triesOfAll.Allows(g.all, r.now, 1)
	switch {
	case passcode == "":
		return ""
	case try == "":
		return WrongPasscode // It has yet to be asked for one.
	case !isFree && !isAllowed:
		r.warnOfGuessing(from)
		return TooManyTries
	case subtle.ConstantTimeCompare([]byte(try), []byte(passcode)) == 1:
		return ""
	case isFree:
		return WrongPasscode
	}
	if g.byAddress == nil {
		g.byAddress = map[netip.Addr]wrongTries{}
	}
	g.byAddress[from], g.all = wrongTries{triesOfOne.Charge(own.bucket, r.now, 1), hash}, triesOfAll.Charge(g.all, r.now, 1)
	return WrongPasscode
}

func (r *Room) warnOfGuessing(from netip.Addr) {
	if organiser := r.member(r.organiser()); organiser != nil && r.now >= r.guard.quietUntil {
		r.guard.quietUntil = r.now + warnAtMostEvery
		r.tell(organiser, phrase.New("room.guessing", "address", from.String()))
	}
}
