//go:build !js

package shell

import "wilco/game/internal/user/words"

// SaveReplay says where a replay is. On a desktop it is a file already.
func SaveReplay(a *App, path string) { a.Confirm(words.Text("replays.saved-at", "path", path)) }

// ChooseFile does nothing: a desktop takes a file that is dropped on its window.
func ChooseFile(chan<- ChosenFile) {}

// ReplayListNote says where replays are kept.
func ReplayListNote() string { return words.Text("replays.note-desktop") }
