package mesh

import (
	"testing"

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
