package match

import (
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// EachPastSecond plays the part of a match that came before it was resumed. After each second,
// and at the end, it calls a function with the view and with the events since the last call.
func (c Config) EachPastSecond(take func(*sim.View, []sim.Event)) {
	past, err := c.Past.unpack()
	if err != nil || c.Past.Frames == 0 {
		return
	}
	var view sim.View
	var events []sim.Event
	_, _ = (&Peer{config: c, past: past}).newWorld(0, func(world *sim.World) { // The match itself reports a past that cannot be played.
		events = append(events, world.Events(world.Frame())...)
		if world.Frame()%tick.Rate == 0 || world.Frame() == c.Past.Frames {
			world.View(&view)
			take(&view, events)
			events = events[:0]
		}
	})
}
