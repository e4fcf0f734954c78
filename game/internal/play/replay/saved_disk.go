//go:build !js

package replay

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"wilco/game/internal/user/home"
)

const folder = "replays"

// Create opens a file for a new replay: at path, or if that is empty, under a
// new name among the user's replays. It returns the path used.
func Create(path, level string) (io.WriteCloser, string, error) {
	if path != "" {
		f, err := os.Create(path)
		return diskFile{f}, path, err
	}
	if err := os.MkdirAll(home.Path(folder), 0o755); err != nil {
		return nil, "", err
	}
	for attempt := 1; ; attempt++ {
		path = home.Path(folder, fileName(level, attempt))
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if !errors.Is(err, fs.ErrExist) {
			return diskFile{f}, path, err
		}
	}
}

// A diskFile is a replay being written. Writing goes on without complaint
// after a file or its folder has been deleted, so Close looks.
type diskFile struct{ *os.File }

func (f diskFile) Close() error {
	written, err := f.Stat()
	if err := errors.Join(err, f.File.Close()); err != nil {
		return err
	}
	if there, err := os.Stat(f.Name()); err != nil || !os.SameFile(written, there) {
		return fmt.Errorf("%s, or its folder, was deleted or moved during the match", f.Name())
	}
	return nil
}

// Read returns the bytes of the replay at a path.
func Read(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, MaxSize+1))
	if len(data) > MaxSize {
		return nil, fmt.Errorf("%s is larger than a replay can be, %d MB", path, MaxSize>>20)
	}
	return data, err
}

// Delete removes the replay at a path.
func Delete(path string) error { return os.Remove(path) }

func savedPaths() (paths []string) {
	files, _ := os.ReadDir(home.Path(folder)) // no folder, no replays
	for _, file := range files {
		if strings.EqualFold(filepath.Ext(file.Name()), Extension) {
			paths = append(paths, home.Path(folder, file.Name()))
		}
	}
	return paths
}
