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

// Open reads the user's settings, and always returns a store. A value that cannot
// be read has its default, and the error says which line is to blame.
func Open() (*Store, error) {
	file, err := home.Read(fileName)
	if errors.Is(err, fs.ErrNotExist) {
		return &Store{Default(), Default()}, nil
	}
	settings, doc := Default(), &document{}
	if err == nil {
		settings, doc, err = parse(file)
	}
	switch {
	case err != nil:
		err = fmt.Errorf("using default settings, since %s cannot be read: %w", fileName, err)
	case len(doc.flaws) == 1:
		err = fmt.Errorf("one value in %s is left out: %w", fileName, doc.flaws[0])
	case len(doc.flaws) > 1:
		err = fmt.Errorf("%d values in %s are left out, the first on %w", len(doc.flaws), fileName, doc.flaws[0])
	}
	return &Store{settings, settings}, err
}

// Where returns the path of the file.
func (s *Store) Where() string { return home.Path(fileName) }

// Save writes what has changed, into the file as it is now: it may have been
// edited meanwhile. A file that cannot be amended is first put aside under another name.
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
