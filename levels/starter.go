package levels

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// The tileset's picture is here, and not with the shipped maps, so that a page need not download it.
//
//go:embed starter wilco.tsx wilco.png
var starters embed.FS

// WriteStarter puts a small playable map of a mode in a folder, as WriteFolder does.
func (m Mode) WriteStarter(folder string) (string, error) {
	starter, err := starters.ReadFile("starter/" + string(m) + ".tmx")
	if err != nil {
		return "", fmt.Errorf("there is no mode %.20q", m)
	}
	return WriteFolder(folder, starter)
}

// WriteFolder puts a file for Tiled in a folder, with the tileset and its
// image, and returns the map's path. The file is named after the folder. Nothing
// is overwritten: a tileset that is already there is kept.
func WriteFolder(folder string, tiled []byte) (string, error) {
	absolute, err := filepath.Abs(folder)
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	file := filepath.Join(folder, filepath.Base(absolute)+".tmx")
	if err := writeNew(file, tiled); errors.Is(err, fs.ErrExist) {
		return "", fmt.Errorf("%s is already there; choose another folder", file)
	} else if err != nil {
		return "", err
	}
	for _, name := range []string{shippedTileset, "wilco.png"} {
		content, err := starters.ReadFile(name)
		if err == nil {
			err = writeNew(filepath.Join(folder, name), content)
		}
		if err != nil && !errors.Is(err, fs.ErrExist) {
			return "", err
		}
	}
	return file, nil
}

func writeNew(name string, content []byte) error {
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = f.Write(content)
	return errors.Join(err, f.Close())
}
