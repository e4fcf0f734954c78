// Package party is one member's evening: it finds or opens a room, keeps in touch
// with it, starts and leaves matches as the room says, and opens the room itself
// when its host is lost.
//
// A [Party] is a state machine. It takes the time and one [Event], and returns the
// [Effect]s that should follow; it has no sockets, clock, goroutines or locks.
// Package driver runs it on real ones, and the evening soak on virtual ones.
package party

import (
	"math/rand/v2"
	"net/netip"
	"slices"
	"time"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/levels"
)

const (
	maxChatLines = 100
	maxCheers    = 32
	// longestStep is the most time that one event may move a party on. Nobody else is
	// to blame for what did not happen while this machine slept.
	longestStep = time.Second
)

// Config is what a party starts from.
type Config struct {
	// Self has the player's name and choices, and says whether this is a browser.
	Self     lobby.Member
	Passcode string
	// Unattended is always ready, and is Done when its matches are.
	Unattended bool

	Secret identity.Secret
	// Device and Process are those of lobby.Hello.
	Device, Process string
	Seed            [32]byte
	Port            uint16
	// Shipped returns the level with a fingerprint, or nil; and for "", the default one.
	Shipped func(fingerprint string) *levels.Level

	// Host opens a room. Without it the party joins the one at Address; or, without
	// that, the one that it hears of.
	Host    *Hosting
	Address string
	// Link takes the place of Address for a room on a server. With Host, it needs no code.
	Link lobby.Link
	// Saved is an evening to go on with, or nil.
	Saved *Saved
}

// A Stage is where a party stands.
type Stage uint8

// The stages.
const (
	Joining Stage = iota
	InLobby
	InMatch // InMatch includes the end screen, until Rematch.
	Failed
	Done // It has left, or is unattended and has played all its matches.
)

// State is all that there is to show of a party. Nothing that it points to ever changes.
type State struct {
	Stage Stage
	Err   error
	// Connected is false while the room is being found again.
	Connected bool
	HostLeft  bool // HostLeft is set if the room was lost because its host said goodbye.
	Hosting   bool
	Lobby     lobby.State
	Self      lobby.Member
	// Secrets are those that the room has told this member.
	Secrets lobby.Secrets
	Level   *levels.Level // Level is the room's, once it has arrived.
	Chat    []lobby.Line
	Lines   int // Lines counts all the lines of chat so far.
	// Cheers are the latest that a big screen has been told of, and CheerCount counts them all.
	Cheers     []lobby.Cheer
	CheerCount int
	// Run numbers this party's matches, from 1.
	Run int
	// AnswerIn is the seconds left to answer a call, and MatchAge those for which the round has been on.
	AnswerIn, MatchAge int
	// URLs are where others can join, likeliest first.
	URLs []string
	Link lobby.Link // Link is set if the room is on a server.
}

// OwnTable returns the table at which this member sits or watches. Its Match is nil if there is none.
func (s *State) OwnTable() lobby.Table { return s.Lobby.Table(s.Self.Table) }

// Organises reports whether this member may change the settings and use the controls.
func (s *State) Organises() bool { return s.Connected && s.Lobby.Organiser() == s.Self.ID }

// Leads reports whether this member runs the room, or opened it on a server.
func (s *State) Leads() bool {
	openedIt := s.Link.Server != "" && s.Lobby.Opener == s.Self.ID
	return s.Hosting || openedIt
}

// A Party is not safe for concurrent use.
type Party struct {
	config  Config
	entropy *rand.ChaCha8
	clock   time.Duration // clock is the caller's, at the last event.
	now     time.Duration // now is the time for which the party has been awake.
	effects []Effect
	state   State
	levels  map[string]*levels.Level // levels are those that were received and are in use.

	line         *line // line leads to the room. It is nil while there is none.
	search       search
	hosting      hosting
	run          run
	followed     []*run
	lastFollowed int // lastFollowed is the number of the latest of those.
	past         map[lobby.MatchID]pastRun
	saving       saving
	fetch        fetch
	calledAt     time.Duration
	beganAt      time.Duration // beganAt is when the room's round began.
	plan         headlessPlan
	ice          []lobby.ICEServer // ice has the servers that a server has named.
	connected    Connect           // connected is as last said.
}

