//go:build !js

package server

import (
	"errors"
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"time"

	"github.com/pion/stun/v4"
	"github.com/pion/turn/v5"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/quota"
)

// turnLife outlasts an evening, since a member keeps what it was welcomed with.
const turnLife = 24 * time.Hour

// stunAnswers bounds what a forged source address could have sent to somebody else.
var stunAnswers = quota.PerSecond(2000, 10_000)

const maxSTUNRequest = 548

// servicesFor returns what to tell a member that has called this server by some name.
func (s *Server) servicesFor(host string) lobby.Services {
	services, c := lobby.Services{URL: s.config.URL}, &s.config
	for _, address := range c.STUN {
		services.ICE = append(services.ICE, lobby.ICEServer{URL: address})
	}
	if len(c.STUN) == 0 {
		own := net.JoinHostPort((&url.URL{Host: host}).Hostname(), strconv.Itoa(int(s.Address().Port())))
		services.ICE = append(services.ICE, lobby.ICEServer{URL: "stun:" + own})
	}
	for _, address := range c.TURN {
		if username, credential, err := turn.GenerateLongTermTURNRESTCredentials(c.TURNSecret, "wilco", turnLife); err == nil {
			services.ICE = append(services.ICE, lobby.ICEServer{URL: address, Username: username, Credential: credential})
		}
	}
	return services
}

// answerSTUN tells each caller its own address, and sends to nobody else.
func (s *Server) answerSTUN() {
	var answered quota.Tab
	began, request := time.Now(), make([]byte, maxSTUNRequest)
	for {
		size, from, err := s.stun.ReadFromUDPAddrPort(request)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if answer := stunAnswer(request[:size], from); answer != nil && stunAnswers.Take(&answered, time.Since(began), 1) {
			_, _ = s.stun.WriteToUDPAddrPort(answer, from) // the caller asks again
			s.metrics.stunAnswers.Inc()
		}
	}
}

// stunAnswer returns nil for anything but a binding request.
func stunAnswer(datagram []byte, from netip.AddrPort) []byte {
	request := stun.Message{Raw: datagram}
	if request.Decode() != nil || request.Type != stun.BindingRequest {
		return nil
	}
	seen := stun.XORMappedAddress{IP: from.Addr().Unmap().AsSlice(), Port: int(from.Port())}
	answer, err := stun.Build(stun.NewTransactionIDSetter(request.TransactionID), stun.BindingSuccess, seen, stun.Fingerprint)
	if err != nil {
		return nil
	}
	return answer.Raw
}
