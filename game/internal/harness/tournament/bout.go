// Package tournament plays bots, scripts and outside commanders against each
// other in one simulation, with no network, and sums up how the matches went.
// It is how the game is balanced.
package tournament

import (
	"cmp"
	"context"
	"io"
	"math/rand/v2"

	"wilco/game/internal/play/commander"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode"
	"wilco/netcode/tick"
)

// delay is the frames between an order and its effect, as in a real match.
const delay = netcode.CommandDelay

// An Entrant is how a seat is played. The zero Entrant is a bot like any other.
type Entrant struct {
	Commander string    // It is a program's command line.
	Stderr    io.Writer // It gets the program's standard error.
	Script    *Script
	Squad     sim.Squad // The zero Squad means the usual one.
	Recruit   bool
	Dodges    bool // The script steps out of warnings.
}

// isBot reports whether the seat is left to a bot.
func (e Entrant) isBot() bool { return e.Commander == "" && e.Script == nil }

// name says what plays the seat. It is empty for a bot.
func (e Entrant) name() string {
	switch {
	case e.Script != nil:
		return e.Script.Name
	case e.Commander != "":
		return "commander"
	}
	return ""
}

// A Fixture decides a whole match.
type Fixture struct {
	Level    *levels.Level
	Length   sim.Length
	Seed     uint64
	Sides    [2]bot.Difficulty
	Entrants [sim.Seats]Entrant
	Without  [2]sim.Tools
	Teams    sim.Teams // The zero value means three open seats on each side.
	Players  int       // Amber has so many squads in a mission; 0 means one.
	Inspect  bool      // It has every frame inspected for a Result's Sense, which doubles the time.
	Pace     int       // Each bot gives so many orders a minute; 0 leaves it to them.
	// Given, unless it is nil, is the whole setup, in place of the one that the fields above would make.
	Given *sim.Setup
	// Record is the folder to which Play writes a replay, unless it is empty.
	Record string
}

// Setup returns the fixture's setup. A bot chooses its squad; anyone else has a player's.
func (f Fixture) Setup() sim.Setup {
	if f.Given != nil {
		return *f.Given
	}
	setup := sim.NewSetup(f.Seed, f.Length)
	setup.Planning, setup.Without = true, f.Without
	setup.SetTeams(cmp.Or(f.Teams, sim.FullTeams()))
	for seat, e := range f.Entrants {
		if e.isBot() {
			setup.Squads[seat] = bot.Squad(f.Seed, tick.Seat(seat))
		}
		setup.Squads[seat] = cmp.Or(e.Squad, setup.Squads[seat])
	}
	if f.Level.Mode() == levels.Mission {
		clear(setup.Squads[max(f.Players, 1):])
	}
	return setup
}

// A Bout is a fixture being played.
type Bout struct {
	World *sim.World
	// Silent seats give no orders.
	Silent [sim.Seats]bool
	// Failures are why bots took over from commanders.
	Failures [sim.NoTeam][]error

	ctx         context.Context
	fixture     Fixture
	controllers [sim.Seats]sim.Controller
	radio       [delay + 1][]tick.Command // It is indexed by frame.
	sent        []tick.Command            // These were given since the last frame.
}

// Start returns the fixture at frame 0. Close it if it has a commander.
func (f Fixture) Start() (*Bout, error) { return f.start(context.Background()) }

// start is Start with a context, at whose end the commanders are killed.
func (f Fixture) start(ctx context.Context) (*Bout, error) {
	world, err := sim.New(f.Level, f.Setup(), 0)
	if err != nil {
		return nil, err
	}
	b := &Bout{World: world, ctx: ctx, fixture: f}
	for seat := range tick.Seat(sim.Seats) {
		if f.Entrants[seat].Recruit {
			b.send(seat, sim.Recruit(true))
		}
		b.controllers[seat] = b.newController(seat, f.Entrants[seat])
	}
	return b, nil
}

func (b *Bout) newController(seat tick.Seat, e Entrant) sim.Controller {
	f := b.fixture
	switch {
	case e.Script != nil:
		return &scripted{Script: e.Script, dodges: e.Dodges, seat: seat, dice: rand.New(rand.NewPCG(f.Seed, uint64(seat)))}
	case e.Commander != "":
		return commander.New(b.ctx, commander.Config{
			Command: e.Commander, Seat: seat, Wait: true, Stderr: e.Stderr,
			OnFailure: func(err error) { b.replaceWithBot(seat, err) },
		})
	}
	player := bot.New(f.Level, seat, f.Sides[sim.TeamOf(seat)], f.Seed)
	player.SetPace(f.Pace)
	return player
}

func (b *Bout) replaceWithBot(seat tick.Seat, failure error) {
	b.controllers[seat].Close(sim.Outcome{})
	team := sim.TeamOf(seat)
	b.Failures[team] = append(b.Failures[team], failure)
	b.controllers[seat] = b.newController(seat, Entrant{})
	b.send(seat, sim.Recruit(false))
}

func (b *Bout) send(seat tick.Seat, data tick.Payload) {
	b.sent = append(b.sent, tick.Command{Frame: b.World.Frame() + delay, Seat: seat, Data: data})
}

// Step lets the controllers think, and runs one frame. It returns that frame's
// commands, which hold until the next Step.
func (b *Bout) Step() []tick.Command {
	for seat := range tick.Seat(sim.Seats) {
		if b.Silent[seat] {
			continue
		}
		for _, o := range b.controllers[seat].Think(b.World.Intel(sim.TeamOf(seat)), delay) {
			b.send(seat, o.Encode())
		}
	}
	now := b.World.Frame()
	slot := &b.radio[(now+delay)%(delay+1)]
	*slot, b.sent = b.sent, (*slot)[:0]
	due := b.radio[(now+1)%(delay+1)]
	b.World.Step(due)
	return due
}

// Close tells the controllers how the match ended.
func (b *Bout) Close() {
	for _, c := range b.controllers {
		c.Close(b.World.Outcome())
	}
}
