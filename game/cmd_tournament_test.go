//go:build !js

package game

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"wilco/game/internal/harness/tournament"
)

func runWilco(args ...string) (status int, out, complaints string) {
	var stdout, stderr strings.Builder
	status = (&console{&stdout, &stderr}).run(args)
	return status, stdout.String(), stderr.String()
}

func TestTheExampleCommanderPlaysATournamentThatRepeats(t *testing.T) {
	example := filepath.Join(t.TempDir(), "example.exe")
	if output, err := exec.Command("go", "build", "-o", example, "../examples/commander").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	args := []string{"tournament", "--commander", `"` + example + `"`, "--json"}
	args = append(args, strings.Fields("--level outpost --length short --matches 2 --bots hard,easy --squad rifleman,walker")...)
	status, out, complaints := runWilco(args...)
	var summaries []tournament.Summary
	if err := json.Unmarshal([]byte(out), &summaries); err != nil || status != 0 || complaints != "" {
		t.Fatalf("status %d, %v: %s", status, err, complaints)
	}
	if r := summaries[0].Commander; r.Matches != 2 || r.Failed != 0 || float64(r.Wins) != summaries[0].FirstWins/50 {
		t.Errorf("%+v", r)
	}
	if _, again, _ := runWilco(args...); again != out {
		t.Errorf("%s\nbecame\n%s", out, again)
	}
}

func TestSeatFlagsSayWhatIsWrong(t *testing.T) {
	for line, want := range map[string]string{
		"play --squad rifleman,cook":         `"cook" is not a role: choose from rifleman,`,
		"host --squad walker,walker":         "one walker at most",
		"join --squad ,":                     "1 to 5 roles, not 0",
		"tournament --commander no-such-one": `"no-such-one"`,
		"tournament --seats 2":               "--seats needs --commander",
		"tournament --script sulk":           "one of flag,",
	} {
		if status, _, complaints := runWilco(strings.Fields(line)...); status != exitUsage || !strings.Contains(complaints, want) {
			t.Errorf("%s: status %d, %s", line, status, complaints)
		}
	}
}
