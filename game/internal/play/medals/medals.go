// Package medals keeps what the player has won: a medal for each mission, and a best score for each holdout.
package medals

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"strings"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/home"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/internal/edited"
	"wilco/levels"
)

const fileName, keptName = "medals.json", "medals-damaged.json"

// Records hold the best results, by the [Key] of each level.
type Records struct {
	Medals map[string]sim.Medal
	Scores map[string]int
}

// A file is the Records as they are written.
type file struct {
	Medals map[string]string `json:"medals"`
	Scores map[string]int    `json:"scores"`
}

// Key returns a shipped level's name, which outlasts its retuning; or else the level's fingerprint.
func Key(level *levels.Level) string {
	fingerprint := level.Fingerprint()
	_, name := levels.ShippedWith(fingerprint)
	return cmp.Or(name, fingerprint)
}

// Open reads the player's records. With an error they are empty, but can be used.
func Open() (Records, error) {
	content, err := home.Read(fileName)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return empty(), words.Wrap(phrase.New("file.unreadable", "file", fileName), err)
	}
	c, err := parse(content)
	if err != nil {
		return empty(), words.Wrap(phrase.New("file.unreadable", "file", fileName), err)
	}
	return c, nil
}

func empty() Records { return Records{map[string]sim.Medal{}, map[string]int{}} }

func fold(word string) string { return strings.ToLower(strings.TrimSpace(word)) }

func parse(content []byte) (Records, error) {
	c, written := empty(), file{}
	text, err := edited.Text(content)
	if err == nil && len(bytes.TrimSpace(text)) > 0 {
		err = edited.JSON(text, &written, edited.RefuseUnknown)
	}
	if err != nil {
		return c, err
	}
	for key, word := range written.Medals {
		medal := sim.NoMedal
		for medal <= sim.Gold && medal.String() != fold(word) {
			medal++
		}
		if medal > sim.Gold {
			return c, fmt.Errorf("the medal of %.30q is %.20q, and not bronze, silver or gold", key, word)
		}
		c.Medals[fold(key)] = max(c.Medals[fold(key)], medal)
	}
	for key, score := range written.Scores {
		c.Scores[fold(key)] = max(c.Scores[fold(key)], score)
	}
	return c, nil
}

// Award keeps a result if it is the best on its level, and returns the records as they were before.
// A file that is damaged is first put aside under another name.
func Award(key string, medal sim.Medal, score int) (before Records, err error) {
	before, damage := Open()
	if medal <= before.Medals[key] && score <= before.Scores[key] {
		return before, nil
	}
	if errors.Is(damage, edited.ErrNotUTF8) {
		return before, words.Wrap(phrase.New("file.result-unsaved"), damage)
	}
	if damage != nil {
		content, err := home.Read(fileName)
		if err == nil {
			err = home.Write(keptName, content)
		}
		if err != nil {
			return before, words.Wrap(phrase.New("file.result-unsaved"), err)
		}
	}
	written := file{map[string]string{}, maps.Clone(before.Scores)}
	for level, medal := range before.Medals {
		written.Medals[level] = medal.String()
	}
	if medal > before.Medals[key] {
		written.Medals[key] = medal.String()
	}
	if score > before.Scores[key] {
		written.Scores[key] = score
	}
	content, _ := json.MarshalIndent(written, "", "  ") // Strings and numbers always marshal.
	if err := home.Write(fileName, append(content, '\n')); err != nil {
		return before, words.Wrap(phrase.New("file.result-unsaved"), err)
	}
	return before, nil
}
