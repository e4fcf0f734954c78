package settings

import (
	"errors"
	"fmt"
	"io/fs"

	"wilco/game/internal/user/home"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/internal/edited"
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
		err = words.Wrap(phrase.New("file.settings-unreadable", "file", fileName), err)
	case len(doc.flaws) > 0:
		err = words.Wrap(phrase.New("file.values-left-out", "file", fileName, "count", len(doc.flaws)), doc.flaws[0])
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
		return words.Wrap(phrase.New("file.settings-unsaved"), err)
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
	if errors.Is(damage, edited.ErrNotUTF8) {
		return fmt.Errorf("%s is left as it is: %w", fileName, damage)
	}
	if damage != nil {
		if err := home.Write(keptName, file); err != nil {
			return err
		}
		amended = template(s.Settings)
	}
	return home.Write(fileName, amended)
}
