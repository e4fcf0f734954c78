package broadcast

import (
	"math"
	"slices"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
	"wilco/netcode/tick"
)

// The strip and the wall hold so many tables, and turn to their next page after pageLasts seconds.
const stripTiles, wallTiles, pageLasts = 4, 12, 4

// Page returns the part of a list that is shown at some time, if only so many fit.
func Page[T any](all []T, fit int, now float64) []T {
	pages := max((len(all)+fit-1)/fit, 1)
	first := int(now/pageLasts) % pages * fit
	return all[first:min(first+fit, len(all))]
}

// drawStrip draws the tables that are not featured.
func (b *Broadcast) drawStrip(a *shell.App, r canvas.Rect, feeds []*feed, withControls bool) {
	gap := 6 * Scale(a.UI)
	others := slices.DeleteFunc(slices.Clone(feeds), func(f *feed) bool { return f == b.director.feed })
	if len(others) > stripTiles {
		first := int(b.now/pageLasts) * stripTiles % len(others)
		others = slices.Concat(others[first:], others[:first])[:stripTiles]
	}
	b.drawTiles(a, others, withControls, func(i int) canvas.Rect {
		return r.Inset(gap).Middle(float64(len(others))*r.W/2, r.H).Column(i, len(others), gap)
	})
}

// drawWall draws every table. Until the first is on the air, it has their line-ups.
func (b *Broadcast) drawWall(a *shell.App, r canvas.Rect, feeds []*feed, withControls bool) {
	u, k := a.UI, Scale(a.UI)
	r = r.Inset(8 * k)
	name := words.Authored(b.terrain.Level().Name, levels.MaxName)
	title := words.Text("broadcast.wall", "round", b.Title, "map", name)
	if b.director.feed == nil {
		a.Note("Line-ups")
		if len(feeds) > 0 && !feeds[0].match.Config().Live {
			left := max(match.SpectatorDelay-feeds[0].snapshot.Net.Clock, 0).Seconds()
			title = words.Text("broadcast.on-air", "round", b.Title, "map", name, "count", int(math.Round(left+1)))
		}
	}
	u.Label(title, r.CutTop(52*k), Style(u, 34).Aligned(canvas.Centre))
	count := min(len(feeds), wallTiles)
	columns := int(math.Ceil(math.Sqrt(float64(count))))
	b.drawTiles(a, Page(feeds, wallTiles, b.now), withControls, func(i int) canvas.Rect {
		return r.Row(i/columns, (count+columns-1)/columns, 6*k).Column(i%columns, columns, 6*k)
	})
}

// A tile is the places of one table's parts.
type tile struct {
	whole, head, chart, bar canvas.Rect
	names                   [2]canvas.Rect
}

// layOutTile puts the names beside the map in a low tile, and else under it.
func layOutTile(r canvas.Rect) (t tile) {
	t.whole = r
	r = r.Pad(r.W/40, r.H/60)
	if isLow := r.W > 1.6*r.H; isLow {
		t.head, t.bar = r.CutTop(r.H*0.2), r.CutBottom(r.H*0.07)
		t.chart = r.CutLeft(min(r.W/2, 1.5*r.H)).Inset(2)
		r.CutLeft(r.W / 20)
		t.names = [2]canvas.Rect{r.Row(0, 2, 0), r.Row(1, 2, 0)}
		if r.W > 2*r.H {
			t.names = [2]canvas.Rect{r.Column(0, 2, 4), r.Column(1, 2, 4)}
		}
		return t
	}
	t.head, t.bar = r.CutTop(r.H*0.14), r.CutBottom(r.H*0.05)
	names := r.CutBottom(r.H * 0.4)
	t.chart, t.names = r.Inset(2), [2]canvas.Rect{names.Column(0, 2, 4), names.Column(1, 2, 4)}
	return t
}

func (b *Broadcast) drawTiles(a *shell.App, feeds []*feed, withControls bool, place func(int) canvas.Rect) {
	u := a.UI
	var tiles [wallTiles]tile
	var cameras [wallTiles]render.Camera
	// The maps are drawn one after another, so that they take one draw call.
	for i := range feeds {
		tiles[i] = layOutTile(place(i))
		u.Round(tiles[i].whole, 6, ui.Night.Mix(ui.Bright, 0.1))
	}
	for i := range feeds {
		cameras[i] = b.terrain.DrawChart(u.Canvas, tiles[i].chart)
	}
	for i, f := range feeds {
		drawForces(u, cameras[i], f.view())
		b.drawTileWords(a, tiles[i], f)
		if withControls && f.isLive() && u.Interact(tiles[i].whole, phrase.New("broadcast.table", "number", f.table+1)).Clicked {
			b.director.hold(f, everyone)
		}
	}
}

// drawForces marks the flags and the squads on a small map.
func drawForces(u *ui.UI, camera render.Camera, view *sim.View) {
	size := max(camera.Frame.H/22, 3)
	for _, flag := range view.Flags {
		at := canvas.Around(camera.ToScreen(render.Place(flag.Pos)), 2.2*size, 2.2*size)
		u.Fill(at.Inset(-1), ui.Night)
		u.Fill(at, render.TeamColour(flag.Owner))
	}
	for seat := range tick.Seat(sim.Seats) {
		if middle, isUp := middleOf(view, seat); isUp {
			u.Disc(camera.ToScreen(middle), size+1, ui.Night)
			u.Disc(camera.ToScreen(middle), size, render.TeamColour(sim.TeamOf(seat)))
		}
	}
}

func (b *Broadcast) drawTileWords(a *shell.App, t tile, f *feed) {
	u := a.UI
	style := canvas.Style{Size: min(t.head.H*0.8, 34*Scale(u)), Bold: true, Colour: ui.Bright}
	u.Label(f.standing, t.head.CutRight(t.head.W*0.56), style.Aligned(canvas.Right).In(render.TeamColour(f.leader)))
	if len(b.feeds) > 1 {
		u.Label(f.title, t.head, style)
		a.Note(f.title)
	}
	if f.hasChance {
		drawChanceBar(u, t.bar, f.chance, 1)
	}
	for seat, name := range f.players {
		team := sim.TeamOf(tick.Seat(seat))
		row := t.names[team].Row(seat%sim.SeatsPerTeam, sim.SeatsPerTeam, 0)
		line := style.Sized(min(row.H*0.88, row.W/5, 44*Scale(u))).In(render.TeamColour(team))
		if t.names[sim.Amber].Y == t.names[sim.Blue].Y {
			line.Align = canvas.Centre
		}
		u.Label(name, row, line)
	}
}

// sumUp returns in a few words how a table stands, and the team that they are of.
func (f *feed) sumUp() (string, sim.Team) {
	leader := sim.Amber
	if f.chance < evenChance {
		leader = sim.Blue
	}
	switch outcome := f.view().Outcome; {
	case f.hasEnded && outcome.Decided && outcome.Winner != sim.NoTeam:
		return words.Text("broadcast.won"), outcome.Winner
	case f.hasEnded:
		return words.Text("broadcast.over"), sim.NoTeam
	case f.hasChance && f.isLive():
		return words.Text("broadcast.short-chance", "percent", f.chanceOf(leader)), leader
	}
	return "", sim.NoTeam
}
