// Package settings keeps the player's choices in a TOML file that they may
// also edit by hand. Saving changes only the values that changed, so comments,
// order and unknown keys survive.
package settings

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2/unstable"

	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/serverurl"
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
	Language                string // Language is a code such as "ru", or SystemLanguage.
	Server                  string // Server is the one to host on, or "".
	Volume, Voices, Effects int
	Music                   int
	Subtitles               bool
	Fullscreen              bool
	Scale                   int
	Shake                   bool
	ScrollSpeed             int
	EdgeScroll              bool
	Trained                 bool   // Trained is set once the tutorial has been finished.
	Follow                  Switch // Follow makes the camera follow the selection. If it is not chosen, that happens by touch.
	Recruit                 Switch // See IsRecruit.
	Matches                 int    // Matches counts those that were played to their end.
	Battle                  Battle
	Keys                    binding.Keys
}

// SystemLanguage leaves the choice of language to the system.
const SystemLanguage = "auto"

// A Battle is what was last chosen for a quick battle, in the words of the command line.
type Battle struct {
	Map, Length     string
	Mode            string // Mode is the map's, which a generated map is made for.
	Seats           string // Seats has for each seat its handicap or "closed", with spaces between.
	Allies, Enemies string
	Squad           string // Squad has roles with spaces between, or is empty for the usual ones.
}

// A Switch is a choice that the game makes until the player does.
type Switch string

// The positions of a switch, as the file spells them.
const (
	Auto Switch = "auto"
	On   Switch = "true"
	Off  Switch = "false"
)

// Chosen returns the position that a player has put a switch in.
func Chosen(on bool) Switch { return Switch(strconv.FormatBool(on)) }

// Or reports whether the switch is on, given what the game would choose.
func (s Switch) Or(auto bool) bool {
	if s == Auto {
		return auto
	}
	return s == On
}

// RecruitMatches is how many matches a player is a recruit for, unless they choose.
const RecruitMatches = 5

// IsRecruit reports whether the player's soldiers are to look after themselves.
func (s *Settings) IsRecruit() bool { return s.Recruit.Or(s.Matches < RecruitMatches) }

// Default returns the settings of a new player.
func Default() Settings {
	return Settings{
		Language: SystemLanguage, Volume: 80, Voices: 100, Effects: 80, Music: 80, Subtitles: true, Scale: 100, Shake: true,
		ScrollSpeed: 100, EdgeScroll: true, Keys: binding.DefaultKeys(), Follow: Auto, Recruit: Auto,
		Battle: Battle{Mode: "conquest", Length: "short", Allies: "normal", Enemies: "easy"},
	}
}

const keysTable = "keys"

func (s *Settings) fields() []field {
	fields := []field{
		{"name", "what the others call you", strconv.Quote(s.Name), s.readName},
		{"language", `"en", "ru", "zh", or "auto" for the system's`, strconv.Quote(s.Language), text("", &s.Language).read},
		{"server", "where Host opens its room; empty for this network", strconv.Quote(s.Server), s.readServer},
		percent("volume", &s.Volume, 0, 100),
		percent("voice_volume", &s.Voices, 0, 100),
		percent("effects_volume", &s.Effects, 0, 100),
		percent("music_volume", &s.Music, 0, 100),
		flag("subtitles", &s.Subtitles),
		flag("fullscreen", &s.Fullscreen),
		percent("interface_scale", &s.Scale, MinScale, MaxScale),
		flag("shake", &s.Shake),
		percent("scroll_speed", &s.ScrollSpeed, MinScroll, MaxScroll),
		flag("edge_scroll", &s.EdgeScroll),
		flag("tutorial_done", &s.Trained),
		threeWay("follow", &s.Follow),
		threeWay("recruit", &s.Recruit),
		count("matches_played", &s.Matches),
		text("battle_map", &s.Battle.Map),
		oneOf("battle_mode", &s.Battle.Mode, "conquest", "assault", "holdout", "mission"),
		oneOf("battle_length", &s.Battle.Length, "short", "standard"),
		oneOf("battle_allies", &s.Battle.Allies, "easy", "normal", "hard", "expert"),
		oneOf("battle_enemies", &s.Battle.Enemies, "easy", "normal", "hard", "expert"),
		text("battle_squad", &s.Battle.Squad),
		text("battle_seats", &s.Battle.Seats),
	}
	var bound []binding.Action
	for action := range binding.Actions {
		read := func(_ unstable.Kind, name string) error {
			key, err := binding.ParseKey(name)
			if err != nil {
				return err
			}
			if i := slices.IndexFunc(bound, func(other binding.Action) bool { return s.Keys[other] == key }); i >= 0 {
				return fmt.Errorf("%s is already the key for %s", key, bound[i])
			}
			s.Keys.Bind(action, key)
			bound = append(bound, action)
			return nil
		}
		fields = append(fields, field{keysTable + "." + action.String(), "", strconv.Quote(string(s.Keys[action])), read})
	}
	return fields
}

func (s *Settings) readServer(kind unstable.Kind, address string) error {
	if kind != unstable.String {
		return errUnquoted
	}
	return s.SetServer(address)
}

// SetServer takes an address as it was typed, or nothing.
func (s *Settings) SetServer(address string) error {
	if strings.TrimSpace(address) == "" {
		s.Server = ""
		return nil
	}
	server, err := serverurl.Parse(address)
	if err == nil {
		s.Server = server
	}
	return err
}

func (s *Settings) readName(kind unstable.Kind, name string) error {
	name = strings.TrimSpace(name)
	switch {
	case kind != unstable.String:
		return errUnquoted
	case plain.Letters(name) > plain.MaxName:
		return fmt.Errorf("it may have %d letters at most", plain.MaxName)
	case strings.ContainsFunc(name, unicode.IsControl):
		return errors.New("it may not have control characters")
	}
	s.Name = plain.Text(name, plain.MaxName)
	return nil
}
