package match

import (
	"cmp"
	"time"

	"wilco/game/internal/play/report"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/netcode"
	"wilco/netcode/tick"
)

// aloneAfter is how long an unattended peer waits for a majority.
const aloneAfter = 20 * time.Second

// ErrNobodyLeft ends the match for a peer that never had a seat, and hears no player.
var ErrNobodyLeft = words.NewError("match.nobody-left")

// A Peer is one participant in a match. It is not safe for concurrent use.
type Peer struct {
	config    Config
	session   *netcode.Session
	status    netcode.Status
	players   []netcode.Contact
	now       time.Duration
	err       error
	healed    *DesyncError
	hasPlayed bool
	slow      bool

	world          *sim.World
	past           []tick.Command
	pauses         pauseClock
	furthest       tick.Frame // furthest is the latest frame that the world has ever reached.
	controllers    seatControllers
	lastThinkFrame tick.Frame

	account   report.Report
	recording recording

	// These serve Snapshot.
	reconciler reconciler
	meter      meter
	spectator  spectatorView
	messages   []Message
	tickets    [][2]int16
	scratch    sim.View
}

// NewPeer returns a peer at frame 0. Close it when the match is over.
func NewPeer(config Config) (*Peer, error) {
	if err := config.Validate(); err != nil {
		return nil, err
	}
	p := &Peer{config: config, lastThinkFrame: -1}
	var err error
	if p.past, err = config.Past.unpack(); err != nil {
		return nil, err
	}
	if p.world, err = p.newWorld(config.Window, p.sampleTickets); err != nil {
		return nil, err
	}
	p.pauses = p.newPauseClock()
	if p.session, err = netcode.New(config.session(), game{p}); err != nil {
		return nil, err
	}
	p.SetNames(config.Names)
	p.SetPermits(config.Permits)
	p.readSession()
	if err := p.startRecording(); err != nil {
		return nil, err
	}
	return p, nil
}

// Pump moves the match on to now.
func (p *Peer) Pump(now time.Duration, transport netcode.Transport) {
	elapsed := now - p.now
	p.now = now
	events := p.session.Pump(now, transport)
	p.meter.end(now)
	p.readSession()
	for i := range events {
		p.takeEvent(&events[i])
	}
	if p.pauses.pause(0).Left == 0 {
		p.think()
	}
	p.record()
	// One who went on alone may prefer to stay so. Nobody else has anything to decide.
	mayPrefer := p.status.Forked && !p.config.Unattended
	if p.status.WayBack && !mayPrefer {
		p.session.GoBack()
	}
	if p.config.Unattended {
		p.goAloneIfStranded()
	} else {
		p.reconciler.reconcile(p.world.Frame())
		p.spectator.follow(p, elapsed)
	}
}

func (p *Peer) readSession() {
	p.status, p.players = p.session.Status(), p.session.AppendPlayers(p.players[:0])
	p.hasPlayed = p.hasPlayed || p.status.Playing
	p.noteSlowness()
}

func (p *Peer) takeEvent(e *netcode.Event) {
	switch e.Kind {
	case netcode.Dropped:
		p.playersChanged(e, report.Dropped, SeatLost)
	case netcode.Joined:
		p.playersChanged(e, report.Joined, SeatTaken)
	case netcode.Rejoined:
		p.playersChanged(e, report.Rejoined, SeatRegained)
	case netcode.Noted:
		p.takeNote(e.Peer, e.Note)
	case netcode.Healing:
		p.healed = p.describeDesync(e.Desync)
		p.tell(Message{Kind: Trouble, Err: words.Wrap(phrase.New("match.rebuilding"), p.healed)})
	case netcode.Crossed:
		p.account.Events, p.spectator, p.lastThinkFrame = nil, spectatorView{}, -1
		p.controllers.recruitDue = [sim.Seats]tick.Frame{}
		p.restartRecording()
	}
}

func (p *Peer) playersChanged(e *netcode.Event, kind string, message MessageKind) {
	event := report.Event{Frame: p.pauses.worldFrame(e.Frame), Kind: kind, Seat: e.Seat}
	p.account.Events = append(p.account.Events, event)
	p.recording.mark(event, p.config.Names[e.Peer])
	// A latecomer goes through every change since frame 0, and those are old news.
	behind := p.status.CatchingUp || p.status.Confirmed == 0
	replaying := behind && !p.status.Playing
	if !replaying && !p.status.Finished {
		p.tell(Message{Kind: message, Seat: e.Seat, about: e.Peer, nameBy: p.now + nameWithin})
	}
}

func (p *Peer) goAloneIfStranded() {
	switch s := &p.status; {
	case s.WayBack, s.Stranded < aloneAfter:
	case !p.hasPlayed:
		p.err = ErrNobodyLeft
	default:
		p.session.GoAlone()
	}
}

// Order gives an order to a unit that this peer commands, and returns the frame
// in which it will run. It does not ask whether the order can be carried out.
func (p *Peer) Order(order sim.Order) (tick.Frame, error) {
	if p.ordersWait() {
		return 0, ErrPaused
	}
	due, err := p.session.Issue(order.Unit.Seat(), order.Encode())
	return p.pauses.worldFrame(due), err
}

// SetDelay changes the frames between this peer's orders and their effect.
func (p *Peer) SetDelay(frames int) {
	p.config.Delay = frames
	p.session.SetDelay(frames)
}

// Session returns the peer's session, to read or to adjust.
func (p *Peer) Session() *netcode.Session { return p.session }

// World returns the world as this peer predicts it. A rebuild replaces it.
func (p *Peer) World() *sim.World { return p.world }

// Status returns how the session stood after the last pump.
func (p *Peer) Status() *netcode.Status { return &p.status }

// Players returns the players as of the last pump, lowest peer first.
func (p *Peer) Players() []netcode.Contact { return p.players }

// SetNames says who the peers are, and introduces those that are new. One that has left keeps its name.
func (p *Peer) SetNames(names Names) {
	for peer, name := range names {
		p.config.Names[peer] = cmp.Or(name, p.config.Names[peer])
	}
	if p.config.Name != "" {
		p.config.Names[p.config.Self.Peer] = p.config.Name
	}
	for peer, name := range names {
		if name != "" {
			p.session.Introduce(netcode.Peer(peer))
		}
	}
}

// Done reports whether there is no more need to pump.
func (p *Peer) Done() bool { return p.err != nil || p.session.Done() }

func (p *Peer) nameOf(peer netcode.Peer) string { return plain.Name(p.config.Names[peer]) }

// Report returns this peer's account of the match so far.
func (p *Peer) Report() report.Report {
	r, s := p.account, p.session.Status()
	r.Conclude(p.pauses.worldFrame(s.Confirmed), s.Checksum, p.world.Outcome(), p.worldLog(s.Confirmed))
	r.Seat = int(s.Self.Seat)
	if p.config.Watch {
		r.Seat = -1
	}
	r.Objects, r.Desync, r.Forked = p.world.Store().Len(), p.session.Desync() != nil, s.Forked
	r.Rollbacks, r.RollbackFramesMax, r.ResimulatedFrames = s.Rollbacks, s.RollbackFramesMax, s.ResimulatedFrames
	r.StallMS, r.PacketsSent, r.BytesSent, r.PacketsRejected = s.Stall.Milliseconds(), s.PacketsSent, s.BytesSent, s.PacketsRejected
	return r
}
