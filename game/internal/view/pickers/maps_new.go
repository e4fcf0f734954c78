package pickers

import (
	"strconv"
	"strings"

	"wilco/game/internal/play/maps"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/ui"
	"wilco/levels"
	"wilco/levels/generator"
)

const (
	newMapHeight = 32
	// mostDigits are as many as any seed can be typed in without passing the largest.
	mostDigits = 9
)

// A newMap is a generated map that the picker shows.
type newMap struct {
	seed  uint32
	typed string // It is the text of the number's field.
}

func (p *Maps) generate(seed uint32, mode levels.Mode) {
	p.made = &newMap{seed, strconv.FormatUint(uint64(seed), 10)}
	p.Level, p.err = maps.Shape{Mode: mode, Teams: p.teams}.Generate(seed), nil
}

// Suit tells the picker how large the teams are, and reports whether that has changed its map.
func (p *Maps) Suit(teams sim.Teams) (changed bool) {
	changed, p.teams = p.made != nil && p.teams != teams, teams
	if changed {
		p.generate(p.made.seed, p.Mode())
	}
	return changed
}

// offerNew draws the button that makes a map for the mode of the chosen one. Beside it is
// that map's number, over which another can be typed. It reports whether it has made a map.
func (p *Maps) offerNew(u *ui.UI, r canvas.Rect) (made bool) {
	if p.made != nil {
		number := r.CutRight(r.W / 2)
		r.CutRight(ui.Gap)
		u.Label(words.Text("pickers.number-sign"), number.CutLeft(newMapHeight), ui.Small)
		typed := p.made.typed
		if u.Field(number, "pickers.map-number", &typed, mostDigits) {
			u.Edit("")
		}
		typed = strings.Join(strings.FieldsFunc(typed, func(r rune) bool { return r < '0' || r > '9' }), "")
		if seed, err := strconv.ParseUint(typed, 10, 32); err == nil && uint32(seed) != p.made.seed {
			p.generate(uint32(seed), p.Mode())
			made = true
		}
		p.made.typed = typed
	}
	if u.Button(r, ui.Button{ID: "pickers.new-map", Tight: true}) {
		p.generate(generator.PickSeed(), p.Mode())
		made = true
	}
	return made
}
