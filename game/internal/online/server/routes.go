//go:build !js

package server

import (
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/socket"
)

// routes are under the path of the public URL too, for a proxy that leaves that on.
func (s *Server) routes() http.Handler {
	routes := http.NewServeMux()
	routes.Handle("GET /", s.config.Page)
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	for _, path := range []string{lobby.LinkPath, strings.ToUpper(lobby.LinkPath)} {
		routes.HandleFunc("GET "+path+"{rest...}", followLink)
	}
	routes.HandleFunc("GET "+socket.Path, s.upgrade)
	public, err := url.Parse(s.config.URL)
	if err != nil || public.Path == "" {
		return routes
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == public.Path:
			// The page's own addresses are relative, and would lead out of the folder.
			http.Redirect(w, r, (&url.URL{Path: public.Path + "/", RawQuery: r.URL.RawQuery}).String(), http.StatusFound)
		case strings.HasPrefix(r.URL.Path, public.Path+"/"):
			http.StripPrefix(public.Path, routes).ServeHTTP(w, r)
		case strings.HasPrefix(r.URL.Path, strings.ToUpper(public.Path+lobby.LinkPath)):
			http.Redirect(w, r, strings.ToLower(r.URL.EscapedPath()), http.StatusFound)
		default:
			routes.ServeHTTP(w, r)
		}
	})
}

// followLink sends a browser to the page, by a relative address that holds under any
// path. It does not look the code up, which would be a free try at guessing one.
func followLink(w http.ResponseWriter, r *http.Request) {
	rest := r.PathValue("rest")
	code, ok := lobby.FindCode(rest)
	if words := strings.Fields(rest); !ok && len(words) > 0 {
		code, ok = lobby.FindCode(words[0]) // The rest of the sentence has come with the link.
	}
	if !ok {
		http.Error(w, "This is not the whole of a link to a room, which ends in a code of eight letters.", http.StatusNotFound)
		return
	}
	query := r.URL.Query()
	query.Set(lobby.CodeKey, string(code))
	w.Header().Set("Location", strings.Repeat("../", 1+strings.Count(rest, "/"))+"?"+query.Encode())
	w.WriteHeader(http.StatusFound)
}

func (s *Server) upgrade(w http.ResponseWriter, r *http.Request) {
	// A page from anywhere may call, since no cookie or address gives it any right here.
	conn, _, err := socket.Accept(w, r, s.secret, true)
	s.strangers.Introduced(r) // The hall counts it from here.
	if refusal, refused := errors.AsType[lobby.Refusal](err); refused {
		s.metrics.Refused(refusal.Code)
	}
	if err != nil {
		return
	}
	code, _ := lobby.ParseCode(r.URL.Query().Get(lobby.CodeKey))
	s.rooms.attach(conn, s.callerOf(r), code, s.servicesFor(r))
}

// callerOf returns the last address on a request's way that is not one of the named proxies.
// Anything before that in X-Forwarded-For is only the caller's word.
func (s *Server) callerOf(r *http.Request) netip.Addr {
	remote, _ := netip.ParseAddrPort(r.RemoteAddr) // The HTTP server wrote it, so it is valid.
	caller, forwarded := remote.Addr().Unmap(), strings.Join(r.Header.Values("X-Forwarded-For"), ",")
	if forwarded != "" && len(s.config.Proxies) == 0 && !s.warned.Swap(true) {
		s.config.Log.Warn("a request has been forwarded, but no proxy is named with --proxy: all who come through one share the limits of one address")
	}
	for _, hop := range slices.Backward(strings.Split(forwarded, ",")) {
		before, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil || !s.strangers.IsProxy(caller) {
			break
		}
		caller = before.Unmap()
	}
	return caller
}
