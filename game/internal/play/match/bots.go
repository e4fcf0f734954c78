package match

import (
	"fmt"
	"os"

	"wilco/game/internal/play/commander"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/plain"
	"wilco/netcode/tick"
)

// maxTroubleLetters bounds a failure's message, which quotes the program.
const maxTroubleLetters = 400

// A staff is whatever gives orders for a peer, other than its player.
type staff struct {
	bots          [sim.Seats]*bot.Bot
	program       *commander.Commander
	programFailed bool
	recruitDue    [sim.Seats]tick.Frame  // when the last change of Recruit takes effect
	quietUntil    [sim.NoTeam]tick.Frame // no bot of the team speaks unasked before then
}

// think lets this peer's bots and its program give their orders, which go the way of a player's.
func (p *Peer) think() {
	s := &p.status
	if !s.Started || s.CatchingUp || s.Present == p.thought || p.world.Outcome().Decided {
		return
	}
	p.thought = s.Present
	for seat := range tick.Seat(sim.Seats) {
		if !p.session.Commands(seat) {
			p.staff.bots[seat] = nil
			continue
		}
		own := seat == s.Self.Seat
		p.keepRecruit(seat, own && p.config.Recruit && !p.staff.programFailed)
		switch {
		case own && p.config.Commander != "" && !p.staff.programFailed:
			p.runProgram(seat)
		case p.config.Idle[seat], own && !p.config.Bot && !p.staff.programFailed:
			p.staff.bots[seat] = nil
		default:
			p.runBot(seat)
		}
	}
}

// keepRecruit makes the world agree with whoever commands a seat now. So the
// help follows a latecomer into a seat, and ends when a bot takes it over.
func (p *Peer) keepRecruit(seat tick.Seat, wanted bool) {
	if p.world.Recruit(seat) != wanted && p.status.Present >= p.staff.recruitDue[seat] {
		p.staff.recruitDue[seat], _ = p.session.Issue(seat, sim.Recruit(wanted)) // refused, it is tried again
	}
}

func (p *Peer) runBot(seat tick.Seat) {
	if p.staff.bots[seat] == nil {
		p.staff.bots[seat] = bot.New(p.config.Level, seat, p.config.Bots[seat], p.config.Setup.Seed)
		p.staff.bots[seat].SetPace(p.config.APM)
	}
	p.giveOrders(p.staff.bots[seat].Think(p.world.Intel(sim.TeamOf(seat)), p.config.Delay))
	p.relayCall(seat)
}

func (p *Peer) runProgram(seat tick.Seat) {
	var orders []sim.Order
	var err error
	if p.staff.program != nil && p.staff.program.Seat != seat {
		go p.staff.program.Close(sim.Outcome{}) // a program plays one seat, and the match must not wait for it
		p.staff.program = nil
	}
	if p.staff.program == nil {
		config := commander.Config{Command: p.config.Commander, Seat: seat, Delay: p.config.Delay, Stderr: os.Stderr}
		p.staff.program, err = commander.Start(config, p.world)
	}
	if err == nil {
		orders, err = p.staff.program.Think(p.world)
	}
	if err != nil {
		p.staff.programFailed = true
		text := plain.Text(err.Error(), maxTroubleLetters)
		fmt.Fprintln(os.Stderr, "wilco:", text) // under the program's own last words
		p.tell(Message{Kind: Trouble, Text: text})
	}
	p.giveOrders(orders)
}

func (p *Peer) giveOrders(orders []sim.Order) {
	for _, order := range orders {
		_, _ = p.Order(order) // whoever is refused thinks again
	}
}

// dismissProgram tells the program, if there is one, how the match ended.
func (p *Peer) dismissProgram() {
	if p.staff.program != nil {
		p.staff.program.Close(p.world.Outcome())
		p.staff.program = nil
	}
}

// SetBot hands this peer's own seat to a bot, or takes it back.
func (p *Peer) SetBot(on bool) { p.config.Bot = on }

// SetRecruit asks for the newcomer's help in this peer's own seat, or gives it up.
func (p *Peer) SetRecruit(on bool) { p.config.Recruit = on }
