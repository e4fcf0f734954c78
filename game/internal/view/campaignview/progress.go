package campaignview

import (
	"io/fs"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/play/progress"
	"wilco/game/internal/user/home"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/shell"
)

// saveProgress puts all the player's progress in a file, and says where.
func saveProgress(a *shell.App) {
	content, leftOut := progress.Export(*a.Settings)
	a.TellError(leftOut)
	where, err := deliver(progress.FileName(time.Now()), content)
	if a.TellError(err); err == nil {
		a.Confirm(words.Text("progress.saved", "file", where))
	}
}

// awaitFile merges in a file that has been chosen, or dropped on the window.
func (c *careerScreen) awaitFile(a *shell.App) {
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		go func() { c.chosen <- readFirst(dropped) }()
	}
	select {
	case file := <-c.chosen:
		err := merge(a, file)
		if a.TellError(err); err == nil {
			a.Confirm(words.Text("progress.merged"))
		}
		c.read(a)
	default:
	}
}

func merge(a *shell.App, file shell.ChosenFile) error {
	if file.Err != nil {
		return file.Err
	}
	p, err := progress.Parse(file.Data)
	if err != nil {
		return err
	}
	home.Persist()
	return p.Merge(a.Settings)
}

func readFirst(folder fs.FS) shell.ChosenFile {
	files, err := fs.ReadDir(folder, ".")
	if len(files) == 0 {
		return shell.ChosenFile{Err: err}
	}
	return readChosen(folder, files[0].Name())
}

func readChosen(folder fs.FS, name string) shell.ChosenFile {
	file, err := folder.Open(name)
	if err != nil {
		return shell.ChosenFile{Err: err}
	}
	defer file.Close()
	data, err := progress.Read(file)
	return shell.ChosenFile{Data: data, Err: err}
}
