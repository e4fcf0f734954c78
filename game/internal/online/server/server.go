//go:build !js

// Package server is `wilco serve`: a hall of rooms, the page and STUN, on one port.
// It runs no match and stores nothing.
//
// One goroutine owns the hall. Each connection has one that reads and one that
// writes, and one more answers STUN.
package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"wilco/game/internal/online/hall"
	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/socket"
)

const (
	maxStrangers = 4096
	// stopWithin is how long downloads have to finish when the server stops.
	stopWithin = 2 * time.Second
)

// Config is what a server's keeper chooses.
type Config struct {
	// Listen is for TCP, and for UDP too unless STUNListen names another address.
	Listen, STUNListen string
	// URL is the public address, as serverurl.Parse returns it; or "" for whatever each client has called.
	URL         string
	Certificate *tls.Certificate
	// Proxies are those whose X-Forwarded-For is believed.
	Proxies []netip.Prefix
	// Metrics is where to serve those, unless it is "".
	Metrics string
	// STUN takes the place of this server's own. TURN needs TURNSecret.
	STUN, TURN []string
	TURNSecret string
	Limits     hall.Limits
	Page       http.Handler
	Log        *slog.Logger
}

// A Server has its ports open.
type Server struct {
	config    Config
	secret    identity.Secret
	web       net.Listener
	stun      *net.UDPConn
	watched   net.Listener // watched serves the metrics. It may be nil.
	strangers socket.Strangers
	metrics   *metrics
	rooms     *hallLoop
	warned    atomic.Bool // warned is set once the log has told of an unnamed proxy.
}

// Listen opens a server's ports.
func Listen(config Config) (s *Server, err error) {
	s = &Server{config: config, metrics: newMetrics(config.Log), strangers: socket.Strangers{Most: maxStrangers, Proxies: config.Proxies}}
	if s.web, err = socket.Listen(config.Listen); err != nil {
		return nil, listenError(config.Listen, "--listen", err)
	}
	stunAt := cmp.Or(config.STUNListen, s.Address().String())
	stun, err := net.ListenPacket("udp", stunAt)
	if err != nil {
		s.web.Close()
		return nil, listenError(stunAt+" for UDP", "--stun-listen", err)
	}
	s.stun = stun.(*net.UDPConn)
	if config.Metrics != "" {
		if s.watched, err = socket.Listen(config.Metrics); err != nil {
			s.web.Close()
			s.stun.Close()
			return nil, listenError(config.Metrics, "--metrics", err)
		}
	}
	var seed [32]byte
	rand.Read(seed[:])
	rand.Read(s.secret[:])
	s.rooms = newHallLoop(hall.New(config.Limits, s.metrics, seed), s.metrics)
	return s, nil
}

func listenError(address, flag string, err error) error {
	return fmt.Errorf("cannot listen on %s: %w (choose another address with %s)", address, socket.CauseOf(err), flag)
}

// Address returns what it is bound to.
func (s *Server) Address() netip.AddrPort { return socket.AddressOf(s.web) }

// Serve serves until a context ends. It then tells every member so, and returns when all is closed.
func (s *Server) Serve(ctx context.Context) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var running sync.WaitGroup
	serve := func(server *http.Server, listener net.Listener) {
		running.Go(func() { stop(server.Serve(listener)) })
		running.Go(func() {
			<-ctx.Done()
			grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopWithin)
			defer cancel()
			if server.Shutdown(grace) != nil {
				server.Close()
			}
		})
	}
	web := s.web
	if c := s.config.Certificate; c != nil {
		web = tls.NewListener(web, &tls.Config{Certificates: []tls.Certificate{*c}, MinVersion: tls.VersionTLS12})
	}
	serve(s.strangers.NewHTTP(s.routes()), web)
	if s.watched != nil {
		serve(&http.Server{Handler: s.metrics.routes(), ReadTimeout: time.Minute}, s.watched)
	}
	running.Go(s.answerSTUN)
	s.config.Log.Info("serving", "listen", s.Address().String(), "url", s.config.URL, "tls", s.config.Certificate != nil)

	s.rooms.run(ctx)
	s.stun.Close()
	running.Wait()
	s.config.Log.Info("stopped")
	if err := context.Cause(ctx); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}
