// Package tournament plays bots against each other in one simulation, with no
// network, and sums up how the matches went. It is how the game is balanced.
package tournament

import (
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode"
	"wilco/netcode/tick"
)

// delay is the frames between a bot's order and its effect, as in a real match.
const delay = netcode.CommandDelay

// A Fixture decides a whole match.
type Fixture struct {
	Level  *levels.Level
	Length sim.Length
	Seed   uint64
	Sides  [2]bot.Difficulty
	Idle   [sim.Seats]bool // seats that give no orders
	Pace   int             // orders a minute for each seat; 0 leaves it to the bots
}

// Setup returns the fixture's setup, with the squads that its bots choose.
func (f Fixture) Setup() sim.Setup {
	setup := sim.NewSetup(f.Seed, f.Length)
	for seat := range tick.Seat(sim.Seats) {
		setup.Squads[seat] = bot.Squad(f.Seed, seat)
	}
	return setup
}

// A Bout is a fixture being played.
type Bout struct {
	World *sim.World
	bots  [sim.Seats]*bot.Bot
	radio [delay + 1][]tick.Command // by frame
}

// Start returns the fixture at frame 0.
func (f Fixture) Start() (*Bout, error) {
	world, err := sim.New(f.Level, f.Setup(), 0)
	if err != nil {
		return nil, err
	}
	b := &Bout{World: world}
	for seat := range tick.Seat(sim.Seats) {
		if !f.Idle[seat] {
			b.bots[seat] = bot.New(f.Level, seat, f.Sides[sim.TeamOf(seat)], f.Seed)
			b.bots[seat].SetPace(f.Pace)
		}
	}
	return b, nil
}

// Step lets the bots think, and runs one frame. It returns that frame's
// commands, which hold until the next Step.
func (b *Bout) Step() []tick.Command {
	now := b.World.Frame()
	sent := b.radio[(now+delay)%(delay+1)][:0]
	for seat, player := range b.bots {
		if player == nil {
			continue
		}
		for _, o := range player.Think(b.World.Intel(sim.TeamOf(tick.Seat(seat))), delay) {
			sent = append(sent, tick.Command{Frame: now + delay, Seat: tick.Seat(seat), Data: o.Encode()})
		}
	}
	b.radio[(now+delay)%(delay+1)] = sent
	due := b.radio[(now+1)%(delay+1)]
	b.World.Step(due)
	return due
}
