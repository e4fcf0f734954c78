package netsim_test

import (
	"fmt"
	"time"

	"wilco/netcode"
	"wilco/netcode/netsim"
)

func ExampleNetwork() {
	network := netsim.New(1, netsim.Profile{Delay: 80 * time.Millisecond})
	left, right := network.Open(0), network.Open(1)
	left.Send(1, []byte("hello"))
	for range 10 {
		network.Advance(10 * time.Millisecond)
		right.Drain(func(datagram []byte) (netcode.Peer, bool) {
			fmt.Printf("%s after %v\n", datagram, network.Now())
			return 0, true
		})
	}
	// Output: hello after 80ms
}
