package evening

import (
	"strings"
	"testing"

	"wilco/game/internal/harness/scenario/scenariotest"
)

func TestScenarios(t *testing.T) { scenariotest.TryAll(t, Try) }

// These are only the first of the evenings that `make soak` plays.
func TestSoak(t *testing.T) {
	for seed := 1; seed <= 5; seed++ {
		if err := Try(Random(seed)); err != nil {
			t.Errorf("%v\nTo repeat it: wilco soak --evenings 1 --seed %d --show", err, seed)
		}
	}
}

func TestABrokenExpectationOrAMissingButtonFails(t *testing.T) {
	for line, want := range map[string]string{"at 1s expect rooms = 2": "but it was 1", "at 1s press 1 rematch": "no such button"} {
		if err := Try("at 0s host 1\n" + line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", line, err)
		}
	}
}

func FuzzParse(f *testing.F) { scenariotest.Fuzz(f, Parse) }
