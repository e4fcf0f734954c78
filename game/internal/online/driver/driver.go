// Package driver runs a party on real sockets and a real clock. One goroutine owns
// the party, and with it any room; the others only read, write or dial, and hand
// it what they find. The menus and the headless commands both use it.
package driver

import (
	"cmp"
	"context"
	"crypto/rand"
	"sync"
	"sync/atomic"
	"time"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/mesh"
	"wilco/game/internal/online/party"
	"wilco/game/internal/online/socket"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/crash"
	"wilco/game/internal/user/plain"
	"wilco/netcode/netsim"
)

// queueSize is how many events may wait for the party. Datagrams are dropped from half of that.
const queueSize = 1024

// Options are a peer's choices. Name is among the embedded ones.
type Options struct {
	match.Options
	Passcode string
	// Server is where to host, and to look for a bare code, as serverurl.Parse returns it; or "".
	Server string
	// Listen is the address to bind. A host's defaults to ":30030", and a guest's to any free port.
	Listen string
	Watch  bool // Watch is set if this peer wants no seat.
	// Resume goes back to a match that this user was hosting, if it is still running.
	Resume bool
	Net    netsim.Profile // Net degrades what this peer sends.
	// Standings is a file to keep them in, and for a host to start from.
	Standings string
	standings standingsFile
	// Ended is told of each match that has stopped, on a goroutine of its own.
	Ended func(match.End)
}

// State is a party's, with its match.
type State struct {
	party.State
	// Match is the current or latest. It is another pointer for each Run.
	Match *match.Match
	// Matches has that one, and for a big screen those of the other tables. Nobody may change the map.
	Matches map[lobby.MatchID]*match.Match
	// Paths say how each member is reached to whom there is a link.
	Paths map[lobby.ID]mesh.Path
}

// A Driver is safe for concurrent use. No method but Leave waits.
type Driver struct {
	options Options
	ctx     context.Context // ctx ends when the party does.
	stop    context.CancelFunc
	running sync.WaitGroup
	tasks   chan func()
	state   atomic.Pointer[State]

	// The player's events have a queue of their own, which never makes a window wait.
	playerMutex  sync.Mutex
	playerEvents []party.Event
	playerActed  chan struct{}

	// These are the loop's own.
	began    time.Time
	party    *party.Party
	secret   identity.Secret
	socket   mesh.Socket
	links    *mesh.Links
	conns    map[lobby.Conn]*conn
	encoder  socket.Encoder
	lan      lan
	run      run
	followed map[int]followed // followed is by run.
	matches  map[lobby.MatchID]*match.Match
	err      error // err is what ended the party from outside.

	standings standingsFile
	// recorded are the matches so far, each of which has a replay of its own.
	recorded []lobby.MatchID
}

// Join joins the room that an invitation names; or, with none, the one found on
// the LAN. If this user was in a match there that is still running, it goes back
// to that match through any of its players, room or no room.
func Join(invitation string, options Options) (*Driver, error) {
	to, err := ParseInvitation(invitation, options.Server)
	if err != nil {
		return nil, err
	}
	options.Passcode, options.Watch = cmp.Or(options.Passcode, to.Passcode), options.Watch || to.Watch
	saved := loadSaved()
	if resumes := saved != nil && saved.Running && saved.LeadsTo(to.Address); !resumes {
		saved = nil // Between matches a room knows a member again by its name and machine.
	}
	if saved != nil && saved.Link.Server != "" {
		to.Link = saved.Link
	}
	if to.Link.Server != "" {
		return startOnServer(party.Config{Link: to.Link, Saved: saved}, options), nil
	}
	if saved != nil && options.Resume && saved.WasHost() {
		return hostAgain(saved, options)
	}
	d := newDriver(options)
	if err := d.listenForDatagrams(saved); err != nil {
		return nil, err
	}
	if err := d.listenForGames(to.Address); err != nil && to.Address == "" {
		d.socket.Close()
		return nil, err
	}
	d.start(party.Config{Address: to.Address, Saved: saved})
	return d, nil
}

func newDriver(options Options) *Driver {
	d := &Driver{options: options, standings: options.standings, tasks: make(chan func(), queueSize), playerActed: make(chan struct{}, 1), conns: map[lobby.Conn]*conn{}, began: time.Now()}
	d.ctx, d.stop = context.WithCancel(context.Background())
	d.links, d.followed = mesh.NewLinks(d.post), map[int]followed{}
	return d
}

// post sends a message to another member by way of the room, unless the party is behind.
func (d *Driver) post(message lobby.Message) { d.offer(party.Posted{Message: message}) }

func (d *Driver) start(config party.Config) {
	o := &d.options
	config.Self = lobby.Member{
		Name: plain.Name(o.Name), Squad: cmp.Or(o.Squad, sim.DefaultSquad()), Recruit: o.Recruit,
		Spectator: o.Watch, Watch: o.Watch, Browser: inBrowser,
	}
	config.Passcode, config.Unattended, config.Port, config.Shipped = o.Passcode, o.Unattended, d.socket.Port(), shipped
	config.Secret, config.Device, config.Process = newSecret(), deviceSecret(), rand.Text()
	if config.Saved != nil {
		config.Secret = config.Saved.Secret
	}
	rand.Read(config.Seed[:])
	d.secret = config.Secret
	var effects []party.Effect
	d.party, effects = party.New(0, config)
	d.carryOut(effects)
	d.spawn(d.loop)
}

