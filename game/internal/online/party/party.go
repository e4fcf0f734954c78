// Package party is one peer's evening with friends: it finds or opens a lobby,
// runs each match that starts there, rejoins after a crash, and reopens the
// lobby when its host goes home. The menus and the headless commands both drive it.
package party

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/crash"
	"wilco/game/internal/user/plain"
	"wilco/levels"
	"wilco/netcode"
	"wilco/netcode/netsim"
)

const maxChatLines = 100

// Options are a peer's choices. Name is among the embedded ones.
type Options struct {
	match.Options
	Passcode string
	// Listen is the address to bind. A host's defaults to ":30030", and a guest's to any free port.
	Listen string
	Watch  bool
	// OrWatch spectates when every seat is taken, instead of failing.
	OrWatch bool
	// Resume makes Host go back to a match that this user was hosting, if it is still running.
	Resume bool
	Net    netsim.Profile // degrades what this peer sends
}

// A Stage is where a party stands.
type Stage uint8

// The stages.
const (
	Joining Stage = iota
	InLobby
	InMatch // and on its end screen, until Rematch
	Failed  // see State.Err
)

// State is all that there is to show of a party. Its slices must not be changed.
type State struct {
	Stage Stage
	Err   error
	// Connected is false while the lobby is being found again, after its host has left.
	Connected bool
	Hosting   bool
	Lobby     lobby.State
	Self      lobby.Member
	Level     *levels.Level // the lobby's
	Chat      []lobby.Line
	// Match is the current or latest. It is another pointer for each new match.
	Match *match.Match
	// URLs are where others can join, likeliest first: for the QR code. A browser
	// whose host has left gets the new host's.
	URLs []string
}

// ErrPasscode is the Err of a party that should be joined again with another passcode.
var ErrPasscode = errors.New(lobby.WrongPasscode)

// A Party is safe for concurrent use. No method but Leave waits.
type Party struct {
	options Options
	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup
	token   string
	process string
	mesh    *mesh
	line    atomic.Pointer[line] // to the lobby
	turn    sync.Mutex           // held while a match is started or ended

	mutex   sync.Mutex
	state   State
	wish    lobby.Wish
	hosting *hosting
	trail   trail
	levels  map[string]*levels.Level // by fingerprint
	current current
	hangUps int // on a quiet lobby
}

func newParty(options Options, token string) *Party {
	p := &Party{options: options, token: token, process: rand.Text(), levels: map[string]*levels.Level{}}
	p.ctx, p.stop = context.WithCancel(context.Background())
	p.wish = lobby.Wish{Name: plain.Name(options.Name), Squad: sim.DefaultSquad()}
	p.mesh = newMesh(p.post)
	for _, name := range levels.Names() {
		if level, err := levels.Load(name); err == nil {
			p.levels[level.Fingerprint()] = level
		}
	}
	return p
}

// State returns how the party stands.
func (p *Party) State() State {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.state
}

// SetName changes this peer's name.
func (p *Party) SetName(name string) { p.ask(func(w *lobby.Wish) { w.Name = plain.Name(name) }) }

// SetSeat asks for a seat without a player, or lobby.Watching.
func (p *Party) SetSeat(seat int) {
	if seat >= lobby.Watching && seat < sim.Seats {
		p.ask(func(w *lobby.Wish) { w.Seat = seat })
	}
}

// SetSquad chooses this peer's units. A squad that is not valid is ignored.
func (p *Party) SetSquad(squad sim.Squad) {
	if squad.Validate() == nil {
		p.ask(func(w *lobby.Wish) { w.Squad = squad })
	}
}

// SetReady says whether this peer is ready. The countdown starts when every player is.
func (p *Party) SetReady(ready bool) { p.ask(func(w *lobby.Wish) { w.Ready = ready }) }

// Rematch goes back to the lobby from a match that is over, ready for the next.
func (p *Party) Rematch() {
	p.mutex.Lock()
	if p.state.Stage == InMatch {
		p.state.Stage = InLobby
	}
	p.mutex.Unlock()
	p.SetReady(true)
}

func (p *Party) ask(edit func(*lobby.Wish)) {
	p.mutex.Lock()
	p.wish.Seat = p.state.Self.Seat
	edit(&p.wish)
	wish := p.wish
	p.mutex.Unlock()
	p.post(lobby.Message{Wish: &wish})
}

// Say adds a line to the lobby's chat.
func (p *Party) Say(text string) {
	p.post(lobby.Message{Chat: &lobby.Line{Text: plain.Text(text, plain.MaxChat)}})
}

// Change edits the level, the spec or the passcode, if this peer is the host.
func (p *Party) Change(edit func(*lobby.Settings)) {
	if room := p.room(); room != nil {
		room.Change(edit)
	}
}

// Kick removes a member, if this peer is the host.
func (p *Party) Kick(peer netcode.Peer) {
	if room := p.room(); room != nil {
		room.Kick(peer)
	}
}

// StartAnyway counts down although not everyone is ready, if this peer is the host.
func (p *Party) StartAnyway() {
	if room := p.room(); room != nil {
		room.StartAnyway()
	}
}

// Leave says goodbye to any match, which takes about a round trip, and closes everything.
func (p *Party) Leave() {
	p.stop()
	p.hangUp()
	p.running.Wait()
	p.endMatch()
	p.closeLobby()
	p.mesh.close()
}

func (p *Party) fail(err error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.ctx.Err() == nil {
		p.state.Stage, p.state.Err = Failed, err
	}
}

func (p *Party) addChat(line lobby.Line) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	chat := p.state.Chat
	p.state.Chat = append(slices.Clone(chat[max(len(chat)+1-maxChatLines, 0):]), line)
}

func (p *Party) spawn(work func()) {
	p.running.Go(func() {
		defer crash.Catch()
		work()
	})
}

// sleep reports whether the party is still on afterwards.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
