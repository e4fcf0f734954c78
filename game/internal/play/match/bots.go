package match

import (
	"context"
	"errors"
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

// seatControllers holds whatever gives orders for a peer, other than its player.
type seatControllers struct {
	// given has the controllers from SetController, which come before any other.
	given         [sim.Seats]sim.Controller
	bots          [sim.Seats]*bot.Bot
	program       *commander.Commander
	programFailed bool
	recruitDue    [sim.Seats]tick.Frame  // The last change of Recruit takes effect then.
	surrenderDue  [sim.Seats]tick.Frame  // The last change of an offer to surrender takes effect then.
	surrenders    bool                   // This peer's player offers to surrender.
	quietUntil    [sim.NoTeam]tick.Frame // No bot of the team speaks unasked before then.
}

// think lets this peer's controllers give their orders, which go the way of a player's.
func (p *Peer) think() {
	s := &p.status
	if !s.Started || s.CatchingUp || s.Present == p.lastThinkFrame || p.world.Outcome().Decided {
		return
	}
	p.lastThinkFrame = s.Present
	for seat := range tick.Seat(sim.Seats) {
		if !p.session.Commands(seat) || p.config.Setup.Closed[seat] {
			p.controllers.bots[seat] = nil
			continue
		}
		p.keepRecruit(seat, seat == s.Self.Seat && p.config.Recruit && !p.controllers.programFailed)
		p.keepSurrender(seat)
		controller := p.controllerOf(seat)
		p.controllers.bots[seat], _ = controller.(*bot.Bot)
		if controller == nil {
			continue
		}
		for _, order := range controller.Think(p.world.Intel(sim.TeamOf(seat)), p.config.Delay) {
			_, _ = p.Order(order) // A controller whose order is refused thinks again.
		}
		if p.controllers.bots[seat] != nil {
			p.relayAnnouncement(seat)
		}
	}
}

// controllerOf returns what gives the orders for one of this peer's seats. It is nil if a person does, or nobody.
func (p *Peer) controllerOf(seat tick.Seat) sim.Controller {
	own := seat == p.status.Self.Seat && !p.controllers.programFailed
	switch {
	case p.controllers.given[seat] != nil:
		return p.controllers.given[seat]
	case own && p.config.Commander != "":
		return p.programFor(seat)
	case p.config.Idle[seat], own && !p.config.Bot:
		return nil
	case p.controllers.bots[seat] != nil:
		return p.controllers.bots[seat]
	}
	b := bot.New(p.config.Level, seat, p.config.Bots[seat], p.config.Setup.Seed)
	b.SetPace(p.config.APM)
	return b
}

// keepRecruit makes the world agree with whoever commands a seat now. So the
// help follows a latecomer into a seat, and ends when a bot takes it over.
func (p *Peer) keepRecruit(seat tick.Seat, wanted bool) {
	if p.world.Recruit(seat) != wanted && p.status.Present >= p.controllers.recruitDue[seat] {
		p.controllers.recruitDue[seat], _ = p.session.Issue(seat, sim.Recruit(wanted)) // If it is refused, it is tried again.
	}
}

// keepSurrender makes a seat's offer to surrender agree with its player. A seat without one follows its team's players.
func (p *Peer) keepSurrender(seat tick.Seat) {
	wanted := p.controllers.surrenders
	if seat != p.status.Self.Seat {
		wanted = p.playersSurrender(sim.TeamOf(seat))
	}
	// A due frame that is far ahead is left from a branch that this peer has since left.
	wait := p.controllers.surrenderDue[seat] - p.status.Present
	if onItsWay := wait > 0 && wait <= tick.Frame(2*p.config.Delay); p.world.Surrendering(seat) != wanted && !onItsWay {
		p.controllers.surrenderDue[seat], _ = p.session.Issue(seat, sim.Surrender(wanted)) // If it is refused, it is tried again.
	}
}

// playersSurrender reports whether a team has players, and all of them have offered to surrender.
func (p *Peer) playersSurrender(team sim.Team) (all bool) {
	for _, player := range p.players {
		if sim.TeamOf(player.Seat) != team {
			continue
		}
		if all = p.world.Surrendering(player.Seat); !all {
			break
		}
	}
	return all
}

// programFor returns the outside commander of a seat. A program plays only one, so another seat gets a new one.
func (p *Peer) programFor(seat tick.Seat) *commander.Commander {
	if p.controllers.program != nil && p.controllers.program.Seat != seat {
		go p.controllers.program.Close(sim.Outcome{}) // The match must not wait for it.
		p.controllers.program = nil
	}
	if p.controllers.program == nil {
		p.controllers.program = commander.New(context.Background(), commander.Config{
			Command: p.config.Commander, Seat: seat, Stderr: os.Stderr, OnFailure: p.reportProgramFailure,
		})
	}
	return p.controllers.program
}

func (p *Peer) reportProgramFailure(err error) {
	p.controllers.programFailed = true
	text := plain.Text(err.Error(), maxTroubleLetters)
	fmt.Fprintln(os.Stderr, "wilco:", text) // It appears under the program's own last output.
	p.tell(Message{Kind: Trouble, Err: errors.New(text)})
}

// SetController has a controller give the orders for a seat that this peer commands. The caller closes it.
func (p *Peer) SetController(seat tick.Seat, c sim.Controller) { p.controllers.given[seat] = c }

// SetBot hands this peer's own seat to a bot, or takes it back.
func (p *Peer) SetBot(on bool) { p.config.Bot = on }

// Surrender offers this peer's surrender, or takes the offer back. Its team gives up once all of its players have offered.
func (p *Peer) Surrender(on bool) { p.controllers.surrenders = on }

// SetRecruit asks for the newcomer's help in this peer's own seat, or gives it up.
func (p *Peer) SetRecruit(on bool) { p.config.Recruit = on }
