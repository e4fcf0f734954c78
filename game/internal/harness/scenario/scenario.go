// Package scenario is what the texts of package trial and package evening have
// in common: lines of words, times, expectations, and how one is tried.
package scenario

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"strings"
	"time"
)

// Read calls parse with the words of each line that has any. Comments run from # to the end of the line.
func Read(text string, parse func(words []string) error) error {
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		if words := strings.Fields(line); len(words) > 0 {
			if err := parse(words); err != nil {
				return fmt.Errorf("line %d: %w", i+1, err)
			}
		}
	}
	return nil
}

// ParseTime reads the time of an "at" line.
func ParseTime(text string, latest time.Duration) (time.Duration, error) {
	at, err := time.ParseDuration(text)
	if err != nil || at < 0 || at > latest {
		return 0, fmt.Errorf("%.20q is not a time such as 4.5s", text)
	}
	return at, nil
}

// IsRelation reports whether a word is one of < = >.
func IsRelation(word string) bool { return word == "<" || word == "=" || word == ">" }

// Holds reports whether what was measured stands in a relation to what was expected.
func Holds[T int | float64](got T, relation string, want T) bool {
	switch relation {
	case "<":
		return got < want
	case ">":
		return got > want
	}
	return got == want
}

// Try parses and runs a scenario. A panic is a failure like any other, so that its seed is not lost.
func Try[S interface{ Run() error }](text string, parse func(string) (S, error)) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	s, err := parse(text)
	if err != nil {
		return err
	}
	return s.Run()
}

// Pick returns one of the choices at random. One that is listed twice is twice as likely.
func Pick[T any](dice *rand.Rand, choices ...T) T { return choices[dice.IntN(len(choices))] }
