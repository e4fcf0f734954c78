//go:build !js

package beacon

import (
	"fmt"
	"net"
	"net/netip"
	"testing"
)

func TestTheRealLANComesFirst(t *testing.T) {
	const ethernet = net.FlagBroadcast | net.FlagRunning
	all := []attachment{
		{"lo", net.FlagRunning, netip.MustParsePrefix("127.0.0.1/8")},
		{"docker0", ethernet, netip.MustParsePrefix("172.17.0.1/16")},
		{"vEthernet (WSL)", ethernet, netip.MustParsePrefix("192.168.80.1/20")},
		{"office", net.FlagPointToPoint | net.FlagRunning, netip.MustParsePrefix("10.8.0.2/24")},
		{"eth1", net.FlagBroadcast, netip.MustParsePrefix("192.168.5.1/24")},
		{"wlan0", ethernet, netip.MustParsePrefix("10.1.2.3/22")},
	}
	if got := fmt.Sprint(rank(all, netip.Addr{}), all[0].broadcast()); got != "[10.1.2.3 172.17.0.1 192.168.80.1 10.8.0.2 192.168.5.1 127.0.0.1] 10.1.3.255" {
		t.Error(got)
	}
}

func FuzzDecode(f *testing.F) {
	from := netip.MustParseAddr("10.0.0.2")
	game := Game{7, netip.AddrPortFrom(from, 30030), netip.MustParseAddr("10.0.0.1"), "Ann", "Alder Crossing", 3, true, true, true}
	if got, _ := decode(game.encode(), from); got != game {
		f.Fatalf("%+v came back as %+v", game, got)
	}
	f.Add(game.encode())
	f.Fuzz(func(t *testing.T, datagram []byte) {
		if g, ok := decode(datagram, from); ok {
			if again, _ := decode(g.encode(), from); again.Address != g.Address || again.Players != g.Players {
				t.Fatalf("%+v came back as %+v", g, again)
			}
		}
	})
}

func TestTheDefaultRouteBeatsAVirtualMachinesAdapterAndIPv6BeatsLoopback(t *testing.T) {
	const ethernet = net.FlagBroadcast | net.FlagRunning
	all := []attachment{
		{"lo", net.FlagRunning, netip.MustParsePrefix("127.0.0.1/8")},
		{"bridge100", ethernet, netip.MustParsePrefix("192.168.64.1/24")},
		{"Wi-Fi", ethernet, netip.MustParsePrefix("fd00::5/64")},
		{"Ethernet 2", ethernet, netip.MustParsePrefix("192.168.56.1/24")},
		{"Wi-Fi", ethernet, netip.MustParsePrefix("10.1.2.3/22")},
	}
	if got := fmt.Sprint(rank(all, netip.MustParseAddr("10.1.2.3"))); got != "[10.1.2.3 192.168.56.1 fd00::5 192.168.64.1 127.0.0.1]" {
		t.Error(got)
	}
}
