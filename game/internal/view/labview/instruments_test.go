package labview

import (
	"slices"
	"testing"

	"wilco/game/internal/harness/lab"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/render"
	"wilco/netcode/tick"
)

func TestTheFilmGoesForwardBackAndForwardAndThenRepeats(t *testing.T) {
	const last = 9
	film, player := &lab.Film{Guessed: make([]lab.FilmFrame, last+1)}, filmPlayer{}
	var ends []int // The playhead reaches these, in order.
	for wrapped := false; !wrapped; {
		before := player.stage
		player.advance(0.05)
		wrapped = player.stage < before
		at := player.playhead(film)
		if at == 0 || at == last {
			ends = append(ends, at)
		}
	}
	if ends = slices.Compact(ends); !slices.Equal(ends, []int{0, last, 0, last, 0}) {
		t.Errorf("the playhead went through %v", ends)
	}
}

func TestTheOutlinesOfAPlayerDoNotSeeThroughFog(t *testing.T) {
	s := newStage(t)
	p := s.panes[0]
	outlinesUnseen := func() bool {
		return slices.ContainsFunc(p.history.objects, func(o lab.Object) bool {
			isBlue := o.ID < sim.Units && sim.UnitID(o.ID).Team() == sim.Blue
			return isBlue && !p.snapshot.View.Units[o.ID].SeenBy[sim.Amber]
		})
	}
	s.until("the outline, with no fog, of an enemy whom Amber cannot see", outlinesUnseen)
	if s.tap("Command"); outlinesUnseen() {
		t.Error("it is still outlined for Amber's commander")
	}
}

func TestOnlyARollbackLeavesAGhost(t *testing.T) {
	s := newStage(t)
	s.until("the match", func() bool { return s.present() > tick.Rate })
	p := s.panes[0]
	for _, c := range []struct {
		what              string
		tiles             float64
		corrected, jumped bool
		ghosts            int
	}{
		{"a correction", 2, true, false, 1}, {"a slight correction", leastGhost / 2, true, false, 0},
		{"a move", 2, false, false, 0}, {"a jump", 2, true, true, 0},
	} {
		x, view := historyMarks{before: p.snapshot.View.Units}, p.snapshot.View
		was := render.Place(view.Units[0].Pos)
		view.Units[0].Pos = render.Vec(was.Moved(c.tiles, 0))
		x.read(s.app.UI, p.field, p.peer, render.Moment{View: &view, Corrected: c.corrected, Jumped: c.jumped})
		if len(x.ghosts) != c.ghosts {
			t.Errorf("%s leaves %d ghosts", c.what, len(x.ghosts))
		} else if c.ghosts > 0 && x.ghosts[0].at != was {
			t.Errorf("the ghost is at %v, and the unit was at %v", x.ghosts[0].at, was)
		}
	}
}
