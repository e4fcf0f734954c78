package broadcast

import (
	"cmp"
	"math"
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/netcode/tick"
)

// These are in seconds.
const (
	shotLasts = 12
	// With more tables than the strip holds, the whole wall is shown for wallLasts in every wallEvery.
	wallLasts, wallEvery = 8, 56
)

const (
	// A table is about to end when a team has fewer tickets than lastTickets, or the clock fewer frames than lastFrames.
	lastTickets, lastFrames = 12, 25 * tick.Rate
	// A fight is not called close if either side has a better chance than this.
	clearFavourite = 0.8
	// A table is fighting, or is cheered, from so many recent hits or cheers.
	leastFighting, leastCheering = 1, 3
)

// everyone is the seat that is followed when none is.
const everyone = -1

// A director chooses the table that is featured.
type director struct {
	feed   *feed
	reason phrase.Phrase
	// seat is the squad that the camera keeps to, or everyone.
	seat int
	// isHeld is set while the operator's choice stands.
	isHeld bool
	cutAt  float64
	shots  int
}

// An angle is one reason to feature a table. The table with the highest measure has it, if that is above 0.
type angle struct {
	reason  phrase.Phrase
	measure func(*feed) float64
}

func closeness(f *feed) float64 { return 1 - math.Abs(f.chance-evenChance) }

func where(holds bool, measure float64) float64 {
	if holds {
		return measure
	}
	return 0
}

var (
	aboutToEnd = angle{"broadcast.why.about-to-end", func(f *feed) float64 {
		v := f.view()
		return where(v.Plot.Steps == 0 && slices.Min(v.Tickets[:]) < lastTickets || v.Limit-v.Frame < lastFrames, closeness(f))
	}}
	cheered = angle{"broadcast.why.cheered", func(f *feed) float64 { return where(f.cheering >= leastCheering, f.cheering) }}
	closest = angle{"broadcast.why.closest", func(f *feed) float64 {
		return where(f.hasChance && f.fighting >= leastFighting && max(f.chance, 1-f.chance) < clearFavourite, closeness(f))
	}}
	fiercest = angle{"broadcast.why.fiercest", func(f *feed) float64 { return where(f.fighting >= leastFighting, f.fighting) }}
	unseen   = angle{"broadcast.why.unseen", func(f *feed) float64 { return 1 / (1 + f.shownAt) }}
	// usualAngles take turns, so that the closest fight has half of the time and every table has some.
	usualAngles = []angle{closest, fiercest, closest, unseen}
)

// direct cuts to another table when the shot has had its time, or its match is over.
func (d *director) direct(feeds []*feed, now float64) {
	if f := d.feed; f != nil && slices.Contains(feeds, f) {
		f.shownAt = now
		if staysFor := d.isHeld || now < d.cutAt+shotLasts; staysFor && !f.hasEnded || f.hasEnded && !f.isSpent(now) {
			return
		}
	}
	live := slices.DeleteFunc(slices.Clone(feeds), func(f *feed) bool { return !f.isLive() })
	if len(live) == 0 {
		return
	}
	for _, angle := range []angle{aboutToEnd, cheered, usualAngles[d.shots%len(usualAngles)], unseen} {
		best := slices.MaxFunc(live, func(a, b *feed) int { return cmp.Compare(angle.measure(a), angle.measure(b)) })
		if angle.measure(best) > 0 {
			*d = director{feed: best, reason: angle.reason, seat: everyone, cutAt: now, shots: d.shots + 1}
			return
		}
	}
}

// hold features a table and a squad for as long as the operator wants. Choosing the same again lets go.
func (d *director) hold(f *feed, seat int) {
	if d.isHeld && d.feed == f && d.seat == seat {
		d.isHeld, d.seat = false, everyone
		return
	}
	d.feed, d.seat, d.isHeld, d.reason = f, seat, true, ""
}

func (d *director) showsWall(feeds []*feed, now float64) bool {
	isUrgent := d.isHeld || aboutToEnd.measure(d.feed) > 0 || d.feed.hasEnded
	return len(feeds) > stripTiles+1 && !isUrgent && math.Mod(now, wallEvery) > wallEvery-wallLasts
}

// why says what is being shown, if that is not plain.
func (d *director) why(tables int) string {
	switch {
	case d.seat != everyone:
		return words.Text("broadcast.following", "name", d.feed.nameOf(tick.Seat(d.seat)))
	case tables == 1 || d.reason == "" || d.feed.hasEnded:
		return ""
	}
	return words.Of(d.reason)
}

// squadOf returns the units of a seat, or none for everyone.
func squadOf(seat int) (units []sim.UnitID) {
	for slot := 0; slot < sim.SquadSize && seat != everyone; slot++ {
		units = append(units, sim.UnitOf(tick.Seat(seat), slot))
	}
	return units
}
