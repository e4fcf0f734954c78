//go:build e2e

package e2e

import (
	"encoding/json"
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

// These tests take minutes, and a machine to themselves.
func needCrowd(t *testing.T) {
	t.Helper()
	if os.Getenv("WILCO_CROWD") == "" {
		t.Skip("run `make bench-crowd`")
	}
}

// processorTime returns all that a process has used.
func (p *process) processorTime(t *testing.T) time.Duration {
	t.Helper()
	const userTime, systemTime, ticksPerSecond = 11, 12, 100 // The first two count the fields after the name.
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.Process.Pid))
	if err != nil {
		t.Fatal(err)
	}
	fields := strings.Fields(string(stat[strings.LastIndex(string(stat), ")")+1:]))
	user, _ := strconv.Atoi(fields[userTime])
	system, _ := strconv.Atoi(fields[systemTime])
	return time.Duration(user+system) * time.Second / ticksPerSecond
}

// counter returns one of those of a machine's interface, such as tx_packets.
func (m *machine) counter(t *testing.T, name string) (count float64) {
	t.Helper()
	if _, err := fmt.Sscan(run(t, m.command("cat", "/sys/class/net/eth0/statistics/"+name)), &count); err != nil {
		t.Fatal(err)
	}
	return count
}

// trafficOver says what a machine sends and receives in each second of some time.
func (m *machine) trafficOver(t *testing.T, span time.Duration) string {
	t.Helper()
	names, began := []string{"tx_packets", "tx_bytes", "rx_packets", "rx_bytes"}, time.Now()
	rates := make([]float64, len(names))
	for i, name := range names {
		rates[i] = m.counter(t, name)
	}
	time.Sleep(span)
	for i, name := range names {
		rates[i] = (m.counter(t, name) - rates[i]) / time.Since(began).Seconds()
	}
	return fmt.Sprintf("sends %.0f packets and %.0f kbit a second, and receives %.0f and %.0f", rates[0], rates[1]*8/1000, rates[2], rates[3]*8/1000)
}

func startGuests(t *testing.T, m *machine, first, count int, address string) (guests []*peer) {
	for i := range count {
		guests = append(guests, startPeer(t, m.withNewHome(t), fmt.Sprintf("join %s --name Guest%02d", address, first+i)))
	}
	return guests
}

var (
	seatedLine = regexp.MustCompile(`(?m)^(Round \d+, table \d+|The final): (.*) against (.*)\.$`)
	endedLine  = regexp.MustCompile(`(?m)^Ended at frame (\d+): (?:winner (\w+)|no winner), checksum (\w+)\.$`)
)

// A record is what a guest's own simulations say of its evening.
type record struct {
	Name        string
	Played, Won int
}

// recordOf reads what a guest has printed, and checks each of its matches against what others have said of that table.
func recordOf(t *testing.T, guest *peer, name string, frames int, checksums map[string]string) record {
	t.Helper()
	var tables, teams []string
	for _, line := range seatedLine.FindAllStringSubmatch(guest.output(), -1) {
		if strings.Contains(line[0], name) && !slices.Contains(tables, line[1]) { // An heir prints every table.
			tables, teams = append(tables, line[1]), append(teams, map[bool]string{true: "amber", false: "blue"}[strings.Contains(line[2], name)])
		}
	}
	ends, r := endedLine.FindAllStringSubmatch(guest.output(), -1), record{Name: name, Played: len(tables)}
	if len(ends) != len(tables) {
		t.Fatalf("%s sat at %v, and saw %d ends", name, tables, len(ends))
	}
	for i, end := range ends {
		if other, known := checksums[tables[i]]; known && other != end[3] || end[1] != fmt.Sprint(frames) {
			t.Errorf("%s has %q at %s, where another has %s", name, end[0], tables[i], other)
		}
		if checksums[tables[i]] = end[3]; end[2] == teams[i] {
			r.Won++
		}
	}
	return r
}

