//go:build !js

package game

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"wilco/game/internal/harness/tournament"
	"wilco/game/internal/play/replay"
)

func runWilco(args ...string) (status int, out, complaints string) {
	var stdout, stderr strings.Builder
	status = (&console{&stdout, &stderr}).run(args)
	return status, stdout.String(), stderr.String()
}

// exampleCommander builds the example, and returns its command line.
func exampleCommander(t *testing.T) string {
	example := filepath.Join(t.TempDir(), "example.exe")
	if output, err := exec.Command("go", "build", "-o", example, "../examples/commander").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return `"` + example + `"`
}

func TestLong_TheExampleCommanderPlaysATournamentThatRepeats(t *testing.T) {
	args := []string{"tournament", "--commander", exampleCommander(t), "--json"}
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
		"play --squad rifleman,cook":            `"cook" is not a role: choose from rifleman,`,
		"host --squad walker,walker":            "one walker at most",
		"join --squad ,":                        "1 to 5 roles, not 0",
		"tournament --commander no-such-one":    `"no-such-one"`,
		"tournament --seats 2":                  "--seats needs --commander",
		"tournament --dodge":                    "--dodge needs --script",
		"tournament --against go --level abbey": "nobody commands the waves",
		"tournament --exploits --script flag":   "chooses its own players",
		"tournament --script sulk":              "one of flag,",
	} {
		if status, _, complaints := runWilco(strings.Fields(line)...); status != exitUsage || !strings.Contains(complaints, want) {
			t.Errorf("%s: status %d, %s", line, status, complaints)
		}
	}
}

func tournamentJSON(t *testing.T, flags string, more ...string) (status int, summary tournament.Summary, complaints string) {
	t.Helper()
	status, out, complaints := runWilco(append(strings.Fields("tournament --json "+flags), more...)...)
	var summaries []tournament.Summary
	if err := json.Unmarshal([]byte(out), &summaries); err != nil {
		t.Fatalf("status %d, %v: %s", status, err, complaints)
	}
	return status, summaries[0], complaints
}

func TestLong_TwoCommandersMeetAndEachMatchIsRecorded(t *testing.T) {
	example, folder := exampleCommander(t), filepath.Join(t.TempDir(), "new")
	status, s, complaints := tournamentJSON(t, "--level causeway --matches 2 --seed 9", "--commander", example, "--against", example, "--record", folder)
	if status != 0 || s.Commander.Wins != 1 || s.Against.Wins != 1 || s.Attack.Matches != 1 || s.Defence.Matches != 1 {
		t.Fatalf("a program against itself: status %d, %+v, %+v: %s", status, s.Commander, s.Against, complaints)
	}
	for i, side := range []string{"amber", "blue"} {
		result := s.Results[i]
		r, err := replay.Open(result.Replay)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := r.Verify(); err != nil || result.Seed != 9 || result.Side != side || (r.Winner == side) != (result.Result == "win") {
			t.Errorf("%+v was won by %s: %v", result, r.Winner, err)
		}
	}
	if s.Results[0].Replay == s.Results[1].Replay {
		t.Error("the second replay overwrote the first")
	}
}

func TestACommanderThatFailsWinsNothingAndFailsTheTournament(t *testing.T) {
	status, s, complaints := tournamentJSON(t, "--level outpost --length short --matches 1 --bots hard,easy", "--commander", "go version")
	if status != exitFailure || s.AmberWins != 100 || s.FirstWins != 0 || s.Results[0].Result != "failed" {
		t.Errorf("status %d, %+v: %s", status, s, complaints)
	}
}

func TestATournamentSaysThatAMissionIgnoresTheSquad(t *testing.T) {
	if _, _, complaints := tournamentJSON(t, "--level patrol --matches 1 --squad sniper"); !strings.Contains(complaints, "--squad is ignored") {
		t.Errorf("it says %q", complaints)
	}
}
