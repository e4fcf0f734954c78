//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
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
	cmd := m.wilco(t, strings.Fields("serve --metrics 127.0.0.1:9130 "+flags)...)
	cmd.Env = append(cmd.Env, "WILCO_TURN_SECRET="+turnSecret)
	s := server{&peer{process: start(t, cmd), t: t}, m}
	s.says(`"serving"`)
	return s
}

// curl fetches pages without a proxy, and trusts any certificate.
func (m *machine) curl(args ...string) *exec.Cmd {
	return m.command("curl", append([]string{"--silent", "--insecure", "--noproxy", "*", "--max-time", "20"}, args...)...)
}

func (s server) metric(name string) float64 {
	s.t.Helper()
	_, rest, _ := strings.Cut(run(s.t, s.machine.curl("http://127.0.0.1:9130/metrics")), "\n"+name+" ")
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

// It is not parallel, so that the delays that it reports are the server's.
func TestAServerHoldsAThousandRooms(t *testing.T) {
	t.Log(run(t, newLAN(t, 1)[0].command("go", "test", "-vet=off", "-tags", "e2e", "-run", "^$", "-bench", "AThousandRooms", "-benchtime", "1x", "-timeout", "5m", "../game/internal/online/server")))
}
