//go:build !js

package webrtc

import (
	"time"

	"github.com/pion/ice/v4"
	"github.com/pion/logging"
	pion "github.com/pion/webrtc/v4"
)

type channel struct {
	connection *pion.PeerConnection
	data       *pion.DataChannel
}

func newChannel(help Config, deliver func([]byte)) (*channel, error) {
	settings := pion.SettingEngine{LoggerFactory: &logging.DefaultLoggerFactory{DefaultLogLevel: logging.LogLevelDisabled}}
	// A browser hides its addresses behind mDNS names. They need not be looked
	// up: it knows this side's, and its first packet says where it is.
	settings.SetICEMulticastDNSMode(ice.MulticastDNSModeDisabled)
	settings.SetIncludeLoopbackCandidate(true)
	settings.SetPrflxAcceptanceMinWait(0)
	settings.SetSCTPMaxMessageSize(2048)
	var config pion.Configuration
	for _, s := range help.Servers {
		config.ICEServers = append(config.ICEServers, pion.ICEServer{URLs: []string{s.URL}, Username: s.Username, Credential: s.Credential})
	}
	if help.RelayOnly {
		config.ICETransportPolicy = pion.ICETransportPolicyRelay
		settings.SetRelayAcceptanceMinWait(0)
	}
	connection, err := pion.NewAPI(pion.WithSettingEngine(settings)).NewPeerConnection(config)
	if err != nil {
		return nil, err
	}
	data, err := connection.CreateDataChannel("netcode", &pion.DataChannelInit{
		Ordered: new(false), MaxRetransmits: new(uint16(0)), Negotiated: new(true), ID: new(uint16(0)),
	})
	if err != nil {
		connection.Close()
		return nil, err
	}
	data.OnMessage(func(message pion.DataChannelMessage) { deliver(message.Data) })
	return &channel{connection, data}, nil
}

func (c *channel) offer() (string, error) { return c.describe(c.connection.CreateOffer(nil)) }

func (c *channel) answer(offer string) (string, error) {
	if err := c.connection.SetRemoteDescription(pion.SessionDescription{Type: pion.SDPTypeOffer, SDP: offer}); err != nil {
		return "", err
	}
	return c.describe(c.connection.CreateAnswer(nil))
}

// describe waits for the addresses, so that one message each way is enough.
func (c *channel) describe(description pion.SessionDescription, err error) (string, error) {
	if err != nil {
		return "", err
	}
	gathered := pion.GatheringCompletePromise(c.connection)
	if err := c.connection.SetLocalDescription(description); err != nil {
		return "", err
	}
	select {
	case <-gathered:
	case <-time.After(gatherFor):
	}
	return c.connection.LocalDescription().SDP, nil
}

func (c *channel) accept(answer string) error {
	return c.connection.SetRemoteDescription(pion.SessionDescription{Type: pion.SDPTypeAnswer, SDP: answer})
}

func (c *channel) isOpen() bool {
	return c.data.ReadyState() == pion.DataChannelStateOpen && c.connection.ConnectionState() == pion.PeerConnectionStateConnected
}

func (c *channel) send(datagram []byte) {
	if c.data.BufferedAmount() < maxBuffered {
		_ = c.data.Send(datagram) // An error is a lost datagram.
	}
}

func (c *channel) close() { c.connection.Close() }
