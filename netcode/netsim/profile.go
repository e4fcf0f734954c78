package netsim

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// A Profile is what a network does to the datagrams that one peer sends. The
// zero Profile is perfect.
type Profile struct {
	Delay     time.Duration // Delay is one way.
	Jitter    time.Duration // Jitter is either side of Delay, and so reorders datagrams.
	Loss      float64       // Loss is from 0 to 1.
	Duplicate float64       // Duplicate is from 0 to 1.
	Rate      int           // Rate is that of the uplink, in bits a second. 0 is unlimited.
}

var named = map[string]Profile{
	"lan":   {Delay: time.Millisecond},
	"wifi":  {Delay: 20 * time.Millisecond, Jitter: 15 * time.Millisecond, Loss: 0.02},
	"gprs":  {Delay: 500 * time.Millisecond, Jitter: 100 * time.Millisecond, Loss: 0.05, Rate: 24_000},
	"awful": {Delay: 1500 * time.Millisecond, Jitter: 500 * time.Millisecond, Loss: 0.2},
}

// maxDelay bounds a profile's delay and its jitter.
const maxDelay = time.Minute

// ParseProfile reads lan, wifi, gprs or awful; or any of the settings in
// "delay=500ms,jitter=100ms,loss=5%,dup=1%,rate=24kbit", which may follow a name.
func ParseProfile(text string) (Profile, error) {
	var p Profile
	for i, part := range strings.Split(strings.ToLower(text), ",") {
		key, value, isSetting := strings.Cut(part, "=")
		key, value = strings.TrimSpace(key), strings.TrimSpace(value)
		var ok bool
		var want string
		switch {
		case !isSetting:
			if p, ok = named[key]; !ok || i > 0 {
				return Profile{}, fmt.Errorf("%.40q is not lan, wifi, gprs, awful or a setting such as delay=500ms", part)
			}
		case key == "delay":
			p.Delay, ok, want = parseDelay(value)
		case key == "jitter":
			p.Jitter, ok, want = parseDelay(value)
		case key == "loss":
			p.Loss, ok, want = parseShare(value)
		case key == "dup":
			p.Duplicate, ok, want = parseShare(value)
		case key == "rate":
			p.Rate, ok, want = parseRate(value)
		default:
			return Profile{}, fmt.Errorf("%.40q is not delay, jitter, loss, dup or rate", key)
		}
		if !ok {
			return Profile{}, fmt.Errorf("%s is %.40q, but must be %s", key, value, want)
		}
	}
	return p, nil
}

func parseDelay(text string) (time.Duration, bool, string) {
	d, err := time.ParseDuration(text)
	return d, err == nil && d >= 0 && d <= maxDelay, "a time from 0ms to 60s"
}

func parseShare(text string) (float64, bool, string) {
	number, percent := strings.CutSuffix(text, "%")
	share, err := strconv.ParseFloat(number, 64)
	hasUnit, inRange := percent || share == 0, share >= 0 && share <= 100
	return share / 100, err == nil && hasUnit && inRange, "from 0% to 100%"
}

func parseRate(text string) (int, bool, string) {
	number, unit := strings.TrimSuffix(text, "bit"), 1.0
	if n, ok := strings.CutSuffix(number, "k"); ok {
		number, unit = n, 1e3
	} else if n, ok := strings.CutSuffix(number, "m"); ok {
		number, unit = n, 1e6
	}
	rate, err := strconv.ParseFloat(number, 64)
	rate *= unit
	const unlimited, slowest, fastest = 0, 1e3, 1e9
	hasUnit, inRange := number != text, rate >= slowest && rate <= fastest
	limited := hasUnit && inRange
	allowed := rate == unlimited || limited
	return int(rate), err == nil && allowed, "from 1kbit to 1000mbit"
}

// String returns the profile's name, or else its settings.
func (p Profile) String() string {
	for name, profile := range named {
		if p == profile {
			return name
		}
	}
	return fmt.Sprintf("delay=%v,jitter=%v,loss=%.6g%%,dup=%.6g%%,rate=%dbit", p.Delay, p.Jitter, p.Loss*100, p.Duplicate*100, p.Rate)
}
