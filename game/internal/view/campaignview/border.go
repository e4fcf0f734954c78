// Package campaignview has the screens of a campaign and of the career: the map of the border, the muster, the roster, and the file of progress.
package campaignview

import (
	"math/rand/v2"
	"slices"

	"wilco/game/internal/play/campaign"
	"wilco/game/internal/user/home"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
)

// Every screen of a campaign is a panel of this size.
const panelWidth, panelHeight = 1240, 700

// A border is the campaign's first screen: its map, the latest news, and what to do next.
type border struct {
	war     *campaign.Campaign // It is nil while a new one is being chosen.
	left    *campaign.Campaign // It is the one that a new one would set aside, or nil.
	trouble string             // It says why the file could not be read.
	offers  []offer
	search  chan foundBattle // It is nil unless the battle that was begun is being looked for.
	found   *foundBattle

	difficulty campaign.Difficulty
}

// An offer is a battle that may be fought next, with its map.
type offer struct {
	campaign.Battle
	level *levels.Level
}

// New returns the border as the player's file has it.
func New(a *shell.App) shell.Screen {
	b := &border{difficulty: campaign.Normal}
	if a.Settings.IsRecruit() {
		b.difficulty = campaign.Easy
	}
	book, err := campaign.File.Open()
	if err != nil {
		b.trouble = shell.Explain(err)
	}
	b.show(book.Present())
	if b.war != nil && b.war.Begun != 0 {
		b.search = findBattle(*b.war, a.LastSolo)
	}
	return b
}

func (b *border) show(war *campaign.Campaign) {
	b.war, b.left, b.offers, b.found = war, nil, nil, nil
	if war == nil {
		return
	}
	for _, battle := range war.Offers() {
		b.offers = append(b.offers, offer{battle, battle.Level()})
	}
}

// change alters the file, and shows what it then holds. If it cannot be saved, the player is told and nothing changes.
func (b *border) change(a *shell.App, alter func(*campaign.Book)) {
	book, err := campaign.File.Update(alter)
	if a.TellError(err); err == nil {
		b.trouble = ""
		b.show(book.Present())
	}
}

func (b *border) Close() {}

func (b *border) Frame(a *shell.App) {
	u := a.UI
	b.awaitSearch(a)
	room, back := a.Panel(words.Text("campaign.title"), panelWidth, panelHeight)
	switch {
	case back && b.left != nil:
		b.show(b.left)
	case back:
		a.Menu()
	}
	picture, side := splitForMap(u, room)
	b.drawLinks(a, picture.CutBottom(38))
	picture.CutBottom(ui.Gap)
	chosen := drawMap(a, picture, b.war, b.mayChoose())
	if b.war == nil {
		b.drawOpening(a, side)
		return
	}
	if promotion, due := b.war.Promotion(); due && b.search == nil && b.found == nil {
		b.drawPromotion(a, side, promotion)
		return
	}
	switch {
	case b.search != nil:
		side.CutBottom(42 + ui.Gap)
	case b.found != nil:
		b.found.drawButton(a, &side)
	case b.war.IsOver():
		u.ButtonRow(&side, ui.Button{ID: "menu.career", Icon: "star", Primary: true, Do: func() { a.Show(NewCareer(a)) }})
	default:
		chosen = max(chosen, b.drawOffers(a, &side))
	}
	b.drawNews(a, side)
	if chosen >= 0 {
		a.Show(newMuster(*b.war, b.offers[chosen]))
	}
}

// mayChoose reports whether the next battle is the player's to pick.
func (b *border) mayChoose() bool {
	if b.war == nil || b.search != nil || b.found != nil {
		return false
	}
	_, promoting := b.war.Promotion()
	return !promoting
}

// splitForMap gives the map the left of a wide room, and the top of an upright one.
func splitForMap(u *ui.UI, room canvas.Rect) (picture, side canvas.Rect) {
	if room.W < room.H {
		picture = room.CutTop(room.W*0.75 + 46)
		room.CutTop(ui.Gap)
		return picture, room
	}
	width := 380.0
	if u.Compact() {
		width = room.W * 0.5
	}
	side = room.CutRight(width)
	room.CutRight(1.5 * ui.Gap)
	return room, side
}

func (b *border) drawLinks(a *shell.App, r canvas.Rect) {
	links := []ui.Button{{ID: "campaign.missions", Icon: "star", Do: func() { a.Show(a.Routes.Missions("")) }}}
	if war := b.war; war != nil {
		links = slices.Insert(links, 0, ui.Button{ID: "campaign.roster", Icon: "person", Do: func() { a.Show(&roster{*war}) }})
		links = append(links, ui.Button{ID: "campaign.new", Icon: "flag", Disabled: b.search != nil, Do: func() {
			b.show(nil)
			b.left, b.difficulty = war, war.Difficulty
		}})
	}
	tight := slices.ContainsFunc(links, func(link ui.Button) bool { return a.UI.IsTight(r.Column(0, len(links), ui.TabGap).W, link) })
	for i, link := range links {
		link.Tight = tight
		a.UI.Button(r.Column(i, len(links), ui.TabGap), link)
	}
}

func (b *border) drawOpening(a *shell.App, side canvas.Rect) {
	u := a.UI
	u.ButtonRow(&side, ui.Button{ID: "campaign.begin", Icon: "play", Primary: true, Do: func() {
		home.Persist()
		war := campaign.New(uint32(rand.Int32()), b.difficulty)
		b.change(a, func(book *campaign.Book) { book.Add(war) })
	}})
	var ids []ui.ID
	for d := range campaign.DifficultyCount {
		ids = append(ids, phrase.New("difficulty."+d.String()))
	}
	chosen := int(b.difficulty)
	u.Tabs(side.CutBottom(36), &chosen, ids...)
	b.difficulty = campaign.Difficulty(chosen)
	side.CutBottom(ui.Gap)
	lines := []paragraph{
		{b.trouble, ui.Alarm},
		{words.Text("story.opening"), ui.Bright},
		{words.Text("campaign.about", "count", campaign.Stages), ui.Dim},
		{words.Text("campaign.difficulty." + b.difficulty.String()), ui.Lamp},
	}
	if b.left != nil && len(b.left.Log) > 0 && !b.left.IsOver() {
		lines = slices.Insert(lines, 0, paragraph{words.Text("campaign.set-aside"), ui.Lamp})
	}
	drawParagraphs(a, side, lines)
}
