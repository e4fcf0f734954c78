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
	"wilco/game/internal/user/stored"
	"wilco/game/internal/user/words"
	"wilco/internal/edited"
	"wilco/levels"
)

const fileName = "medals.json"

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
	c, err := Parse(content)
	if err != nil {
		return empty(), words.Wrap(phrase.New("file.unreadable", "file", fileName), err)
	}
	return c, nil
}

func empty() Records { return Records{map[string]sim.Medal{}, map[string]int{}} }

func fold(word string) string { return strings.ToLower(strings.TrimSpace(word)) }

// Parse reads records as their file has them.
func Parse(content []byte) (Records, error) {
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

// Encode returns the records as their file has them.
func (r Records) Encode() []byte {
	written := file{map[string]string{}, r.Scores}
	for level, medal := range r.Medals {
		written.Medals[level] = medal.String()
	}
	content, _ := json.MarshalIndent(written, "", "  ") // Strings and numbers always marshal.
	return append(content, '\n')
}

// Award keeps a result if it is the best on its level, and returns the records as they were before.
func Award(key string, medal sim.Medal, score int) (before Records, err error) {
	return Merge(Records{map[string]sim.Medal{key: medal}, map[string]int{key: score}})
}

// Merge keeps each result that is better than the player's own, and returns the records as they were before.
// A file that is damaged is first put aside under another name.
func Merge(other Records) (before Records, err error) {
	before, damage := Open()
	after := Records{best(before.Medals, other.Medals), best(before.Scores, other.Scores)}
	if maps.Equal(after.Medals, before.Medals) && maps.Equal(after.Scores, before.Scores) {
		return before, nil
	}
	if errors.Is(damage, edited.ErrNotUTF8) {
		return before, words.Wrap(phrase.New("file.result-unsaved"), damage)
	}
	if damage != nil {
		content, err := home.Read(fileName)
		if err == nil {
			_, err = stored.KeepDamaged(fileName, content)
		}
		if err != nil {
			return before, words.Wrap(phrase.New("file.result-unsaved"), err)
		}
	}
	if err := home.Write(fileName, after.Encode()); err != nil {
		return before, words.Wrap(phrase.New("file.result-unsaved"), err)
	}
	return before, nil
}

// best returns the better of two results on each level.
func best[T sim.Medal | int](own, other map[string]T) map[string]T {
	all := maps.Clone(own)
	for key, result := range other {
		if result > all[key] {
			all[key] = result
		}
	}
	return all
}
