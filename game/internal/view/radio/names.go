package radio

import (
	"cmp"
	"strings"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// callSigns are in squads, so that no two of one squad ever share a name.
var callSigns = strings.Fields(`Orlo Brask Tamsin Vey Korda  Hale Ruzic Wren Dacre Moss  Ilves Quill Sorrel Pike Anker
	Lenk Faro Oster Juno Marl  Tarn Esker Rooke Sable Dunn  Varga Nye Coll Imre Thorne
	Asker Bede Corin Dray Elm  Fenn Garr Holt Ives Jory  Kell Lorne Mott Noor Odell
	Pardo Quade Rusk Stroud Tove  Ulric Vane Wick Yorr Zell  Arlen Bram Crewe Dov Eyre
	Frome Gault Hask Ingle Joss  Kray Lisk Mabry Nash Orrin  Pell Rainer Skye Tolle Usk
	Voss Wyle Yates Zorn Abbot  Birk Cade Dole Ebner Flint  Grell Hurst Isak Jarl Knox`)

// Name returns what a unit that is no veteran is called in one of its lives.
func Name(unit sim.UnitID, life uint8) string {
	const squadsOn = 7 // It shares no factor with the number of squads.
	return callSigns[(int(unit)+int(life)*squadsOn*sim.SquadSize)%len(callSigns)]
}

// NameNow returns what a unit is called in its present life.
func NameNow(view *sim.View, unit sim.UnitID) string {
	life := view.Units[unit].Life
	if veteran, is := view.Veterans.In(unit, life); is {
		return veteran.Name
	}
	return Name(unit, life)
}

func (c *Channel) name(unit sim.UnitID) string { return cmp.Or(c.names[unit%sim.Units], Name(unit, 0)) }

// botNames are no soldier's.
var botNames = [sim.Seats]string{"Alder", "Basalt", "Cobalt", "Delta", "Ember", "Fjord"}

// BotName returns the name of a seat's bot.
func BotName(seat tick.Seat) string { return botNames[seat] }
