// Package medals keeps what the player has won: a medal for each mission, and a best score for each holdout.
package medals

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"strings"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/home"
	"wilco/internal/edited"
	"wilco/levels"
)

const fileName, keptName = "medals.json", "medals-damaged.json"

// A Case holds the best results, by the [Key] of each level.
type Case struct {
	Medals map[string]sim.Medal
	Scores map[string]int
}

// A file is a Case as it is written.
type file struct {
	Medals map[string]string `json:"medals"`
	Scores map[string]int    `json:"scores"`
}

// Key returns a shipped level's name, which outlasts its retuning; or else the level's fingerprint.
func Key(level *levels.Level) string {
	fingerprint := level.Fingerprint()
	for _, name := range level.Mode().Levels() {
		if ours, err := levels.Load(name); err == nil && ours.Fingerprint() == fingerprint {
			return name
		}
	}
	return fingerprint
}

// Open reads the player's case. With an error it is empty, but can be used.
func Open() (Case, error) {
	content, err := home.Read(fileName)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return empty(), fmt.Errorf("%s cannot be read: %w", fileName, err)
	}
	c, err := parse(content)
	if err != nil {
		return empty(), fmt.Errorf("%s cannot be read: %w", fileName, err)
	}
	return c, nil
}

func empty() Case { return Case{map[string]sim.Medal{}, map[string]int{}} }

func fold(word string) string { return strings.ToLower(strings.TrimSpace(word)) }

func parse(content []byte) (Case, error) {
	c, written := empty(), file{}
	if content = bytes.TrimSpace(edited.UTF8(content)); len(content) == 0 {
		return c, nil
	}
	decoder := json.NewDecoder(bytes.NewReader(content))
	decoder.DisallowUnknownFields() // or saving would lose them
	var wrongType *json.UnmarshalTypeError
	if err := decoder.Decode(&written); errors.As(err, &wrongType) {
		return c, fmt.Errorf("%q cannot have this %.30s: a medal is a word in quotes, and a score a whole number", wrongType.Field, wrongType.Value)
	} else if err != nil {
		return c, err
	}
	if decoder.InputOffset() < int64(len(content)) {
		return c, errors.New("something follows its end")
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

// Award keeps a result if it is the best on its level, and returns the case as it was before.
// A file that cannot be read is first put aside under another name.
func Award(key string, medal sim.Medal, score int) (before Case, err error) {
	before, damage := Open()
	if medal <= before.Medals[key] && score <= before.Scores[key] {
		return before, nil
	}
	if damage != nil {
		content, err := home.Read(fileName)
		if err == nil {
			err = home.Write(keptName, content)
		}
		if err != nil {
			return before, fmt.Errorf("the result is not saved: %w", err)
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
	content, _ := json.MarshalIndent(written, "", "  ") // strings and numbers always marshal
	if err := home.Write(fileName, append(content, '\n')); err != nil {
		return before, fmt.Errorf("the result is not saved: %w", err)
	}
	return before, nil
}