func (d *Driver) loop() {
	ticker := time.NewTicker(lobby.TickInterval)
	defer ticker.Stop()
	for stage := party.Joining; stage != party.Failed && stage != party.Done; stage = d.party.State().Stage {
		select {
		case task := <-d.tasks:
			task()
		case <-d.playerActed:
			for _, event := range d.takePlayerEvents() {
				d.handle(event)
			}
		case <-ticker.C:
			d.links.Tend(time.Now())
			d.handle(party.Tick{})
			d.checkAddresses()
		}
		if d.err != nil {
			d.handle(party.Leave{})
		}
	}
	d.stop()
	d.closeLAN()
	for conn := range d.conns {
		d.hangUp(conn)
	}
	d.run.wait()
	d.links.Close()
	d.socket.Close()
}

func (d *Driver) handle(event party.Event) { d.carryOut(d.party.Handle(time.Since(d.began), event)) }

func (d *Driver) carryOut(effects []party.Effect) {
	for _, effect := range effects {
		switch e := effect.(type) {
		case party.Dial:
			d.dial(e)
		case party.Send:
			d.send(e)
		case party.HangUp:
			d.hangUp(e.Conn)
		case party.Listen:
			d.listen(e.Port)
		case party.Probe:
			d.socket.Probe(e.To, e.Datagram)
		case party.Announce:
			d.announce(e.Game)
		case party.Connect:
			d.links.Connect(time.Now(), e)
		case party.Deliver:
			d.deliver(e)
		case party.Save:
			e.Saved.Standings = d.standings.path
			save(e.Saved)
		case party.Forget:
			forget(d.secret)
		case party.StartMatch:
			d.startMatch(e)
		case party.FollowMatch:
			d.followMatch(e)
		case party.Unfollow:
			d.unfollow(e.Run)
		case party.Introduce:
			d.introduce(e)
		default:
			d.run.carryOut(effect)
		}
	}
	state := State{State: d.party.State(), Match: d.run.match, Matches: d.matches, Paths: d.links.Paths()}
	d.keepStandings(&state.State)
	if d.err != nil {
		state.Stage, state.Err = party.Failed, d.err
	}
	d.state.Store(&state)
}

// later has the loop do something, and reports false if the party has ended instead.
func (d *Driver) later(task func()) bool {
	select {
	case d.tasks <- task:
		return true
	case <-d.ctx.Done():
		return false
	}
}

// Do tells the party what the player does. It never waits.
func (d *Driver) Do(event party.Event) {
	d.playerMutex.Lock()
	defer d.playerMutex.Unlock()
	if d.ctx.Err() == nil {
		d.playerEvents = append(d.playerEvents, event)
	}
	select {
	case d.playerActed <- struct{}{}:
	default:
	}
}

func (d *Driver) takePlayerEvents() (events []party.Event) {
	d.playerMutex.Lock()
	defer d.playerMutex.Unlock()
	events, d.playerEvents = d.playerEvents, nil
	return events
}

// tell tells the party what the network has done. It waits while the party is behind.
func (d *Driver) tell(event party.Event) { d.later(func() { d.handle(event) }) }

// offer is tell for an event that may as well be lost, and must not wait.
func (d *Driver) offer(event party.Event) {
	if len(d.tasks) < queueSize/2 {
		select {
		case d.tasks <- func() { d.handle(event) }:
		default:
		}
	}
}

func (d *Driver) spawn(work func()) {
	d.running.Go(func() {
		defer crash.Catch()
		work()
	})
}

// State returns how the party stands.
func (d *Driver) State() State { return *d.state.Load() }

// Wish asks the room to change one thing about this member.
func (d *Driver) Wish(wish lobby.Wish) { d.Do(party.Ask{Message: lobby.Message{Wish: &wish}}) }

// Say adds a line to the room's chat.
func (d *Driver) Say(text string) {
	d.Do(party.Ask{Message: lobby.Message{Chat: &lobby.Line{Text: text}}})
}

// Cheer cheers a side on the big screens.
func (d *Driver) Cheer(side lobby.Side) {
	d.Do(party.Ask{Message: lobby.Message{Cheer: &lobby.Cheer{Side: side}}})
}

// Change edits a setting, if this member is the organiser.
func (d *Driver) Change(change lobby.Change) {
	d.Do(party.Ask{Message: lobby.Message{Change: &change}})
}

// Control uses one of the organiser's controls, if this member is the organiser.
func (d *Driver) Control(control lobby.Control) {
	d.Do(party.Ask{Message: lobby.Message{Control: &control}})
}

// Leave says goodbye to any match, which takes about a round trip, and closes
// everything. It returns when Options.Ended has.
func (d *Driver) Leave() {
	d.Do(party.Leave{})
	d.running.Wait()
}
