package battle

import (
	"fmt"
	"slices"
	"strings"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/home"
	"wilco/game/internal/view/shell"
	"wilco/netcode/tick"
)

// ownMatchesFile has the seeds of the latest matches that the player began. A replay does not say whose it is.
const ownMatchesFile, ownMatchesKept = "own-matches.txt", 200

// takeSeat works out how much of the match is the player's own, and takes in what happened before it was resumed.
func (b *Battle) takeSeat() {
	const startsWithin = 20 * tick.Rate
	config, s := b.Match.Config(), &b.Snapshot
	config.EachPastSecond(func(view *sim.View, events []sim.Event) {
		b.record.Note(s.Seat, view, events, nil)
		b.field.Channel.RestoreMessage(config.Level, events)
	})
	if config.Unrecorded || shell.IsAutomatic(config.Options) {
		return
	}
	content, _ := home.Read(ownMatchesFile) // Without the file, only this sitting counts.
	seeds, seed := strings.Fields(string(content)), fmt.Sprint(config.Setup.Seed)
	switch {
	case slices.Contains(seeds, seed):
	case s.View.Frame < startsWithin && config.Past.Frames == 0:
		seeds = append(seeds[max(len(seeds)-ownMatchesKept+1, 0):], seed)
		_ = home.Write(ownMatchesFile, []byte(strings.Join(seeds, "\n"))) // The replay reports a full disk.
	default:
		b.ownFrom = s.View.Frame
	}
}

// playedMostOfIt reports whether at least half of the match was the player's own.
func (b *Battle) playedMostOfIt() bool { return 2*b.ownFrom <= b.Snapshot.View.Frame }
