// Package broadcast tells an audience the story of the matches of one round: a director that
// cuts between them, captions, a wall of small maps, and the best moment again. It is given
// its matches, and knows nothing of lobbies or networks.
package broadcast

import (
	"slices"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
)

// These are heights, on a screen of the usual size.
const scoreHeight, stripHeight = 116, 138

// zoom is that of the battlefield, on a screen of the usual size.
const zoom = 0.9

// A Broadcast is of one round. All its matches are on one level.
type Broadcast struct {
	// Title names the round.
	Title string

	terrain  *render.Terrain
	field    *field.Field
	feeds    []*feed // feeds are by table. That of a table whose match has not come is nil.
	director director
	cheers   []cheer
	replay   *replay
	// shown is the feed that the field showed last.
	shown *feed
	now   float64
}

// New returns a broadcast with no tables yet.
func New(a *shell.App, level *levels.Level) (*Broadcast, error) {
	a.DropBackdrop()
	b := &Broadcast{terrain: a.Terrain(level)}
	var err error
	if b.field, err = field.New(b.terrain, a.Radio, a.Settings); err != nil {
		return nil, err
	}
	a.Radio.Ambience()
	return b, nil
}

// Scale returns how large the screen is beside one of the usual size. All of a broadcast is drawn in proportion to it.
func Scale(u *ui.UI) float64 {
	return min(u.Bounds().W/shell.UsualWidth, u.Bounds().H/shell.UsualHeight)
}

// Style returns that of bold text of some size, on a screen of the usual size.
func Style(u *ui.UI, size float64) canvas.Style {
	return canvas.Style{Size: size * Scale(u), Bold: true, Colour: ui.Bright}
}

// Follow gives a table its match, which nobody else may take snapshots of. Names are those of its players, and "" for a bot.
func (b *Broadcast) Follow(table int, m *match.Match, names [sim.Seats]string) {
	for len(b.feeds) <= table {
		b.feeds = append(b.feeds, nil)
	}
	if f := b.feeds[table]; f == nil || f.match != m {
		b.feeds[table] = newFeed(table, m, b.now)
	}
	b.feeds[table].players = names
}

// Advance moves every table on. It should be called in each frame, whether or not the broadcast is drawn.
func (b *Broadcast) Advance(seconds float64) {
	b.now += seconds
	feeds := b.present()
	b.director.direct(feeds, b.now)
	for _, f := range feeds {
		f.advance(b.now, f == b.director.feed)
	}
}

// HasEnded reports whether every table has been shown to its end, or has been lost.
func (b *Broadcast) HasEnded() bool {
	return !slices.ContainsFunc(b.present(), func(f *feed) bool { return !f.isSpent(b.now) })
}

func (b *Broadcast) present() []*feed {
	return slices.DeleteFunc(slices.Clone(b.feeds), func(f *feed) bool { return f == nil })
}

// Draw fills an area with the round as it stands. With controls, a table or a squad can be chosen.
func (b *Broadcast) Draw(a *shell.App, area canvas.Rect, withControls bool) {
	u, feeds, f := a.UI, b.present(), b.director.feed
	u.Fill(area, ui.Night)
	if f == nil || b.director.showsWall(feeds, b.now) {
		b.drawWall(a, area, feeds, withControls)
		return
	}
	top := area.CutTop(scoreHeight * Scale(u))
	var strip canvas.Rect
	if len(feeds) > 1 {
		strip = area.CutBottom(stripHeight * Scale(u))
	}
	moment := battle.MomentOf(&f.snapshot)
	moment.Viewer = sim.NoTeam
	if moment.Jumped = moment.Jumped || f != b.shown; moment.Jumped {
		moment.Events = nil
	}
	b.shown, a.Tune = f, radio.TuneFor(&f.snapshot.View)
	b.field.AutomaticCamera, b.field.Camera.Zoom, b.field.Director.Followed = true, zoom*Scale(u), squadOf(b.director.seat)
	b.showField(a, area, moment, f)
	b.drawScore(a, top, f)
	if withControls {
		b.offerSquads(a, area, f)
	}
	b.drawCheers(u, area, f)
	drawLabel(a, area, b.director.why(len(feeds)))
	drawCaption(a, area, b.caption(f, feeds))
	if len(feeds) > 1 {
		b.drawStrip(a, strip, feeds, withControls)
	}
}

// showField draws the battlefield with the names of its squads.
func (b *Broadcast) showField(a *shell.App, area canvas.Rect, moment render.Moment, f *feed) {
	u := a.UI
	wasInert := u.Inert
	u.Inert = true
	b.field.Show(u, area, moment)
	u.Inert = wasInert
	a.Trace.Battle(a, b.field, nil, 0)
	b.drawSquadNames(u, area, f)
}
