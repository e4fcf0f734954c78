// Package stored keeps JSON files in the user's folder so that none is ever lost. Each file has a
// version. One of a later version is left as it is, and a damaged one is copied before it is replaced.
package stored

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"wilco/game/internal/user/home"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/internal/edited"
)

// ErrLater is the error of a file that a later release has written.
var ErrLater = words.NewError("file.later-version")

// Decode reads a file as an editor may have saved it. Its key "version" must be from 1 to newest.
func Decode[T any](content []byte, newest int, into *T) error {
	text, err := edited.Text(content)
	if err != nil {
		return err
	}
	var head struct {
		Version int `json:"version"`
	}
	switch err := edited.JSON(text, &head, edited.SkipUnknown); {
	case err != nil:
		return err
	case head.Version < 1:
		return errors.New(`it has no "version"`)
	case head.Version > newest:
		return ErrLater
	}
	return edited.JSON(text, into, edited.RefuseUnknown)
}

// Encode returns a value as a file has it.
func Encode[T any](value T) []byte {
	content, _ := json.MarshalIndent(value, "", " ") // The stored types always marshal.
	return append(content, '\n')
}

// A File is one of the user's files, which holds a T.
type File[T any] struct {
	Name  string
	Empty func() T
	Parse func([]byte) (T, error)
}

// Open reads the file. With an error the value is Empty. The error of a damaged file names its copy.
func (f File[T]) Open() (T, error) {
	value, _, err := f.read()
	return value, err
}

// Update changes what the file holds now, which another window may have written, and returns the result.
// Nothing is written if nothing changes.
func (f File[T]) Update(change func(*T)) (T, error) {
	value, mayReplace, err := f.read()
	before := Encode(value)
	change(&value)
	after := Encode(value)
	switch {
	case !mayReplace:
	case bytes.Equal(before, after):
		return value, nil
	default:
		if err = f.write(after); err == nil {
			return value, nil
		}
	}
	return value, words.Wrap(phrase.New("file.unsaved", "file", f.Name), err)
}

// write never replaces the file with one that would not open.
func (f File[T]) write(content []byte) error {
	if len(content) > home.MaxSize {
		return fmt.Errorf("it would be larger than %d MB", home.MaxSize>>20)
	}
	if _, err := f.Parse(content); err != nil {
		return err
	}
	return home.Write(f.Name, content)
}

// read also reports whether the file could be replaced with nothing lost.
func (f File[T]) read() (value T, mayReplace bool, err error) {
	content, err := home.Read(f.Name)
	if errors.Is(err, fs.ErrNotExist) {
		return f.Empty(), true, nil
	}
	what := phrase.New("file.unreadable", "file", f.Name)
	if err != nil {
		return f.Empty(), false, words.Wrap(what, err)
	}
	if value, err = f.Parse(content); err == nil {
		return value, true, nil
	}
	if !errors.Is(err, ErrLater) {
		if kept, failure := KeepDamaged(f.Name, content); failure == nil {
			what, mayReplace = phrase.New("file.damaged", "file", f.Name, "kept", kept), true
		}
	}
	return f.Empty(), mayReplace, words.Wrap(what, err)
}

// KeepDamaged copies a damaged JSON file, and returns the name of the copy. It never replaces an earlier copy.
func KeepDamaged(name string, content []byte) (kept string, err error) {
	stem := strings.TrimSuffix(name, ".json") + "-damaged"
	for number := 1; ; number++ {
		if kept = stem + ".json"; number > 1 {
			kept = fmt.Sprintf("%s-%d.json", stem, number)
		}
		switch earlier, err := home.Read(kept); {
		case errors.Is(err, fs.ErrNotExist):
			return kept, home.Write(kept, content)
		case err != nil || bytes.Equal(earlier, content):
			return kept, err
		}
	}
}