// New returns a party, and the effects that it begins with.
func New(now time.Duration, config Config) (*Party, []Effect) {
	p := &Party{
		config: config, entropy: rand.NewChaCha8(config.Seed), clock: now,
		levels: map[string]*levels.Level{}, past: map[lobby.MatchID]pastRun{},
	}
	p.state.Self = config.Self
	p.state.Self.Key, p.state.Self.Seat = config.Secret.Key(), lobby.NoSeat
	p.state.Self.ID = lobby.IDOf(p.state.Self.Key)
	if config.Saved != nil {
		p.restore(config.Saved)
	}
	if config.Host != nil {
		p.openFirstRoom(config.Host)
	}
	if p.onServer() {
		p.config.Address = p.config.Link.String()
	}
	Tick{}.apply(p)
	p.deliverLocally()
	return p, p.effects
}

// Handle takes one event. now is any clock that never goes backwards. The effects
// are valid until the next call, and must be carried out in order.
func (p *Party) Handle(now time.Duration, event Event) []Effect {
	p.now += min(now-p.clock, longestStep)
	p.clock, p.effects = now, p.effects[:0]
	if p.state.Stage != Failed && p.state.Stage != Done {
		event.apply(p)
		p.deliverLocally()
	}
	return p.effects
}

// State returns how the party stands.
func (p *Party) State() State { return p.state }

func (p *Party) do(effect Effect) { p.effects = append(p.effects, effect) }

func (Tick) apply(p *Party) {
	p.tickRoom()
	p.checkLine()
	p.keepSearching()
	p.tendPast()
	p.followRoom()
	p.followHeadlessPlan()
	p.saveIfDue()
	s := &p.state
	s.AnswerIn = int(max(p.calledAt+lobby.AnswerWithin-p.now, 0) / time.Second)
	s.MatchAge = int((p.now - p.beganAt) / time.Second)
}

func (e Ask) apply(p *Party) {
	if c := e.Message.Change; c != nil && c.Level != nil {
		if err := lobby.CheckSendable(*c.Level); err != nil {
			p.news(words.PhraseOf(err))
			return
		}
	}
	if e.Message.Clean() == nil {
		p.post(e.Message)
	}
}

func (Rematch) apply(p *Party) {
	if p.state.Stage == InMatch && !p.run.report.Running() {
		p.state.Stage = InLobby
		p.post(lobby.Message{Wish: &lobby.Wish{Ready: new(true)}})
	}
}

func (Leave) apply(p *Party) {
	p.saveOnLeaving()
	p.close(Done)
}

func (p *Party) fail(err error) {
	p.do(Forget{})
	p.close(Failed)
	p.state.Err = err
}

// close says goodbye to the match and to the room.
func (p *Party) close(stage Stage) {
	if p.run.report.Running() {
		p.do(LeaveMatch{})
	}
	for _, r := range p.followed {
		p.do(Unfollow{r.number})
	}
	if p.hosting.room != nil {
		p.toRoom(lobby.Close{Why: lobby.Closed})
	} else if p.line != nil {
		p.post(lobby.Message{Goodbye: true})
		p.do(HangUp{p.line.conn})
	}
	p.stopSearching()
	p.line, p.hosting, p.state.Stage, p.state.Connected = nil, hosting{}, stage, false
}

func (p *Party) addChat(line lobby.Line) {
	chat := p.state.Chat
	p.state.Chat = append(slices.Clone(chat[max(len(chat)+1-maxChatLines, 0):]), line)
	p.state.Lines++
}

func (p *Party) addCheer(cheer lobby.Cheer) {
	cheers := p.state.Cheers
	p.state.Cheers = append(slices.Clone(cheers[max(len(cheers)+1-maxCheers, 0):]), cheer)
	p.state.CheerCount++
}

func (p *Party) news(news phrase.Phrase) { p.addChat(lobby.Line{News: news}) }

func (e News) apply(p *Party) { p.news(e.Phrase) }

// URL returns the page that a room at an address serves.
func URL(address netip.AddrPort) string {
	// No browser takes a zone, and it names an interface of one machine only.
	return "http://" + netip.AddrPortFrom(address.Addr().WithZone(""), address.Port()).String() + "/"
}
