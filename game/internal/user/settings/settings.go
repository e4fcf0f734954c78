// Package settings keeps the player's choices in a TOML file that they may
// also edit by hand. Saving changes only the values that changed, so comments,
// order and unknown keys survive.
package settings

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"wilco/game/internal/user/plain"
	"wilco/game/internal/view/input"
)

// FormatVersion would change if a key ever changed its meaning. Adding one does
// not change it: a missing key has its default, and an unknown one is kept.
const FormatVersion = 1

// Limits on the settings, in percent.
const (
	MinScale, MaxScale   = 75, 150
	MinScroll, MaxScroll = 25, 300
)

// Settings are the player's choices.
type Settings struct {
	Name                    string
	Volume, Voices, Effects int
	Subtitles               bool
	Fullscreen              bool
	Scale                   int
	Shake                   bool
	ScrollSpeed             int
	EdgeScroll              bool
	Trained                 bool // has finished the tutorial
	Keys                    input.Keys
}

// Default returns the settings of a new player.
func Default() Settings {
	return Settings{
		Volume: 80, Voices: 100, Effects: 80, Subtitles: true, Scale: 100, Shake: true,
		ScrollSpeed: 100, EdgeScroll: true, Keys: input.DefaultKeys(),
	}
}

// A field ties a key of the file to a setting.
type field struct {
	key, comment string
	literal      string // its value now, as TOML
	read         func(kind unstable.Kind, value string) error
}

const keysTable = "keys"

func (s *Settings) fields() []field {
	fields := []field{
		{"name", "what the others call you", strconv.Quote(s.Name), s.readName},
		percent("volume", &s.Volume, 0, 100),
		percent("voice_volume", &s.Voices, 0, 100),
		percent("effects_volume", &s.Effects, 0, 100),
		flag("subtitles", &s.Subtitles),
		flag("fullscreen", &s.Fullscreen),
		percent("interface_scale", &s.Scale, MinScale, MaxScale),
		flag("shake", &s.Shake),
		percent("scroll_speed", &s.ScrollSpeed, MinScroll, MaxScroll),
		flag("edge_scroll", &s.EdgeScroll),
		flag("tutorial_done", &s.Trained),
	}
	var bound []input.Action
	for action := range input.Actions {
		read := func(_ unstable.Kind, name string) error {
			key, err := input.ParseKey(name)
			if err != nil {
				return err
			}
			if i := slices.IndexFunc(bound, func(other input.Action) bool { return s.Keys[other] == key }); i >= 0 {
				return fmt.Errorf("%s is already the key for %s", key, bound[i])
			}
			s.Keys.Bind(action, key)
			bound = append(bound, action)
			return nil
		}
		fields = append(fields, field{keysTable + "." + action.String(), "", strconv.Quote(s.Keys[action].String()), read})
	}
	return fields
}

func (s *Settings) readName(kind unstable.Kind, name string) error {
	name = strings.TrimSpace(name)
	switch {
	case kind != unstable.String:
		return errors.New("it must be text in quotes")
	case utf8.RuneCountInString(name) > plain.MaxName:
		return fmt.Errorf("it may have %d letters at most", plain.MaxName)
	case strings.ContainsFunc(name, unicode.IsControl):
		return errors.New("it may not have control characters")
	}
	s.Name = plain.Text(name, plain.MaxName)
	return nil
}

func percent(key string, setting *int, low, high int) field {
	return field{key, fmt.Sprintf("%d to %d", low, high), strconv.Itoa(*setting), func(_ unstable.Kind, value string) error {
		n, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(value, "%")), 64)
		if err != nil || n != math.Trunc(n) || n < float64(low) || n > float64(high) {
			return fmt.Errorf("%.20q is not a whole percentage from %d to %d", value, low, high)
		}
		*setting = int(n)
		return nil
	}}
}

func flag(key string, setting *bool) field {
	return field{key, "", strconv.FormatBool(*setting), func(_ unstable.Kind, value string) (err error) {
		if *setting, err = strconv.ParseBool(value); err != nil {
			return fmt.Errorf("%.20q is neither true nor false", value)
		}
		return nil
	}}
}
