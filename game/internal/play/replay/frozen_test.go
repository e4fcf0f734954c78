package replay

import (
	"fmt"
	"os"
	"testing"

	"wilco/game/internal/rules/sim"
)

// These files were written by the release that had replay format 2 and rules 2. Never write them again.
func TestReplaysOfRules2PlayWhole(t *testing.T) {
	for file, want := range map[string]string{
		"rules2-conquest.wilco": "2400 frames, undecided, checksum d093bfa3f4128849, commands [100 94 84 94 94 78]",
		"rules2-mission.wilco":  "5750 frames, amber, checksum 288dde332ef9ee1e, commands [147 148 132 0 0 0]",
	} {
		data, err := os.ReadFile("testdata/" + file)
		if err != nil {
			t.Fatal(err)
		}
		r, err := Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		account, err := r.Verify()
		if err != nil || r.Rules != 2 {
			t.Fatalf("%s has rules %d: %v", file, r.Rules, err)
		}
		player, err := r.Play()
		if err != nil {
			t.Fatal(err)
		}
		events, err := player.Advance(int(r.Frames))
		got := fmt.Sprintf("%d frames, %v, checksum %s, commands %v", player.View.Frame, player.View.Outcome, account.Checksum, account.CommandsBySeat)
		if err != nil || got != want {
			t.Errorf("%s: %s, %v", file, got, err)
		}
		if downed, losses := countEvents(events, sim.EventDowned), totalLosses(&player.View); downed == 0 || downed != losses {
			t.Errorf("%s shows %d soldiers fall, and its figures count %d", file, downed, losses)
		}
	}
}

// This file was written in format 3. Never write it again.
func TestAReplayOfFormat3KeepsItsTeamsHandicapAndSurrender(t *testing.T) {
	r, err := Open("testdata/format3.wilco")
	if err != nil {
		t.Fatal(err)
	}
	player, err := r.Play()
	if err != nil {
		t.Fatal(err)
	}
	_, err = player.Advance(int(r.Frames))
	v := &player.View
	got := fmt.Sprint(r.format, r.Setup.Teams(), r.Setup.Handicap, v.Frame, v.Outcome, v.Outcome.Surrendered, v.Surrendering, err)
	if got != "3 1v2 [medium none none none none none] 900 blue true [true false false false false false] <nil>" {
		t.Error(got)
	}
}

func countEvents(events []sim.Event, kind sim.EventKind) (count int) {
	for _, e := range events {
		if e.Kind == kind {
			count++
		}
	}
	return count
}

func totalLosses(v *sim.View) (losses int) {
	for _, f := range v.Figures {
		losses += int(f.Losses)
	}
	return losses
}
