//go:build !js

package client

// On a desktop, replays are files already.

func saveReplay(a *App, path string) { a.confirm("The replay is in " + path) }

func chooseFile(chan<- chosenFile) {}

const replayListNote = "Every match is recorded. Drop a replay file here to watch it."
