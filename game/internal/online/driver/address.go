package driver

import (
	"cmp"
	"fmt"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/serverurl"
	"wilco/game/internal/user/words"
)

const (
	maxHostName = 253
	// These are the keys of a link's fragment.
	passcodeKey, watchKey = "passcode", "watch"
)

// An Invitation is what a user may type or paste to join a room.
type Invitation struct {
	Address string     // Address is "host:port", or else Link in words.
	Link    lobby.Link // Link is set if the room is on a server.
	// Passcode and Watch are from what follows the # of a link.
	Passcode string
	Watch    bool
}

// ParseInvitation reads a name or an address, with or without a port, the URL or the link that
// a lobby shows; or the code of a room on a server. It takes them as a messenger leaves
// them: in quotes or brackets, or inside a sentence. "" names no room.
func ParseInvitation(text, server string) (Invitation, error) {
	if strings.TrimSpace(text) == "" {
		return Invitation{}, nil
	}
	if code, ok := lobby.FindCode(text); ok {
		if server == "" {
			return Invitation{}, words.NewError("link.needs-server")
		}
		link := lobby.Link{Server: server, Code: code}
		return Invitation{Address: link.String(), Link: link}, nil
	}
	rest, rawFragment, _ := strings.Cut(findAddress(text), "#")
	rest, rawQuery, _ := strings.Cut(rest, "?")
	// What can be read of these is enough.
	query, _ := url.ParseQuery(rawQuery)
	fragment, _ := url.ParseQuery(rawFragment)
	if valueOf(query, passcodeKey) != "" {
		return Invitation{}, words.NewError("link.passcode-in-query")
	}
	to := Invitation{Passcode: valueOf(fragment, passcodeKey), Watch: cmp.Or(valueOf(fragment, watchKey), valueOf(query, watchKey)) == "1"}
	var err error
	if i := max(strings.LastIndex(rest, lobby.LinkPath), strings.LastIndex(rest, strings.ToUpper(lobby.LinkPath))); i >= 0 {
		to.Link, err = parseLink(rest[:i], rest[i+len(lobby.LinkPath):])
	} else if code := valueOf(query, lobby.CodeKey); code != "" { // A browser shows a link so.
		to.Link, err = parseLink(rest, code)
	} else {
		to.Address, err = parseAddress(rest)
		return to, err
	}
	to.Address = to.Link.String()
	return to, err
}

// valueOf returns the value of a key in any letter case.
func valueOf(values url.Values, key string) string {
	return cmp.Or(values.Get(key), values.Get(strings.ToUpper(key)))
}

func parseLink(server, code string) (link lobby.Link, err error) {
	var ok bool
	if link.Code, ok = lobby.FindCode(code); !ok {
		return link, words.NewError("link.bad-code", "text", plain.Text(code, 20))
	}
	if server == strings.ToUpper(server) {
		server = strings.ToLower(server) // The whole link has been put in capitals.
	}
	link.Server, err = serverurl.Parse(server)
	return link, err
}

func parseAddress(text string) (string, error) {
	rest := text
	scheme, after, isURL := strings.Cut(rest, "://")
	isWeb := strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https")
	if isURL = isURL && isWeb; isURL {
		rest = after
	}
	host, _, _ := strings.Cut(rest, "/")
	if isURL {
		host = strings.Replace(host, "%25", "%", 1) // A URL escapes the sign of a zone.
	}
	address, ok := hostAndPort(host)
	if !ok {
		return "", words.NewError("link.bad-address", "text", plain.Text(text, 60))
	}
	return address, nil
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
