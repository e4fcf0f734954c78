package campaignview

import (
	"slices"
	"strconv"

	"wilco/game/internal/play/campaign"
	"wilco/game/internal/play/career"
	"wilco/game/internal/play/medals"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// A careerScreen sums up all that the player has done, and saves it to a file or merges one in.
type careerScreen struct {
	career.Summary
	setAside []campaign.Campaign // These are unfinished, and not the present one. The latest is first.
	chosen   chan shell.ChosenFile
}

// NewCareer returns the career as the player's files have it.
func NewCareer(a *shell.App) shell.Screen {
	c := &careerScreen{chosen: make(chan shell.ChosenFile, 1)}
	c.read(a)
	return c
}

func (c *careerScreen) read(a *shell.App) {
	played, err := career.File.Open()
	a.TellError(err)
	won, err := medals.Open()
	a.TellError(err)
	book, err := campaign.File.Open()
	a.TellError(err)
	c.Summary, c.setAside = played.Summarise(won, book), nil
	for _, war := range slices.Backward(book.Campaigns[:max(len(book.Campaigns)-1, 0)]) {
		if !war.IsOver() {
			c.setAside = append(c.setAside, war)
		}
	}
}

func (c *careerScreen) Close() {}

func (c *careerScreen) Frame(a *shell.App) {
	u := a.UI
	c.awaitFile(a)
	room, back := a.Panel(words.Text("menu.career"), 940, 620)
	if back {
		a.Menu()
	}
	u.ButtonRow(&room,
		ui.Button{ID: "progress.save", Icon: "save", InGesture: func() { saveProgress(a) }},
		ui.Button{ID: "progress.merge", Icon: "share", InGesture: func() { chooseProgress(c.chosen) }},
	)
	left, right := ui.Halves(room)
	if room.W < room.H {
		left, right = room.Row(0, 2, ui.Gap), room.Row(1, 2, ui.Gap)
	}
	c.drawFigures(a, left)
	if len(c.setAside) > 0 {
		c.drawSetAside(a, right.CutBottom(20+min(float64(len(c.setAside))*42, right.H/3)))
		right.CutBottom(ui.Gap)
	}
	drawFallen(a, right, c.Fallen)
}

func (c *careerScreen) drawFigures(a *shell.App, r canvas.Rect) {
	u := a.UI
	u.Heading(r.CutTop(20), words.Text("career.record"))
	best := r.CutBottom(r.H * 0.42)
	counts, won := u.Well(r.Row(0, 2, 4)), u.Well(r.Row(1, 2, 4))
	number := canvas.Style{Size: min(counts.H*0.5, 40), Bold: true, Align: canvas.Centre, Colour: ui.Lamp}
	figures := []struct {
		label string
		count int
	}{{"career.matches", c.Matches}, {"career.wins", c.Wins}, {"career.campaigns-won", c.CampaignsWon}}
	for i, f := range figures {
		cell := counts.Column(i, len(figures), 2)
		u.Label(words.Text(f.label), cell.CutBottom(16), ui.Small.Sized(13).Aligned(canvas.Centre))
		u.Label(strconv.Itoa(f.count), cell, number)
		a.Note(words.Text(f.label) + ": " + strconv.Itoa(f.count))
	}
	for medal := sim.Gold; medal > sim.NoMedal; medal-- {
		size := min(won.H*0.6, 44)
		cell := won.Column(int(sim.Gold-medal), int(sim.Gold), 2).Middle(2.4*size, won.H)
		hud.Medal(u, medal, true, cell.CutLeft(size).Centre().Moved(0, size/6), size)
		u.Label(strconv.Itoa(c.Medals[medal]), cell, number.In(ui.Bright))
	}
	u.Heading(best.CutTop(26).Pad(0, 2).Moved(0, 2), words.Text("career.best-veteran"))
	if room := u.Well(best); c.Best.Name == "" {
		u.Centred(words.Text("career.no-veteran"), room, ui.Small.Aligned(canvas.Centre))
	} else {
		cardOfRecord(c.Best).Draw(u, room)
	}
}

// drawSetAside lists the campaigns that can be taken up again.
func (c *careerScreen) drawSetAside(a *shell.App, r canvas.Rect) {
	u := a.UI
	u.Heading(r.CutTop(20), words.Text("career.set-aside"))
	u.List("set-aside", r, len(c.setAside), func(i int, row canvas.Rect) {
		war := &c.setAside[i]
		label := words.Text("career.campaign", "difficulty", words.Text("difficulty."+war.Difficulty.String()), "number", war.Stage()+1)
		u.Button(row, ui.Button{ID: phrase.New("career.take-up", "number", i+1), Label: label, Icon: "play", Do: func() {
			_, err := campaign.File.Update(func(book *campaign.Book) { book.TakeUp(war) })
			a.ShowOrTell(New(a), err)
		}})
	})
}
