//go:build !js

package home

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// Path returns where a file or folder of the user's is, whether or not it exists.
func Path(name ...string) string {
	dir := os.Getenv("WILCO_HOME")
	if dir == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			config = "." // An account with no home still gets to keep its replays.
		}
		dir = filepath.Join(config, "wilco")
	}
	return filepath.Join(append([]string{dir}, name...)...)
}

// Read returns a file's contents. The error is fs.ErrNotExist if there is none.
func Read(name string) ([]byte, error) {
	f, err := os.Open(Path(name))
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, MaxSize+1))
	if len(data) > MaxSize {
		return nil, fmt.Errorf("%s is larger than %d MB", Path(name), MaxSize>>20)
	}
	return data, err
}

// Write replaces a file atomically: after a crash it has the old contents or the new.
func Write(name string, data []byte) error { return Replace(Path(name), data) }

// Replace is Write for a file anywhere.
func Replace(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	f, err := os.CreateTemp(filepath.Dir(path), ".new-*")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = f.Write(data)
	if err = errors.Join(err, f.Sync(), f.Close()); err != nil {
		return fmt.Errorf("cannot save %s: %w", path, err)
	}
	return os.Rename(f.Name(), path)
}

// Remove deletes a file, if it can.
func Remove(name string) { _ = os.Remove(Path(name)) }

// Persist does nothing: a disk keeps its files.
func Persist() {}
