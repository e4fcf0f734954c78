//go:build !js

package server

import (
	"crypto/rand"
	"errors"
	"net"
	"net/http"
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

// servicesFor returns what to tell the member that has made a request.
func (s *Server) servicesFor(r *http.Request) lobby.Services {
	services, c := lobby.Services{URL: s.config.URL}, &s.config
	for _, address := range c.STUN {
		services.ICE = append(services.ICE, lobby.ICEServer{URL: address})
	}
	if host := (&url.URL{Host: r.Host}).Hostname(); len(c.STUN) == 0 && s.answersSTUNAt(host) {
		services.ICE = append(services.ICE, lobby.ICEServer{URL: "stun:" + net.JoinHostPort(host, strconv.Itoa(int(s.stunAddress().Port())))})
	}
	// Each connection is a user of its own, so that a TURN server's quota for a user is not one for everybody.
	user := rand.Text()
	for _, address := range c.TURN {
		if username, credential, err := turn.GenerateLongTermTURNRESTCredentials(c.TURNSecret, user, turnLife); err == nil {
			services.ICE = append(services.ICE, lobby.ICEServer{URL: address, Username: username, Credential: credential})
		}
	}
	return services
}

func (s *Server) stunAddress() netip.AddrPort { return s.stun.LocalAddr().(*net.UDPAddr).AddrPort() }

// answersSTUNAt is false if the STUN socket is on loopback and the member has called another
// name, as through a tunnel. Such a member would only wait for an answer that cannot come.
func (s *Server) answersSTUNAt(host string) bool {
	called, _ := netip.ParseAddr(host) // A name is not loopback.
	return !s.stunAddress().Addr().IsLoopback() || called.IsLoopback() || host == "localhost"
}

// answerSTUN tells each caller its own address, and sends to nobody else.
func (s *Server) answerSTUN() {
	var answered quota.Bucket
	began, request := time.Now(), make([]byte, maxSTUNRequest)
	for {
		size, from, err := s.stun.ReadFromUDPAddrPort(request)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if answer := stunAnswer(request[:size], from); answer != nil && stunAnswers.Take(&answered, time.Since(began), 1) {
			_, _ = s.stun.WriteToUDPAddrPort(answer, from) // The caller asks again.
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
