// Package serverurl reads the address of a Wilco server, as people type it.
package serverurl

import (
	"net/url"
	"strconv"
	"strings"

	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
)

// MaxLength is in bytes.
const MaxLength = 200

// punctuation is what url.Parse allows in a host, although no name has it.
const punctuation = `"<>!$&'()*+,;=`

// Parse returns a server's address as a URL without a final slash. One that
// is typed without a scheme is https, unless it has a port.
func Parse(text string) (string, error) {
	whole := strings.TrimSpace(text)
	bad := words.NewError("link.bad-server", "text", plain.Text(text, 60))
	if !strings.Contains(whole, "://") {
		scheme := "https://"
		if bare, err := url.Parse(scheme + whole); err == nil && bare.Port() != "" && bare.Port() != "443" {
			scheme = "http://"
		}
		whole = scheme + whole
	}
	u, err := url.Parse(whole)
	if err != nil || u.Hostname() == "" || u.User != nil || strings.ContainsAny(u.Host, punctuation) {
		return "", bad
	}
	if u.Port() != "" && !isPort(u.Port()) {
		return "", bad
	}
	server := strings.TrimRight((&url.URL{Scheme: u.Scheme, Host: strings.ToLower(u.Host), Path: u.Path}).String(), "/")
	if isWeb := u.Scheme == "http" || u.Scheme == "https"; !isWeb || len(server) > MaxLength {
		return "", bad
	}
	return server, nil
}

func isPort(text string) bool {
	port, err := strconv.ParseUint(text, 10, 16)
	return err == nil && port != 0
}
