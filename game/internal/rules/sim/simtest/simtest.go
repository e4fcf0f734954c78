// Package simtest loads the maps and the recorded matches that tests play.
package simtest

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"os"
	"testing"

	"wilco/levels"
)

// Level returns a shipped map.
func Level(t testing.TB, name string) *levels.Level {
	t.Helper()
	level, err := levels.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// Save writes a recording as gzipped JSON.
func Save[T any](t testing.TB, path string, recording T) {
	t.Helper()
	file, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	packed := gzip.NewWriter(file)
	if err := errors.Join(json.NewEncoder(packed).Encode(recording), packed.Close(), file.Close()); err != nil {
		t.Fatal(err)
	}
}

// Load reads what Save wrote.
func Load[T any](t testing.TB, path string) (recording T) {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	packed, err := gzip.NewReader(file)
	if err == nil {
		err = json.NewDecoder(packed).Decode(&recording)
	}
	if err != nil {
		t.Fatal(err)
	}
	return recording
}
