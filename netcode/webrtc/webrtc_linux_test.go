package webrtc

import (
	"bytes"
	"testing"
	"time"

	"wilco/netcode"
)

const caller, callee netcode.Peer = 1, 2

func newMesh(t *testing.T) *Mesh {
	m := New()
	t.Cleanup(m.Close)
	return m
}

func await(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !happened(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("waited in vain for", what)
		}
	}
}

func connect(t *testing.T, from, to *Mesh) {
	t.Helper()
	offer, err := from.Offer(callee)
	if err != nil {
		t.Fatal(err)
	}
	answer, err := to.Answer(caller, offer)
	if err != nil {
		t.Fatal(err)
	}
	if err := from.Accept(callee, answer); err != nil {
		t.Fatal(err)
	}
	await(t, "the channel to open", func() bool { return from.IsOpen(callee) && to.IsOpen(caller) })
}

// carry sends a datagram until it arrives, since any one may be lost, and returns by whose channel it came.
func carry(t *testing.T, from, to *Mesh, peer netcode.Peer, datagram []byte) (channel netcode.Peer) {
	t.Helper()
	arrived := false
	await(t, "a datagram", func() bool {
		from.Send(peer, datagram)
		to.DrainByChannel(func(by netcode.Peer, got []byte) {
			if bytes.Equal(got, datagram) {
				arrived, channel = true, by
			}
		})
		return arrived
	})
	return channel
}

func TestTheLargestDatagramTravelsBothWaysAndIsKnownByItsChannel(t *testing.T) {
	a, b := newMesh(t), newMesh(t)
	connect(t, a, b)
	datagram := bytes.Repeat([]byte{7}, netcode.MaxDatagram)
	if there, back := carry(t, a, b, callee, datagram), carry(t, b, a, caller, datagram); there != caller || back != callee {
		t.Errorf("it came by channel %d, and went back by %d", there, back)
	}
}

func TestANewOfferReplacesTheChannel(t *testing.T) {
	a, old, restarted := newMesh(t), newMesh(t), newMesh(t)
	connect(t, a, old)
	connect(t, a, restarted)
	carry(t, a, restarted, callee, []byte("hello"))
	await(t, "the old channel to close", func() bool { return !old.IsOpen(caller) })
}

func TestBothEndsKnowOfHangingUp(t *testing.T) {
	a, b := newMesh(t), newMesh(t)
	connect(t, a, b)
	if a.HangUp(callee); a.IsOpen(callee) {
		t.Error("it is open still")
	}
	a.Send(callee, []byte("lost"))
	await(t, "the other end to close", func() bool { return !b.IsOpen(caller) })
}

func TestBadSignallingIsAnError(t *testing.T) {
	m := newMesh(t)
	if m.Accept(callee, "") == nil {
		t.Error("an answer without an offer is accepted")
	}
	if _, err := m.Answer(caller, "not SDP"); err == nil {
		t.Error("nonsense is answered")
	}
	if _, err := m.Offer(callee); err != nil {
		t.Fatal(err)
	}
	if m.Accept(callee, "not SDP") == nil {
		t.Error("nonsense is accepted")
	}
	m.Close()
	if _, err := m.Offer(callee); err == nil {
		t.Error("a closed mesh makes an offer")
	}
}

func TestAMeshThatIsNotDrainedKeepsOnlySoMuch(t *testing.T) {
	m, kept := newMesh(t), 0
	for range 2 * inboxSize {
		m.deliver(arrival{caller, nil})
	}
	for range 2 {
		m.Drain(func([]byte) (netcode.Peer, bool) { kept++; return caller, true })
	}
	if kept != inboxSize {
		t.Errorf("it kept %d datagrams", kept)
	}
}
