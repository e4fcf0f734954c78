//go:build e2e

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

type report struct {
	Seat, Frames   int
	Checksum       string
	Desync, Forked bool
	StallMS        int `json:"stall_ms"`
	Events         []struct {
		Frame, Seat int
		Kind        string
	}
}

func parseReport(t *testing.T, text []byte) (r report) {
	t.Helper()
	if err := json.Unmarshal(text, &r); err != nil {
		t.Fatalf("the report is %s: %v", text, err)
	}
	return r
}

// story returns the kinds of event that befell a seat.
func (r report) story(seat int) string {
	var kinds []string
	for _, e := range r.Events {
		if e.Seat == seat {
			kinds = append(kinds, e.Kind)
		}
	}
	return strings.Join(kinds, " ")
}

// A peer is a headless process that a bot plays.
type peer struct {
	*process
	t    *testing.T
	path string
}

func startPeer(t *testing.T, m *machine, commandLine string) *peer {
	t.Helper()
	path := filepath.Join(t.TempDir(), "report.json")
	return &peer{start(t, m.wilco(t, append(strings.Fields(commandLine), "--headless", "--bot", "--report", path)...)), t, path}
}

func (p *peer) says(text string) {
	p.t.Helper()
	eventually(p.t, 2*slow, text, func() bool { return strings.Contains(p.output(), text) })
}

func (p *peer) report() report {
	p.t.Helper()
	select {
	case <-p.ended:
	case <-time.After(2 * slow):
		p.t.Fatal("the peer has not finished")
	}
	text, err := os.ReadFile(p.path)
	if err != nil || !p.ProcessState.Success() {
		p.t.Fatalf("the peer ended with %v, and its report with %v", p.ProcessState, err)
	}
	return parseReport(p.t, text)
}

// agree checks that everyone finished one and the same match.
func agree(t *testing.T, frames int, reports ...report) {
	t.Helper()
	for _, r := range reports {
		if r.Frames != frames || r.Checksum != reports[0].Checksum || r.Desync || r.Forked {
			t.Fatalf("the peers do not agree on frame %d: %+v", frames, reports)
		}
	}
}
