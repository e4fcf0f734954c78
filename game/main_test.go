//go:build !js

package game

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"wilco/game/internal/play/report"
)

func wilco(t *testing.T, line string) (status int, out, errs string) {
	t.Helper()
	var stdout, stderr strings.Builder
	status = (&console{&stdout, &stderr}).run(strings.Fields(line))
	return status, stdout.String(), stderr.String()
}

func inEmptyFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("WILCO_HOME", t.TempDir())
}

func TestMistakesGetOneLineAndTheirStatus(t *testing.T) {
	inEmptyFolder(t)
	for _, c := range []struct {
		line   string
		status int
		cause  string
	}{
		{"fly", 2, `no command "fly"`},
		{"play --speed 2", 2, "no flag --speed"},
		{"play --frames", 2, "--frames needs a value"},
		{"play village", 2, "unexpected argument"},
		{"simulate --players 7", 2, "from 1 to 6"},
		{"simulate --delay=-1", 2, "from 0 to 300"},
		{"simulate --net 5g", 2, "not lan, wifi"},
		{"simulate --bots brutal", 2, "brutal"},
		{"simulate --length long", 2, "short or standard"},
		{"host --passcode " + strings.Repeat("x", 65), 2, "at most 64 characters"},
		{"host --listen everywhere", 2, "like :30030"},
		{"join a:b", 2, "nor an address"},
		{"join BCDF-GHJK", 2, "a code needs its server"},
		{"join https://example.org/j/BCDF", 2, "is the link whole?"},
		{"host --server ftp://example.org", 2, "not a server's address"},
		{"serve --listen 127.0.0.1:0 --cert a.pem", 2, "--cert and --key go together"},
		{"serve --listen 127.0.0.1:0 --cert a.pem --key b.pem", 1, "a.pem"},
		{"serve --listen 127.0.0.1:0 --proxy caddy", 2, "an address such as"},
		{"serve --listen 127.0.0.1:0 --turn stun:example.org", 2, "like turn:"},
		{"serve --listen 127.0.0.1:0 --idle 2", 2, "a time such as"},
		{"replay", 2, "needs one file"},
		{"simulate --level nowhere", 1, "nowhere"},
		{"simulate --record no/such/folder", 1, "no/such/folder"},
		{"play --headless --report no/such/folder", 1, "no/such/folder"},
		{"replay --verify missing.wilco", 1, "missing.wilco"},
	} {
		if status, _, errs := wilco(t, c.line); status != c.status || !strings.Contains(errs, c.cause) || strings.Count(errs, "\n") != 1 {
			t.Errorf("wilco %s: status %d: %s", c.line, status, errs)
		}
	}
}

func TestEveryCommandHasHelp(t *testing.T) {
	_, all, _ := wilco(t, "--help")
	for _, cmd := range commands() {
		status, flagged, _ := wilco(t, cmd.name+" --help")
		if _, asked, _ := wilco(t, "help "+cmd.name); status != 0 || flagged != asked || !strings.Contains(all, cmd.summary) {
			t.Errorf("%s: %s", cmd.name, flagged)
		}
	}
}

type simulation struct {
	Agreed bool
	Peers  []report.Report
}

func simulate(t *testing.T, line string) (s simulation) {
	t.Helper()
	status, out, errs := wilco(t, line)
	if err := json.Unmarshal([]byte(out), &s); status != 0 || err != nil || !s.Agreed {
		t.Fatalf("status %d: %s%s", status, errs, out)
	}
	return s
}

func TestASeedRepeatsAndFlagsGoAnywhere(t *testing.T) {
	inEmptyFolder(t)
	a := simulate(t, "simulate --seed 4 --frames 300 --net awful --players 3")
	b := simulate(t, "--seed 9 --players=3 simulate -frames 300 --net awful --seed 4")
	c := simulate(t, "simulate --seed 5 --frames 300 --net awful --players 3")
	if a.Peers[0].Checksum != b.Peers[2].Checksum || a.Peers[0].Checksum == c.Peers[0].Checksum || a.Peers[0].Winner != nil {
		t.Errorf("%+v\n%+v\n%+v", a, b, c)
	}
}

func TestLong_AWholeMatchHasAWinnerAndItsRecordingVerifies(t *testing.T) {
	inEmptyFolder(t)
	played := simulate(t, "simulate --seed 1 --level outpost --length short --net wifi --record match.wilco").Peers[0]
	var verified report.Report
	status, out, errs := wilco(t, "replay match.wilco --verify")
	if err := json.Unmarshal([]byte(out), &verified); status != 0 || err != nil {
		t.Fatal(errs)
	}
	if played.Winner == nil || *verified.Winner != *played.Winner || verified.Checksum != played.Checksum || verified.Frames != played.Frames {
		t.Errorf("played %+v\nverified %+v", played, verified)
	}
	whole, _ := os.ReadFile("match.wilco")
	if err := os.WriteFile("cut.wilco", whole[:len(whole)/2], 0o644); err != nil {
		t.Fatal(err)
	}
	if status, _, errs := wilco(t, "replay --verify cut.wilco"); status != 1 || !strings.Contains(errs, "cut off after frame") {
		t.Errorf("status %d: %s", status, errs)
	}
}
