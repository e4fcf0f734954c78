//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func (p *process) signal(t *testing.T, signal syscall.Signal) {
	t.Helper()
	if err := p.Process.Signal(signal); err != nil {
		t.Fatal(err)
	}
}

func (p *peer) kill() {
	p.signal(p.t, syscall.SIGKILL)
	<-p.ended
}

// setOffline drops all that a machine sends and receives, as a Wi-Fi that has gone does.
func (m *machine) setOffline(t *testing.T, offline bool) {
	t.Helper()
	if !offline {
		m.shell(t, "nft delete table inet outage")
		return
	}
	m.shell(t, `nft 'add table inet outage;
		add chain inet outage in { type filter hook input priority 0; policy drop; };
		add chain inet outage out { type filter hook output priority 0; policy drop; }'`)
}

func TestALobbySurvivesAGuestOfflineAndAHostAsleep(t *testing.T) {
	t.Parallel()
	lan := newLAN(t, 4)
	host := startPeer(t, lan[0], "host --players 4 --frames 150 --name Host")
	ann := startPeer(t, lan[1], "join 10.78.0.1 --name Ann")
	host.says("Host, Ann")
	bo := startPeer(t, lan[2], "join 10.78.0.1 --name Bo")
	ann.says("Host, Ann, Bo")

	lan[2].setOffline(t, true)
	time.Sleep(6 * time.Second)
	lan[2].setOffline(t, false)
	host.signal(t, syscall.SIGSTOP)
	// Ann is the first heir, but Bo has not heard the host for longer.
	eventually(t, slow, "an heir", func() bool { return strings.Contains(ann.output()+bo.output(), "You are the host now") })
	time.Sleep(3 * time.Second)
	host.signal(t, syscall.SIGCONT)
	time.Sleep(3 * time.Second)

	// The heir has kept --players, and the first address still leads to the lobby.
	late := startPeer(t, lan[3], "join 10.78.0.1 --name Late")
	end := host.report()
	agree(t, 150, end, ann.report(), bo.report(), late.report())
	if len(end.Events) != 0 {
		t.Errorf("all four should have begun it: %+v", end.Events)
	}
}

func TestTwoOfThreeRestartTogether(t *testing.T) {
	t.Parallel()
	lan := newLAN(t, 3)
	host := startPeer(t, lan[0], "host --players 3 --frames 600")
	a, b := startPeer(t, lan[1], "join 10.78.0.1"), startPeer(t, lan[2], "join 10.78.0.1")
	host.says("Playing")
	time.Sleep(4 * time.Second)
	a.kill()
	b.kill()
	time.Sleep(7 * time.Second)
	a, b = startPeer(t, lan[1], "join 10.78.0.1"), startPeer(t, lan[2], "join 10.78.0.1")
	end := host.report()
	agree(t, 600, end, a.report(), b.report())
	t.Logf("down for 7 s; the survivor stalled for %d ms", end.StallMS)
	if end.StallMS >= 5000 || end.story(3) != "dropped rejoined" || end.story(1) != "dropped rejoined" {
		t.Errorf("%+v", end)
	}
}

func TestOfTwoPlayersTheOneWhoStayedAwakeKeepsTheMatch(t *testing.T) {
	t.Parallel()
	lan := newLAN(t, 2)
	host, guest := startPeer(t, lan[0], "host --players 2 --frames 1050"), startPeer(t, lan[1], "join 10.78.0.1")
	host.says("Playing")
	time.Sleep(3 * time.Second)
	host.signal(t, syscall.SIGSTOP)
	time.Sleep(20 * time.Second)
	host.signal(t, syscall.SIGCONT)
	awake, sleeper := guest.report(), host.report()
	if awake.Frames != 1050 || awake.Checksum != sleeper.Checksum || awake.story(0) != "dropped rejoined" || awake.story(awake.Seat) != "" {
		t.Errorf("the one awake has %+v, and the sleeper %+v", awake, sleeper)
	}
}

func TestAGuestFrozenAtTheStartIsNamedAndNotWaitedFor(t *testing.T) {
	t.Parallel()
	lan := newLAN(t, 3)
	host, frozen := startPeer(t, lan[0], "host --players 3 --frames 240 --name Host"), startPeer(t, lan[1], "join 10.78.0.1 --name Frozen")
	host.says("Host, Frozen")
	frozen.signal(t, syscall.SIGSTOP)
	defer frozen.kill()
	guest := startPeer(t, lan[2], "join 10.78.0.1")
	guest.says("Waiting for Frozen.")
	agree(t, 240, host.report(), guest.report())
}

