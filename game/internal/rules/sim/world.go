package sim

import (
	"errors"
	"fmt"

	"wilco/levels"
	"wilco/netcode/history"
	"wilco/netcode/tick"
)

// MaxWindow is the most frames of history that a world keeps.
const MaxWindow = 3600

// An engine keeps the objects and decides which are ticked: a history store, or the oracle.
type engine interface {
	Get(objectID) Object
	Set(objectID, *Object)
	OnChange(func(id objectID, old, now *Object))
	Wake(objectID)
	SleepUntil(objectID, tick.Frame)
	NextActive(after objectID) objectID
	Begin()
	End()
	Rewind(tick.Frame)
	Oldest() tick.Frame
	Checksum() uint64
}

// A World is a match under way. It is not safe for concurrent use.
type World struct {
	level     *levels.Level
	length    lengthRules
	reinforce bool
	without   [2]Tools
	closed    [Seats]bool
	fielded   [Seats]bool // These seats have a squad.
	handicaps [Seats]Handicap
	veterans  Veterans
	haste     int32      // Flags move so much faster, since the teams are small.
	starts    tick.Frame // Planning ends then.
	endOfProp objectID
	story     plotRules
	squads    uint8 // Amber has so many.
	racing    bool  // It is set if there is a time to beat.

	objects engine
	store   *history.Store[Object] // It is nil in the oracle.
	scratch Object
	frame   tick.Frame
	events  eventLog
	ticked  int

	index
	planner planner
}

// New returns the world at frame 0. It can be rewound by up to window frames.
// Any number of worlds may share a level.
func New(level *levels.Level, setup Setup, window int) (*World, error) {
	w, objects, err := deploy(level, setup, window)
	if err != nil {
		return nil, err
	}
	w.store = history.New(objects, window)
	w.start(w.store)
	return w, nil
}

func deploy(level *levels.Level, setup Setup, window int) (*World, []Object, error) {
	if window < 0 || window > MaxWindow {
		return nil, nil, fmt.Errorf("a window of %d frames is not between 0 and %d", window, MaxWindow)
	}
	if err := level.Validate(); err != nil {
		return nil, nil, err
	}
	story, err := readPlot(level)
	setup = story.cast(setup)
	if err := errors.Join(err, setup.Validate()); err != nil {
		return nil, nil, err
	}
	w := &World{level: level, length: setup.Length.rules(), reinforce: !setup.NoReinforcements, without: setup.Without}
	w.closed, w.handicaps, w.veterans = setup.Closed, setup.Handicap, setup.Veterans
	if setup.Planning {
		w.starts = planningTime
	}
	w.index = newIndex(level)
	w.story, w.racing = story, setup.TimeToBeat > 0
	for seat, squad := range setup.Squads {
		if w.fielded[seat] = squad != (Squad{}); w.fielded[seat] && seat < SeatsPerTeam {
			w.squads++
		}
	}
	if w.plotted() {
		w.spawns, w.length.tickets = story.steps[0].spawns, int16(level.Plot.Tickets)*int16(w.squads)
	} else {
		w.suitConquest()
		if setup.TimeLimit > 0 {
			w.length.limit = min(w.length.limit, setup.TimeLimit)
		}
	}
	w.planner.level, w.planner.landmarks = level, landmarksOf(level, w.spawns)
	w.events.log = make([]Event, 0, 64+4*window)
	objects, err := w.populate(setup)
	return w, objects, err
}

func (w *World) start(objects engine) {
	w.objects = objects
	objects.OnChange(w.observe)
	for id := range firstProp {
		o := objects.Get(id)
		if o != (Object{}) {
			w.observe(id, &Object{}, &o)
			objects.Wake(id)
		}
	}
	w.stale = everyone // An empty slot needs its sight profile too.
	w.refreshSight()
}

// Step runs the next frame. The commands are that frame's, in the order in
// which they take effect. Once the match is decided, only the frame advances.
func (w *World) Step(commands []tick.Command) {
	w.objects.Begin()
	w.frame++
	w.events.forgetBefore(w.objects.Oldest())
	w.ticked = 0
	if w.score.Decided {
		return
	}
	for _, c := range commands {
		if order, ok := Decode(c.Seat, c.Data); ok {
			w.command(order)
		} else if c.Seat < Seats && c.Data[0] == recruitCommand {
			w.setRecruit(c.Seat, c.Data == Recruit(true))
		} else if c.Seat < Seats && c.Data[0] == surrenderCommand {
			w.setSurrender(c.Seat, c.Data == Surrender(true))
		}
	}
	for id := w.objects.NextActive(history.None); id != history.None; id = w.objects.NextActive(id) {
		if k := w.kind(id); k.tick != nil {
			k.tick(w, id)
		} else {
			w.objects.SleepUntil(id, tick.Never)
		}
		w.ticked++
	}
	w.updateSightings()
	w.objects.End()
}

// Rewind puts the world back as it was at frame, which must be within the window.
func (w *World) Rewind(frame tick.Frame) {
	w.objects.Rewind(frame)
	w.frame = frame
	w.events.forgetAfter(frame)
	w.refreshSight()
}

// Frame returns the frame that ran last.
func (w *World) Frame() tick.Frame { return w.frame }

// Checksum covers every byte of every object. It is kept up to date on write.
func (w *World) Checksum() uint64 { return w.objects.Checksum() }

// Level returns the level that the match is played on.
func (w *World) Level() *levels.Level { return w.level }

// Outcome returns how the match ended, if it has.
func (w *World) Outcome() Outcome {
	return Outcome{Decided: w.score.Decided, Winner: w.score.Winner, Frame: w.score.Ended, Surrendered: w.score.Surrendered}
}

// Events returns what happened in a frame within the window. The slice
// is the world's own, and holds until the next Step.
func (w *World) Events(frame tick.Frame) []Event { return w.events.of(frame) }
