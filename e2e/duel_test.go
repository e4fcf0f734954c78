//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// buildDuel follows the manual's steps, in a folder beside a checkout.
func buildDuel(t *testing.T) (program string) {
	manual, err := os.ReadFile("../docs/netcode.md")
	steps := regexp.MustCompile("(?s)```sh\n(mkdir duel.*?)```").FindSubmatch(manual)
	if steps == nil {
		t.Fatal("the manual has no steps:", err)
	}
	checkout, _ := filepath.Abs("..")
	cmd := exec.Command("sh", "-ec", string(steps[1]))
	cmd.Dir = t.TempDir()
	if err := os.Symlink(checkout, filepath.Join(cmd.Dir, "wilco")); err != nil {
		t.Fatal(err)
	}
	run(t, cmd)
	return filepath.Join(cmd.Dir, "duel", "duel")
}

func TestTheDuelBuildsOutsideAndAgreesInBothModes(t *testing.T) {
	t.Parallel()
	program := buildDuel(t)
	for mode, rollbacks := range map[string]string{"-delay 2": `[1-9]\d*`, "-delay 8 -lockstep": "0"} {
		lan, display := newLAN(t, 2), newDisplay(t, 640, 240)
		var fencers []*process
		for seat, m := range lan {
			flags := fmt.Sprintf("-bot -seconds 5 -net delay=100ms,loss=5%% -seat %d -peer %s:7000 %s", seat, lan[1-seat].address, mode)
			cmd := m.command(program, strings.Fields(flags)...)
			cmd.Env = append(cmd.Env, "DISPLAY="+display)
			fencers = append(fencers, start(t, cmd))
		}
		var results []string
		for _, p := range fencers {
			select {
			case <-p.ended:
			case <-time.After(slow):
			}
			if end := regexp.MustCompile(`frame 300, (checksum .*), ` + rollbacks + ` rollbacks`).FindStringSubmatch(p.output()); end != nil {
				results = append(results, end[1])
			}
		}
		if len(results) != len(fencers) || results[0] != results[1] {
			t.Errorf("with %s the results are %q", mode, results)
		}
	}
}
