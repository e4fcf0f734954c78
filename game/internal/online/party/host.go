package party

import (
	"slices"
	"time"

	"wilco/game/internal/online/beacon"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/user/phrase"
	"wilco/levels"
)

const (
	// localConn is the host's own connection to its room.
	localConn lobby.Conn = 0

	// The first heir opens a room after inheritAfterSilence, or at once after a
	// goodbye. Each other gives the one before it a little time.
	inheritAfterSilence = 10 * time.Second
	heirStagger         = time.Second
	heirStaggerOnLeave  = 2 * time.Second
	// rivalInterval is the time between a host's calls to where another room may be.
	rivalInterval = 2 * time.Second

	announceGathering, announcePlaying = time.Second, 2 * time.Second
)

// Hosting is what a party that opens an evening starts with.
type Hosting struct {
	Settings lobby.Settings
	Level    *levels.Level
	// Scores replace any that were saved, unless they are nil.
	Scores []lobby.Score
}

// hosting is the room that this party runs, or has run: its address stays open, to send callers on.
type hosting struct {
	room       *lobby.Room
	inbox      []lobby.Message // inbox has the room's messages to this party.
	listening  bool
	port       uint16
	urls       []string
	announceAt time.Duration
}

func (p *Party) openFirstRoom(h *Hosting) {
	state, settings := p.state.Lobby, h.Settings
	settings.Level, settings.Locked, p.state.Secrets.Passcode = h.Level.Fingerprint(), p.config.Passcode != "", p.config.Passcode
	p.levels[settings.Level] = h.Level
	if settings.Spec.Past.IsWhole() && !p.run.report.Running() {
		p.holdPast(settings.Spec.Past)
	}
	state.Settings, state.Port = &settings, p.config.Port
	if h.Scores != nil {
		state.Scores = h.Scores
	}
	if state.Phase != lobby.Playing {
		// Nothing is under way, so it starts as any evening does, but for who is known and how they stand.
		// An evening on its way to a final also keeps its count of rounds.
		if state.Played == 0 || state.Played >= settings.Final {
			state.Tables, state.Played, state.Ending = nil, 0, ""
		}
		state.Voting, state.Members = false, slices.Clone(state.Members)
		for i := range state.Members {
			m := &state.Members[i]
			m.Table, m.Seat, m.Part, m.FollowPart = 0, lobby.NoSeat, lobby.Part{}, lobby.Part{}
		}
	}
	if p.onServer() {
		p.foundOnServer(state)
	} else {
		p.openRoom(state)
	}
}

// inheritAfter returns how long this party leaves it to the host and to the heirs before it.
func (p *Party) inheritAfter(first, stagger time.Duration) time.Duration {
	room := &p.state.Lobby
	rank := slices.IndexFunc(room.Heirs(), func(m lobby.Member) bool { return m.ID == p.state.Self.ID })
	if rank < 0 {
		rank = lobby.MaxHeirs
	}
	if first > 0 {
		first += p.search.slack()
	}
	return first + time.Duration(rank)*(stagger+p.search.slack())
}

// forgetHost forgets a host that has said goodbye.
func (p *Party) forgetHost() {
	p.search.inheritAt, p.search.last, p.state.HostLeft = p.now+p.inheritAfter(0, heirStaggerOnLeave), "", true
	p.state.Lobby = p.state.Lobby.WithoutHost()
}

func (p *Party) mayInherit() bool {
	answering := p.search.find(func(a *attempt) bool { return a.conn != 0 && a.step != dialling })
	able := !p.state.Self.Browser && !p.onServer()
	return able && p.belongs() && p.now >= p.search.inheritAt && answering == nil
}

func (p *Party) inherit() {
	state := p.state.Lobby
	if p.level(state.Settings.Level) == nil { // It had not arrived.
		settings := *state.Settings
		settings.Level = p.config.Shipped("").Fingerprint()
		state.Settings = &settings
	}
	if state.Host != p.state.Self.ID {
		p.news(phrase.New("party.you-host"))
	}
	p.openRoom(state)
}

