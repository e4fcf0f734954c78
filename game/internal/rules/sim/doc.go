// Package sim is the rules of the game: a world and a frame's commands give the
// next world, with the same bits on every machine.
//
// It uses no floats, maps, clocks or goroutines. Everything that can change is
// an object in a history store. Everything else is an index: a pure function of
// those objects, which observe updates as they are written or restored. So a
// rollback needs no code here but [World.Rewind].
//
// An object sleeps whenever ticking it would change nothing. [NewOracle] runs
// the same rules without sleep or history, to prove it.
//
// Players and bots learn about the world through an [Intel], which knows only
// what one team knows.
//
// A file's name starts with its topic:
//
//	world    the objects, their index, and one frame's step
//	match    the setup, flags, tickets and the meter
//	order    orders: their bytes, their refusal and their start
//	unit     what a unit does in its turn, ordered or not
//	combat   bullets, blasts, calls and their warnings
//	terrain  tiles, cover and sight
//	path     finding routes
//	plot     objectives and waves
//	event    what can be seen or heard to happen
//	view     what is shown, and what a team knows
//	tuning   every number that balances the game
package sim
