package settings

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// A field ties a key of the file to a setting. A value that it cannot read leaves the setting as it was.
type field struct {
	key, comment string
	literal      string // literal is its value now, as TOML.
	read         func(kind unstable.Kind, value string) error
}

var errUnquoted = errors.New("it must be text in quotes")

func percent(key string, setting *int, low, high int) field {
	return field{key, fmt.Sprintf("%d to %d", low, high), strconv.Itoa(*setting), func(_ unstable.Kind, value string) error {
		n, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(value, "%")), 64)
		whole := err == nil && n == math.Trunc(n)
		if !whole || n < float64(low) || n > float64(high) {
			return fmt.Errorf("%.20q is not a whole percentage from %d to %d", value, low, high)
		}
		*setting = int(n)
		return nil
	}}
}

func count(key string, setting *int) field {
	return field{key, "", strconv.Itoa(*setting), func(_ unstable.Kind, value string) error {
		n, err := strconv.ParseUint(strings.TrimSuffix(value, ".0"), 10, 30)
		if err != nil {
			return fmt.Errorf("%.20q is not a count", value)
		}
		*setting = int(n)
		return nil
	}}
}

func flag(key string, setting *bool) field {
	return field{key, "", strconv.FormatBool(*setting), func(_ unstable.Kind, value string) error {
		on, err := strconv.ParseBool(value)
		if err != nil {
			return fmt.Errorf("%.20q is neither true nor false", value)
		}
		*setting = on
		return nil
	}}
}

func threeWay(key string, setting *Switch) field {
	f := oneOf(key, setting, On, Off, Auto)
	f.comment = `true, false or "auto"`
	if *setting != Auto {
		f.literal = string(*setting)
	}
	return f
}

func oneOf[T ~string](key string, setting *T, choices ...T) field {
	return field{key, "", strconv.Quote(string(*setting)), func(_ unstable.Kind, value string) error {
		choice := T(strings.ToLower(strings.TrimSpace(value)))
		if !slices.Contains(choices, choice) {
			return fmt.Errorf("%.20q is not one of %q", value, choices)
		}
		*setting = choice
		return nil
	}}
}

func text(key string, setting *string) field {
	return field{key, "", strconv.Quote(*setting), func(kind unstable.Kind, value string) error {
		if kind != unstable.String {
			return errUnquoted
		}
		*setting = value
		return nil
	}}
}
