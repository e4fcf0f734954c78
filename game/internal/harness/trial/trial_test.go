package trial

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
	for seed := 1; seed <= 40; seed++ {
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