func TestAClosedTerminalGetsAGoodbyeAndAClosedPipeIsPlayedThrough(t *testing.T) {
	t.Parallel()
	// Under nohup the peers would inherit that the signal is ignored, unless this process handles it.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	lan := newLAN(t, 3)
	host, hungUp := startPeer(t, lan[0], "host --players 3 --frames 300"), startPeer(t, lan[1], "join 10.78.0.1 --name Gone")
	path := filepath.Join(t.TempDir(), "report.json")
	piped := start(t, lan[2].command("sh", "-c", `"$WILCO_BIN" join 10.78.0.1 --headless --bot --report `+path+" | true"))
	hungUp.says("Playing")
	time.Sleep(3 * time.Second)
	hungUp.signal(t, syscall.SIGHUP)
	left, end := hungUp.report(), host.report()
	<-piped.ended
	text, _ := os.ReadFile(path)
	agree(t, 300, end, parseReport(t, text))
	if left.Frames == 0 || len(end.Events) != 1 || end.Events[0].Frame > left.Frames+90 {
		t.Errorf("it left at frame %d, and the others saw %+v", left.Frames, end.Events)
	}
}

func TestAHostWithOnlyIPv6IsJoinedByItsLinkAndByItsLinkLocalAddress(t *testing.T) {
	t.Parallel()
	lan := newLAN(t, 3)
	for i, m := range lan {
		m.shell(t, "ip address flush dev eth0", fmt.Sprintf("ip address add fd00::%d/64 dev eth0 nodad", i+1), fmt.Sprintf("ip address add fe80::%d/64 dev eth0 nodad", i+1))
	}
	host := startPeer(t, lan[0], "host --players 3 --frames 90 --passcode word")
	host.says("open at http://[fd00::1]:30030/\n")
	a, b := startPeer(t, lan[1], "join Http://[fd00::1]:30030/#passcode=word"), startPeer(t, lan[2], "join fe80::1%eth0 --passcode word")
	agree(t, 90, host.report(), a.report(), b.report())
}

func TestNineGuestsAllPlayInTwoMatches(t *testing.T) {
	t.Parallel()
	lan, path := newLAN(t, 10), filepath.Join(t.TempDir(), "standings.json")
	host := startPeer(t, lan[0], "host --watch --players 10 --matches 2 --rotate all --frames 120 --standings "+path)
	var guests []*peer
	for i, m := range lan[1:] {
		guests = append(guests, startPeer(t, m, fmt.Sprint("join 10.78.0.1 --name Guest", i)))
	}
	for _, guest := range guests {
		if r := guest.report(); r.Frames != 120 || r.Seat < 0 {
			t.Errorf("%+v", r)
		}
	}
	var standings []struct{ Played int }
	text, _ := os.ReadFile(path)
	if err := json.Unmarshal(text, &standings); err != nil || host.report().Seat != -1 {
		t.Fatal(err)
	}
	played := 0
	for _, row := range standings {
		played += row.Played
	}
	if len(standings) != 9 || played != 12 {
		t.Errorf("%s", text)
	}
}

// It is not parallel: 200 processes are enough for one machine.
func TestARoomOf200(t *testing.T) {
	const frames, players, watchers, members = 900, 6, 34, 200
	lan := newLAN(t, 3)
	host := startPeer(t, lan[0], fmt.Sprint("host --players 6 --name Host --frames ", frames))
	peers := []*peer{host}
	for range players - 1 {
		peers = append(peers, startPeer(t, lan[1].withNewHome(t), "join 10.78.0.1"))
	}
	host.says("Playing")
	began, sent := time.Now(), lan[0].bytesSent(t)
	var crowd []*peer
	for i := range members - players {
		line := fmt.Sprint("join 10.78.0.1 --name Guest", i)
		if i < watchers {
			line += " --watch"
		}
		phone := lan[2].withNewHome(t)
		phone.niceness = 10 // Otherwise the crowd would starve the players, who have processors of their own in life.
		crowd = append(crowd, startPeer(t, phone, line))
	}
	for _, p := range crowd[:watchers] {
		p.says("Playing")
	}
	for _, p := range crowd[watchers:] {
		p.says("in the queue")
	}
	joined, sentJoining := time.Now(), lan[0].bytesSent(t)
	refusal, err := lan[2].wilco(t, "join", "10.78.0.1", "--headless").CombinedOutput()
	if err == nil || !strings.Contains(string(refusal), "the room is full: it holds 200 people") {
		t.Errorf("the 201st was told %q", refusal)
	}
	time.Sleep(5 * time.Second)
	t.Logf("all joined in %.1f s, for which the host sent %d kB; then %.0f kbit/s; its memory peaked at %s", joined.Sub(began).Seconds(),
		(sentJoining-sent)/1000, float64(lan[0].bytesSent(t)-sentJoining)*8/1000/time.Since(joined).Seconds(), host.peakMemory())

	var reports []report
	for _, p := range append(peers, crowd[:watchers]...) {
		r := p.report()
		if reports = append(reports, r); r.StallMS != 0 || len(r.Events) != 0 {
			t.Errorf("the crowd was noticed: %+v", r)
		}
	}
	agree(t, frames, reports...)
}

func (m *machine) bytesSent(t *testing.T) (sent int) {
	t.Helper()
	if _, err := fmt.Sscan(run(t, m.command("cat", "/sys/class/net/eth0/statistics/tx_bytes")), &sent); err != nil {
		t.Fatal(err)
	}
	return sent
}

func (p *process) peakMemory() string {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid)) // It is only for the log.
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	peak, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(peak)
}
