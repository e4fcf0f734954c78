// Package progress puts all that a player has earned and chosen into one file, and merges such a file in on another device.
package progress

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"

	"wilco/internal/edited"

	"wilco/game/internal/play/campaign"
	"wilco/game/internal/play/career"
	"wilco/game/internal/play/medals"
	"wilco/game/internal/user/home"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/settings"
	"wilco/game/internal/user/stored"
	"wilco/game/internal/user/words"
)

// FormatVersion is that of the file. Its parts have versions of their own.
const FormatVersion = 1

// MaxSize is the largest file that is read, in bytes.
const MaxSize = 2 * home.MaxSize

// A file's name is namePrefix, the date and time, and extension.
const namePrefix, extension = "wilco-progress", ".json"

// FileName returns the name for a file that is saved at a time.
func FileName(now time.Time) string { return namePrefix + now.Format("-2006-01-02-150405") + extension }

// A file has each part as the user's folder has it.
type file struct {
	Version  int             `json:"version"`
	Settings string          `json:"settings"`
	Medals   json.RawMessage `json:"medals"`
	Campaign json.RawMessage `json:"campaign"`
	Career   json.RawMessage `json:"career"`
}

// Export returns a file of all the player's progress. A part that cannot be read is empty in it, and the error says which.
func Export(chosen settings.Settings) ([]byte, error) {
	won, badMedals := medals.Open()
	book, badBook := campaign.File.Open()
	matches, badCareer := career.File.Open()
	f := file{FormatVersion, chosen.Export(), won.Encode(), stored.Encode(book), stored.Encode(matches)}
	return stored.Encode(f), errors.Join(badMedals, badBook, badCareer)
}

// Read returns a file's bytes. It stops at one that is too large, which Parse then refuses.
func Read(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, MaxSize+1)) }

// A Progress is a file that has been read, and found sound in every part.
type Progress struct {
	settings string
	medals   medals.Records
	book     campaign.Book
	career   career.Career
}

// Parse reads a file of progress.
func Parse(content []byte) (Progress, error) {
	p, err := parse(content)
	if err != nil {
		return Progress{}, words.Wrap(phrase.New("progress.unreadable"), err)
	}
	return p, nil
}

func parse(content []byte) (p Progress, err error) {
	if len(content) > MaxSize {
		return p, fmt.Errorf("it is larger than %d MB", MaxSize>>20)
	}
	var f file
	if err := stored.Decode(content, FormatVersion, &f); err != nil {
		return p, err
	}
	if f.Medals == nil || f.Campaign == nil || f.Career == nil {
		return p, errors.New(`it lacks its "medals", "campaign" or "career"`)
	}
	text, _ := edited.Text(content) // It has been decoded once.
	// Blank lines put a part where the file has it, so that an error gives the file's own line.
	inPlace := func(key string, part []byte) []byte {
		before, _, _ := bytes.Cut(text, []byte(strconv.Quote(key)))
		return append(bytes.Repeat([]byte("\n"), bytes.Count(before, []byte("\n"))), part...)
	}
	p.settings = f.Settings
	if _, err = settings.Default().Merged(f.Settings); err != nil {
		return p, fmt.Errorf("in its settings, %w", err)
	}
	if p.medals, err = medals.Parse(inPlace("medals", f.Medals)); err != nil {
		return p, fmt.Errorf("in its medals, %w", err)
	}
	if p.book, err = campaign.Parse(inPlace("campaign", f.Campaign)); err != nil {
		return p, fmt.Errorf("in its campaign, %w", err)
	}
	if p.career, err = career.Parse(inPlace("career", f.Career)); err != nil {
		return p, fmt.Errorf("in its career, %w", err)
	}
	return p, nil
}

// Merge adds the progress to the player's files, and to the settings, which the caller saves. It takes nothing away, so doing it twice is harmless.
func (p Progress) Merge(chosen *settings.Settings) error {
	merged, badSettings := chosen.Merged(p.settings)
	if badSettings == nil {
		*chosen = merged
	}
	_, badMedals := medals.Merge(p.medals)
	_, badBook := campaign.File.Update(func(b *campaign.Book) { b.Merge(p.book) })
	_, badCareer := career.File.Update(func(c *career.Career) { c.Merge(p.career) })
	return errors.Join(badSettings, badMedals, badBook, badCareer)
}
