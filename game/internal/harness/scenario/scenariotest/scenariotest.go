// Package scenariotest runs the scenarios in a package's testdata folder as its tests.
package scenariotest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// TryAll tries each scenario in a subtest that has its name.
func TryAll(t *testing.T, try func(text string) error) {
	for name, text := range texts(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if err := try(text); err != nil {
				t.Error(err)
			}
		})
	}
}

// Fuzz checks, starting from the scenarios, that a parser gives either a scenario or an error.
func Fuzz[S any](f *testing.F, parse func(text string) (*S, error)) {
	for _, text := range texts(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := parse(text); (s == nil) == (err == nil) {
			t.Fatalf("got %v and %v", s, err)
		}
	})
}

func texts(t testing.TB) map[string]string {
	paths, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatal("no scenarios:", err)
	}
	byName := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		byName[strings.TrimSuffix(filepath.Base(path), ".txt")] = string(text)
	}
	return byName
}
