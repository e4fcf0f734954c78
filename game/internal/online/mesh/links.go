package mesh

import (
	"maps"
	"slices"
	"sync"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/user/crash"
	"wilco/netcode"
	"wilco/netcode/webrtc"
)

const inboxSize = 1024

// heartbeat is shorter than any datagram of a session.
var heartbeat = []byte{0}

// Links are a member's data channels, which outlast its matches. They are safe for concurrent use.
type Links struct {
	post     func(lobby.Message)
	channels [ByTURN + 1]*webrtc.Mesh

	mutex   sync.Mutex
	now     time.Time // now is that of the last Connect or Tend.
	links   [netcode.MaxPeers]*link
	wanted  []party.Neighbour
	hasTURN bool
	inbox   []arrival
	paths   map[lobby.ID]Path // paths is replaced, and never changed.
}

type arrival struct {
	from     lobby.ID
	datagram []byte
}

// NewLinks returns none yet. post sends a message by way of the room, and must not block.
func NewLinks(post func(lobby.Message)) *Links {
	return &Links{post: post, channels: [...]*webrtc.Mesh{Direct: webrtc.New(), ByTURN: webrtc.New()}}
}

// Connect says to whom to keep links, and with whose help.
func (l *Links) Connect(now time.Time, c party.Connect) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.now = now
	direct, relayed := webrtc.Config{}, webrtc.Config{RelayOnly: true}
	for _, server := range c.ICE {
		if server.Credential == "" {
			direct.Servers = append(direct.Servers, webrtc.Server(server))
		} else {
			relayed.Servers = append(relayed.Servers, webrtc.Server(server))
		}
	}
	l.channels[Direct].Configure(direct)
	l.channels[ByTURN].Configure(relayed)
	l.wanted, l.hasTURN = c.Neighbours, len(relayed.Servers) > 0
	for _, n := range c.Neighbours {
		_, k := l.find(n.ID)
		if k == nil {
			k = l.add(now)
			if c.Served { // A server's bytes cost somebody money, and a host's do not.
				k.waitUntil = now.Add(lobby.FirstTry)
			}
		}
		if n.Offers && !k.Offers { // One of the two has just come back, perhaps on another network.
			for i := range k.channels {
				k.channels[i].offerAt, k.channels[i].offerGap = now, 0
			}
		}
		k.Neighbour, k.wantedAt = n, now
	}
}

func (l *Links) find(id lobby.ID) (netcode.Peer, *link) {
	if i := slices.IndexFunc(l.links[:], func(k *link) bool { return k != nil && k.ID == id }); i >= 0 {
		return netcode.Peer(i), l.links[i]
	}
	return 0, nil
}

// add takes a free place, or else that of the link which has lingered longest.
func (l *Links) add(now time.Time) *link {
	place := slices.Index(l.links[:], nil)
	if place < 0 {
		place = slices.Index(l.links[:], slices.MinFunc(l.links[:], func(a, b *link) int { return a.wantedAt.Compare(b.wantedAt) }))
		l.remove(netcode.Peer(place))
	}
	l.links[place] = &link{directAt: now}
	return l.links[place]
}

func (l *Links) remove(place netcode.Peer) {
	l.links[place] = nil
	for _, path := range channelPaths {
		l.channels[path].HangUp(place)
	}
}

// Tend keeps each link on the best path that it can have. It should be called
// every [lobby.TickInterval], since the links have no clock of their own.
func (l *Links) Tend(now time.Time) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.now = now
	l.collect()
	paths := map[lobby.ID]Path{}
	for i, k := range l.links {
		switch place := netcode.Peer(i); {
		case k == nil:
		case slices.Contains(l.wanted, k.Neighbour):
			k.wantedAt, paths[k.ID] = now, k.path(now)
			l.tend(place, k, now)
		case now.Sub(k.wantedAt) > lingerFor:
			l.remove(place)
		}
	}
	if !maps.Equal(paths, l.paths) {
		l.paths = paths
	}
}

