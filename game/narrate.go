//go:build !js

package game

import (
	"fmt"
	"strings"
	"time"

	"github.com/skip2/go-qrcode"

	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
)

// A narrator tells a terminal what happens in a party.
type narrator struct {
	*console
	invited  bool
	roll     string
	match    *match.Match
	messages []match.Message
}

// narrate follows a party until its match is done, it fails, or the user interrupts.
func (c *console) narrate(p *party.Party) (*match.Match, error) {
	interrupted, stop := interruption()
	defer stop()
	ticker := time.NewTicker(50 * time.Millisecond)
	defer ticker.Stop()
	var done <-chan struct{}
	for n, ready := (narrator{console: c}), false; ; {
		select {
		case <-interrupted:
			return n.match, nil
		case <-done:
			return n.match, nil
		case <-ticker.C:
		}
		state := p.State()
		if state.Stage == party.Failed {
			return n.match, state.Err
		}
		// A host that was ready by itself would start at once, alone.
		if want := state.Stage == party.InLobby && state.Lobby.Players() > 1; want != ready {
			ready = want
			p.SetReady(ready)
		}
		n.tellLobby(&state)
		if n.match == nil && state.Match != nil {
			n.match, done = state.Match, state.Match.Done()
			fmt.Fprintf(c.out, "Playing on %s.\n", state.Level.Name)
		}
		n.tellMatch()
	}
}

func (n *narrator) tellLobby(state *party.State) {
	if state.Hosting && !n.invited && len(state.URLs) > 0 {
		n.invited = true
		fmt.Fprintf(n.out, "The lobby is open at %s\n", strings.Join(state.URLs, " and "))
		if code, err := qrcode.New(state.URLs[0], qrcode.Low); err == nil {
			fmt.Fprint(n.out, code.ToSmallString(false))
		}
	}
	if state.Stage != party.InLobby {
		return
	}
	var names []string
	for _, m := range state.Lobby.Members {
		names = append(names, m.Name)
	}
	if roll := strings.Join(names, ", "); roll != n.roll {
		n.roll = roll
		fmt.Fprintf(n.out, "In the lobby: %s\n", roll)
	}
}

func (n *narrator) tellMatch() {
	if n.match == nil {
		return
	}
	n.match.Use(func(p *match.Peer) { n.messages = p.TakeMessages(n.messages[:0]) })
	for _, m := range n.messages {
		switch m.Kind {
		case match.Chat:
			fmt.Fprintf(n.out, "%s: %s\n", m.Name, m.Text)
		case match.SeatLost:
			fmt.Fprintf(n.out, "%s is gone; a bot has seat %d.\n", m.Name, m.Seat)
		case match.SeatTaken:
			fmt.Fprintf(n.out, "%s has taken seat %d.\n", m.Name, m.Seat)
		case match.SeatRegained:
			fmt.Fprintf(n.out, "%s is back in seat %d.\n", m.Name, m.Seat)
		}
	}
}
