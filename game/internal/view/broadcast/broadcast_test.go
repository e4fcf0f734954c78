package broadcast

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/stagetest"
	"wilco/levels"
	"wilco/netcode/tick"
)

// sidebar is the share of the screen's width that a projector keeps for its invitation.
const sidebar = 0.227

// A round is a broadcast of matches between bots, which stand still until they are stepped.
type round struct {
	*Broadcast
	matches []*match.Match
}

func newRound(t testing.TB, a *shell.App, tables int, limit tick.Frame) *round {
	level := stagetest.Must(levels.Load("outpost"))
	r := &round{Broadcast: stagetest.Must(New(a, level))}
	r.Title = words.Text("round.final")
	for table := range tables {
		spec := match.NewSpec(uint64(table), sim.Short)
		spec.Setup.TimeLimit = limit
		m := stagetest.Must(match.Start(match.Solo(level, spec, match.Options{Bot: true, Unrecorded: true}), nil))
		t.Cleanup(m.Leave)
		m.SetPaused(true)
		var names [sim.Seats]string
		for seat := range names {
			names[seat] = fmt.Sprint("Жж", table, seat)
		}
		r.Follow(table, m, names)
		r.matches = append(r.matches, m)
	}
	return r
}

func (r *round) step(frames int) {
	for _, m := range r.matches {
		for range frames {
			m.Step()
		}
	}
}

func areaOf(a *shell.App) canvas.Rect {
	area := a.UI.Bounds()
	return area.CutLeft(area.W * (1 - sidebar))
}

func TestCaptionsNamePeopleAndTheBestIsShownAgain(t *testing.T) {
	const seconds = 45
	s := stagetest.New(t)
	r, told := newRound(t, s.App, 1, seconds*tick.Rate), ""
	for range seconds + resultLasts + 2 {
		r.step(tick.Rate)
		r.Advance(1)
		told += r.feeds[0].latest.text + "\n"
	}
	if !strings.Contains(told, " takes the ") || !strings.Contains(told, "Жж0") || !r.HasEnded() {
		t.Fatalf("it has ended: %v, and told:\n%s", r.HasEnded(), told)
	}
	more := true
	s.Show(stagetest.Drawing(func(a *shell.App) {
		a.UI.Dt = 1
		more = r.ShowBestMoment(a, areaOf(a))
	}))
	for frames := 0; more && frames < seconds; frames++ {
		s.Step(input.Sample{})
	}
	if best := r.feeds[0].best; more || r.replay.view.Frame < best.frame || !r.field.Camera.Sees().Contains(best.place.Centre()) {
		t.Errorf("%+v was shown up to frame %d, by %+v", best, r.replay.view.Frame, r.field.Camera)
	}
}

func TestTheDirectorCutsToTheClosestFightAndSaysWhy(t *testing.T) {
	var feeds []*feed
	for table, chance := range []float64{0.9, 0.55, 0.5, 0.2} {
		f := &feed{table: table, chance: chance, hasChance: true, fighting: 10}
		f.snapshot.View = sim.View{Frame: 1, Limit: 2 * lastFrames, Tickets: [2]int16{100, 100}}
		feeds = append(feeds, f)
	}
	feeds[2].fighting, feeds[0].fighting = 0, 30
	var d director
	expect := func(now float64, table int, why string) {
		t.Helper()
		if d.direct(feeds, now); d.feed.table != table || d.why(len(feeds)) != why {
			t.Errorf("at %v s it shows table %d: %q", now, d.feed.table, d.why(len(feeds)))
		}
	}
	expect(1, 1, "The closest fight")
	expect(shotLasts, 1, "The closest fight")
	expect(shotLasts+1, 0, "The fiercest fighting")
	feeds[2].cheering = leastCheering
	expect(2*shotLasts+1, 2, "The room is cheering for this one")
	feeds[3].snapshot.View.Tickets[sim.Amber] = 1
	expect(3*shotLasts+1, 3, "About to be decided")
	d.hold(feeds[0], everyone)
	expect(9*shotLasts, 0, "")
}

func checkLayouts(t *testing.T) {
	s := stagetest.New(t)
	r := newRound(t, s.App, 10, 0)
	s.Show(stagetest.Drawing(func(a *shell.App) { r.Draw(a, areaOf(a), true) }))
	check := func(what string) {
		for _, size := range [][2]int{{1280, 720}, {640, 360}} {
			s.Width, s.Height = size[0], size[1]
			if s.CheckWords(fmt.Sprint(what, " at ", size)); s.UI.DrawCalls() >= 50 {
				t.Errorf("%s takes %d draw calls", what, s.UI.DrawCalls())
			}
		}
	}
	check("the line-ups")
	r.step(tick.Rate)
	r.Advance(1)
	r.Advance(1)
	r.Cheer(r.director.feed.table, sim.Blue, "Жж")
	check("a table")
	r.now = wallEvery - 1
	check("the wall")
}

func TestABroadcastFitsInThePseudoLanguage(t *testing.T) { stagetest.InPseudoLanguage(t, checkLayouts) }

// BenchmarkFrame draws a broadcast of one table and one of ten in turn, and reports the ratio of their times.
// Both feature the same match. The matches are stepped outside the time, as their own goroutines would be.
func BenchmarkFrame(b *testing.B) {
	const lead, batch = 30 * tick.Rate, 30
	b.Setenv("WILCO_HOME", b.TempDir())
	var spent [2]time.Duration
	var frames [2]func()
	for i, tables := range []int{1, 10} {
		a := shell.New(shell.Options{})
		r := newRound(b, a, tables, 0)
		r.step(lead)
		r.director.hold(r.feeds[0], everyone)
		a.Show(stagetest.Drawing(func(a *shell.App) {
			r.Advance(a.UI.Dt)
			r.Draw(a, areaOf(a), false)
		}))
		draw := func() {
			a.RunFrame(1280, 720, 1, func(float64) input.Sample { return input.Sample{} }, stagetest.Frame)
		}
		for range 4 * batch {
			draw()
			time.Sleep(10 * time.Millisecond) // The ground is being painted.
		}
		frames[i] = func() {
			r.step(1)
			began := time.Now()
			draw()
			draw()
			spent[i] += time.Since(began)
		}
	}
	for b.Loop() {
		for _, frame := range frames {
			for range batch {
				frame()
			}
		}
	}
	b.ReportMetric(float64(spent[0].Microseconds())/float64(2*batch*b.N), "µs/frame-of-one")
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "ten/one")
}
