package levels

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

//go:generate go run ./internal/mktileset

//go:embed *.tmx wilco.tsx
var shipped embed.FS

// Levels returns the shipped maps of a mode, the default first. Missions come in the order of play.
func (m Mode) Levels() []string {
	return map[Mode][]string{
		Conquest: {"village", "railyard", "farmland", "outpost"},
		Assault:  {"causeway"},
		Holdout:  {"abbey"},
		Mission:  {"patrol", "raid", "bridge", "sniper", "retreat", "battery"},
	}[m]
}

// Shipped returns the shipped maps of every mode.
func Shipped() []string {
	return slices.Concat(Conquest.Levels(), Assault.Levels(), Holdout.Levels(), Mission.Levels())
}

type shippedLevel struct {
	level       *Level
	fingerprint string
}

// shippedLevels reads each shipped map once, when it is first asked for.
var shippedLevels = func() map[string]func() shippedLevel {
	all := map[string]func() shippedLevel{}
	for _, name := range Shipped() {
		all[name] = sync.OnceValue(func() shippedLevel {
			level, _, err := read(name+".tmx", shipped.Open)
			if err != nil {
				panic(err) // The map is part of the program.
			}
			return shippedLevel{level, level.Fingerprint()}
		})
	}
	return all
}()

// ShippedWith returns the shipped map with a fingerprint, and its name; or nil. It reads
// only as many as it must.
func ShippedWith(fingerprint string) (*Level, string) {
	for _, name := range Shipped() {
		if loaded := shippedLevels[name](); loaded.fingerprint == fingerprint {
			return loaded.level, name
		}
	}
	return nil, ""
}

// Load returns a shipped map by its name, a map in one of the given folders by
// its file's name, or else the map in the file at that path. The empty name is
// the first shipped map. Files are read afresh on every call.
func Load(nameOrFile string, folders ...string) (*Level, error) {
	level, _, err := load(nameOrFile, folders)
	return level, err
}

// Review is [Load], and also returns a line, with a cure, on each thing in the
// file that has no effect or is likely a mistake. There may be some beside an error.
func Review(nameOrFile string, folders ...string) (level *Level, notes []string, err error) {
	level, found, err := load(nameOrFile, folders)
	return level, found.lines(), err
}

func load(nameOrFile string, folders []string) (*Level, notes, error) {
	if nameOrFile == "" {
		nameOrFile = Conquest.Levels()[0]
	}
	if loadShipped, ok := shippedLevels[fold(nameOrFile)]; ok {
		var found notes
		if file := search(nameOrFile, folders); file != "" {
			found.add(fmt.Sprintf("this is the shipped map, and not %.200q", file), "", "rename that file, or give its path")
		}
		return loadShipped().level, found, nil
	}
	file := nameOrFile
	if info, err := os.Stat(file); err != nil || info.IsDir() {
		file = search(nameOrFile, folders)
		if file == "" && info == nil {
			return nil, nil, fmt.Errorf("there is no level %q: give a Tiled file, random, random:NUMBER, or one of %s", nameOrFile, strings.Join(Shipped(), ", "))
		} else if file == "" {
			return nil, nil, fmt.Errorf("%s is a folder; give the map in it", nameOrFile)
		}
	}
	level, found, err := read(filepath.ToSlash(file), openFile)
	if err == nil {
		found.addNames(filepath.ToSlash(file), level)
	}
	found.addProjectDefaults(file)
	return level, found, err
}

func search(name string, folders []string) string {
	for _, folder := range folders {
		for _, file := range List(folder) {
			if strings.EqualFold(filepath.Base(file), name) || strings.EqualFold(nameFromFile(filepath.ToSlash(file)), name) {
				return file
			}
		}
	}
	return ""
}

// List returns the paths of the map files in a folder and in the folders
// directly within it, sorted. It does not read them. A missing folder has none.
func List(folder string) (files []string) {
	for _, pattern := range []string{"*", "*/*"} {
		found, _ := fs.Glob(os.DirFS(folder), pattern) // The patterns are well formed.
		for _, name := range found {
			hidden := strings.HasPrefix(filepath.Base(name), ".")
			if !hidden && slices.Contains([]string{".tmx", ".tmj", ".json"}, fold(filepath.Ext(name))) {
				files = append(files, filepath.Join(folder, name))
			}
		}
	}
	slices.Sort(files)
	return files
}

// openFile opens an ordinary file. It finds one whose
// name differs in case, as it would be found on the machine that made the map.
func openFile(name string) (fs.File, error) {
	name = filepath.FromSlash(name)
	info, err := os.Stat(name)
	if errors.Is(err, fs.ErrNotExist) {
		neighbours, _ := os.ReadDir(filepath.Dir(name)) // If this fails, so does the Stat below.
		for _, entry := range neighbours {
			if strings.EqualFold(entry.Name(), filepath.Base(name)) {
				name = filepath.Join(filepath.Dir(name), entry.Name())
			}
		}
		info, err = os.Stat(name)
	}
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not an ordinary file", name)
	}
	return os.Open(name)
}
