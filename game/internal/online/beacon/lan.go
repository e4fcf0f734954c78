//go:build !js

package beacon

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// An attachment is one IPv4 address of this machine.
type attachment struct {
	name   string // of the interface
	flags  net.Flags
	prefix netip.Prefix
}

func attachments() (all []attachment) {
	interfaces, _ := net.Interfaces() // none is an answer too
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().Is4() && i.Flags&net.FlagUp != 0 {
				all = append(all, attachment{i.Name, i.Flags, prefix})
			}
		}
	}
	return all
}

// Addresses returns this machine's IPv4 addresses. The one that a phone in the
// same room is likeliest to reach comes first, and loopback last.
func Addresses() []netip.Addr { return rank(attachments()) }

func rank(all []attachment) (addresses []netip.Addr) {
	slices.SortStableFunc(all, func(a, b attachment) int { return cmp.Compare(a.remoteness(), b.remoteness()) })
	for _, a := range all {
		addresses = append(addresses, a.prefix.Addr())
	}
	return addresses
}

// virtualNames start the names of interfaces made by VPNs, containers and virtual machines.
var virtualNames = strings.Fields("docker br- virbr vmnet vmware vboxnet virtualbox vethernet lxc lxd cni podman flannel tun tap utun wg ppp zt zerotier tailscale")

func (a attachment) remoteness() int {
	name, ip := strings.ToLower(a.name), a.prefix.Addr()
	virtual := slices.ContainsFunc(virtualNames, func(start string) bool { return strings.HasPrefix(name, start) })
	switch {
	case ip.IsLoopback():
		return 6
	case a.flags&net.FlagRunning == 0:
		return 5
	case virtual || strings.Contains(name, "vpn") || a.flags&net.FlagPointToPoint != 0 || a.flags&net.FlagBroadcast == 0:
		return 4
	case ip.IsLinkLocalUnicast():
		return 3
	case !ip.IsPrivate():
		return 2
	case ip.As4()[0] != 192:
		return 1
	}
	return 0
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
		if a.flags&net.FlagBroadcast == 0 || !g.Address.Addr().IsUnspecified() && g.Address.Addr() != own {
			continue
		}
		if conn, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(netip.AddrPortFrom(own, 0))); err == nil {
			_, _ = conn.WriteToUDPAddrPort(g.encode(), netip.AddrPortFrom(a.broadcast(), Port)) // there will be another
			conn.Close()
		}
	}
}
