package evening

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func scenarios(t testing.TB) map[string]string {
	paths, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatal("no scenarios:", err)
	}
	texts := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[strings.TrimSuffix(filepath.Base(path), ".txt")] = string(text)
	}
	return texts
}

func TestScenarios(t *testing.T) {
	for name, text := range scenarios(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if err := Try(text); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestSoak(t *testing.T) {
	// The first few are rare: two rooms that call each other at once, and a restart as the server goes.
	seeds := []int{3271, 4204, 9448, 9255}
	for seed := 1; seed <= 30; seed++ {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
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

func FuzzParse(f *testing.F) {
	for _, text := range scenarios(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := Parse(text); (s == nil) == (err == nil) {
			t.Fatalf("got %v and %v", s, err)
		}
	})
}
