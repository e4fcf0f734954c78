package udp_test

import (
	"log"
	"net/netip"
	"time"

	"wilco/netcode"
	"wilco/netcode/udp"
)

var session *netcode.Session

func ExampleSocket() {
	socket, err := udp.Listen(":7000")
	if err != nil {
		log.Fatal(err)
	}
	defer socket.Close()
	socket.Suggest(1, netip.MustParseAddrPort("192.0.2.7:7000"))
	for start := time.Now(); !session.Done(); time.Sleep(5 * time.Millisecond) {
		session.Pump(time.Since(start), socket)
	}
}
