package campaignview

import "wilco/game/internal/view/shell"

// deliver hands a file of progress to the browser, and returns its name.
func deliver(name string, content []byte) (where string, err error) {
	shell.Download(name, content)
	return name, nil
}

// chooseProgress asks the player for a file.
func chooseProgress(chosen chan<- shell.ChosenFile) { shell.ChooseFile(chosen) }
