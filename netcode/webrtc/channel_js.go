package webrtc

import (
	"errors"
	"fmt"
	"syscall/js"
	"time"

	"wilco/netcode"
)

type channel struct {
	connection, data js.Value
	onMessage        js.Func
}

func newChannel(help Config, deliver func([]byte)) (c *channel, err error) {
	defer catch(&err)
	class := js.Global().Get("RTCPeerConnection")
	if !class.Truthy() {
		return nil, errors.New("webrtc: this browser has it turned off")
	}
	config, servers, options := newObject(), js.Global().Get("Array").New(), newObject()
	for _, s := range help.Servers {
		server := newObject()
		server.Set("urls", s.URL)
		server.Set("username", s.Username)
		server.Set("credential", s.Credential)
		servers.Call("push", server)
	}
	config.Set("iceServers", servers)
	if help.RelayOnly {
		config.Set("iceTransportPolicy", "relay")
	}
	options.Set("ordered", false)
	options.Set("maxRetransmits", 0)
	options.Set("negotiated", true)
	options.Set("id", 0)

	c = &channel{connection: class.New(config)}
	c.data = c.connection.Call("createDataChannel", "netcode", options)
	c.data.Set("binaryType", "arraybuffer")
	c.onMessage = js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		if data := arguments[0].Get("data"); data.Type() == js.TypeObject {
			array := js.Global().Get("Uint8Array").New(data)
			datagram := make([]byte, min(array.Length(), netcode.MaxDatagram+1))
			js.CopyBytesToGo(datagram, array)
			deliver(datagram)
		}
		return nil
	})
	c.data.Set("onmessage", c.onMessage)
	return c, nil
}

// offer waits for the addresses, so that one message each way is enough.
func (c *channel) offer() (text string, err error) {
	defer catch(&err)
	if err := await(c.connection.Call("setLocalDescription")); err != nil {
		return "", err
	}
	for start := time.Now(); c.connection.Get("iceGatheringState").String() != "complete" && time.Since(start) < gatherFor; {
		time.Sleep(20 * time.Millisecond)
	}
	return c.connection.Get("localDescription").Get("sdp").String(), nil
}

func (c *channel) answer(offer string) (string, error) {
	if err := c.setRemote("offer", offer); err != nil {
		return "", err
	}
	return c.offer() // With an offer in hand, the browser describes itself as an answer.
}

func (c *channel) accept(answer string) error { return c.setRemote("answer", answer) }

func (c *channel) setRemote(kind, text string) (err error) {
	defer catch(&err)
	description := newObject()
	description.Set("type", kind)
	description.Set("sdp", text)
	return await(c.connection.Call("setRemoteDescription", description))
}

// The states are compared where they are: to bring a string into Go takes three calls.
var openState, connectedState = js.ValueOf("open"), js.ValueOf("connected")

func (c *channel) isOpen() bool {
	return c.data.Get("readyState").Equal(openState) && c.connection.Get("connectionState").Equal(connectedState)
}

func (c *channel) send(datagram []byte) {
	defer catch(new(error)) // An error is a lost datagram.
	if c.data.Get("bufferedAmount").Int() < maxBuffered {
		array := js.Global().Get("Uint8Array").New(len(datagram))
		js.CopyBytesToJS(array, datagram)
		c.data.Call("send", array)
	}
}

func (c *channel) close() {
	c.data.Set("onmessage", js.Null())
	c.onMessage.Release()
	c.connection.Call("close")
}

func newObject() js.Value { return js.Global().Get("Object").New() }

// await blocks until a promise settles. Those of a closed connection never do.
func await(promise js.Value) error {
	result := make(chan error, 1)
	var fulfilled, rejected js.Func
	settle := func(err error) {
		result <- err
		fulfilled.Release()
		rejected.Release()
	}
	fulfilled = js.FuncOf(func(js.Value, []js.Value) any { settle(nil); return nil })
	rejected = js.FuncOf(func(_ js.Value, arguments []js.Value) any { settle(js.Error{Value: arguments[0]}); return nil })
	promise.Call("then", fulfilled, rejected)
	select {
	case err := <-result:
		return err
	case <-time.After(5 * gatherFor):
		return errors.New("webrtc: the browser did not answer")
	}
}

// catch turns a JavaScript exception into an error.
func catch(err *error) {
	if thrown := recover(); thrown != nil {
		*err = fmt.Errorf("webrtc: %v", thrown)
	}
}
