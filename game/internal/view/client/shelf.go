package client

import (
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

// A shelf is the list of replays.
type shelf struct {
	listing chan []replay.Entry
	listed  bool
	entries []replay.Entry
	chosen  chan []byte // a file that the player has picked
}

func newShelf() *shelf {
	s := &shelf{listing: make(chan []replay.Entry, 1), chosen: make(chan []byte, 1)}
	go func() { s.listing <- replay.List() }()
	return s
}

func (s *shelf) Close() {}

func (s *shelf) Frame(a *App) {
	u := a.UI
	select {
	case s.entries = <-s.listing:
		s.listed = true
	case data := <-s.chosen:
		watch(a, func() (*replay.Replay, error) { return replay.Parse(data) })
	default:
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		go s.receive(dropped)
	}
	room, back := a.panel("Replays", 860, 580)
	if back {
		a.Menu()
	}
	if inBrowser && buttonRow(u, &room, ui.Button{Label: "Open a file", Icon: "book"}) != "" {
		chooseFile(s.chosen)
	}
	if !u.Compact() {
		u.Label("Every match is recorded. Drop a replay file here to watch it.", room.CutBottom(26), ui.Small)
	}
	list := u.Well(room)
	if s.listed && len(s.entries) == 0 {
		u.Label("No replays yet: play a match.", list, ui.Body.Aligned(canvas.Centre).In(ui.Dim))
	}
	const pitch = 56
	u.Scroll("Replays", list, float64(len(s.entries))*pitch, func(content canvas.Rect) {
		for _, entry := range s.entries {
			shelfRow(a, content.CutTop(pitch).Pad(0, 2), entry)
		}
	})
}

func (s *shelf) receive(dropped fs.FS) {
	var data []byte // what cannot be read is reported as not being a replay
	if files, _ := fs.ReadDir(dropped, "."); len(files) > 0 {
		if file, err := dropped.Open(files[0].Name()); err == nil {
			data, _ = io.ReadAll(io.LimitReader(file, replay.MaxSize))
			file.Close()
		}
	}
	select {
	case s.chosen <- data:
	default:
	}
}

func watch(a *App, open func() (*replay.Replay, error)) {
	r, err := open()
	if err != nil {
		a.Tell(err.Error())
		return
	}
	a.attempt(newViewer(a, r, func(a *App) { a.Show(newShelf()) }))
}

func shelfRow(a *App, r canvas.Rect, entry replay.Entry) {
	u := a.UI
	if inBrowser && u.Button(r.CutRight(52).Inset(3), ui.Button{Name: "Save", Icon: "save"}) {
		saveReplay(a, entry.Path)
	}
	if u.Row(r, "Replay") {
		watch(a, func() (*replay.Replay, error) { return replay.Open(entry.Path) })
	}
	if r.Intersect(u.Visible()).H == 0 {
		return
	}
	badge, text := r.CutLeft(44).Centre(), r.Pad(4, 5)
	top, bottom := text.Row(0, 2, 0), text.Row(1, 2, 0)
	if entry.Frames == 0 && entry.Trouble != nil {
		u.Icon("warning", badge, 20, ui.Alarm)
		u.Label(plain.Text(filepath.Base(entry.Path), 80), top, ui.Strong)
		u.Label(sentence(entry.Trouble.Error()), bottom, ui.Small.In(ui.Alarm))
		return
	}
	winner, result := sim.NoTeam, "Unfinished"
	switch entry.Winner {
	case sim.Amber.String():
		winner, result = sim.Amber, "Amber won"
	case sim.Blue.String():
		winner, result = sim.Blue, "Blue won"
	case "draw":
		result = "Draw"
	}
	render.Emblem(u.Canvas, winner, badge, 16, 1)
	u.Label(fmt.Sprint(result, " · ", hud.Clock(entry.Frames)), top.CutRight(160), ui.Body.Aligned(canvas.Right).In(render.TeamColour(winner)))
	u.Label(plain.Text(entry.Level, 64), top, ui.Strong)
	u.Label(entry.Started.Local().Format("2 Jan 2006, 15:04"), bottom.CutRight(140), ui.Small.Aligned(canvas.Right))
	players := slices.DeleteFunc(entry.Names[:], func(name string) bool { return name == "" })
	u.Label(plain.Text(strings.Join(players, ", "), 140), bottom, ui.Small)
}
