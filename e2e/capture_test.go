//go:build e2e

package e2e

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"wilco/netcode/netsim"
)

func TestACaptureOfAWholeEveningShowsNothingSecret(t *testing.T) {
	const passcode, desktopName, pageName, gossip, frames = "pigeon-post", "Wilhelmina", "Bartholomew", "the butler did it", 300
	lan := newLAN(t, 3)
	path := filepath.Join(t.TempDir(), "capture")
	hub := strings.TrimSuffix(lan[0].namespace, "1") + "switch"
	listener := &peer{process: start(t, exec.Command("ip", "netns", "exec", hub, "tcpdump", "-Z", "root", "-B", "65536", "-U", "-i", "switch", "-w", path)), t: t}
	listener.says("listening on")

	host := startPeer(t, lan[0], fmt.Sprint("host --name Host --players 3 --apm 300 --passcode ", passcode, " --frames ", frames))
	host.says(hostPage)
	page := newTab(t, lan[2])
	page.do(chromedp.EmulateViewport(1280, 720, chromedp.EmulateTouch), chromedp.Navigate(hostPage+"#bot=1&name="+pageName+"&passcode="+passcode))
	page.press("Say something")
	page.do(chromedp.KeyEvent(gossip + "\r"))
	page.await("its own line", tabSays(pageName+": "+gossip))
	desktop := startPeer(t, lan[1], "join --apm 300 --name "+desktopName+" "+hostPage+"#passcode="+passcode)
	desktop.says("Playing")
	var saved struct {
		Secret string
		Room   struct{ Evening string }
	}
	if text, err := os.ReadFile(filepath.Join(lan[1].home, "evening.json")); err != nil || json.Unmarshal(text, &saved) != nil {
		t.Fatal(err, text)
	}
	agree(t, frames, host.report(), desktop.report(), page.report())
	listener.stop()

	datagrams, streams := readCapture(t, path)
	var readable [][]byte
	for _, stream := range streams {
		readable = append(append(readable, stream), webSocketMessages(stream)...)
	}
	all := bytes.Join(append(readable, datagrams...), nil)
	// A client's frames are masked, so finding its first shows that the search sees into them.
	if greetings := bytes.Count(all, []byte(`{"hello":{"protocol":`)); greetings < 2 {
		t.Errorf("%d greetings were found", greetings)
	}
	for _, secret := range []string{passcode, desktopName, pageName, gossip, saved.Secret, saved.Room.Evening, `"welcome"`, `"members"`, "a=fingerprint"} {
		if bytes.Contains(all, []byte(secret)) {
			t.Errorf("%q is in clear", secret)
		}
	}
	// Encrypted bytes are now and then a well-formed packet by chance.
	orders := slices.DeleteFunc(slices.Clone(datagrams), func(d []byte) bool { return !carriesOrders(d) })
	if len(datagrams) < frames || len(orders) > len(datagrams)/100 {
		t.Errorf("%d of %d datagrams show orders", len(orders), len(datagrams))
	}
}

// carriesOrders reads a datagram as a packet in clear, with a trailer of either size.
func carriesOrders(datagram []byte) bool {
	const longerTrailerBy = 8
	for _, packet := range [][]byte{datagram, datagram[:max(len(datagram)-longerTrailerBy, 0)]} {
		parts, _ := netsim.Dissect(packet)
		if slices.ContainsFunc(parts, func(p netsim.Part) bool { return len(p.Commands) > 0 }) {
			return true
		}
	}
	return false
}

// readCapture returns the payloads of a capture of IPv4 over Ethernet: of each datagram, and of each direction of each TCP connection.
func readCapture(t *testing.T, path string) (datagrams [][]byte, streams map[string][]byte) {
	const fileHeader, recordHeader, lengthAt, ethernetHeader, ipHeader, udpHeader = 24, 16, 8, 14, 20, 8
	const etherTypeAt, protocolAt, addressesAt, sequenceAt, offsetAt, tcp, udp = 12, 9, 12, 4, 12, 6, 17
	capture, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	streams = map[string][]byte{}
	seen := map[string]bool{}
	for rest := capture[fileHeader:]; len(rest) > 0; {
		end := recordHeader + binary.NativeEndian.Uint32(rest[lengthAt:])
		frame := rest[recordHeader:end]
		if rest = rest[end:]; string(frame[etherTypeAt:ethernetHeader]) != "\x08\x00" {
			continue
		}
		switch ip, segment := frame[ethernetHeader:], frame[ethernetHeader+ipHeader:]; ip[protocolAt] {
		case udp:
			datagrams = append(datagrams, segment[udpHeader:])
		case tcp:
			ends, place, payload := string(ip[addressesAt:ipHeader+sequenceAt]), string(ip[addressesAt:ipHeader+2*sequenceAt]), segment[segment[offsetAt]>>4*4:]
			if len(payload) > 0 && !seen[place] {
				streams[ends], seen[place] = append(streams[ends], payload...), true
			}
		}
	}
	return datagrams, streams
}

// webSocketMessages returns the frames of a stream without their masks, and whatever each inflates to.
func webSocketMessages(stream []byte) (messages [][]byte) {
	const maskBit, shortLength, longLength, maskSize = 0x80, 126, 127, 4
	header, rest, _ := bytes.Cut(stream, []byte("\r\n\r\n"))
	for bytes.Contains(bytes.ToLower(header), []byte("upgrade: websocket")) && len(rest) >= 2 {
		masked, length := rest[1]&maskBit != 0, int(rest[1]&^maskBit)
		switch rest = rest[2:]; length {
		case shortLength:
			length, rest = int(binary.BigEndian.Uint16(rest)), rest[2:]
		case longLength:
			length, rest = int(binary.BigEndian.Uint64(rest)), rest[8:]
		}
		mask := make([]byte, maskSize)
		if masked {
			mask, rest = rest[:maskSize], rest[maskSize:]
		}
		message := slices.Clone(rest[:length])
		for i := range message {
			message[i] ^= mask[i%maskSize]
		}
		messages, rest = append(messages, message), rest[length:]
		// A message may be deflated whole, or after a byte that says so. An unknown dictionary hides only what is in it.
		for _, deflated := range [][]byte{message, message[min(1, length):]} {
			inflated, _ := io.ReadAll(flate.NewReaderDict(bytes.NewReader(deflated), make([]byte, 1<<15)))
			messages = append(messages, inflated)
		}
	}
	return messages
}
