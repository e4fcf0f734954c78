//go:build e2e

package e2e

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// In these tests a LAN stands for the internet, and its first machine is the server.
const (
	serverURL    = "http://10.78.0.1:30030"
	relayedBytes = "wilco_relayed_bytes_total"
)

var linkPattern = regexp.MustCompile(`https?://\S+/j/[A-Z]{8}`)

type server struct {
	*peer
	machine *machine
}

func startServer(t *testing.T, m *machine, flags string) server {
	t.Helper()
	cmd := m.wilco(t, strings.Fields("serve --metrics 127.0.0.1:9100 "+flags)...)
	cmd.Env = append(cmd.Env, "WILCO_TURN_SECRET="+turnSecret)
	s := server{&peer{process: start(t, cmd), t: t}, m}
	s.says(`"serving"`)
	return s
}

func (s server) metric(name string) float64 {
	s.t.Helper()
	const fetch = "import urllib.request as u; print(u.build_opener(u.ProxyHandler({})).open('http://127.0.0.1:9100/metrics').read().decode())"
	_, rest, _ := strings.Cut(run(s.t, s.machine.command("python3", "-c", fetch)), "\n"+name+" ")
	line, _, _ := strings.Cut(rest, "\n")
	value, err := strconv.ParseFloat(line, 64)
	if err != nil {
		s.t.Fatal(name, err)
	}
	return value
}

func (p *peer) link() string {
	p.t.Helper()
	p.says("The lobby is open at ")
	return linkPattern.FindString(p.output())
}

// agreeQuietly is agree, with nobody dropped on the way.
func agreeQuietly(t *testing.T, frames int, reports ...report) {
	t.Helper()
	agree(t, frames, reports...)
	if len(reports[0].Events) != 0 {
		t.Errorf("all should have played from first to last: %+v", reports[0].Events)
	}
}

// fourHomes returns a machine behind each of four routers.
func fourHomes(t *testing.T, routers []*machine, udp natRule) (homes []*machine) {
	t.Helper()
	for _, router := range routers[:4] {
		homes = append(homes, behindNAT(t, router, udp))
	}
	return homes
}