func (l *Links) tend(place netcode.Peer, k *link, now time.Time) {
	if turn := &k.channels[ByTURN]; k.channels[Direct].works(now) {
		k.directAt = now
		if turn.exists && !turn.busy {
			*turn = channel{}
			l.channels[ByTURN].HangUp(place)
		}
	}
	for _, path := range channelPaths {
		c := &k.channels[path]
		timeForTURN := l.hasTURN && now.Sub(k.directAt) > turnAfter
		needed := path == Direct || timeForTURN
		switch {
		case c.exists && l.channels[path].IsOpen(place):
			c.offerGap = 0
			if now.Sub(c.sentAt) >= beatEvery {
				c.sentAt = now
				l.channels[path].Send(place, heartbeat)
			}
		case k.Offers && needed && c.isDueAnOffer(now):
			l.negotiate(k, path, func() (m lobby.Message, err error) {
				m.Offer, err = l.channels[path].Offer(place)
				return m, err
			})
		}
	}
}

// negotiate makes an offer or an answer, which takes a while, and posts it. A channel
// that cannot be had is no error: the room stands in for it.
func (l *Links) negotiate(k *link, path Path, describe func() (lobby.Message, error)) {
	k.channels[path].busy, k.channels[path].exists = true, true
	to := k.ID
	go func() {
		defer crash.Catch()
		message, err := describe()
		l.mutex.Lock()
		defer l.mutex.Unlock()
		if k.channels[path].busy = false; err != nil {
			k.waitUntil = time.Time{}
			return
		}
		message.Member, message.ByTURN = to, path == ByTURN
		l.post(message)
	}()
}

// Deliver takes what another member has sent by way of the room.
func (l *Links) Deliver(message lobby.Message) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	place, k := l.find(message.Member)
	path := Direct
	if message.ByTURN {
		path = ByTURN
	}
	switch {
	case message.Relay != nil:
		l.keep(message.Member, message.Relay)
		if k != nil {
			k.waitUntil = time.Time{} // The other end knows that it is no use.
		}
	case k == nil, k.channels[path].busy:
	case message.Answer != "":
		go l.channels[path].Accept(place, message.Answer) //nolint:errcheck // The room stands in for a channel that fails.
	default:
		l.negotiate(k, path, func() (m lobby.Message, err error) {
			m.Answer, err = l.channels[path].Answer(place, message.Offer)
			return m, err
		})
	}
}

func (l *Links) keep(from lobby.ID, datagram []byte) {
	if len(l.inbox) < inboxSize && len(datagram) > len(heartbeat) {
		l.inbox = append(l.inbox, arrival{from, datagram})
	}
}

func (l *Links) collect() {
	for _, path := range channelPaths {
		l.channels[path].DrainByChannel(func(place netcode.Peer, datagram []byte) {
			if k := l.links[place]; k != nil {
				k.channels[path].heardAt, k.waitUntil = l.now, time.Time{}
				l.keep(k.ID, datagram)
			}
		})
	}
}

// take returns the datagrams that have come, by any path.
func (l *Links) take() (arrivals []arrival) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.collect()
	arrivals, l.inbox = l.inbox, nil
	return arrivals
}

func (l *Links) send(to lobby.ID, datagram []byte) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	best := ByRoom
	if place, k := l.find(to); k != nil {
		best = k.path(l.now)
		// A better channel may only be quiet because the other end is busy.
		for _, path := range channelPaths {
			if c := &k.channels[path]; path <= best && c.exists {
				c.sentAt = l.now
				l.channels[path].Send(place, datagram)
			}
		}
	}
	if best == ByRoom {
		l.post(lobby.Message{Member: to, Relay: slices.Clone(datagram)})
	}
}

// Paths returns how each neighbour was reached at the last Tend. Nobody may change the map.
func (l *Links) Paths() map[lobby.ID]Path {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.paths
}

// Close closes every channel, for good.
func (l *Links) Close() {
	for _, path := range channelPaths {
		l.channels[path].Close()
	}
}
