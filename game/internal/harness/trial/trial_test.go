package trial

import (
	"strings"
	"testing"

	"wilco/game/internal/harness/scenario/scenariotest"
)

func TestScenarios(t *testing.T) { scenariotest.TryAll(t, Try) }

// These are only the first of the matches that `make soak` plays.
func TestSoak(t *testing.T) {
	for seed := 1; seed <= 5; seed++ {
		if err := Try(Random(seed, 900)); err != nil {
			t.Errorf("%v\nTo repeat it: wilco soak --seed %d --matches 1 --show", err, seed)
		}
	}
}

func TestABrokenExpectationFails(t *testing.T) {
	err := Try("frames 300\nat 2s kill 2\nexpect drops = 0")
	if err == nil || !strings.Contains(err.Error(), "expected drops = 0, but it was 1") {
		t.Errorf("got %v", err)
	}
}

func FuzzParse(f *testing.F) { scenariotest.Fuzz(f, Parse) }