// playByLink has a browser host a match for another and for two desktops, once all have one kind of path.
func playByLink(t *testing.T, url string, homes []*machine, path string) {
	t.Helper()
	const frames = 300
	host, guest := newTab(t, homes[0], "ignore-certificate-errors"), newTab(t, homes[1], "ignore-certificate-errors")
	host.do(chromedp.EmulateViewport(844, 390, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Navigate(fmt.Sprint(url, "/?bot=1&name=Host&frames=", frames)))
	host.await("the menu", func(s spied) bool { return s.Picture.has("Host") })
	host.text(`navigator.share = async data => window.shared = data.url, ""`)
	host.press("Host")
	link := linkPattern.FindString(strings.Join(host.await("the link", tabSays(url+"/j/")).Picture.Texts, " "))
	host.press("Share")
	eventually(t, patience, "the link to be shared", func() bool { return host.text("String(window.shared)") == link })
	host.photograph("served-lobby")

	guest.do(chromedp.Navigate(link + "?bot=1&name=Tab"))
	ann := startPeer(t, homes[2], "join "+link+" --name Ann")
	bo := startPeer(t, homes[3], "join "+strings.ToLower(link[len(url+"/j/"):])+" --server "+url+" --name Bo")
	host.press("Seats")
	for _, name := range []string{"Host", "Tab", "Bo"} {
		ann.says("The link to " + name + " is " + path)
	}
	for _, name := range []string{"Tab", "Ann", "Bo"} {
		host.await("the link to "+name, tabSays(name+" is "+strings.Fields(path)[0]))
	}
	host.photograph("served-links")
	host.press("Ready")
	agreeQuietly(t, frames, ann.report(), bo.report(), host.report(), guest.report())
}

func TestFourNetworksPlayDirectlyAndTheServerCarriesNoMatch(t *testing.T) {
	internet := newLAN(t, 5)
	s := startServer(t, internet[0], "")
	playByLink(t, serverURL, fourHomes(t, internet[1:], keepsPorts), "direct")
	if relayed := s.metric(relayedBytes); relayed != 0 {
		t.Errorf("the server has relayed %.0f bytes", relayed)
	}
}

func TestTheRoomRelaysOnAWiFiThatIsolatesItsClients(t *testing.T) {
	internet := newLAN(t, 2)
	s := startServer(t, internet[0], "")
	playByLink(t, serverURL, guestWiFi(t, internet[1], keepsPorts, 4), "relayed by the room")
	if s.metric(relayedBytes) == 0 {
		t.Error("nothing was counted")
	}
}

func TestTheStaticSiteHostsOnTheServerOfItsSettingsAndAProjectorShowsTheLink(t *testing.T) {
	internet := newLAN(t, 4)
	startServer(t, internet[0], "")
	files := start(t, internet[1].command("python3", "-u", "-m", "http.server", "--directory", os.Getenv("WILCO_WEB"), "8000"))
	eventually(t, patience, "the file server", func() bool { return files.output() != "" })
	b := newTab(t, internet[2])
	b.do(chromedp.EmulateViewport(1024, 768, chromedp.EmulateTouch), chromedp.Navigate("http://10.78.0.2:8000/?name=Host"))
	b.press("Settings")
	b.press("Address, if any")
	b.do(chromedp.KeyEvent("10.78.0.1:30030\r"))
	b.press("Back")
	b.press("Host")
	link := linkPattern.FindString(strings.Join(b.await("the link", tabSays(serverURL+"/j/")).Picture.Texts, " "))
	b.do(chromedp.Reload())
	b.await("its room again", func(s spied) bool { return s.Picture.says(link) && s.Picture.has("Start now") })

	projector := openWindow(t, internet[3], 1280, 720, "join", link, "--watch", "--mute", "--name", "Wall")
	projector.await("the invitation", patience, saying(link))
	if text := projector.scan("projector-served", "25%"); text != link {
		t.Errorf("the projector's code reads %q", text)
	}
}

// startCaddy serves a Caddyfile's site at https://10.78.0.1, and has desktops trust its certificate.
func startCaddy(t *testing.T, m *machine, site string, trusting ...*machine) {
	t.Helper()
	config := "{\nadmin off\nskip_install_trust\ndefault_sni 10.78.0.1\nstorage file_system " + m.home + "\n}\nhttps://10.78.0.1 {\ntls internal\n" + site + "\n}\n"
	path := filepath.Join(m.home, "Caddyfile")
	if err := os.WriteFile(path, []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := m.command("caddy", "run", "--config", path)
	cmd.Env = append(cmd.Env, "XDG_CONFIG_HOME="+m.home, "XDG_DATA_HOME="+m.home)
	(&peer{process: start(t, cmd), t: t}).says("certificate obtained successfully")
	for _, desktop := range trusting {
		desktop.env = append(desktop.env, "SSL_CERT_FILE="+filepath.Join(m.home, "pki/authorities/local/root.crt"))
	}
}

func TestWithUDPBlockedAllGoesThroughCaddyUnderASubPath(t *testing.T) {
	const url = "https://10.78.0.1/games/wilco"
	internet := newLAN(t, 5)
	homes := fourHomes(t, internet[1:], blocksUDP)
	startServer(t, internet[0], "--listen 127.0.0.1:30030 --proxy 127.0.0.1 --url "+url)
	startCaddy(t, internet[0], "handle_path /games/wilco/* {\nreverse_proxy 127.0.0.1:30030\n}", homes...)
	playByLink(t, url, homes, "relayed by the room")
}

const turnSecret = "a-secret-for-tests"

func TestCoturnRelaysBetweenNATsThatScatterPorts(t *testing.T) {
	internet := newLAN(t, 6)
	turn := internet[5]
	coturn := start(t, turn.command("turnserver", "-n", "--no-cli", "--no-tls", "--no-dtls", "--log-file", "stdout", "--realm", "wilco", "--listening-ip", turn.address,
		"--use-auth-secret", "--static-auth-secret", turnSecret, "--pidfile", filepath.Join(turn.home, "pid"), "--db", filepath.Join(turn.home, "db")))
	eventually(t, slow, "coturn", func() bool { return strings.Contains(run(t, turn.command("ss", "-lun")), ":3478") })
	defer coturn.stop()
	startServer(t, internet[0], "--turn "+turn.address+":3478")
	sent := turn.bytesSent(t)
	playByLink(t, serverURL, fourHomes(t, internet[1:], scattersPorts), "relayed by TURN")
	const leastOfAMatch = 50_000
	if sent = turn.bytesSent(t) - sent; sent < leastOfAMatch {
		t.Errorf("coturn has sent only %d bytes", sent)
	}
}

func TestARelayedPairMovesToADirectPathAndOutlivesAChangeOfNetwork(t *testing.T) {
	t.Parallel()
	internet := newLAN(t, 3)
	startServer(t, internet[0], "")
	home, phone := behindNAT(t, internet[1], keepsPorts), behindNAT(t, internet[2], keepsPorts)
	phone.shell(t, "nft 'add table inet wall; add chain inet wall out { type filter hook output priority 0; }; add rule inet wall out meta l4proto udp drop'")
	host := startPeer(t, home, "host --players 2 --frames 1350 --server "+serverURL)
	guest := startPeer(t, phone, "join --name Phone "+host.link())
	host.says("The link to Phone is relayed by the room")
	phone.shell(t, "nft delete table inet wall")
	host.says("The link to Phone is direct")

	// From Wi-Fi to mobile data: both its addresses change, and every connection is lost without a word.
	internet[2].shell(t, "ip address flush dev eth0", "ip address add 10.78.0.77/24 dev eth0")
	phone.shell(t, "ip address flush dev eth0", "ip address add 192.168.9.77/24 dev eth0", "ip route add default via 192.168.9.1")
	before := len(host.output())
	eventually(t, slow, "a direct path again", func() bool { return strings.Contains(host.output()[before:], "The link to Phone is direct") })
	end, moved := host.report(), guest.report()
	t.Logf("the other stalled for %d ms, and saw %q", end.StallMS, end.story(moved.Seat))
	if end.Frames != 1350 || end.Checksum != moved.Checksum || moved.Seat != 3 || strings.HasSuffix(end.story(moved.Seat), "dropped") {
		t.Errorf("the host has %+v, and the phone %+v", end, moved)
	}
}

func TestAServerIsKilledUnnoticedAndHasTheRoomBackForTheRematch(t *testing.T) {
	t.Parallel()
	internet := newLAN(t, 4)
	s := startServer(t, internet[0], "")
	host := startPeer(t, behindNAT(t, internet[1], keepsPorts), "host --players 2 --name Host --matches 2 --frames 450 --server "+serverURL)
	guest := startPeer(t, behindNAT(t, internet[2], keepsPorts), "join --name Guest "+host.link())
	host.says("The link to Guest is direct")
	guest.says("Playing")
	time.Sleep(3 * time.Second)
	s.kill()
	host.says("Ended at frame 450")
	s = startServer(t, internet[0], "")
	s.says("room opened")
	late := startPeer(t, internet[3], "join --watch "+host.link())
	late.says("The link to Guest is direct")
	late.says("The link to Host is direct")
	late.says("Playing")

	// A report is of the last match, so it is killed in that one too.
	s.kill()
	end, guestsEnd := host.report(), guest.report()
	agreeQuietly(t, 450, end, guestsEnd, late.report())
	if end.StallMS+guestsEnd.StallMS != 0 || strings.Count(host.output(), "Ended at frame 450") != 2 {
		t.Errorf("the host has %+v, and the guest %+v", end, guestsEnd)
	}
}

func TestTwoServersBehindCaddyShareTheRooms(t *testing.T) {
	t.Parallel()
	const mostRooms = 24 // all on one server is one chance in eight million
	internet := newLAN(t, 5)
	servers := []server{startServer(t, internet[1], "--proxy 10.78.0.1"), startServer(t, internet[2], "--proxy 10.78.0.1")}
	startCaddy(t, internet[0], "@lobby path /lobby\nreverse_proxy @lobby 10.78.0.2:30030 10.78.0.3:30030 {\nlb_policy uri_hash\n}\nreverse_proxy 10.78.0.2:30030 10.78.0.3:30030", internet[3], internet[4])
	var pairs [][2]*peer
	for len(pairs) < 2 || servers[0].metric("wilco_rooms_opened_total")*servers[1].metric("wilco_rooms_opened_total") == 0 {
		if len(pairs) == mostRooms {
			t.Fatal("one server has every room")
		}
		host := startPeer(t, internet[3].withNewHome(t), "host --players 2 --frames 90 --server https://10.78.0.1")
		pairs = append(pairs, [2]*peer{host, startPeer(t, internet[4].withNewHome(t), "join "+host.link())})
	}
	for _, pair := range pairs {
		agreeQuietly(t, 90, pair[0].report(), pair[1].report())
	}
}

// It is not parallel, so that the delays that it reports are the server's.
func TestAServerHoldsAThousandRooms(t *testing.T) {
	t.Log(run(t, newLAN(t, 1)[0].command("go", "test", "-tags", "e2e", "-run", "^$", "-bench", "AThousandRooms", "-benchtime", "1x", "-timeout", "5m", "../game/internal/online/server")))
}

// The same capture of a LAN's plain UDP shows that the search can find what it looks for.
func TestACaptureOfADirectLinkShowsNothingInClear(t *testing.T) {
	t.Parallel()
	const name = "Wilhelmina"
	for flags, inClear := range map[string]bool{"": true, "--server " + serverURL: false} {
		internet := newLAN(t, 3)
		startServer(t, internet[0], "")
		path := filepath.Join(t.TempDir(), "capture")
		capture := &peer{process: start(t, internet[1].command("tcpdump", "-Z", "root", "--immediate-mode", "-i", "eth0", "-w", path, "udp and host 10.78.0.3")), t: t}
		capture.says("listening on")
		host := startPeer(t, internet[1], "host --players 2 --frames 240 "+flags)
		guest := startPeer(t, internet[2], "join --name "+name+" "+cmp.Or(host.link(), "10.78.0.2"))
		agree(t, 240, host.report(), guest.report())
		capture.stop()
		datagrams := udpPayloads(t, path)
		plain := slices.DeleteFunc(slices.Clone(datagrams), isDTLSOrSTUN)
		if len(datagrams) < 50 || (len(plain) > 0) != inClear || !inClear && bytes.Contains(bytes.Join(datagrams, nil), []byte(name)) {
			t.Errorf("with %q, %d of %d datagrams are not encrypted", flags, len(plain), len(datagrams))
		}
	}
}

// udpPayloads reads a capture of UDP over IPv4 and Ethernet.
func udpPayloads(t *testing.T, path string) (payloads [][]byte) {
	const fileHeader, recordHeader, lengthAt, packetHeaders = 24, 16, 8, 14 + 20 + 8
	capture, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for rest := capture[fileHeader:]; len(rest) > 0; {
		end := recordHeader + binary.NativeEndian.Uint32(rest[lengthAt:])
		payloads, rest = append(payloads, rest[recordHeader+packetHeaders:end]), rest[end:]
	}
	return payloads
}

// isDTLSOrSTUN takes DTLS data only from epoch 1 on, when it is encrypted.
func isDTLSOrSTUN(datagram []byte) bool {
	const stunCookie, changeCipher, applicationData, dtls = "\x21\x12\xa4\x42", 20, 23, 0xfe
	if len(datagram) < 8 {
		return false
	}
	kind, epoch := datagram[0], binary.BigEndian.Uint16(datagram[3:])
	isRecord := datagram[1] == dtls && kind >= changeCipher && kind <= applicationData
	return string(datagram[4:8]) == stunCookie || isRecord && (kind != applicationData || epoch > 0)
}
