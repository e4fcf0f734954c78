//go:build !js

package beacon

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// An attachment is one address of this machine.
type attachment struct {
	name   string
	flags  net.Flags
	prefix netip.Prefix
}

func attachments() (all []attachment) {
	interfaces, _ := net.Interfaces() // After an error there are none.
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && i.Flags&net.FlagUp != 0 {
				all = append(all, attachment{i.Name, i.Flags, prefix})
			}
		}
	}
	return all
}

// Addresses returns this machine's addresses. The one that a phone in the same
// room is likeliest to reach comes first, and loopback last.
func Addresses() []netip.Addr { return rank(attachments(), routedAddress()) }

// routedAddress returns the address of the default route, if there is one. Nothing is sent.
func routedAddress() netip.Addr {
	const reservedForExamples = "192.0.2.1:9"
	conn, err := net.Dial("udp4", reservedForExamples)
	if err != nil {
		return netip.Addr{}
	}
	defer conn.Close()
	return conn.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
}

func rank(all []attachment, routed netip.Addr) (addresses []netip.Addr) {
	slices.SortStableFunc(all, func(a, b attachment) int { return cmp.Compare(a.remoteness(routed), b.remoteness(routed)) })
	for _, a := range all {
		addresses = append(addresses, a.prefix.Addr())
	}
	return addresses
}

// virtualNames start the names of interfaces made by VPNs, containers and virtual machines.
var virtualNames = strings.Fields("docker br- bridge1 virbr vmnet vmware vboxnet virtualbox vethernet lxc lxd cni podman flannel tun tap utun wg ppp zt zerotier tailscale")

// A remoteness is how unlikely an address is to be reached from the same room.
type remoteness int

const (
	defaultRoute remoteness = iota
	homeNetwork
	otherPrivate
	public
	ipv6
	linkLocal
	virtual
	unplugged
	loopback
)

var homeNetworks = netip.MustParsePrefix("192.168.0.0/16")

func (a attachment) remoteness(routed netip.Addr) remoteness {
	switch ip := a.prefix.Addr(); {
	case ip.IsLoopback():
		return loopback
	case a.flags&net.FlagRunning == 0:
		return unplugged
	case a.isVirtual():
		return virtual
	case ip == routed:
		return defaultRoute
	case ip.IsLinkLocalUnicast():
		return linkLocal
	case ip.Is6():
		return ipv6
	case !ip.IsPrivate():
		return public
	case !homeNetworks.Contains(ip):
		return otherPrivate
	}
	return homeNetwork
}

func (a attachment) isVirtual() bool {
	name := strings.ToLower(a.name)
	named := slices.ContainsFunc(virtualNames, func(start string) bool { return strings.HasPrefix(name, start) })
	tunnel := a.flags&net.FlagPointToPoint != 0 || a.flags&net.FlagBroadcast == 0
	return named || tunnel || strings.Contains(name, "vpn")
}

func (a attachment) broadcast() netip.Addr {
	ip := a.prefix.Addr().As4()
	for bit := a.prefix.Bits(); bit < 32; bit++ {
		ip[bit/8] |= 0x80 >> (bit % 8)
	}
	return netip.AddrFrom4(ip)
}

// Announce broadcasts a game once on each interface that its address covers. A
// game that listens only on loopback is not announced.
func Announce(g Game) {
	for _, a := range attachments() {
		own := a.prefix.Addr()
		covered := g.Address.Addr().IsUnspecified() || g.Address.Addr() == own
		if !own.Is4() || a.flags&net.FlagBroadcast == 0 || !covered {
			continue
		}
		if conn, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(netip.AddrPortFrom(own, 0))); err == nil {
			_, _ = conn.WriteToUDPAddrPort(g.encode(), netip.AddrPortFrom(a.broadcast(), Port)) // Another announcement will follow.
			conn.Close()
		}
	}
}
