package party

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/levels"
	"wilco/netcode"
	"wilco/netcode/netsim"
)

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
