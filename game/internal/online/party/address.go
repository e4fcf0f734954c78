package party

import (
	"fmt"
	"net/netip"
	"strconv"
	"strings"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/user/plain"
)

// ParseAddress returns "host:port" for what a user may type or paste: a name or
// an address, with or without a port, or the URL that a lobby shows. "" stays "".
func ParseAddress(text string) (string, error) {
	address := strings.TrimSpace(text)
	if address == "" {
		return "", nil
	}
	address, _, _ = strings.Cut(strings.TrimPrefix(strings.TrimPrefix(address, "http://"), "https://"), "/")
	// An IPv6 zone may hold anything at all, a bracket and a port included.
	isName := func(text string) bool {
		return strings.Trim(strings.ToLower(text), "abcdefghijklmnopqrstuvwxyz0123456789.-_") == ""
	}
	if ip, err := netip.ParseAddr(strings.Trim(address, "[]")); err == nil && isName(ip.Zone()) {
		return netip.AddrPortFrom(ip, lobby.DefaultPort).String(), nil
	}
	if whole, err := netip.ParseAddrPort(address); err == nil && whole.Port() != 0 && isName(whole.Addr().Zone()) {
		return whole.String(), nil
	}
	host, port, hasPort := strings.Cut(address, ":")
	number, err := strconv.ParseUint(port, 10, 16)
	if !hasPort {
		number, err = lobby.DefaultPort, nil
	}
	if err != nil || number == 0 || host == "" || len(host) > 253 || !isName(host) {
		return "", fmt.Errorf("%q is not an address such as 192.168.1.20 or 192.168.1.20:30030", plain.Text(text, 60))
	}
	return fmt.Sprintf("%s:%d", host, number), nil
}
