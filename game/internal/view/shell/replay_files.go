//go:build !js

package shell

// On a desktop, replays are files already.

func SaveReplay(a *App, path string) { a.Confirm("The replay is in " + path) }

func ChooseFile(chan<- ChosenFile) {}

const ReplayListNote = "Every match is recorded. Drop a replay file here to watch it."
