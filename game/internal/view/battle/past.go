package battle

import (
	"wilco/game/internal/play/career"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/shell"
	"wilco/netcode/tick"
)

// takeSeat works out how much of the match is the player's own, and takes in what happened before it was resumed.
func (b *Battle) takeSeat(a *shell.App) {
	const startsWithin = 20 * tick.Rate
	config, s := b.Match.Config(), &b.Snapshot
	config.EachPastSecond(func(view *sim.View, events []sim.Event) {
		b.record.Note(s.Seat, view, events, nil)
		b.field.Channel.RestoreMessage(config.Level, events)
	})
	if config.Unrecorded || shell.IsAutomatic(config.Options) {
		return
	}
	played, err := career.File.Open() // Without the file, only this sitting counts.
	a.TellError(err)
	switch seed := config.Setup.Seed; {
	case played.Matches[seed] != career.Unknown:
	case s.View.Frame < startsWithin && config.Past.Frames == 0:
		_, _ = career.File.Update(func(c *career.Career) { c.Note(seed, career.Begun) }) // The replay reports a full disk.
	default:
		b.ownFrom = s.View.Frame
	}
}

// noteInCareer counts a match that the player has finished.
func (b *Battle) noteInCareer(a *shell.App) {
	s, outcome := &b.Snapshot, career.Played
	if s.View.Outcome.Winner == sim.TeamOf(s.Seat) {
		outcome = career.Won
	}
	seed := b.Match.Config().Setup.Seed
	a.SaveOrKeepTrying(func() error {
		_, err := career.File.Update(func(c *career.Career) { c.Note(seed, outcome) })
		return err
	})
}

// playedMostOfIt reports whether at least half of the match was the player's own.
func (b *Battle) playedMostOfIt() bool { return 2*b.ownFrom <= b.Snapshot.View.Frame }
