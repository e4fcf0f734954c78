package evening

import (
	"encoding/json"
	"net/netip"
	"time"

	"wilco/game/internal/online/hall"
	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
)

// A process stands in for the driver.
type process struct {
	// inRoomAt is when the laws last found it in a room.
	inRoomAt time.Duration

	run      *run
	machine  *machine
	party    *party.Party
	hall     *hall.Hall // hall takes the place of the party on a server.
	config   party.Config
	key      identity.Key
	pending  []party.Event
	games    []*game // games are those that are not yet done, and the last.
	followed []*game // followed are those of other tables that are not yet done.
	forger   *forger
	wasIn    bool // wasIn is set once a room has welcomed it.

	ports    []uint16 // ports are those on which it listens.
	tag      uint32
	accepted lobby.Conn
	ends     []*end
	inbox    []datagram
	links    []*link
	relayed  [][]byte
}

func (p *process) hasEnded() bool {
	stage := p.party.State().Stage
	return stage == party.Failed || stage == party.Done
}

// tell queues an event, if there is a process.
func (p *process) tell(event party.Event) {
	if p != nil {
		p.pending = append(p.pending, event)
	}
}

// game returns the current or latest, or nil.
func (p *process) game() *game {
	if len(p.games) == 0 {
		return nil
	}
	return p.games[len(p.games)-1]
}

func (p *process) isInMatch() bool { return p.game() != nil && !p.game().done }

func (p *process) carryOut(effects []party.Effect) {
	for _, effect := range effects {
		switch e := effect.(type) {
		case party.Dial:
			p.run.dials = append(p.run.dials, &dial{Dial: e, process: p, giveUpAt: p.run.now + e.Patience})
		case party.Send:
			p.send(e)
		case party.HangUp:
			p.hangUp(e.Conn)
		case party.Listen:
			p.ports = []uint16{e.Port, p.config.Port}
			p.tell(party.Listening{Port: e.Port})
		case party.Probe:
			if host := p.run.processAt(e.To); host != nil && p.hasChannels() && p.run.reaches(p.machine, host.machine) {
				host.tell(party.Probed{Datagram: e.Datagram, From: netip.AddrPortFrom(p.machine.address(), p.config.Port)})
			}
		case party.Announce:
			p.announce(e.Game)
		case party.Connect:
			p.connect(e)
		case party.Deliver:
			if e.Followed == 0 {
				p.deliver(e.Message)
			} else if g := p.gameOf(e.Followed); g != nil && g.isFollowed {
				g.relayed = append(g.relayed, e.Message.Relay)
			}
		case party.Save:
			p.save(e.Saved)
		case party.Forget:
			p.machine.disk = nil
		case party.StartMatch:
			p.startGame(e)
		case party.FollowMatch:
			p.followGame(e)
		case party.Unfollow:
			if g := p.gameOf(e.Run); g != nil && g.isFollowed {
				g.carryOut(party.LeaveMatch{})
			}
		case party.Introduce:
			if g := p.gameOf(e.Run); g != nil && g.number == e.Run {
				g.carryOut(e)
			}
		default:
			p.game().carryOut(effect)
		}
	}
}

// save goes through the file's format, if only for a process that may well need it.
func (p *process) save(saved party.Saved) {
	p.machine.disk = &saved
	if saved.Running == p.isInMatch() {
		return
	}
	data, err := json.Marshal(saved)
	if err == nil {
		p.machine.disk, err = party.ParseSaved(data)
	}
	if err != nil {
		p.run.failf("%s cannot read what it saved: %v", p.machine.name(), err)
	}
}
