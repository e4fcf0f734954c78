package mesh

import (
	"slices"
	"testing"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/netcode"
)

func TestADatagramCountsOnlyFromThePeerThatItNames(t *testing.T) {
	const ann, eve, stranger lobby.ID = 101, 102, 103
	links := NewLinks(func(lobby.Message) {})
	defer links.Close()
	m := New(Socket{}, links)
	m.Introduce([]party.Contact{{Part: lobby.Part{Peer: 1}, ID: ann, ByChannel: true}, {Part: lobby.Part{Peer: 2}, ID: eve, ByChannel: true}})
	for by, want := range map[lobby.ID]int{ann: 1, eve: 0, stranger: 0} {
		links.Deliver(lobby.Message{Member: by, Relay: []byte{1, 0, 0}})
		taken := 0
		m.Drain(func([]byte) (netcode.Peer, bool) { taken++; return 1, true })
		if taken != want {
			t.Errorf("%d datagrams were taken from %d", taken, by)
		}
	}
}

const bo lobby.ID = 104

// A rig is links to Bo, who makes the offers and has made none. So no socket is opened.
type rig struct {
	*Links
	now     time.Time
	relayed int
}

func newRig(t *testing.T, served bool) *rig {
	r := &rig{now: time.Date(2004, time.January, 1, 0, 0, 0, 0, time.UTC)}
	r.Links = NewLinks(func(m lobby.Message) {
		if m.Member != bo || m.Relay == nil {
			t.Errorf("the room was sent %+v", m)
		}
		r.relayed++
	})
	t.Cleanup(r.Close)
	r.Connect(r.now, party.Connect{Served: served, Neighbours: []party.Neighbour{{ID: bo}}})
	r.wait(0)
	return r
}

func (r *rig) wait(d time.Duration) {
	r.now = r.now.Add(d)
	r.Tend(r.now)
}

// isRelaying reports whether a datagram for Bo goes by way of the room.
func (r *rig) isRelaying() bool {
	before := r.relayed
	r.send(bo, []byte{1, 0})
	return r.relayed > before
}

func TestAHostsRoomRelaysAtOnce(t *testing.T) {
	if r := newRig(t, false); !r.isRelaying() || r.Paths()[bo] != ByRoom {
		t.Error(r.Paths())
	}
}

func TestAServerRelaysOnlyAfterAChannelHasHadItsChance(t *testing.T) {
	r := newRig(t, true)
	r.wait(lobby.FirstTry - time.Millisecond)
	if r.isRelaying() || r.Paths()[bo] != Trying {
		t.Error("early:", r.Paths())
	}
	r.wait(time.Millisecond)
	if !r.isRelaying() || r.Paths()[bo] != ByRoom {
		t.Error("late:", r.Paths())
	}
}

func TestARelayedDatagramEndsTheWaitForAChannel(t *testing.T) {
	r := newRig(t, true)
	r.Deliver(lobby.Message{Member: bo, Relay: []byte{1, 0}})
	if !r.isRelaying() {
		t.Error("it is still waiting")
	}
}

func TestALinkLingersForAGoodbyeAndThenGoes(t *testing.T) {
	r := newRig(t, false)
	r.Connect(r.now, party.Connect{})
	r.wait(lingerFor)
	if _, k := r.find(bo); k == nil || len(r.Paths()) > 0 {
		t.Error("it should be kept, and not shown:", r.Paths())
	}
	r.wait(time.Millisecond)
	if _, k := r.find(bo); k != nil {
		t.Error("it is kept for ever")
	}
}

func TestTheBestChannelThatWorksIsThePath(t *testing.T) {
	var k link
	began := time.Now()
	k.channels[Direct].heardAt, k.channels[ByTURN].heardAt = began, began.Add(time.Second)
	for after, want := range map[time.Duration]Path{time.Second: Direct, trustFor: ByTURN, trustFor + time.Second: ByRoom} {
		if got := k.path(began.Add(after)); got != want {
			t.Errorf("after %v the path is %d, and should be %d", after, got, want)
		}
	}
}

func TestOffersSlowDownAndNeverStop(t *testing.T) {
	var c channel
	var seconds []int
	for began, s := time.Now(), 0; s < 110; s++ {
		if c.isDueAnOffer(began.Add(time.Duration(s) * time.Second)) {
			seconds = append(seconds, s)
		}
	}
	if !slices.Equal(seconds, []int{0, 6, 18, 42, 72, 102}) {
		t.Error(seconds)
	}
}

func TestAFloodFillsTheInboxAndNoMore(t *testing.T) {
	r := newRig(t, false)
	for range 2 * inboxSize {
		r.Deliver(lobby.Message{Member: bo, Relay: []byte{1, 0}})
	}
	if taken := len(r.take()); taken != inboxSize {
		t.Error(taken)
	}
}

func TestAClosedMeshLeavesTheLinksToTheNext(t *testing.T) {
	r := newRig(t, false)
	contacts := []party.Contact{{Part: lobby.Part{Peer: 1}, ID: bo, ByChannel: true}}
	last := New(Socket{}, r.Links)
	last.Introduce(contacts)
	last.Close()
	next := New(Socket{}, r.Links)
	next.Introduce(contacts)
	r.Deliver(lobby.Message{Member: bo, Relay: []byte{1, 0}})

	var takers []*Mesh
	for _, m := range []*Mesh{last, next} {
		m.Send(1, []byte{0, 0})
		m.Drain(func([]byte) (netcode.Peer, bool) { takers = append(takers, m); return 1, true })
	}
	if !slices.Equal(takers, []*Mesh{next}) || r.relayed != 1 {
		t.Errorf("%d took the datagram, and %d sent one", len(takers), r.relayed)
	}
}
