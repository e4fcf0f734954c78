//go:build !js

package replay

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"wilco/game/internal/user/home"
	"wilco/game/internal/user/words"
)

const folder = "replays"

// partSuffix ends the name of a replay that is to replace another, until it is whole.
const partSuffix = ".part"

// Create opens a file for a new replay: at path, or if that is empty, under a
// new name among the user's replays. It returns the path used. A file that is
// at path already stays as it is until the new replay has been saved whole.
func Create(path, level string) (io.WriteCloser, string, error) {
	if path != "" {
		f, err := createAt(path)
		return f, path, err
	}
	if err := os.MkdirAll(home.Path(folder), 0o755); err != nil {
		return nil, "", err
	}
	for attempt := 1; ; attempt++ {
		path = home.Path(folder, fileName(level, attempt))
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if !errors.Is(err, fs.ErrExist) {
			return &diskFile{File: f}, path, err
		}
	}
}

func createAt(path string) (f *diskFile, err error) {
	f = &diskFile{namedByUser: true}
	if old, err := os.Stat(path); err == nil && old.Mode().IsRegular() && old.Size() > 0 {
		if f.replaces, err = filepath.EvalSymlinks(path); err != nil {
			return nil, err
		}
		path = f.replaces + partSuffix
	}
	f.File, err = os.Create(path)
	return f, err
}

// A diskFile is a replay being written.
type diskFile struct {
	*os.File
	namedByUser bool
	replaces    string
	writeFailed bool
}

func (f *diskFile) Write(piece []byte) (int, error) {
	n, err := f.File.Write(piece)
	f.writeFailed = f.writeFailed || err != nil
	return n, err
}

// Close removes a file that has nothing to play, unless the user asked for it and it is whole.
func (f *diskFile) Close() error {
	written, err := f.Stat()
	if err := errors.Join(err, f.File.Close()); err != nil || !written.Mode().IsRegular() {
		return err
	}
	// Writing goes on without complaint after a file or its folder has been deleted.
	if there, err := os.Stat(f.Name()); err != nil || !os.SameFile(written, there) {
		return words.NewError("replay.moved", "path", f.Name())
	}
	switch wanted := f.namedByUser && !f.writeFailed; {
	case !wanted && Describe(f.Name()).Frames == 0:
		return os.Remove(f.Name())
	case wanted && f.replaces != "":
		return os.Rename(f.Name(), f.replaces)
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
	return ReadFile(f)
}

// Delete removes the replay at a path.
func Delete(path string) error { return os.Remove(path) }

func savedPaths() (paths []string) {
	files, _ := os.ReadDir(home.Path(folder)) // Without the folder there are no replays.
	for _, file := range files {
		if strings.EqualFold(filepath.Ext(file.Name()), Extension) {
			paths = append(paths, home.Path(folder, file.Name()))
		}
	}
	return paths
}