// Ten of the guests have a firewall that lets no UDP through. The host is killed in the second round, and started again.
func TestCrowdOfSixtyPlaysThreeRoundsAndAFinal(t *testing.T) {
	needCrowd(t)
	const direct, relayed, rounds, frames, finalists = 50, 10, 3, 1500, 6
	lan, path := newLAN(t, 3), filepath.Join(t.TempDir(), "standings.json")
	lan[2].shell(t, "nft 'add table inet wall; add chain inet wall out { type filter hook output priority 0; }; add rule inet wall out meta l4proto udp drop'")
	hosting := fmt.Sprintf("host --watch --name Host --tables auto --length short --rounds %d --frames %d --standings %s", rounds, frames, path)
	host := startPeer(t, lan[0], hosting)
	host.says(hostPage)
	began := time.Now()
	guests := slices.Concat(startGuests(t, lan[1], 0, direct, "10.78.0.1"), startGuests(t, lan[2], direct, relayed, "10.78.0.1"))
	came := time.Now()
	for _, guest := range guests {
		guest.says("Playing on")
	}
	t.Logf("the guests were started in %.1f s, and all were in their matches %.1f s after that", came.Sub(began).Seconds(), time.Since(came).Seconds())
	if time.Since(came) > 20*time.Second {
		t.Error("the last table has started late")
	}
	time.Sleep(10 * time.Second)
	used, from := host.processorTime(t), time.Now()
	traffic := lan[0].trafficOver(t, 25*time.Second)
	t.Logf("the host uses %.0f%% of a core, and %s; its memory has peaked at %s", 100*(host.processorTime(t)-used).Seconds()/time.Since(from).Seconds(), traffic, host.peakMemory())

	host.says("Round 2, table 10")
	time.Sleep(8 * time.Second)
	host.kill()
	eventually(t, slow, "an heir", func() bool {
		return slices.ContainsFunc(guests, func(g *peer) bool { return strings.Contains(g.output(), "You are the host now") })
	})
	time.Sleep(5 * time.Second)
	host = startPeer(t, lan[0], hosting)
	for _, guest := range guests {
		guest.says("Round 3")
	}
	host.says("The final: ")
	host.report()

	var standings []record
	if text, _ := os.ReadFile(path); json.Unmarshal(text, &standings) != nil || len(standings) != len(guests) {
		t.Fatalf("the standings are %s", text)
	}
	checksums, inFinal, byRoom := map[string]string{}, 0, 0
	for i, guest := range guests {
		guest.report()
		own := recordOf(t, guest, fmt.Sprintf("Guest%02d", i), frames, checksums)
		if inFinal += own.Played - rounds; own.Played < rounds || !slices.Contains(standings, own) {
			t.Errorf("%+v is not in the standings %+v", own, standings)
		}
		if i >= direct && strings.Contains(guest.output(), "relayed by the room") && !strings.Contains(guest.output(), "is direct") {
			byRoom++
		}
	}
	if t.Logf("%d matches were played", len(checksums)); inFinal != finalists || byRoom != relayed {
		t.Errorf("%d played the final, and %d were relayed", inFinal, byRoom)
	}
}

// One page plays among five headless guests, while a host follows its table and another.
func TestCrowdMembersPhoneSendsLittle(t *testing.T) {
	needCrowd(t)
	lan := newLAN(t, 3)
	host := startPeer(t, lan[0], "host --watch --tables auto --length short --players 13")
	host.says(hostPage)
	phone := newTab(t, lan[1])
	phone.do(chromedp.EmulateViewport(844, 390, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Navigate(hostPage+"?bot=1&name=Phone"))
	phone.await("the tables", func(s spied) bool { return s.Picture.has("Fight bots") })
	t.Logf("to come in, a phone has received %.2f MB in %.0f packets, and sent %.0f", lan[1].counter(t, "rx_bytes")/1e6, lan[1].counter(t, "rx_packets"), lan[1].counter(t, "tx_packets"))
	t.Log("waiting, it", lan[1].trafficOver(t, 10*time.Second))
	startGuests(t, lan[2], 0, 11, "10.78.0.1")
	if seen := phone.await("the battle", pastFrame(300)); seen.Channel == 0 {
		t.Error("it has used no data channel")
	}
	t.Log("playing, it", lan[1].trafficOver(t, 30*time.Second))
}

// The projector's whole process is measured, with its matches and, where there is no graphics card, its rasteriser.
func TestCrowdOfTenTablesCostsTheProjectorLittle(t *testing.T) {
	needCrowd(t)
	const seats = 6
	cost := map[int]float64{}
	for _, tables := range []int{1, 10} {
		t.Run(fmt.Sprint(tables), func(t *testing.T) {
			lan := newLAN(t, 2)
			projector := openWindow(t, lan[0], 1280, 720, strings.Fields(fmt.Sprint("host --watch --mute --live --seed 1 --tables auto --length short --players ", tables*seats+1))...)
			lan[1].niceness = 10
			startGuests(t, lan[1], 0, tables*seats, "10.78.0.1")
			projector.await("the battle", slow, func(p picture) bool { return p.Frame > 450 })
			used, drawn := projector.processorTime(t), len(projector.pictures)
			time.Sleep(time.Minute)
			projector.read()
			cost[tables] = (projector.processorTime(t) - used).Seconds() / float64(len(projector.pictures)-drawn)
			t.Logf("%.1f ms for each of %d frames", 1000*cost[tables], len(projector.pictures)-drawn)
		})
	}
	if t.Logf("the ratio is %.2f", cost[10]/cost[1]); cost[10] > 1.2*cost[1] {
		t.Error("ten tables add over a fifth")
	}
}
