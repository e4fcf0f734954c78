//go:build !js

package game

import (
	"context"
	"crypto/tls"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"math"
	"net/netip"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/pion/stun/v4"

	"wilco/assets/web"
	"wilco/game/internal/online/hall"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/server"
	"wilco/game/internal/user/serverurl"
)

// turnSecretVariable keeps the secret out of the list of processes.
const turnSecretVariable = "WILCO_TURN_SECRET"

var serveCommand = command{"serve", "", "hold rooms that are joined by a link, from any network", func(flags *flag.FlagSet) func(*console, []string) error {
	config := server.Config{Listen: fmt.Sprint(":", lobby.DefaultPort), Limits: hall.DefaultLimits(), Page: web.ServerHandler()}
	defineAddress(flags, "listen", "listen on `ADDR`, TCP and UDP (default :30030)", &config.Listen)
	defineAddress(flags, "stun-listen", "answer STUN on this UDP `ADDR`, and not on that of --listen", &config.STUNListen)
	defineAddress(flags, "metrics", "serve Prometheus metrics at /metrics on `ADDR`", &config.Metrics)
	flags.Func("url", "the public `URL`, where that is not what clients call", func(text string) (err error) {
		config.URL, err = serverurl.Parse(text)
		return err
	})
	certificate := flags.String("cert", "", "serve HTTPS, with the certificate chain in this PEM `FILE`")
	key := flags.String("key", "", "the certificate's private key, in a PEM `FILE`")
	defineList(flags, "proxy", "believe X-Forwarded-For from these `ADDRESSES` or networks, as in 127.0.0.1,10.0.0.0/8", &config.Proxies, parseNetwork)
	defineList(flags, "stun", "name these STUN `SERVERS` to members, and not this one", &config.STUN, iceURL(stun.SchemeTypeSTUN, stun.SchemeTypeSTUNS))
	defineList(flags, "turn", "name these TURN `SERVERS`, as in turn:example.org:3478; their secret is in $"+turnSecretVariable, &config.TURN, iceURL(stun.SchemeTypeTURN, stun.SchemeTypeTURNS))
	defineLimits(flags, &config.Limits)
	return func(c *console, args []string) error {
		c.keepOpen()
		config.TURNSecret, config.Log = os.Getenv(turnSecretVariable), slog.New(slog.NewJSONHandler(c.out, nil))
		switch {
		case len(args) > 0:
			return noArguments(args)
		case (*certificate == "") != (*key == ""):
			return usageError{errors.New("--cert and --key go together")}
		case len(config.TURN) > 0 && config.TURNSecret == "":
			return usageError{errors.New("--turn needs the TURN server's static-auth-secret in $" + turnSecretVariable)}
		case max(len(config.STUN), 1)+len(config.TURN) > lobby.MaxICEServers:
			return usageError{fmt.Errorf("there may be %d STUN and TURN servers at most", lobby.MaxICEServers)}
		}
		if *certificate != "" {
			pair, err := tls.LoadX509KeyPair(*certificate, *key)
			if err != nil {
				return fmt.Errorf("cannot use --cert and --key: %w", err)
			}
			config.Certificate = &pair
		}
		return serve(config)
	}
}}

func serve(config server.Config) error {
	surviveClosedOutput()
	interrupted, stop := interruption()
	defer stop()
	s, err := server.Listen(config)
	if err != nil {
		return err
	}
	if !web.HasClient() {
		config.Log.Warn("this build has no browser client, so only desktops can join; make build includes it")
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go func() {
		<-interrupted
		cancel()
	}()
	return s.Serve(ctx)
}

func defineLimits(flags *flag.FlagSet, limits *hall.Limits) {
	const most, leastRelayRate, mostRelayRate = math.MaxInt32, 10_000, 200_000_000
	flags.Var(bounded{&limits.Rooms, 1, most}, "max-rooms", "hold `N` rooms at most")
	flags.Var(bounded{&limits.RoomsPerAddress, 1, most}, "max-rooms-per-address", "let one address have `N` rooms open")
	flags.Var(bounded{&limits.Connections, 1, most}, "max-connections", "take `N` connections at most")
	flags.Var(bounded{&limits.ConnectionsPerAddress, 1, most}, "max-connections-per-address", "take `N` connections from one address")
	flags.Var(bounded{&limits.RelayRate, leastRelayRate, mostRelayRate}, "max-relay", "relay `N` bytes a second at most, for all rooms together")
	flags.Func("idle", "close a room in which nothing is done for this `TIME` (default 2h)", func(text string) (err error) {
		if limits.Idle, err = time.ParseDuration(text); err != nil || limits.Idle < time.Second {
			return errors.New("it must be a time such as 90m or 2h")
		}
		return nil
	})
}

// defineList declares a flag that may be given many times, or with commas.
func defineList[T string | netip.Prefix](flags *flag.FlagSet, name, usage string, list *[]T, parse func(string) (T, error)) {
	flags.Func(name, usage, func(text string) error {
		for item := range strings.SplitSeq(text, ",") {
			value, err := parse(strings.TrimSpace(item))
			if err != nil {
				return err
			}
			*list = append(*list, value)
		}
		return nil
	})
}

func parseNetwork(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		return address.Unmap().Prefix(address.Unmap().BitLen())
	}
	network, err := netip.ParsePrefix(text)
	if err != nil {
		return network, errors.New("it must be an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
	}
	return network, nil
}

// iceURL returns a parser of one kind of server's URL. Without a scheme it has the plain one.
func iceURL(plain, secure stun.SchemeType) func(string) (string, error) {
	return func(text string) (string, error) {
		if scheme, _, _ := strings.Cut(text, ":"); stun.NewSchemeType(scheme) == stun.SchemeTypeUnknown {
			text = plain.String() + ":" + text
		}
		if uri, err := stun.ParseURI(text); err != nil || !slices.Contains([]stun.SchemeType{plain, secure}, uri.Scheme) {
			return "", fmt.Errorf("it must be like %s:example.org:3478", plain)
		}
		return text, nil
	}
}
