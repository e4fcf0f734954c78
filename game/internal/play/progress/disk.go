//go:build !js

package progress

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"wilco/game/internal/user/home"
)

// Folder returns where the window saves a file of progress, and looks for them: the user's Downloads, or else the game's own folder.
func Folder() string {
	if user, err := os.UserHomeDir(); err == nil {
		if info, err := os.Stat(filepath.Join(user, "Downloads")); err == nil && info.IsDir() {
			return filepath.Join(user, "Downloads")
		}
	}
	return home.Path()
}

// Newest returns the name of the file of progress that came to a folder last, if there is one.
func Newest(folder string) (name string, found bool) {
	files, _ := os.ReadDir(folder) // A folder that cannot be read has none.
	var newest os.FileInfo
	for _, file := range files {
		if lower := strings.ToLower(file.Name()); !strings.HasPrefix(lower, namePrefix) || !strings.HasSuffix(lower, extension) {
			continue
		}
		if info, err := file.Info(); err == nil && (newest == nil || !info.ModTime().Before(newest.ModTime())) {
			newest, name = info, file.Name()
		}
	}
	return name, newest != nil
}

// Open reads the file of progress at a path.
func Open(path string) (Progress, error) {
	f, err := os.Open(path)
	if err != nil {
		return Progress{}, err
	}
	defer f.Close()
	content, err := Read(f)
	if err != nil {
		return Progress{}, err
	}
	p, err := Parse(content)
	if err != nil {
		return p, fmt.Errorf("%s: %w", path, err)
	}
	return p, nil
}
