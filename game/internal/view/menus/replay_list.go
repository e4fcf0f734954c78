package menus

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// A replayList is the list of replays. Each is read only when its row comes into view.
type replayList struct {
	paths    []string
	entries  map[string]replay.Entry
	listed   bool
	reading  bool
	deleting string // It is the replay that waits for a second press to be deleted.

	listing   chan []string
	described chan replay.Entry
	chosen    chan shell.ChosenFile

	// earlier has, for a match that was continued, the replays of its earlier sittings. They are not listed.
	earlier map[string][]string
}

func newReplayList() *replayList {
	s := &replayList{
		entries: map[string]replay.Entry{}, earlier: map[string][]string{},
		listing: make(chan []string, 1), described: make(chan replay.Entry, 1), chosen: make(chan shell.ChosenFile, 1),
	}
	go func() { s.listing <- replay.List() }()
	return s
}

func (s *replayList) Close() {}

func (s *replayList) Frame(a *shell.App) {
	u := a.UI
	select {
	case s.paths = <-s.listing:
		s.listed = true
	case entry := <-s.described:
		s.add(entry)
	case file := <-s.chosen:
		watch(a, func() (*replay.Replay, error) {
			if file.Err != nil {
				return nil, file.Err
			}
			return replay.Parse(file.Data)
		})
	default:
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		go func() { s.chosen <- readDropped(dropped) }()
	}
	room, back := a.Panel(words.Text("replays.replays"), 860, 580)
	if back {
		a.Menu()
	}
	if device.InBrowser {
		u.ButtonRow(&room, ui.Button{ID: "replays.open-a-file", Icon: "book", InGesture: func() { shell.ChooseFile(s.chosen) }})
	}
	if device.InBrowser || !u.Compact() {
		u.Label(shell.ReplayListNote(), room.CutBottom(26), ui.Small)
	}
	list := u.Well(room)
	if !s.listed {
		u.Label(words.Text("replays.loading"), list, ui.Body.Aligned(canvas.Centre).In(ui.Dim))
	} else if len(s.paths) == 0 {
		u.Label(words.Text("replays.no-replays-yet"), list, ui.Body.Aligned(canvas.Centre).In(ui.Dim))
	}
	const pitch = 56
	u.Scroll("replays", list, float64(len(s.paths))*pitch, func(content canvas.Rect) {
		for _, path := range s.paths {
			// One more row at each end, for the keyboard to move to.
			if row := content.CutTop(pitch); row.Overlaps(list.Pad(0, -pitch)) {
				s.row(a, row.Pad(0, 2), path)
			}
		}
	})
}

func (s *replayList) row(a *shell.App, r canvas.Rect, path string) {
	u := a.UI

	if s.deleting == path {
		s.confirmDeletion(a, r)
		return
	}
	bin, save := r.CutRight(48).Inset(3), canvas.Rect{}
	if device.InBrowser {
		save = r.CutRight(48).Inset(3)
	}
	if u.Row(r, phrase.New("replays.row", "path", path)) {
		watch(a, func() (*replay.Replay, error) { return openOwn(path) })
	}
	if device.InBrowser && u.Button(save, ui.Button{ID: phrase.New("replays.save", "path", path), Icon: "save", IconOnly: true}) {
		shell.SaveReplay(a, path)
	}
	if u.Button(bin, ui.Button{ID: phrase.New("replays.delete", "path", path), Icon: "bin", IconOnly: true}) {
		s.deleting = path
	}
	if entry, known := s.entries[path]; known {
		describe(u, r, entry)
		return
	}
	u.Label(words.Text("replays.loading"), r.Pad(48, 0), ui.Small)
	if !s.reading {
		s.reading = true
		go func() { s.described <- replay.Describe(path) }()
	}
}

