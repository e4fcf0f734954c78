package party

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"wilco/game/internal/online/beacon"
	"wilco/game/internal/user/words"
)

// listenFor is how long after hearing of one game a party has heard of them all.
const listenFor = announcePlaying + announcePlaying/4

func (e Sighted) apply(p *Party) {
	game, s := e.Game, &p.search
	named, _ := netip.ParseAddrPort(p.config.Address) // A name matches nothing.
	switch {
	case p.onServer(), p.line != nil && p.hosting.room == nil:
	case p.state.Lobby.Evening != "" && game.ID == p.state.Lobby.Evening.Tag():
		s.follow(lead{address: game.Address.String(), tag: game.ID}, p.now)
	case p.belongs():
	case game.Origin.IsValid() && game.Origin == named.Addr():
		s.follow(lead{address: game.Address.String(), tag: game.ID}, p.now) // Its host has changed.
	case p.config.Address != "" || slices.ContainsFunc(s.games, func(g beacon.Game) bool { return g.ID == game.ID }):
	case len(s.games) < maxLeads:
		if s.games == nil {
			s.firstGameAt = p.now
		}
		s.games = append(s.games, game)
	}
}

// chooseGame takes the one game on the LAN. It does not guess among several,
// since the passcode would go to a stranger.
func (p *Party) chooseGame() {
	s := &p.search
	heardAll := p.now-s.firstGameAt >= listenFor || p.now >= joinFor-redialAfter
	switch {
	case len(s.games) == 0 || !heardAll || p.belongs():
	case len(s.games) == 1:
		p.config.Address, s.games = s.games[0].Address.String(), nil
	default:
		var list []string
		for _, game := range s.games {
			list = append(list, fmt.Sprintf("%s (%s)", game.Address, game.Host))
		}
		p.fail(words.NewError("party.many-games", "games", strings.Join(list, ", ")))
	}
}
