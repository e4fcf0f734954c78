package bench

import (
	"slices"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode"
	"wilco/netcode/tick"
)

// Thinking is the time that five Expert bots take together in one frame, as in a match with one player.
type Thinking struct {
	Mean  float64 `json:"mean_us"`
	Worst float64 `json:"worst_us"`
}

// measureExperts times every frame of one match. The match repeats exactly, so each frame has a best time.
func (p Plan) measureExperts(level *levels.Level) (Thinking, error) {
	var frames laps
	for range p.Rounds {
		if err := p.timeExperts(level, &frames); err != nil {
			return Thinking{}, err
		}
	}
	return Thinking{Mean: micros(frames.total(), len(frames)), Worst: micros(slices.Max(frames), 1)}, nil
}

func (p Plan) timeExperts(level *levels.Level, frames *laps) error {
	const seed = 1
	w, err := sim.New(level, sim.NewSetup(seed, sim.Standard), 0)
	if err != nil {
		return err
	}
	var bots [sim.Seats]*bot.Bot
	for seat := range tick.Seat(sim.Seats) {
		bots[seat] = bot.New(level, seat, bot.Expert, seed)
	}
	due := map[tick.Frame][]tick.Command{}
	think := func(seat tick.Seat) {
		at := w.Frame() + netcode.CommandDelay
		for _, o := range bots[seat].Think(w.Intel(sim.TeamOf(seat)), netcode.CommandDelay) {
			due[at] = append(due[at], tick.Command{Frame: at, Seat: seat, Data: o.Encode()})
		}
	}
	for !w.Outcome().Decided && w.Frame() < p.Frames {
		think(0) // This seat stands in for the player, and is not timed.
		frames.time(int(w.Frame()), func() {
			for seat := tick.Seat(1); seat < sim.Seats; seat++ {
				think(seat)
			}
		})
		w.Step(due[w.Frame()+1])
	}
	return nil
}