// openingOf adds to a state what else a room is made from.
func (p *Party) openingOf(state lobby.State) lobby.Opening {
	opening := lobby.Opening{State: state, MatchAge: p.now - p.beganAt, Secrets: p.state.Secrets}
	for _, fingerprint := range slices.Compact(levelsInUse(&state)) {
		if level := p.level(fingerprint); level != nil {
			opening.Levels = append(opening.Levels, lobby.Pack(level))
		}
	}
	return opening
}

func (p *Party) openRoom(state lobby.State) {
	p.stopSearching()
	opening := p.openingOf(state)
	p.state.Lobby, opening.Host = state, &p.config.Secret
	_, _ = p.entropy.Read(opening.Seed[:]) // It cannot fail.
	h := &p.hosting
	h.room, p.state.Hosting, p.state.URLs = lobby.NewRoom(p.now, opening), true, h.urls
	if !h.listening {
		h.listening, h.port = true, p.config.Port
		p.do(Listen{state.Port})
	}
	p.toRoom(lobby.Opened{Conn: localConn, From: loopback, Key: p.state.Self.Key})
	p.send(localConn, lobby.Message{Hello: p.hello(Route{})})
	p.toRoom(lobby.Tick{})
}

func (e Listening) apply(p *Party) {
	p.hosting.port, p.hosting.urls = e.Port, e.URLs
	if p.state.Hosting {
		p.state.URLs = e.URLs
	}
}

func (p *Party) toRoom(event lobby.Event) {
	if p.hosting.room == nil {
		return
	}
	for _, out := range p.hosting.room.Handle(p.now, event) {
		switch {
		case out.Message == nil:
		case out.Conn == localConn:
			p.hosting.inbox = append(p.hosting.inbox, *out.Message)
		default:
			p.do(Send{out.Conn, out.Message})
		}
		if out.HangUp && out.Conn != localConn {
			p.do(HangUp{out.Conn})
		}
	}
}

// deliverLocally takes what this party's own room has said to it.
func (p *Party) deliverLocally() {
	for h := &p.hosting; len(h.inbox) > 0; {
		message := h.inbox[0]
		h.inbox = h.inbox[1:]
		Received{localConn, message}.apply(p)
	}
}

func (e Opened) apply(p *Party) { p.toRoom(lobby.Opened(e)) }
func (e Probed) apply(p *Party) { p.toRoom(lobby.Probed(e)) }

// answerCaller passes a message to the room. If that has closed, the caller is
// sent on, since this address may still be on the wall.
func (p *Party) answerCaller(e Received) {
	if p.hosting.room != nil {
		p.toRoom(lobby.Received(e))
		return
	}
	refusal := lobby.Refusal{Code: lobby.NoRoom}
	if p.line != nil {
		refusal = lobby.Refusal{Code: lobby.Moved, To: p.line.route.Remote, Key: p.line.route.Key, Tag: p.state.Lobby.Evening.Tag()}
	}
	p.send(e.Conn, refusal.Message())
	p.do(HangUp{e.Conn})
}

func (p *Party) tickRoom() {
	p.toRoom(lobby.Tick{})
	h, s := &p.hosting, &p.state
	if h.room == nil || p.line == nil || p.now < h.announceAt {
		return
	}
	game := beacon.Game{
		ID: s.Lobby.Evening.Tag(), Origin: p.search.origin.Addr(), Host: s.Self.Name, Level: s.Level.Name,
		Players: s.Lobby.Players(), Running: s.Lobby.Phase == lobby.Playing, Locked: s.Lobby.Settings.Locked, Dealt: s.Lobby.Dealt,
	}
	p.do(Announce{game})
	h.announceAt = p.now + announceGathering
	if game.Running {
		h.announceAt = p.now + announcePlaying
	}
}

// rivalAddresses returns where another room of the evening may be: at what has been
// heard of, or with the desktops that are away, of which the earliest would be heirs.
func (p *Party) rivalAddresses() (addresses []string) {
	for _, l := range p.search.leads {
		addresses = append(addresses, l.address)
	}
	desktops := 0
	for _, m := range p.state.Lobby.Members {
		if m.Away && !m.Browser && desktops <= lobby.MaxHeirs {
			addresses, desktops = append(addresses, p.addressesOf(m)...), desktops+1
		}
	}
	return addresses
}