func (s *replayList) confirmDeletion(a *shell.App, r canvas.Rect) {
	u := a.UI
	// Keep is where the bin was, so that a double tap deletes nothing.
	keep, remove := r.CutRight(96).Inset(3), r.CutRight(96).Inset(3)
	u.Label(words.Text("replays.delete-it-for-good"), r.Pad(12, 0), ui.Strong)
	if u.Button(keep, ui.Button{ID: "replays.keep", Primary: true}) {
		s.deleting = ""
	}
	if !u.Button(remove, ui.Button{ID: "replays.delete-it", Label: words.Text("replays.delete")}) {
		return
	}
	for _, path := range append(s.earlier[s.deleting], s.deleting) {
		if err := replay.Delete(path); err != nil {
			a.TellError(err)
			return
		}
	}
	s.paths = slices.DeleteFunc(slices.Clone(s.paths), func(path string) bool { return path == s.deleting })
}

// add takes in a replay's description. If a later replay continues it, it loses its row.
func (s *replayList) add(entry replay.Entry) {
	s.entries[entry.Path], s.reading = entry, false
	row := slices.Index(s.paths, entry.Path)
	for _, later := range s.paths[:max(row, 0)] {
		if s.entries[later].Continues(entry) {
			s.paths, s.earlier[later] = slices.Delete(s.paths, row, row+1), append(s.earlier[later], entry.Path)
			return
		}
	}
}

// openOwn opens one of the user's replays. One without an ending is not damaged: a reload or a crash interrupted its match.
func openOwn(path string) (*replay.Replay, error) {
	r, err := replay.Open(path)
	if err == nil && errors.Is(r.Flaw, replay.ErrCutOff) {
		r.Flaw = nil
	}
	return r, err
}

func readDropped(dropped fs.FS) shell.ChosenFile {
	files, err := fs.ReadDir(dropped, ".")
	if len(files) == 0 {
		return shell.ChosenFile{Err: err}
	}
	file, err := dropped.Open(files[0].Name())
	if err != nil {
		return shell.ChosenFile{Err: err}
	}
	defer file.Close()
	data, err := replay.ReadFile(file)
	return shell.ChosenFile{Data: data, Err: err}
}

func watch(a *shell.App, open func() (*replay.Replay, error)) {
	r, err := open()
	if err != nil {
		a.TellError(err)
		return
	}
	a.ShowOrTell(battle.NewViewer(a, r, func(a *shell.App) { a.Show(newReplayList()) }))
}

func describe(u *ui.UI, r canvas.Rect, entry replay.Entry) {
	badge, text := r.CutLeft(44).Centre(), r.Pad(4, 5)
	top, bottom := text.Row(0, 2, 0), text.Row(1, 2, 0)
	if entry.Frames == 0 && entry.Trouble != nil {
		u.Icon("warning", badge, 20, ui.Alarm)
		u.Label(plain.Text(filepath.Base(entry.Path), 80), top, ui.Strong)
		u.Label(shell.Explain(entry.Trouble), bottom, ui.Small.In(ui.Alarm))
		return
	}
	winner, result := sim.NoTeam, words.Text("replays.unfinished")
	switch entry.Winner {
	case sim.Amber.String():
		winner, result = sim.Amber, words.Text("replays.amber-won")
	case sim.Blue.String():
		winner, result = sim.Blue, words.Text("replays.blue-won")
	case "draw":
		result = words.Text("replays.draw")
	}
	render.Emblem(u.Canvas, winner, badge, 16, 1)
	u.Label(fmt.Sprint(result, " · ", hud.Clock(entry.Frames)), top.CutRight(min(160, top.W*0.66)), ui.Body.Aligned(canvas.Right).In(render.TeamColour(winner)))
	u.Label(words.Authored(entry.Level, shell.LongestTitle), top, ui.Strong)
	at := entry.Started.Local()
	month := words.Text("month." + strings.ToLower(at.Month().String()[:3]))
	u.Label(words.Text("replays.date", "day", at.Day(), "month", month, "year", at.Year(), "time", at.Format("15:04")), bottom.CutRight(140), ui.Small.Aligned(canvas.Right))
	players := slices.DeleteFunc(entry.Names[:], func(name string) bool { return name == "" })
	u.Label(plain.Text(words.List(players), 140), bottom, ui.Small)
}
