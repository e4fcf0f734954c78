package party

import (
	"bytes"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"wilco/game/internal/lobby"
	"wilco/game/internal/match"
	"wilco/levels"
	"wilco/netcode"
	"wilco/netcode/netsim"
)

const tendInterval = 100 * time.Millisecond

// current is the match that is running, or ran last.
type current struct {
	start lobby.Start
	level *levels.Level
	match *match.Match // nil once it is done
	saved *ticket
}

// takeStart starts the match that the lobby names, unless this peer is in it already.
func (p *Party) takeStart(start lobby.Start) error {
	p.mutex.Lock()
	state, same := p.state, bytes.Equal(start.Key, p.current.start.Key)
	p.mutex.Unlock()
	if same {
		if state.Stage == Joining {
			p.enterMatch()
		}
		return nil
	}
	p.endMatch()
	cards := map[netcode.Peer]match.Card{}
	for _, m := range state.Lobby.Members {
		card := match.Card{Name: m.Name, Addresses: m.Addresses}
		if m.Peer == state.Lobby.Host {
			card.Lobby = p.lobbyPort()
		}
		cards[m.Peer] = card
	}
	if err := p.play(start, state.Level, cards); err != nil {
		return err
	}
	p.enterMatch()
	return nil
}

func (p *Party) play(start lobby.Start, level *levels.Level, cards map[netcode.Peer]match.Card) error {
	p.turn.Lock()
	defer p.turn.Unlock()
	if level == nil {
		return errors.New("the lobby started a match before it named a level")
	} else if err := p.ctx.Err(); err != nil {
		return err
	}
	p.mesh.reset(cards)
	var transport netcode.Transport = p.mesh
	if p.options.Net != (netsim.Profile{}) {
		began := time.Now()
		transport = netsim.Degrade(transport, p.options.Net, rand.Uint64(), func() time.Duration { return time.Since(began) })
	}
	options := p.options.Options
	options.Name = "" // the lobby has it
	m, err := match.Start(match.Config{
		Level: level, Spec: start.Spec, Key: [32]byte(start.Key), Founders: start.Founders, Cards: cards,
		Self: start.Self, Watch: start.Watch, Options: options,
	}, transport)
	if err != nil {
		return err
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.current, p.wish.Ready = current{start: start, level: level, match: m}, false
	return nil
}

func (p *Party) enterMatch() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.current.match != nil {
		p.state.Stage, p.state.Match = InMatch, p.current.match
	}
}

// endMatch leaves the match if it is still running, and waits for it.
func (p *Party) endMatch() {
	p.turn.Lock()
	defer p.turn.Unlock()
	p.mutex.Lock()
	m, saved := p.current.match, p.current.saved
	p.current.match, p.current.saved = nil, nil
	p.mutex.Unlock()
	if m == nil {
		return
	}
	finished := false
	m.Use(func(peer *match.Peer) { finished = peer.Status().Finished })
	m.Leave()
	// A player who quits may well want the seat back; nobody wants a match that is over.
	if end := m.Wait(); saved != nil && (finished || end.Err != nil || end.Report.Frames == 0) {
		saved.discard()
	}
}

// A roll is who is in the running match.
type roll struct {
	match    *match.Match
	status   netcode.Status
	players  []netcode.Contact
	cards    map[netcode.Peer]match.Card
	watching bool
}

// roll returns nil if no match is running.
func (p *Party) roll() *roll {
	p.mutex.Lock()
	r := &roll{match: p.current.match}
	p.mutex.Unlock()
	if r.match == nil {
		return nil
	}
	r.match.Use(func(peer *match.Peer) {
		r.status, r.players, r.cards, r.watching = *peer.Status(), slices.Clone(peer.Players()), maps.Clone(peer.Cards()), peer.Watching()
	})
	return r
}

// tend keeps the lobby, the mesh and the ticket in step with the match.
func (p *Party) tend() {
	for sleep(p.ctx, tendInterval) {
		p.mesh.callPeers()
		p.announce()
		r := p.roll()
		if r == nil {
			continue
		}
		if p.State().Stage == Joining && r.status.InTouch {
			p.enterMatch()
		}
		for peer, card := range r.cards {
			p.mesh.suggest(peer, card.Addresses)
		}
		p.tendLobby(r)
		select {
		case <-r.match.Done():
			p.retire(r.match)
		default:
			p.saveTicket(r)
		}
	}
}

// retire lets go of a match that is done, unless another has already taken its place.
func (p *Party) retire(done *match.Match) {
	p.turn.Lock()
	defer p.turn.Unlock()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if c := &p.current; c.match == done {
		if c.saved != nil {
			c.saved.discard()
		}
		c.match, c.saved = nil, nil
		p.state.Lobby.Phase = lobby.Gathering
		if p.hosting != nil {
			p.hosting.room.EndMatch()
		}
	}
}
