package shell

import (
	"slices"

	"wilco/game/internal/user/settings"
)

// SetRecruit makes the player a recruit, or not, from now on.
func (a *App) SetRecruit(on bool) {
	a.Settings.Recruit = settings.Chosen(on)
	a.saveSettings()
}

// saveSettings writes the settings if they have changed. Every frame ends with it, unless one is in the middle of changing.
func (a *App) saveSettings() {
	if a.failedSettings != nil && *a.failedSettings == *a.Settings {
		return
	}
	if err := a.store.Save(); err != nil {
		a.failedSettings = new(*a.Settings)
		a.TellError(err)
	}
}

// retrySeconds is how often what could not be saved is tried again.
const retrySeconds = 5

// KeepTrying calls save until it succeeds, and a last time when the window closes.
func (a *App) KeepTrying(save func() error) {
	a.unsaved, a.retryAt = append(a.unsaved, save), a.UI.Time+retrySeconds
}

// SaveOrKeepTrying calls save, and if that fails says so, and tries again as KeepTrying does.
func (a *App) SaveOrKeepTrying(save func() error) {
	if err := save(); err != nil {
		a.TellError(err)
		a.KeepTrying(save)
	}
}

func (a *App) retryUnsaved() {
	if len(a.unsaved) > 0 && a.UI.Time > a.retryAt {
		a.unsaved, a.retryAt = slices.DeleteFunc(a.unsaved, func(save func() error) bool { return save() == nil }), a.UI.Time+retrySeconds
	}
}
