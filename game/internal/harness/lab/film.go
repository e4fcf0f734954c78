package lab

import (
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/history"
	"wilco/netcode/tick"
)

// A rollback is worth filming if it is leastFilmed frames deep, and a unit ends leastMoved from where it was.
const (
	leastFilmed = 20
	leastMoved  = 1.5 // The unit is tiles.
)

// A Film is one rollback of the first peer, frame by frame. It is made by doing
// the same again in a world of its own, and checked against the peer.
type Film struct {
	To, From tick.Frame
	// Guessed and Corrected are the frames from To to From, before and after the late orders.
	Guessed, Corrected []FilmFrame
	Late               []tick.Command
	Subject            sim.UnitID // It is who was the most misplaced.
	Restored, Objects  int
	// MatchesPeer means that it restored as many objects as the peer did, and ended on the peer's checksum.
	MatchesPeer bool
}

// A FilmFrame is one frame of a film.
type FilmFrame struct {
	View sim.View
	// Restored are the objects that the rollback puts back, where they are in this frame.
	Restored []Object
}

// A rollbackCatcher waits for a rollback.
type rollbackCatcher struct {
	log       []tick.Command // It is the peer's, before the last pump.
	rollbacks int
}

func (c *rollbackCatcher) before(l *Lab) {
	if c != nil {
		p := l.Peer(0)
		c.log, c.rollbacks = append(c.log[:0], p.Session().Log(0, p.Status().Present)...), p.Status().Rollbacks
	}
}

func (c *rollbackCatcher) after(l *Lab) {
	if c == nil || l.Peer(0).Status().Rollbacks == c.rollbacks {
		return
	}
	p := l.Peer(0)
	actual := p.Rollbacks()[len(p.Rollbacks())-1]
	if actual.From-actual.To < leastFilmed {
		return
	}
	world, err := sim.New(l.level, l.spec.Setup, l.controls.Window)
	if err != nil {
		return // The peers were made from the same.
	}
	film, log := &Film{To: actual.To, From: actual.From, Objects: world.Store().Len()}, p.Session().Log(actual.To, actual.From)
	play(world, c.log, actual.From)
	var restored []history.ID
	for _, id := range world.Store().AppendTouched(nil) {
		if world.Store().At(id, actual.To) != world.Store().Get(id) {
			restored = append(restored, id)
		}
	}
	film.Guessed, film.Corrected = film.renderStills(world, c.log, restored), film.renderStills(world, log, restored)
	film.Late = slices.DeleteFunc(slices.Clone(log), func(command tick.Command) bool { return slices.Contains(c.log, command) })
	sum, _ := p.Session().Checksum(actual.From)
	film.Restored, film.MatchesPeer = len(restored), len(restored) == actual.Restored && world.Checksum() == sum
	if film.chooseSubject() {
		l.Film, l.rollbackCatcher = film, nil
	}
}

// play runs a world up to a frame.
func play(world *sim.World, log []tick.Command, last tick.Frame) {
	byFrame := func(c tick.Command, frame tick.Frame) int { return int(c.Frame - frame) }
	for world.Frame() < last {
		first, _ := slices.BinarySearchFunc(log, world.Frame()+1, byFrame)
		end, _ := slices.BinarySearchFunc(log, world.Frame()+2, byFrame)
		world.Step(log[first:end])
	}
}

// renderStills takes a world back, and forward again by a log.
func (f *Film) renderStills(world *sim.World, log []tick.Command, restored []history.ID) []FilmFrame {
	world.Rewind(f.To)
	stills := make([]FilmFrame, f.From-f.To+1)
	for i := range stills {
		play(world, log, f.To+tick.Frame(i))
		world.View(&stills[i].View)
		for _, id := range restored {
			if pos, ok := world.Locate(id, world.Store().Get(id)); ok {
				stills[i].Restored = append(stills[i].Restored, Object{ID: id, Pos: pos})
			}
		}
	}
	return stills
}

// chooseSubject finds the subject among those who had late orders, and reports whether the mistake can be seen from the back of a room.
func (f *Film) chooseSubject() bool {
	guessed, corrected := &f.Guessed[len(f.Guessed)-1].View, &f.Corrected[len(f.Corrected)-1].View
	furthest := 0.0
	for _, command := range f.Late {
		order, ok := sim.Decode(command.Seat, command.Data)
		if !ok || !guessed.Units[order.Unit].State.Fighting() || !corrected.Units[order.Unit].State.Fighting() {
			continue
		}
		if moved := guessed.Units[order.Unit].Pos.Sub(corrected.Units[order.Unit].Pos).Len().Float(); moved > furthest {
			f.Subject, furthest = order.Unit, moved
		}
	}
	return furthest >= leastMoved
}
