package shell

import (
	"os"
	"path/filepath"
	"slices"

	"wilco/game/internal/user/home"
	"wilco/game/internal/user/settings"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/sysfont"
)

// AddTranslations reads the user's own translations, and tells of each file that has a mistake.
func (a *App) AddTranslations() {
	if device.InBrowser {
		return
	}
	entries, _ := os.ReadDir(home.Path(words.Folder)) // Most users have no such folder.
	for _, entry := range entries {
		if entry.IsDir() || filepath.Ext(entry.Name()) != ".toml" || entry.Name()[0] == '.' {
			continue
		}
		content, err := home.Read(filepath.Join(words.Folder, entry.Name()))
		if err == nil {
			err = words.Add(entry.Name(), content)
		}
		a.TellError(err)
	}
}

// UseLanguage shows the game in the language that it was started with, or else that of the settings, or else the system's.
// If no font here has that language's letters it uses English, and says so.
func (a *App) UseLanguage() {
	for _, chosen := range []string{a.Language, a.Settings.Language} {
		if _, known := words.Match(chosen); !known && chosen != "" && chosen != settings.SystemLanguage {
			defer func() { a.Tell(words.Text("language.unknown", "code", chosen, "codes", words.List(words.Languages()))) }()
		}
	}
	words.Use(append([]string{a.Language, a.Settings.Language}, device.Languages()...)...)
	sysfont.SetLanguage(words.InUse())
	if words.InUse() == sysfont.Chinese && !sysfont.Covers(words.NativeName(sysfont.Chinese)) {
		words.Use()
		a.Tell(words.Text("language.no-chinese-font"))
	}
}

// TurnLanguage goes on to the next language or back to the one before, and keeps that in the settings.
func (a *App) TurnLanguage(by int) {
	all := words.Languages()
	now := slices.Index(all, words.InUse())
	if chosen := slices.Index(all, a.Settings.Language); chosen >= 0 && a.Language == "" {
		now = chosen // It differs from the one in use if it has no font.
	}
	a.Language, a.Settings.Language = "", all[(max(now, 0)+by+len(all))%len(all)]
	a.UseLanguage()
}
