package udp

import (
	"net/netip"
	"testing"
	"time"

	"wilco/netcode"
)

func open(t *testing.T) (*Socket, netip.AddrPort) {
	t.Helper()
	s, err := Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s, netip.AddrPortFrom(netip.MustParseAddr("127.0.0.1"), s.Port())
}

// next waits for a datagram, and has the socket take it for peer 1's if genuine is set.
func next(t *testing.T, s *Socket, genuine bool) (text string) {
	t.Helper()
	for deadline := time.Now().Add(10 * time.Second); text == "" && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		s.Drain(func(datagram []byte) (netcode.Peer, bool) {
			text = string(datagram)
			return 1, genuine
		})
	}
	return text
}

func TestAPeerIsReachedWhereItsGenuinePacketsComeFrom(t *testing.T) {
	s, address := open(t)
	first, firstAddress := open(t)
	moved, _ := open(t)
	s.Suggest(1, firstAddress)
	for _, genuine := range []bool{false, true} {
		moved.SendTo(address, []byte("it is me"))
		next(t, s, genuine)
		s.Send(1, []byte("hello"))
		if reached := map[bool]*Socket{false: first, true: moved}[genuine]; next(t, reached, false) != "hello" {
			t.Errorf("after a packet that was genuine: %v, the answer went astray", genuine)
		}
	}
}

func TestOnePeersErrorsDoNotEndTheLoop(t *testing.T) {
	s, address := open(t)
	other, _ := open(t)
	dead, deadAddress := open(t)
	dead.Close()
	s.SendTo(deadAddress, []byte("anyone?"))
	other.SendTo(address, make([]byte, 9000))
	if size := len(next(t, s, false)); size <= netcode.MaxDatagram {
		t.Errorf("an oversized datagram came as %d bytes", size)
	}
	other.SendTo(address, []byte("still here"))
	if text := next(t, s, false); text != "still here" {
		t.Errorf("got %q", text)
	}
}
