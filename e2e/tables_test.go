//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// The standings pair each screen with a headless player of the same record.
func TestTwoPhonesAndAWindowPlayAtDifferentTables(t *testing.T) {
	const frames = 240
	lan, folder := newLAN(t, 4), t.TempDir()
	standings, windowsReport := filepath.Join(folder, "standings.json"), filepath.Join(folder, "window.json")
	pairs := [][2]string{{"Phone1", "Ann"}, {"Phone2", "Bo"}, {"Window", "Cy"}}
	var rows []string
	for i, pair := range pairs {
		for _, name := range pair {
			rows = append(rows, fmt.Sprintf(`{"name": %q, "played": 2, "won": %d}`, name, 2-i))
		}
	}
	if err := os.WriteFile(standings, []byte("["+strings.Join(rows, ",")+"]"), 0o644); err != nil {
		t.Fatal(err)
	}
	host := startPeer(t, lan[0], fmt.Sprintf("host --watch --tables auto --teams 1v1 --players 7 --frames %d --standings %s", frames, standings))
	host.says(hostPage)
	var phones []*tab
	for i, m := range lan[1:3] {
		phone := newTab(t, m)
		phone.do(chromedp.EmulateViewport(844, 390, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Navigate(hostPage+"?bot=1&name="+pairs[i][0]))
		phones = append(phones, phone)
	}
	window := openWindow(t, lan[3], 844, 390, "join", "10.78.0.1", "--name", "Window", "--bot", "--mute", "--report", windowsReport)
	for _, phone := range phones {
		phone.await("the tables", func(s spied) bool { return s.Picture.has("Fight bots") })
	}
	var rivals []*peer
	for _, pair := range pairs {
		rivals = append(rivals, startPeer(t, lan[0].withNewHome(t), "join 10.78.0.1 --name "+pair[1]))
	}

	window.await("the end", slow, func(p picture) bool { return p.has("Rematch") })
	window.stop()
	text, _ := os.ReadFile(windowsReport) // If it is missing, it does not parse.
	checksums := map[string]bool{}
	host.report()
	for i, own := range []report{phones[0].report(), phones[1].report(), parseReport(t, text)} {
		agree(t, frames, own, rivals[i].report())
		if checksums[own.Checksum] = true; !strings.Contains(host.output(), "checksum "+own.Checksum) {
			t.Errorf("the host has not followed %s's table to %s", pairs[i][0], own.Checksum)
		}
	}
	if text, _ = os.ReadFile(standings); len(checksums) != len(pairs) || strings.Count(string(text), `"played": 3`) != 2*len(pairs) {
		t.Errorf("the matches ended on %v, and the standings are %s", checksums, text)
	}
}
