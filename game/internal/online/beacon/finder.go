//go:build !js

package beacon

import (
	"errors"
	"net"
	"slices"
	"sync"
	"time"

	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
)

const (
	maxGames    = 64
	forgetAfter = 5 * time.Second
)

// A Finder keeps a list of the games that it hears of. It sends nothing.
type Finder struct {
	conn  *net.UDPConn
	heard func(Game)

	mutex sync.Mutex
	games []sighting // games are in the order in which they were first heard.
}

type sighting struct {
	Game
	at time.Time
}

// Find starts listening. heard, unless it is nil, is told of every announcement, on a goroutine of the Finder's.
func Find(heard func(Game)) (*Finder, error) {
	// Given a multicast address, the standard library binds to every interface and
	// lets other programs share the port. No group is joined.
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4allsys, Port: Port})
	if err != nil {
		return nil, words.Wrap(phrase.New("party.cannot-look"), err)
	}
	f := &Finder{conn: conn, heard: heard}
	go f.listen()
	return f, nil
}

func (f *Finder) listen() {
	buffer := make([]byte, 512)
	for {
		n, from, err := f.conn.ReadFromUDPAddrPort(buffer)
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil {
			time.Sleep(time.Millisecond)
		} else if game, ok := decode(buffer[:n], from.Addr().Unmap()); ok {
			f.note(game)
			if f.heard != nil {
				f.heard(game)
			}
		}
	}
}

func (f *Finder) note(game Game) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.expire()
	i := slices.IndexFunc(f.games, func(s sighting) bool { return s.ID == game.ID })
	if i < 0 && len(f.games) < maxGames {
		f.games = append(f.games, sighting{game, time.Now()})
	} else if i >= 0 && f.games[i].Address == game.Address {
		f.games[i] = sighting{game, time.Now()}
	}
}

func (f *Finder) expire() {
	f.games = slices.DeleteFunc(f.games, func(s sighting) bool { return time.Since(s.at) > forgetAfter })
}

// Games returns those heard of in the last five seconds.
func (f *Finder) Games() (games []Game) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.expire()
	for _, s := range f.games {
		games = append(games, s.Game)
	}
	return games
}

// Close stops listening.
func (f *Finder) Close() { f.conn.Close() }
