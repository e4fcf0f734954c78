package driver

import (
	"fmt"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/user/plain"
)

const maxHostName = 253

// An Invitation is what a user may type or paste to join a room.
type Invitation struct {
	Address string // "host:port"
	// Passcode and Watch are from a link's query.
	Passcode string
	Watch    bool
}

// ParseInvitation reads a name or an address, with or without a port, or the URL that a lobby shows. "" names no room.
func ParseInvitation(text string) (Invitation, error) {
	rest := strings.TrimSpace(text)
	if rest == "" {
		return Invitation{}, nil
	}
	scheme, after, isURL := strings.Cut(rest, "://")
	if isURL = isURL && (strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https")); isURL {
		rest = after
	}
	rest, _, _ = strings.Cut(rest, "#")
	rest, rawQuery, _ := strings.Cut(rest, "?")
	host, _, _ := strings.Cut(rest, "/")
	if isURL {
		host = strings.Replace(host, "%25", "%", 1) // as a URL writes a zone
	}
	address, ok := hostAndPort(host)
	if !ok {
		return Invitation{}, fmt.Errorf("%q is not an address such as 192.168.1.20 or 192.168.1.20:30030", plain.Text(text, 60))
	}
	query, _ := url.ParseQuery(rawQuery) // what can be read of it is enough
	return Invitation{address, query.Get("passcode"), query.Get("watch") == "1"}, nil
}

func hostAndPort(text string) (string, bool) {
	if ip, err := netip.ParseAddr(strings.Trim(text, "[]")); err == nil && isName(ip.Zone()) {
		return netip.AddrPortFrom(ip, lobby.DefaultPort).String(), true
	}
	if whole, err := netip.ParseAddrPort(text); err == nil {
		return whole.String(), whole.Port() != 0 && isName(whole.Addr().Zone())
	}
	host, port, hasPort := strings.Cut(text, ":")
	if !hasPort {
		port = strconv.Itoa(lobby.DefaultPort)
	}
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil || number == 0 {
		return "", false
	}
	return fmt.Sprintf("%s:%d", host, number), host != "" && len(host) <= maxHostName && isName(host)
}

// isName is asked of zones too, which could otherwise hold anything at all, a bracket and a port included.
func isName(text string) bool {
	return strings.Trim(strings.ToLower(text), "abcdefghijklmnopqrstuvwxyz0123456789.-_") == ""
}
