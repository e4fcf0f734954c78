package settings

import (
	"errors"
	"fmt"
	"io/fs"

	"wilco/game/internal/user/home"
)

const fileName, keptName = "settings.toml", "settings-damaged.toml"

// A Store is the settings, and the file that they came from.
type Store struct {
	Settings
	saved Settings
}

// Open reads the user's settings. If it cannot, the error says which line is
// to blame, the file is left as it is, and the store holds the defaults.
func Open() (*Store, error) {
	file, err := home.Read(fileName)
	settings := Default()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = nil
	case err == nil:
		settings, _, err = parse(file)
	}
	if err != nil {
		err = fmt.Errorf("using default settings, since %s cannot be read: %w", fileName, err)
	}
	return &Store{settings, settings}, err
}

// Where returns the path of the file.
func (s *Store) Where() string { return home.Path(fileName) }

// Save writes what has changed, into the file as it is now: it may have been
// edited meanwhile. A damaged file is first put aside under another name.
func (s *Store) Save() error {
	if s.Settings == s.saved {
		return nil
	}
	if err := s.write(); err != nil {
		return fmt.Errorf("the settings are not saved: %w", err)
	}
	s.saved = s.Settings
	return nil
}

func (s *Store) write() error {
	file, err := home.Read(fileName)
	if errors.Is(err, fs.ErrNotExist) {
		return home.Write(fileName, template(s.Settings))
	}
	if err != nil {
		return err
	}
	amended, damage := amend(file, s.saved, s.Settings)
	if damage != nil {
		if err := home.Write(keptName, file); err != nil {
			return err
		}
		amended = template(s.Settings)
	}
	return home.Write(fileName, amended)
}
