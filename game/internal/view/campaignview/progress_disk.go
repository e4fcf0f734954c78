//go:build !js

package campaignview

import (
	"os"
	"path/filepath"

	"wilco/game/internal/play/progress"
	"wilco/game/internal/user/home"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/shell"
)

// deliver saves a file of progress, and returns its path.
func deliver(name string, content []byte) (where string, err error) {
	where = filepath.Join(progress.Folder(), name)
	return where, home.Replace(where, content)
}

// chooseProgress sends the newest file of progress that is where one would be saved or downloaded to.
func chooseProgress(chosen chan<- shell.ChosenFile) {
	folder := progress.Folder()
	file := shell.ChosenFile{Err: words.NewError("progress.none-found", "folder", folder)}
	if name, found := progress.Newest(folder); found {
		file = readChosen(os.DirFS(folder), name)
	}
	go func() { chosen <- file }()
}
